/// Called by `assets/worker-boot.js`. Exported here and not in the library, or the page would carry all of it too.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn serve(is_owner: bool, ports: js_sys::Array) {
    diagonal::worker::browser::serve(is_owner, ports);
}

fn main() {}
