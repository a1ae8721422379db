//! The library, tested from bytes to export through the same session that a worker runs.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

mod answers;
mod by_hand;
mod cases;
mod containers;
mod controller;
mod counted;
mod exports;
mod formats;
mod gallery;
mod harness;
mod invariants;
mod json_lists;
mod late_rows;
mod layers;
mod layouts;
mod limits;
mod made;
mod meanings;
mod pairings;
mod questions;
mod readers;
mod readings;
mod statistics;
