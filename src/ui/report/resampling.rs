//! The offer of a bootstrap of rows, and its progress.

use crate::analysis::NoInterval;
use crate::dataset::Weighting;
use crate::locale::Language;
use crate::metrics::Method;
use crate::page::{Numbers, Shared, Shown};
use crate::session::Description;
use crate::settings::Role;
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::preferences::use_preferences;
use crate::ui::widgets::{Button, Select};
use crate::ui::words::say;
use leptos::prelude::*;

const MOST_LISTED: usize = 300;

/// Offers the intervals that need the rows, where intervals are on show or an id repeats.
#[component]
pub fn ResamplingBar(
    shown: Signal<Shared<Shown>>,
    numbers: Signal<Numbers>,
    progress: Signal<Option<f64>>,
    shows_intervals: Signal<bool>,
) -> impl IntoView {
    let (actions, preferences) = (use_actions(), use_preferences());
    let description = part(shown, |shown| shown.description.clone());
    let subject = part(description, |description| description.reading.subject);
    let used = part(numbers, |numbers| numbers.intervals.method.filter(|&method| method != Method::CountBootstrap));
    let is_weighted = part(numbers, |numbers| numbers.summary.weighting == Weighting::SampleWeights);
    // What the user has chosen to resample: a column's groups or, with `None` inside, single rows.
    let chosen = RwSignal::new(None::<Option<usize>>);
    let group = move || {
        let is_in_file =
            |column: &Option<usize>| column.is_none_or(|column| column < description.read().preview.names.len());
        chosen.get().filter(is_in_file).unwrap_or(subject.get())
    };
    let units = move |language: Language| {
        let Description { preview, reading, .. } = &*description.get();
        let columns =
            (0..preview.names.len()).filter(|&column| reading.roles.of(column) == Role::Unused).take(MOST_LISTED);
        [(None, language.single_rows().to_owned())]
            .into_iter()
            .chain(columns.map(|column| (Some(column), preview.title(column))))
            .collect()
    };
    let said = say(move |language| match (used.get(), subject.get()) {
        _ if progress.read().is_some() => language.resampling().to_owned(),
        (Some(method), _) => language.resampled(language.method(method)),
        (None, Some(column)) => language.id_repeats(&description.read().preview.title(column)),
        (None, None) => language.needs_bootstrap().to_owned(),
    });
    let start = move || {
        preferences.write().table_intervals = true;
        actions.run(|page| page.resample(group()));
    };
    let under_way = move || {
        view! {
            <progress aria-label=say(Language::resampling) max="1" value=move || progress.get()></progress>
            <Button label=say(Language::cancel) on_click=move || actions.run(|page| page.stop_resampling()) />
        }
    };
    let why_not = || view! { <p class="muted">{say(|language| language.no_interval(NoInterval::SampleWeights))}</p> };
    view! {
        <Show when=move || shown.read().has_file_rows() && (shows_intervals.get() || subject.get().is_some())>
            <Show when=move || !is_weighted.get() fallback=why_not>
                <div class="toolbar offer">
                    <span>{said}</span>
                    <Show when=move || progress.read().is_none() fallback=under_way>
                        <Select label=say(Language::resample) options=units value=group on_change=move |unit| chosen.set(Some(unit)) />
                        <Button label=say(Language::run_bootstrap) on_click=start />
                    </Show>
                </div>
            </Show>
        </Show>
    }
    .into_any()
}
