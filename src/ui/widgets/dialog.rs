//! A modal dialog.

use super::SignButton;
use crate::locale::Language;
use crate::ui::words::say;
use leptos::html;
use leptos::prelude::*;

/// It is open for as long as it is on the page. `on_close` must take it off.
#[component]
pub fn Dialog(title: Signal<String>, #[prop(into)] on_close: Callback<()>, children: Children) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    // Closing it, unlike removing it, gives the focus back.
    on_cleanup(move || dialog.try_get_untracked().flatten().iter().for_each(|dialog| dialog.close()));
    view! {
        <dialog node_ref=dialog aria-label=title on:close=move |_| on_close.try_run(()).unwrap_or_default()>
            <div class="dialog-body">
                <div class="toolbar">
                    <h2>{title}</h2>
                    <span class="spring"></span>
                    <SignButton sign="✕" meaning=say(Language::close) on_click=on_close />
                </div>
                {children()}
            </div>
        </dialog>
    }
    .into_any()
}
