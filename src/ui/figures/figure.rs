//! Puts any figure on the screen, the clipboard or the disk.

use crate::export::ImageSize;
use crate::figure::{Scene, Setting, Style, Theme, to_svg};
use crate::locale::Language;
use crate::ui::browser::{self, CanvasMeasure, SizeWatcher};
use crate::ui::part;
use crate::ui::preferences::use_preferences;
use crate::ui::toaster::{Toaster, use_toaster};
use crate::ui::words::use_language;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::{Blob, HtmlCanvasElement};

const CSS_PIXELS_PER_MM: f64 = 96.0 / 25.4;
const NARROWEST_SHOWN: f64 = 100.0;
/// A phone's layout is too cramped to be saved as it is.
const NARROWEST_SAVED: f64 = 480.0;

/// What all of a study's figures share.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub style: Signal<Style>,
    pub theme: Signal<&'static Theme>,
    /// The default title, and the start of saved files' names.
    pub name: Signal<String>,
}

/// The second argument tells that the scene is for the screen.
type LayOut = Box<dyn Fn(Setting, bool) -> Option<Scene> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Figure {
    /// Ends the names of saved files.
    kind: &'static str,
    lay_out: StoredValue<LayOut>,
    /// In CSS pixels, and the device pixels to each.
    size: RwSignal<(f64, f64)>,
    appearance: Appearance,
    language: Memo<Language>,
    saved_size: Signal<ImageSize>,
    toaster: Toaster,
}

impl Figure {
    pub fn new(kind: &'static str, lay_out: impl Fn(Setting, bool) -> Option<Scene> + Send + Sync + 'static) -> Self {
        Self {
            kind,
            lay_out: StoredValue::new(Box::new(lay_out)),
            size: RwSignal::new((0.0, 1.0)),
            appearance: expect_context(),
            language: use_language(),
            saved_size: part(use_preferences(), |preferences| preferences.image),
            toaster: use_toaster(),
        }
    }

    /// For a figure that is not on the screen.
    pub fn at_width(self, width: f64) -> Self {
        self.size.set((width, 1.0));
        self
    }

    fn scene(self, width: f64, theme: &Theme, is_on_screen: bool) -> Option<Scene> {
        let (style, name) = (self.appearance.style.get(), self.appearance.name.get());
        let page_language = self.language.get();
        let setting = Setting { width, style: &style, theme, page_language, name: &name, measure: &CanvasMeasure };
        self.lay_out.with_value(|lay_out| lay_out(setting, is_on_screen))
    }

    fn paint(self, canvas: &HtmlCanvasElement) {
        let (width, ratio) = self.size.get();
        let scene = if width > NARROWEST_SHOWN { self.scene(width, self.appearance.theme.get(), true) } else { None };
        canvas.set_hidden(scene.is_none());
        if let Some(scene) = scene {
            let _ = canvas.set_attribute("aria-label", &scene.description);
            let _ = browser::paint(canvas, &scene, ratio);
        }
    }

    /// The scene to be saved, and the pixels to each of its own. On paper, a point of text is a true point.
    fn for_saving(self) -> Option<(Scene, f64, ImageSize)> {
        let size = self.saved_size.get();
        let width = if size.in_mm { size.mm * CSS_PIXELS_PER_MM } else { self.size.get().0.max(NARROWEST_SAVED) };
        let scale = if size.in_mm { size.dpi / 96.0 } else { size.pixels / width };
        let theme = if size.on_white { &Theme::LIGHT } else { self.appearance.theme.get() };
        Some((self.scene(width, theme, false)?, scale, size))
    }

    fn png(self) -> impl Future<Output = Result<Blob, JsValue>> {
        let saving = self.for_saving();
        async move {
            let (scene, scale, size) = saving.ok_or(JsValue::NULL)?;
            browser::to_png(scene, scale, size.dpi).await
        }
    }

    pub fn copy(self) {
        let png = self.png();
        self.toaster.copy(&[("image/png", future_to_promise(async move { png.await.map(JsValue::from) }))]);
    }

    pub fn save_png(self) {
        let (png, name) = (self.png(), self.file_name("png"));
        spawn_local(async move {
            match self.toaster.during(png).await {
                Ok(png) => browser::save(&name, &png),
                Err(_) => self.toaster.say(Language::image_too_large),
            }
        });
    }

    pub fn save_svg(self) {
        if let Some((scene, _, size)) = self.for_saving() {
            let svg = to_svg(&scene, size.in_mm.then_some(size.mm), browser::image_url);
            browser::save_text(&self.file_name("svg"), &svg);
        }
    }

    fn file_name(self, extension: &str) -> String {
        format!("{}-{}.{extension}", self.appearance.name.get(), self.kind)
    }
}

/// Fills the width that it is given, and stays sharp when that or the zoom changes.
#[component]
pub fn FigureCanvas(figure: Figure) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let measure = move || {
        let frame = canvas.try_get_untracked()??.parent_element()?;
        Some((f64::from(frame.client_width()), window().device_pixel_ratio()))
    };
    let watcher = SizeWatcher::new(move || {
        if let Some(size) = measure().filter(|&size| size != figure.size.get_untracked()) {
            figure.size.set(size);
        }
    });
    Effect::new(move |was_watched: Option<bool>| {
        let Some(canvas) = canvas.get() else { return false };
        if let Some(frame) = canvas.parent_element().filter(|_| was_watched != Some(true)) {
            watcher.watch(&frame);
            *figure.size.write_untracked() = measure().unwrap_or_default();
        }
        figure.paint(&canvas);
        true
    });
    view! { <div class="figure" data-figure=figure.kind><canvas role="img" node_ref=canvas></canvas></div> }
}
