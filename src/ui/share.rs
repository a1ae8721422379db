//! Taking the result away: the export menu and the link.

use super::actions::use_actions;
use super::figures::Figure;
use super::toaster::use_toaster;
use super::widgets::{Button, Dialog, Menu};
use super::words::say;
use super::{browser, part};
use crate::export::matrix_csv;
use crate::figure::{Curves, Style, arrange, summary_card};
use crate::locale::Language;
use crate::page::{Computed, LinkToShare, class_order};
use crate::session::Export;
use leptos::prelude::*;

const CARD_WIDTH: f64 = 1200.0;

#[component]
pub fn ExportMenu(computed: Signal<Computed>, style: Signal<Style>) -> impl IntoView {
    let actions = use_actions();
    let has_curve = part(computed, |computed| computed.plot.is_some());
    let card = Figure::new("summary", move |setting, _| {
        let Computed { summary, plot, point, view, .. } = &*computed.read();
        let curves = plot.as_deref().map(|plot| Curves { summary, plot, point: point.as_ref() });
        Some(summary_card(setting, summary, &view.options, &arrange(summary, setting.style), curves))
    });
    let card = move || card.at_width(if has_curve.get() { CARD_WIDTH } else { CARD_WIDTH * 0.55 });
    let save_matrix = move || {
        let Computed { summary, shown, .. } = &*computed.read();
        let csv = matrix_csv(summary, &class_order(summary, &style.read()));
        browser::save_text(&format!("{}-matrix.csv", shown.name), &csv);
    };
    view! {
        <Menu label=say(Language::export)>
            <Button class="item" label=say(Language::copy_card) on_click=move || card().copy() />
            <Button class="item" label=say(Language::save_card_png) on_click=move || card().save_png() />
            <Button class="item" label=say(Language::save_card_svg) on_click=move || card().save_svg() />
            <Button class="item" label=say(Language::share_link) on_click=move || actions.export(Export::Link) />
            <Button class="item" test_id="export-json" label=say(Language::save_json)
                on_click=move || actions.export(Export::Json) />
            <Button class="item" label=say(Language::save_matrix_csv) on_click=save_matrix />
            <Show when=move || has_curve.get()>
                <Button class="item" label=say(Language::save_curve_csv)
                    on_click=move || actions.export(Export::CurveCsv) />
            </Show>
            <OfflineLink class="item" />
        </Menu>
    }
}

/// The whole product as one file, offered by the hosted page.
#[component]
pub fn OfflineLink(#[prop(optional)] class: &'static str) -> impl IntoView {
    (!browser::is_offline_file()).then(|| {
        view! { <a class=class href="diagonal.html" download="diagonal.html">{say(Language::offline_copy)}</a> }
    })
}

#[component]
pub fn LinkDialog(link: Signal<Option<LinkToShare>>) -> impl IntoView {
    let (actions, toaster) = (use_actions(), use_toaster());
    let body = move |link: LinkToShare| match link {
        LinkToShare::Fragment(fragment) => {
            let address = format!("{}#{fragment}", browser::address());
            let (copied, is_on_disk) = (address.clone(), address.starts_with("file:"));
            view! {
                <p>{say(Language::link_contains)}</p>
                <textarea rows="5" readonly aria-label=say(Language::share_link) prop:value=address></textarea>
                {is_on_disk.then(|| view! { <p class="muted">{say(Language::link_from_file)}</p> })}
                <div class="toolbar">
                    <Button class="primary" label=say(Language::copy_link) on_click=move || toaster.copy_text(&copied) />
                </div>
            }
            .into_any()
        }
        LinkToShare::TooLarge => view! {
            <p>{say(Language::too_large_for_link)}</p>
            <div class="toolbar">
                <Button class="primary" label=say(Language::save_json) on_click=move || actions.export(Export::Json) />
            </div>
        }
        .into_any(),
    };
    view! {
        <Show when=move || link.read().is_some()>
            <Dialog title=say(|language| language.share_link().trim_end_matches('…'))
                on_close=move || actions.run(|page| page.close_link())>
                <div class="narrow">{move || link.get().map(body)}</div>
            </Dialog>
        </Show>
    }
}
