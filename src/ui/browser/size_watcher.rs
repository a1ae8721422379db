//! Hearing of changes in an element's size.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

/// Listens until it is dropped. It also listens to the window, which alone tells of a change of zoom.
pub struct SizeWatcher {
    observer: Option<ResizeObserver>,
    on_change: Closure<dyn Fn()>,
}

impl SizeWatcher {
    pub fn new(on_change: impl Fn() + 'static) -> Self {
        let on_change = Closure::<dyn Fn()>::new(on_change);
        let _ = window().add_event_listener_with_callback("resize", on_change.as_ref().unchecked_ref());
        Self { observer: ResizeObserver::new(on_change.as_ref().unchecked_ref()).ok(), on_change }
    }

    pub fn watch(&self, element: &Element) {
        if let Some(observer) = &self.observer {
            observer.observe(element);
        }
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        let _ = window().remove_event_listener_with_callback("resize", self.on_change.as_ref().unchecked_ref());
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
