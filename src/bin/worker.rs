//! The workers' module. Its one export, `serve`, is in the library, and is called by `assets/worker-boot.js`.

use diagonal as _;

fn main() {}
