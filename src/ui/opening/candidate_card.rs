//! One answer to a question, with the small matrix that it would give.

use crate::locale::Language;
use crate::number;
use crate::session::Glimpse;
use crate::ui::widgets::Button;
use crate::ui::words::say;
use leptos::prelude::*;

/// Its button reaches over the whole card.
#[component]
pub fn CandidateCard(
    sentence: Signal<String>,
    glimpse: Option<Glimpse>,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <li class="candidate">
            <Button label=sentence on_click=on_choose />
            {glimpse.map(|glimpse| view! { <SmallMatrix glimpse /> })}
        </li>
    }
}

#[component]
fn SmallMatrix(glimpse: Glimpse) -> impl IntoView {
    let title = |class: &String| view! { <th scope="col"><bdi>{class.clone()}</bdi></th> };
    let row = |(class, counts): (&String, &Vec<f64>)| {
        let largest = counts.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let cell = |&count: &f64| {
            let shade = format!("--shade:{:.0}%", count / largest * 100.0);
            view! { <td class:zero={count == 0.0} prop:style=shade>{number::count(count)}</td> }
        };
        view! { <tr><th scope="row"><bdi>{class.clone()}</bdi></th>{counts.iter().map(cell).collect_view()}</tr> }
    };
    let header = glimpse.classes.iter().map(title).collect_view();
    let rows = glimpse.classes.iter().zip(&glimpse.counts).map(row).collect_view();
    let (&Glimpse { right, rows: all_rows, is_partial, all_classes, .. }, shown) = (&glimpse, glimpse.classes.len());
    let facts = say(move |language| {
        let mut facts = vec![language.rows_right(right, all_rows)];
        facts.extend(is_partial.then(|| language.some_rows_only().to_owned()));
        facts.extend((shown < all_classes).then(|| language.some_classes_only(shown, all_classes)));
        facts.join(" · ")
    });
    view! {
        <table class="glimpse">
            <caption>{say(Language::glimpse_axes)}</caption>
            <thead><tr><td></td>{header}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <p class="muted">{facts}</p>
    }
}
