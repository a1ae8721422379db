//! The browser's own services: workers, canvas, clipboard and downloads.

mod canvas;
mod canvas_measure;
mod size_watcher;
mod worker_team;

pub use canvas::{image_url, paint, to_png};
pub use canvas_measure::CanvasMeasure;
pub use size_watcher::SizeWatcher;
pub use worker_team::WorkerTeam;

use crate::locale::Language;
use crate::worker::browser::download::text_file;
use crate::worker::browser::wire::IN_MEMORY;
use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardItem, File, FileList, FilePropertyBag, HtmlAnchorElement, MouseEvent, Url,
};

/// Something that `assets/boot.js` fetched before it shut the page off from the network.
pub fn asset(name: &str) -> JsValue {
    Reflect::get(&window(), &"assets".into()).and_then(|assets| Reflect::get(&assets, &name.into())).unwrap_or_default()
}

/// The files that `assets/boot.js` was given while the page was starting. It listens no longer after this.
pub fn files_dropped_early() -> Vec<File> {
    let take = Reflect::get(&window(), &"takeEarlyFiles".into()).and_then(JsCast::dyn_into::<Function>);
    let files = take.and_then(|take| take.call0(&JsValue::NULL)).and_then(JsCast::dyn_into::<Array>);
    files.map(|files| files.iter().map(JsCast::unchecked_into).collect()).unwrap_or_default()
}

pub fn language() -> Language {
    Language::of_tag(&window().navigator().language().unwrap_or_default())
}

pub fn set_on_root(attribute: &str, value: &str) {
    let root = document().document_element().filter(|root| root.get_attribute(attribute).as_deref() != Some(value));
    root.and_then(|root| root.set_attribute(attribute, value).ok());
}

pub fn media_query(query: &str) -> RwSignal<bool> {
    let list = window().match_media(query).ok().flatten();
    let matches = RwSignal::new(list.as_ref().is_some_and(|list| list.matches()));
    if let Some(list) = list {
        let own = list.clone();
        list.set_onchange(Some(
            Closure::<dyn Fn()>::new(move || matches.set(own.matches())).into_js_value().unchecked_ref(),
        ));
    }
    matches
}

/// The page's address without its fragment.
pub fn address() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

pub fn is_offline_file() -> bool {
    address().starts_with("file:") || address().ends_with("diagonal.html")
}

pub fn forget_fragment() {
    if window().location().hash().is_ok_and(|fragment| !fragment.is_empty()) {
        let _ =
            window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address())));
    }
}

/// Where the pointer is within the event's target, in CSS pixels.
pub fn position(event: &MouseEvent) -> (f64, f64) {
    (event.offset_x().into(), event.offset_y().into())
}

pub fn files(list: Option<FileList>) -> Vec<File> {
    list.map(|list| (0..list.length()).filter_map(|at| list.get(at)).collect()).unwrap_or_default()
}

/// `content` is a string or a blob.
pub fn file_of(name: &str, content: &JsValue) -> Vec<File> {
    file_of_parts(name, &Array::of1(content))
}

pub fn file_of_parts(name: &str, parts: &Array) -> Vec<File> {
    let options = FilePropertyBag::new();
    options.set_type(IN_MEMORY);
    File::new_with_blob_sequence_and_options(parts, name, &options).into_iter().collect()
}

pub fn blob(parts: &[&JsValue], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&parts.iter().collect::<Array>(), &options)
}

pub fn save(name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
}

pub fn save_text(name: &str, text: &str) {
    text_file(name, text).inspect(|file| save(name, file));
}

/// Each format is a media type and the promise of a blob. Safari allows the write only in the click itself,
/// so it starts before this returns.
pub fn copy(formats: &[(&str, Promise)]) -> impl Future<Output = bool> + use<> {
    let write = || {
        let (record, clipboard) = (Object::new(), Reflect::get(&window().navigator(), &"clipboard".into())?);
        for (media_type, content) in formats {
            Reflect::set(&record, &(*media_type).into(), content)?;
        }
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&record)?;
        let write: Function = Reflect::get(&clipboard, &"write".into())?.dyn_into()?;
        write.call1(&clipboard, &Array::of1(&item))?.dyn_into::<Promise>()
    };
    let writing = write().map(JsFuture::from);
    async move {
        match writing {
            Ok(writing) => writing.await.is_ok(),
            Err(_) => false,
        }
    }
}

pub fn text_format(media_type: &'static str, text: &str) -> (&'static str, Promise) {
    (media_type, Promise::resolve(&blob(&[&text.into()], media_type).map(JsValue::from).unwrap_or_default()))
}
