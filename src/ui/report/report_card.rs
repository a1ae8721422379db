//! The report's card and its tabs.

use super::RowsButton;
use super::class_table::ClassTable;
use super::compare::CompareTab;
use super::copy_menu::CopyMenu;
use super::options::{ColumnsMenu, OptionsMenu};
use super::overall::AllMetrics;
use super::report_layout::{ClassSort, ReportLayout};
use super::resampling::ResamplingBar;
use super::slices::SlicesTab;
use crate::analysis::{Focus, Selection, View};
use crate::locale::Language;
use crate::metrics::Key;
use crate::page::{Computed, Tab, class_order};
use crate::ui::actions::use_actions;
use crate::ui::figures::Appearance;
use crate::ui::part;
use crate::ui::preferences::use_preferences;
use crate::ui::widgets::{Button, Segments};
use crate::ui::words::{say, use_language};
use leptos::html;
use leptos::prelude::*;

#[component]
pub fn ReportCard(
    computed: Signal<Computed>,
    /// As the user has set it, which may be ahead of the results.
    view: Signal<View>,
    tab: Signal<Tab>,
    slice_column: Signal<Option<usize>>,
    is_tab_stopped: Signal<bool>,
    explained: RwSignal<Option<Key>>,
) -> impl IntoView {
    let (actions, language, preferences) = (use_actions(), use_language(), use_preferences());
    let (Appearance { style, .. }, sort) = (expect_context(), RwSignal::new(ClassSort::default()));
    let (shown, numbers) = (part(computed, |computed| computed.shown.clone()), part(computed, Computed::numbers));
    let (has_file_rows, is_tuned) = (part(shown, |shown| shown.has_file_rows()), part(computed, Computed::is_tuned));
    let layout = Memo::new(move |_| {
        let numbers = numbers.get();
        let classes = class_order(&numbers.summary, &style.read());
        ReportLayout::new(numbers.results(), classes, sort.get(), &preferences.read(), is_tuned.get())
    });
    let focus = part(computed, |computed| match computed.plot.as_ref()?.focus {
        Focus::Class(class) => Some(class),
        Focus::All => None,
    });
    let slices = Memo::new(move |_| {
        let (column, table) = computed.read().slices.clone()?;
        (Some(column) == slice_column.get()).then_some(table)
    });
    let (comparison, level) = (part(computed, |all| all.comparison.clone()), part(computed, |all| all.view.level));
    let tabs = move |words: Language| {
        let mut tabs = vec![(Tab::Classes, words.per_class()), (Tab::Overall, words.all_metrics())];
        tabs.extend((has_file_rows.get() && slice_column.get().is_some()).then(|| (Tab::Slices, words.slices())));
        tabs.extend(has_file_rows.get().then(|| (Tab::Compare, words.compare())));
        tabs
    };
    let mistakes = move || {
        let words = language.get();
        has_file_rows.get().then(
            || view! { <RowsButton label=words.see_mistakes() title=words.mistakes() selection=Selection::Mistakes /> },
        )
    };
    let is_of_metrics = move || matches!(tab.get(), Tab::Classes | Tab::Overall);
    let is_lacking = Memo::new(move |_| match tab.get() {
        Tab::Slices => slices.read().is_none(),
        Tab::Compare => comparison.read().is_none(),
        Tab::Classes | Tab::Overall => false,
    });
    view! {
        <SteadyCard is_lacking>
            <div class="toolbar">
                <h2 class="unseen">{say(Language::report)}</h2>
                <Segments options=tabs value=move || tab.get() on_change=move |tab| actions.run(|page| page.show_tab(tab)) />
                {mistakes}
                <span class="spring"></span>
                <Show when=is_of_metrics>
                    <div class="actions">
                        <Show when=move || tab.get() == Tab::Classes>
                            <ColumnsMenu options=part(view, |view| view.options.clone()) />
                        </Show>
                        <OptionsMenu view />
                        <CopyMenu numbers layout is_overall=part(tab, |tab| *tab == Tab::Overall) />
                    </div>
                </Show>
            </div>
            <Show when=move || tab.get() == Tab::Classes>
                <ClassTable shown numbers layout sort focus explained />
            </Show>
            <Show when=move || tab.get() == Tab::Overall>
                <AllMetrics numbers explained />
            </Show>
            <Show when=is_of_metrics>
                <ResamplingBar shown numbers progress=part(computed, |computed| computed.resampling)
                    shows_intervals=Signal::derive(move || layout.read().with_intervals || tab.get() == Tab::Overall) />
            </Show>
            <Show when=move || tab.get() == Tab::Slices>
                <SlicesTab shown column=slice_column table=slices level task=part(numbers, |numbers| numbers.summary.task) />
            </Show>
            <Show when=move || tab.get() == Tab::Compare>
                <CompareTab comparison level />
            </Show>
            <Show when=move || is_lacking.get() && is_tab_stopped.get()>
                <div class="toolbar">
                    <p class="muted">{say(Language::not_worked_out)}</p>
                    <Button label=say(Language::try_again) on_click=move || actions.run(|page| page.show_tab(tab.get())) />
                </div>
            </Show>
        </SteadyCard>
    }
    .into_any()
}

/// Keeps its height while its table is worked out again, or the page would jump under a slider that is being moved.
#[component]
fn SteadyCard(is_lacking: Memo<bool>, children: Children) -> impl IntoView {
    let (card, height) = (NodeRef::<html::Section>::new(), StoredValue::new(0));
    Effect::new(move || {
        if !is_lacking.get() {
            request_animation_frame(move || {
                if let Some(card) = card.try_get_untracked().flatten().filter(|_| !is_lacking.get_untracked()) {
                    height.set_value(card.offset_height());
                }
            });
        }
    });
    let least = move || format!("min-height:{}px", if is_lacking.get() { height.get_value() } else { 0 });
    view! {
        <section class="card report" node_ref=card aria-label=say(Language::report) prop:style=least>{children()}</section>
    }
}
