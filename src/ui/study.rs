//! The results of the study that is open.

use super::figures::{Appearance, CurveCard, MatrixCard};
use super::reading::{Notices, ReadingBar};
use super::report::{Explanation, Headline, ReportCard, RowsDialog};
use super::{browser, part};
use crate::figure::Theme;
use crate::page::{Computed, Decisions, PageState, Tab};
use leptos::prelude::*;

/// Builds its children anew for each drop, so that nothing they keep (a zoom, a search, a sort) passes to the next.
#[component]
pub fn EachStudy<V: IntoView + 'static>(
    state: ReadSignal<PageState>,
    theme: Signal<&'static Theme>,
    children: impl Fn(Signal<Computed>, Signal<Decisions>) -> V + Clone + Send + 'static,
) -> impl IntoView {
    let one_study = move |first: Computed| {
        // Once another study is open these hold still, for the moment that the old views outlive it.
        let both = Memo::new(move |last: Option<&(Computed, Decisions)>| {
            let state = state.read();
            match (state.computed.as_ref().filter(|computed| computed.study == first.study), last) {
                (None, Some(last)) => last.clone(),
                (computed, _) => (computed.unwrap_or(&first).clone(), state.decisions.clone()),
            }
        });
        let (computed, decisions) = (part(both, |both| both.0.clone()), part(both, |both| both.1.clone()));
        let style = part(decisions, |decisions| decisions.style.clone());
        provide_context(Appearance { style, theme, name: part(computed, |computed| computed.shown.name.clone()) });
        children(computed, decisions).into_any()
    };
    view! { <For each=move || state.read().computed.clone() key=|computed| computed.study children=one_study /> }
}

/// It is hidden, and not removed, while a question stands in its place.
#[component]
pub fn StudyResults(
    computed: Signal<Computed>,
    decisions: Signal<Decisions>,
    tab: Signal<Tab>,
    slice_column: Signal<Option<usize>>,
    is_tab_stopped: Signal<bool>,
    is_hidden: Signal<bool>,
) -> impl IntoView {
    let shown = part(computed, |computed| computed.shown.clone());
    let summary = part(computed, |computed| computed.summary.clone());
    let numbers = part(computed, Computed::numbers);
    let (plot, point) = (part(computed, |all| all.plot.clone()), part(computed, |all| all.point));
    let thresholds = part(decisions, |decisions| decisions.view.thresholds.clone());
    let cutoffs = part(decisions, |decisions| decisions.settings.meaning.cutoffs.clone());
    let (is_panel_open, explained) = (RwSignal::new(false), RwSignal::new(None));
    if !shown.read_untracked().description.files.is_empty() {
        browser::forget_fragment();
    }
    view! {
        <div class="results" hidden=is_hidden>
            <ReadingBar shown summary cutoffs is_panel_open />
            <Notices shown is_panel_open />
            <Headline shown numbers explained />
            <div class="figures">
                <MatrixCard shown summary options=part(numbers, |numbers| numbers.options.clone()) decisions />
                <CurveCard shown summary plot point thresholds is_tuned=part(computed, Computed::is_tuned) is_panel_open />
            </div>
            <ReportCard computed view=part(decisions, |all| all.view.clone()) tab slice_column is_tab_stopped explained />
            <Explanation numbers explained />
        </div>
        <RowsDialog shown rows=part(computed, |computed| computed.rows.clone()) />
    }
}
