//! The report as a table for other programs.

use super::report_layout::ReportLayout;
use crate::export::{Tabulation, classification_report};
use crate::locale::Language;
use crate::page::Numbers;
use crate::ui::browser;
use crate::ui::figures::Appearance;
use crate::ui::toaster::use_toaster;
use crate::ui::widgets::{Button, Menu};
use crate::ui::words::{say, use_language};
use leptos::prelude::*;

#[component]
pub fn CopyMenu(numbers: Signal<Numbers>, layout: Memo<ReportLayout>, is_overall: Signal<bool>) -> impl IntoView {
    let (toaster, language, Appearance { style, name, .. }) = (use_toaster(), use_language(), expect_context());
    // As it is on the screen, but in the figures' language.
    let table = move |is_rounded: bool| {
        let (numbers, layout) = (numbers.get(), layout.get());
        let how = layout.tabulation(style.read().language.unwrap_or(language.get()));
        let how = Tabulation { digits: how.digits.filter(|_| is_rounded), ..how };
        if is_overall.get() { numbers.results().overall_table(&how) } else { numbers.results().table(&how) }
    };
    let scikit = move || {
        let (Numbers { summary, options, .. }, layout) = (numbers.get(), layout.get());
        toaster.copy_text(&classification_report(&summary, &options, &layout.classes, layout.digits));
    };
    let save = move || browser::save_text(&format!("{}-report.csv", name.get()), &table(false).delimited(','));
    view! {
        <Menu label=say(Language::copy_as) is_lazy=true>
            <Button class="item" label=say(Language::for_word_excel) on_click=move || toaster.copy_table(&table(true)) />
            <Button class="item" label="Markdown" on_click=move || toaster.copy_text(&table(true).markdown()) />
            <Button class="item" label="LaTeX" on_click=move || toaster.copy_text(&table(true).latex()) />
            <Button class="item" label="classification_report" on_click=scikit />
            <Button class="item" label=say(Language::save_as_csv) on_click=save />
        </Menu>
    }
}
