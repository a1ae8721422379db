//! The page's language. Words follow it one by one, so a switch disturbs nothing else.

use crate::locale::Language;
use leptos::prelude::*;

pub fn use_language() -> Memo<Language> {
    expect_context()
}

/// A text in whichever language the page is in.
pub fn say<T: Into<String>>(phrase: impl Fn(Language) -> T + Send + Sync + 'static) -> Signal<String> {
    let language = use_language();
    Signal::derive(move || phrase(language.get()).into())
}
