//! Copy and Save, and the size that a figure is saved at.

use super::Figure;
use crate::locale::Language;
use crate::ui::part;
use crate::ui::preferences::use_preferences;
use crate::ui::widgets::{Button, Checkbox, Menu, NumberField, Segments};
use crate::ui::words::say;
use leptos::prelude::*;

#[component]
pub fn FigureActions(figure: Figure, #[prop(optional)] copy_class: &'static str) -> impl IntoView {
    view! {
        <div class="actions">
            <Button class=copy_class label=say(Language::copy_image) on_click=move || figure.copy() />
            <Menu label=say(Language::save)>
                <Button class="item" label=say(Language::save_png) on_click=move || figure.save_png() />
                <Button class="item" label=say(Language::save_svg) on_click=move || figure.save_svg() />
                <SizeSettings />
            </Menu>
        </div>
    }
    .into_any()
}

#[component]
fn SizeSettings() -> impl IntoView {
    let preferences = use_preferences();
    let size = part(preferences, |preferences| preferences.image);
    let in_pixels = move || {
        view! {
            <NumberField label=say(Language::width) bounds=(300.0, 12_000.0) value=part(size, |size| Some(size.pixels))
                on_change=move |pixels: f64| preferences.write().image.pixels = pixels.round() />
        }
    };
    let hint = say(move |language| if size.get().in_mm { language.mm_hint() } else { language.pixels_hint() });
    view! {
        <div class="stack settings">
            <div class="toolbar">
                <Show when=move || size.get().in_mm fallback=in_pixels>
                    <NumberField label=say(Language::width) bounds=(40.0, 600.0) value=part(size, |size| Some(size.mm))
                        on_change=move |mm| preferences.write().image.mm = mm />
                </Show>
                <Segments options=|_| vec![(false, "px"), (true, "mm")] value=move || size.get().in_mm
                    on_change=move |in_mm| preferences.write().image.in_mm = in_mm />
            </div>
            <NumberField label="dpi" bounds=(72.0, 1200.0) value=part(size, |size| Some(size.dpi))
                on_change=move |dpi| preferences.write().image.dpi = dpi />
            <Checkbox label=say(Language::on_white) is_checked=part(size, |size| size.on_white)
                on_change=move |on_white| preferences.write().image.on_white = on_white />
            <p class="muted">{hint}</p>
        </div>
    }
}
