//! Short messages that go by themselves.

use super::browser::{self, text_format};
use super::opening::WAIT_UNTIL_SHOWN;
use super::words::say;
use crate::export::TextTable;
use crate::locale::Language;
use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::time::Duration;

const TIME_SHOWN: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub struct Toaster {
    message: RwSignal<Option<String>>,
    language: Memo<Language>,
}

pub fn use_toaster() -> Toaster {
    expect_context()
}

impl Toaster {
    pub fn new(language: Memo<Language>) -> Self {
        Self { message: RwSignal::new(None), language }
    }

    pub fn say<T: Into<String>>(self, phrase: impl FnOnce(Language) -> T) {
        let text = phrase(self.language.get_untracked()).into();
        self.message.set(Some(text.clone()));
        set_timeout(move || self.withdraw(&text), TIME_SHOWN);
    }

    fn withdraw(self, text: &str) {
        self.message.update(|message| *message = message.take().filter(|shown| shown != text));
    }

    /// Says that the page is working, if `work` takes long enough to wonder.
    pub async fn during<T>(self, work: impl Future<Output = T>) -> T {
        let text = self.language.get_untracked().working();
        let timer = set_timeout_with_handle(move || self.message.set(Some(text.into())), WAIT_UNTIL_SHOWN);
        let outcome = work.await;
        timer.iter().for_each(TimeoutHandle::clear);
        self.withdraw(text);
        outcome
    }

    /// Copies, and says whether the browser allowed it.
    pub fn copy(self, formats: &[(&str, Promise)]) {
        let copying = browser::copy(formats);
        spawn_local(async move {
            self.say(if self.during(copying).await { Language::copied } else { Language::copy_denied });
        });
    }

    pub fn copy_text(self, text: &str) {
        self.copy(&[text_format("text/plain", text)]);
    }

    /// As cells for Excel, and as a three-line table for Word.
    pub fn copy_table(self, table: &TextTable) {
        self.copy(&[text_format("text/html", &table.html()), text_format("text/plain", &table.delimited('\t'))]);
    }
}

#[component]
pub fn Toast() -> impl IntoView {
    let message = use_toaster().message;
    view! {
        <aside class="messages" aria-label=say(Language::messages)>
            <div role="status">{move || message.get().map(|text| view! { <p class="toast">{text}</p> })}</div>
        </aside>
    }
}
