//! fmirror keeps device copies of Fortran objects, however deeply their components nest.
//!
//! A call enters at `ffi` and is carried out by its file in `ops`. `docs/architecture.md` explains the parts,
//! and `tests/imports.rs` gives the order in which they may use each other.

/// cbindgen:ignore
mod cache;
/// cbindgen:ignore
mod config;
/// cbindgen:ignore
mod context;
/// cbindgen:ignore
mod copy;
/// cbindgen:ignore
mod device;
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
pub mod layout;
/// cbindgen:ignore
mod memory;
mod ops;
/// cbindgen:ignore
mod process;
/// cbindgen:ignore
mod runtime;
/// cbindgen:ignore
mod table;
/// cbindgen:ignore
mod transfer;
/// cbindgen:ignore
pub mod walk;
