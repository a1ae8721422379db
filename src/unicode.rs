//! Unicode normalisation. A browser has the tables, which would be a tenth of the download.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub enum Form {
    /// One spelling for a letter with an accent.
    Nfc,
    /// Also the plain form of full-width letters and digits, ligatures and their like.
    Nfkc,
}

pub fn normalised(text: &str, form: Form) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { by_tables(text, form).into() }
}

#[cfg(target_arch = "wasm32")]
fn by_tables(text: &str, form: Form) -> String {
    let name = match form {
        Form::Nfc => "NFC",
        Form::Nfkc => "NFKC",
    };
    js_sys::JsString::from(text).normalize(name).into()
}

#[cfg(not(target_arch = "wasm32"))]
fn by_tables(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Nfc => text.nfc().collect(),
        Form::Nfkc => text.nfkc().collect(),
    }
}
