//! Taking the result away: the export menu, the clipboard and the link.

use super::figures::Figure;
use super::state::App;
use super::widgets::{self, block, button, live, menu, paragraph};
use super::{browser, header};
use crate::export::matrix_csv;
use crate::figure::{Curves, Setting, summary_card};
use crate::worker::{Export, Reply, Request};
use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;

const CARD_WIDTH: f64 = 1200.0;

impl App {
    pub fn copy(self, formats: &[(&str, Promise)]) {
        let copying = browser::copy(formats);
        spawn_local(
            async move { self.say(if copying.await { self.words().copied() } else { self.words().copy_denied() }) },
        );
    }

    pub fn copy_text(self, text: &str) {
        self.copy(&[browser::text_format("text/plain", text)]);
    }

    fn make_link(self) {
        let context = self.context();
        spawn_local(async move {
            match self.ask(Request::Export(Export::Link, context), &[]).await {
                Some(Reply::Text(fragment)) => self.link.set(Some(Some(format!("{}#{fragment}", browser::address())))),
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
        app.summary.get().iter().for_each(|summary| {
            browser::save_text(&format!("{}-matrix.csv", app.name()), &matrix_csv(summary, &app.all_classes_in_order()))
        })
    };
    let save_json = move |_| app.save(Export::Json, ".json");
    let items = vec![
        button("item", words.copy_card(), move || with_width().copy()),
        button("item", words.save_card_png(), move || with_width().save_png()),
        button("item", words.save_card_svg(), move || with_width().save_svg()),
        button("item", words.share_link(), move || app.make_link()),
        view! { <button type="button" class="item" data-testid="export-json" on:click=save_json>{words.save_json()}</button> }.into_any(),
        button("item", words.save_matrix_csv(), save_matrix),
        live(move || app.plot.read().is_some().then(|| button("item", words.save_curve_csv(), move || app.save(Export::CurveCsv, "-curve.csv")))),
        header::offline_link("item", words),
    ];
    menu("list", words.export(), items)
}

pub fn dialog(app: App) -> AnyView {
    let words = app.words();
    let content = move || {
        let body = match app.link.get()? {
            Some(link) => vec![
                paragraph("", words.link_contains()),
                widgets::text_area(&widgets::unseen(words.share_link()), &link, "", |_| {}),
                widgets::only_if(link.starts_with("file:"), || paragraph("muted", words.link_from_file())),
                block("toolbar", vec![button("primary", words.copy_link(), move || app.copy_text(&link))]),
            ],
            None => vec![
                paragraph("", words.too_large_for_link()),
                block("toolbar", vec![button("primary", words.save_json(), move || app.save(Export::Json, ".json"))]),
            ],
        };
        Some((words.share_link().trim_end_matches('…').to_owned(), block("narrow", body)))
    };
    widgets::dialog(words.close(), content, move || app.link.set(None))
}
