fn main() {
    #[cfg(target_arch = "wasm32")]
    diagonal::ui::start();
}
