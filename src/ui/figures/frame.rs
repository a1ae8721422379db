//! Puts any figure on the screen, the clipboard or the disk.

use crate::figure::{Scene, Setting, Theme, to_svg};
use crate::ui::browser::{self, CanvasMeasure, SizeWatcher};
use crate::ui::callback::effect;
use crate::ui::preferences::ImageSize;
use crate::ui::state::App;
use crate::ui::widgets::{block, button, checkbox, live, menu, number_field, paragraph, segments, toolbar};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::{Blob, HtmlCanvasElement};

const CSS_PIXELS_PER_MM: f64 = 96.0 / 25.4;
const NARROWEST_SHOWN: f64 = 100.0;
/// A phone's layout is too cramped to be saved as it is.
const NARROWEST_SAVED: f64 = 480.0;

/// The second argument tells that the scene is for the screen.
type LayOut = Box<dyn Fn(Setting, bool) -> Option<Scene> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Figure {
    app: App,
    /// Ends the names of saved files.
    kind: &'static str,
    lay_out: StoredValue<LayOut>,
    /// In CSS pixels, and the device pixels to each.
    size: RwSignal<(f64, f64)>,
}

impl Figure {
    pub fn new(
        app: App,
        kind: &'static str,
        lay_out: impl Fn(Setting, bool) -> Option<Scene> + Send + Sync + 'static,
    ) -> Self {
        Self { app, kind, lay_out: StoredValue::new(Box::new(lay_out)), size: RwSignal::new((0.0, 1.0)) }
    }

    /// For a figure that is not on the screen.
    pub fn at_width(self, width: f64) -> Self {
        self.size.set((width, 1.0));
        self
    }

    fn scene(self, width: f64, theme: &Theme, is_on_screen: bool) -> Option<Scene> {
        let (style, name) = (self.app.style.get(), self.app.name());
        let setting = Setting {
            width,
            style: &style,
            theme,
            page_language: self.app.words(),
            name: &name,
            measure: &CanvasMeasure,
        };
        self.lay_out.with_value(|lay_out| lay_out(setting, is_on_screen))
    }

    /// Fills the width that it is given, and stays sharp when that or the zoom changes.
    pub fn canvas(self) -> AnyView {
        let (canvas, is_watched) = (NodeRef::<html::Canvas>::new(), Cell::new(false));
        let measure = move || {
            let frame = canvas.try_get_untracked()??.parent_element()?;
            Some((f64::from(frame.client_width()), window().device_pixel_ratio()))
        };
        let watcher = SizeWatcher::new(move || {
            if let Some(size) = measure().filter(|&size| size != self.size.get_untracked()) {
                self.size.set(size);
            }
        });
        effect(move || {
            let Some(canvas) = canvas.get() else { return };
            if let Some(frame) = canvas.parent_element().filter(|_| !is_watched.replace(true)) {
                watcher.watch(&frame);
                *self.size.write_untracked() = measure().unwrap_or_default();
            }
            self.paint(&canvas);
        });
        view! { <div class="figure" data-figure=self.kind><canvas role="img" node_ref=canvas></canvas></div> }
            .into_any()
    }

    fn paint(self, canvas: &HtmlCanvasElement) {
        let (width, ratio) = self.size.get();
        let scene = if width > NARROWEST_SHOWN { self.scene(width, self.app.theme(), true) } else { None };
        canvas.set_hidden(scene.is_none());
        if let Some(scene) = scene {
            let _ = canvas.set_attribute("aria-label", &scene.description);
            let _ = browser::paint(canvas, &scene, ratio);
        }
    }

    /// The scene to be saved, and the pixels to each of its own. On paper, a point of text is a true point.
    fn for_saving(self) -> Option<(Scene, f64, ImageSize)> {
        let size = self.app.preferences.read().image;
        let width = if size.in_mm { size.mm * CSS_PIXELS_PER_MM } else { self.size.get().0.max(NARROWEST_SAVED) };
        let scale = if size.in_mm { size.dpi / 96.0 } else { size.pixels / width };
        Some((self.scene(width, if size.on_white { &Theme::LIGHT } else { self.app.theme() }, false)?, scale, size))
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
        self.app.copy(&[("image/png", future_to_promise(async move { png.await.map(JsValue::from) }))]);
    }

    pub fn save_png(self) {
        let (png, name) = (self.png(), self.file_name("png"));
        spawn_local(async move {
            match png.await {
                Ok(png) => browser::save(&name, &png),
                Err(_) => self.app.say(self.app.words().image_too_large()),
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
        format!("{}-{}.{extension}", self.app.name(), self.kind)
    }

    /// Copy and Save. `class` is that of the Copy button.
    pub fn actions(self, class: &'static str) -> AnyView {
        let (app, words) = (self.app, self.app.words());
        let items = [
            button("item", words.save_png(), move || self.save_png()),
            button("item", words.save_svg(), move || self.save_svg()),
            live(move || Some(size_settings(app))),
        ];
        block("actions", [button(class, words.copy_image(), move || self.copy()), menu("list", words.save(), items)])
    }
}

fn size_settings(app: App) -> AnyView {
    let (words, size) = (app.words(), app.preferences.read().image);
    let set = move |image| app.prefer(|preferences| preferences.image = image);
    let width = if size.in_mm {
        let set_mm = move |mm: Option<f64>| set(ImageSize { mm: mm.unwrap_or(size.mm), ..size });
        number_field(words.width(), Some(size.mm), (40.0, 600.0), set_mm)
    } else {
        let set_pixels = move |px: Option<f64>| set(ImageSize { pixels: px.unwrap_or(size.pixels).round(), ..size });
        number_field(words.width(), Some(size.pixels), (300.0, 12_000.0), set_pixels)
    };
    let unit = segments(&[(false, "px"), (true, "mm")], size.in_mm, move |in_mm| set(ImageSize { in_mm, ..size }));
    let set_dpi = move |dpi: Option<f64>| set(ImageSize { dpi: dpi.unwrap_or(size.dpi), ..size });
    let settings = [
        toolbar([width, unit]),
        number_field("dpi", Some(size.dpi), (72.0, 1200.0), set_dpi),
        checkbox(words.on_white(), size.on_white, move |on_white| set(ImageSize { on_white, ..size })),
        paragraph("muted", if size.in_mm { words.mm_hint() } else { words.pixels_hint() }),
    ];
    block("stack settings", settings)
}
