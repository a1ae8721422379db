//! Taking the result away: the export menu, the clipboard and the link.

use super::browser::{self, text_format};
use super::figures::Figure;
use super::state::App;
use super::widgets::{Button, block, button, dialog, live, menu, only_if, paragraph, text_area, toolbar, unseen};
use crate::export::{TextTable, matrix_csv};
use crate::figure::{Curves, Setting, summary_card};
use crate::session::Export;
use crate::worker::{Reply, Request};
use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;

const CARD_WIDTH: f64 = 1200.0;

impl App {
    pub fn copy(self, formats: &[(&str, Promise)]) {
        let copying = browser::copy(formats);
        let words = self.words();
        spawn_local(async move { self.say(if copying.await { words.copied() } else { words.copy_denied() }) });
    }

    pub fn copy_text(self, text: &str) {
        self.copy(&[text_format("text/plain", text)]);
    }

    /// As cells for Excel, and as a three-line table for Word.
    pub fn copy_table(self, table: &TextTable) {
        self.copy(&[text_format("text/html", &table.html()), text_format("text/plain", &table.delimited('\t'))]);
    }

    fn make_link(self) {
        let context = self.context();
        spawn_local(async move {
            match self.ask(Request::Export(Export::Link, context), &[]).await {
                Some(Reply::Link(fragment)) => self.link.set(Some(Some(format!("{}#{fragment}", browser::address())))),
                Some(Reply::TooLargeForLink) => self.link.set(Some(None)),
                _ => {}
            }
        });
    }
}

pub fn export_menu(app: App) -> AnyView {
    let words = app.words();
    let card = Figure::new(app, "summary", move |setting: Setting, _| {
        let (summary, plot, point) = (app.summary.get()?, app.plot.get(), app.point.get());
        let curves = plot.as_deref().map(|plot| Curves { summary: &summary, plot, point: point.as_ref() });
        Some(summary_card(setting, &summary, &app.options.get(), &app.order.get(), curves))
    });
    let with_width = move || card.at_width(if app.plot.read().is_some() { CARD_WIDTH } else { CARD_WIDTH * 0.55 });
    let save_matrix = move || {
        if let Some(summary) = app.summary.get() {
            let csv = matrix_csv(&summary, &app.all_classes_in_order());
            browser::save_text(&format!("{}-matrix.csv", app.name()), &csv);
        }
    };
    let save_json = Button { class: "item", test_id: Some("export-json"), ..Button::default() };
    let save_curve = move || button("item", words.save_curve_csv(), move || app.save(Export::CurveCsv));
    let items = [
        button("item", words.copy_card(), move || with_width().copy()),
        button("item", words.save_card_png(), move || with_width().save_png()),
        button("item", words.save_card_svg(), move || with_width().save_svg()),
        button("item", words.share_link(), move || app.make_link()),
        save_json.showing(words.save_json().to_owned().into_any(), move || app.save(Export::Json)),
        button("item", words.save_matrix_csv(), save_matrix),
        live(move || app.plot.get().map(|_| save_curve())),
        offline_link(app, "item"),
    ];
    menu("list", words.export(), items)
}

/// The whole product as one file, offered by the hosted page.
pub fn offline_link(app: App, class: &'static str) -> AnyView {
    only_if(!browser::is_offline_file(), || {
        let label = app.words().offline_copy();
        view! { <a class=class href="diagonal.html" download="diagonal.html">{label}</a> }.into_any()
    })
}

pub fn link_dialog(app: App) -> AnyView {
    let words = app.words();
    let content = move || {
        let body = match app.link.get()? {
            Some(link) => vec![
                paragraph("", words.link_contains()),
                text_area(unseen(words.share_link()), &link, "", |_| {}),
                only_if(link.starts_with("file:"), || paragraph("muted", words.link_from_file())),
                toolbar([button("primary", words.copy_link(), move || app.copy_text(&link))]),
            ],
            None => vec![
                paragraph("", words.too_large_for_link()),
                toolbar([button("primary", words.save_json(), move || app.save(Export::Json))]),
            ],
        };
        Some((words.share_link().trim_end_matches('…').to_owned(), block("narrow", body)))
    };
    dialog(app, content, |app| app.link.set(None))
}
