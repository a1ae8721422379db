//! Ways to have a threshold found.

use crate::analysis::{Aim, Summary, Thresholds};
use crate::dataset::Task;
use crate::locale::Language;
use crate::metrics::Goal;
use crate::number;
use crate::page::Shared;
use crate::ui::actions::use_actions;
use crate::ui::part;
use crate::ui::toaster::use_toaster;
use crate::ui::widgets::{Button, Menu, NumberField, TextArea};
use crate::ui::words::say;
use leptos::prelude::*;
use web_sys::SubmitEvent;

#[component]
pub fn Presets(summary: Signal<Shared<Summary>>, is_confidence: Signal<bool>) -> impl IntoView {
    let is_multilabel = part(summary, |summary| summary.task == Task::Multilabel);
    let at_precision = || view! { <GoalForm label=say(Language::precision_at_least) start=0.9 goal=Goal::Precision /> };
    let youden = |class| view! { <Preset class label=say(Language::youden) aim=Aim::Best(Goal::Youden) /> };
    let for_confidence =
        move || view! { <Menu class="list goals" label=say(Language::find_threshold)>{at_precision()}</Menu> };
    let f1 = Goal::FBeta(1.0);
    view! {
        <Show when=move || !is_confidence.get() fallback=for_confidence>
            <Preset label=say(Language::best_f1) aim=Aim::Best(f1) />
            <Show when=move || is_multilabel.get() fallback=move || youden("")>
                <Preset label=say(Language::best_f1_each) aim=Aim::BestForEachLabel(f1) />
            </Show>
            <Menu class="list goals up" label=say(Language::more_presets) is_lazy=true>
                <GoalForm label=say(Language::recall_at_least) start=0.95 goal=Goal::Recall />
                {at_precision()}
                <GoalForm label=say(Language::specificity_at_least) start=0.95 goal=Goal::Specificity />
                <GoalForm label=say(Language::best_f_beta) start=2.0 bounds=(0.01, 100.0) goal=Goal::FBeta />
                <GoalForm label=say(Language::lowest_cost) start=5.0 bounds=(0.0001, 10_000.0) goal=|ratio| Goal::Cost(1.0, ratio) />
                <Show when=move || is_multilabel.get()>
                    {youden("item")}
                    <ThresholdList summary />
                </Show>
            </Menu>
        </Show>
    }
}

#[component]
fn Preset(label: Signal<String>, aim: Aim, #[prop(optional)] class: &'static str) -> impl IntoView {
    let actions = use_actions();
    view! { <Button class label on_click=move || actions.run(|page| page.pursue(aim)) /> }
}

#[component]
fn GoalForm(
    label: Signal<String>,
    start: f64,
    goal: fn(f64) -> Goal,
    #[prop(default = (0.0, 1.0))] bounds: (f64, f64),
) -> impl IntoView {
    let (actions, value) = (use_actions(), RwSignal::new(start));
    let find = move |event: SubmitEvent| {
        event.prevent_default();
        actions.run(|page| page.pursue(Aim::Best(goal(value.get()))));
    };
    view! {
        <form class="goal" on:submit=find>
            <NumberField label bounds value=part(value, |value| Some(*value)) on_change=move |typed| value.set(typed) />
            <button class="item">{say(Language::find)}</button>
        </form>
    }
}

/// Every label's threshold, to be copied out and pasted back.
#[component]
fn ThresholdList(summary: Signal<Shared<Summary>>) -> impl IntoView {
    let (actions, toaster) = (use_actions(), use_toaster());
    let listed = part(summary, |summary| {
        let line = |(label, value): (&String, &Option<f64>)| Some(format!("{label}\t{}\n", number::exact((*value)?)));
        summary.classes.iter().zip(&summary.thresholds).filter_map(line).collect::<String>()
    });
    let paste = move |text: String| match Thresholds::parse(&text, &summary.get().classes) {
        Some(thresholds) => actions.look(|view| view.thresholds = thresholds),
        None => toaster.say(Language::bad_thresholds),
    };
    view! {
        <div class="stack settings">
            <TextArea label=say(Language::thresholds_list) value=listed on_change=paste />
            <Button label=say(Language::copy_thresholds) on_click=move || toaster.copy_text(&listed.get()) />
        </div>
    }
}
