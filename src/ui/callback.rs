//! Handlers and effects. Closures go behind one type, so that Leptos's generic code is not compiled again for each.

use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

const REST: Duration = Duration::from_millis(120);

/// As `Fn`, whose trait objects also carry each closure as `FnMut` and as `FnOnce`.
pub trait Run<T, R = ()> {
    fn run(&self, argument: T) -> R;
}

impl<T, R, F: Fn(T) -> R> Run<T, R> for F {
    fn run(&self, argument: T) -> R {
        self(argument)
    }
}

pub type Handler<T = ()> = Rc<dyn Run<T>>;

/// Makes a part of the page from the signals that it reads.
pub type Draw<R> = Box<dyn Run<(), Option<R>> + Send + Sync>;

/// Runs once the page has been built, and again when the signals that it reads change.
pub fn effect(action: impl Fn() + 'static) {
    fn boxed(action: Handler) {
        Effect::new(move || action.run(()));
    }
    boxed(Rc::new(move |()| action()));
}

/// Runs `refresh` now, and again whenever what `watch` reads has changed and come to rest.
pub fn when_settled(watch: impl Fn() + 'static, refresh: impl Fn() + Copy + 'static) {
    let (timer, has_run) = (StoredValue::new(None::<TimeoutHandle>), Cell::new(false));
    let stop = move || {
        if let Some(timer) = timer.try_get_value().flatten() {
            timer.clear();
        }
    };
    on_cleanup(stop);
    effect(move || {
        watch();
        stop();
        if has_run.replace(true) {
            timer.set_value(set_timeout_with_handle(refresh, REST).ok());
        } else {
            untrack(refresh);
        }
    });
}
