//! fmirror keeps device copies of Fortran objects, however deeply their components nest.
//!
//! A call enters at `ffi` and is carried out by its file in `verbs`. `docs/architecture.md` explains the parts,
//! and `tests/imports.rs` gives the order in which they may use each other.

/// cbindgen:ignore
pub mod archive;
/// cbindgen:ignore
mod backend;
/// cbindgen:ignore
mod config;
/// cbindgen:ignore
mod diagnostics;
/// cbindgen:ignore
mod entry;
pub mod error;
mod ffi;
/// cbindgen:ignore
mod header;
/// cbindgen:ignore
mod hooks;
/// cbindgen:ignore
pub mod host;
/// cbindgen:ignore
mod plan;
/// cbindgen:ignore
mod process;
/// cbindgen:ignore
mod run;
/// cbindgen:ignore
mod table;
mod verbs;
