use crate::figure::{Scene, Setting, Theme, to_svg};
use crate::ui::browser::{self, CanvasMeasure};
use crate::ui::preferences::ImageSize;
use crate::ui::state::App;
use crate::ui::widgets::{block, button, checkbox, live, menu, number_field, paragraph, segments};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::{Blob, ResizeObserver};

const CSS_PIXELS_PER_MM: f64 = 96.0 / 25.4;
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
        let (frame, canvas) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
        let measure = move || {
            frame
                .try_get_untracked()
                .flatten()
                .map(|frame| (f64::from(frame.client_width()), window().device_pixel_ratio()))
        };
        let resize =
            move || self.size.maybe_update(|size| measure().is_some_and(|now| std::mem::replace(size, now) != now));
        let on_resize = Closure::<dyn Fn()>::new(resize);
        let observer = StoredValue::new_local(
            ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok().map(|observer| (observer, on_resize)),
        );
        let zoom = window_event_listener(leptos::ev::resize, move |_| resize());
        on_cleanup(move || {
            zoom.remove();
            observer.try_with_value(|observer| observer.iter().for_each(|(observer, _)| observer.disconnect()));
        });
        Effect::new(move |is_started: Option<Option<()>>| {
            let (frame, canvas) = (frame.get()?, canvas.get()?);
            if is_started.flatten().is_none() {
                observer.with_value(|observer| observer.iter().for_each(|(observer, _)| observer.observe(&frame)));
                self.size.update_untracked(|size| *size = measure().unwrap_or(*size));
            }
            let (width, ratio) = self.size.get();
            let scene = (width > 100.0).then(|| self.scene(width, self.app.theme(), true)).flatten();
            canvas.set_hidden(scene.is_none());
            if let Some(scene) = scene {
                let _ = canvas.set_attribute("aria-label", &scene.description);
                let _ = browser::paint(&canvas, &scene, ratio);
            }
            Some(())
        });
        view! { <div class="figure" data-figure=self.kind node_ref=frame><canvas role="img" node_ref=canvas></canvas></div> }.into_any()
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
        let (png, name) = (self.png(), format!("{}-{}.png", self.app.name(), self.kind));
        spawn_local(async move {
            match png.await {
                Ok(png) => browser::save(&name, &png),
                Err(_) => self.app.say(self.app.words().image_too_large()),
            }
        });
    }

    pub fn save_svg(self) {
        if let Some((scene, _, size)) = self.for_saving() {
            browser::save_text(
                &format!("{}-{}.svg", self.app.name(), self.kind),
                &to_svg(&scene, size.in_mm.then_some(size.mm), browser::image_url),
            );
        }
    }

    /// Copy and Save. `class` is that of the Copy button.
    pub fn actions(self, class: &'static str) -> AnyView {
        let (app, words) = (self.app, self.app.words());
        let set = move |change: &dyn Fn(&mut ImageSize)| app.prefer(|preferences| change(&mut preferences.image));
        let settings = live(move || {
            let size = app.preferences.read().image;
            let width = match size.in_mm {
                true => number_field(words.width(), Some(size.mm), (40.0, 600.0), move |mm| {
                    set(&|size| size.mm = mm.unwrap_or(size.mm))
                }),
                false => number_field(words.width(), Some(size.pixels), (300.0, 12_000.0), move |pixels| {
                    set(&|size| size.pixels = pixels.unwrap_or(size.pixels).round())
                }),
            };
            let settings = vec![
                block(
                    "toolbar",
                    vec![
                        width,
                        segments(&[(false, "px"), (true, "mm")], size.in_mm, move |in_mm| {
                            set(&|size| size.in_mm = in_mm)
                        }),
                    ],
                ),
                number_field("dpi", Some(size.dpi), (72.0, 1200.0), move |dpi| {
                    set(&|size| size.dpi = dpi.unwrap_or(size.dpi))
                }),
                checkbox(words.on_white(), size.on_white, move |on_white| set(&|size| size.on_white = on_white)),
                paragraph("muted", if size.in_mm { words.mm_hint() } else { words.pixels_hint() }),
            ];
            Some(block("stack settings", settings))
        });
        let save = menu(
            "list",
            words.save(),
            vec![
                button("item", words.save_png(), move || self.save_png()),
                button("item", words.save_svg(), move || self.save_svg()),
                settings,
            ],
        );
        block("actions", vec![button(class, words.copy_image(), move || self.copy()), save])
    }
}
