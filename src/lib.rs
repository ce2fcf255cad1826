//! fmirror keeps device copies of Fortran objects, however deeply their components nest.
//!
//! Imports run one way: `ffi` → `mirror` → `transfer`, `runtime` → `plan`, `device` → `layout`.
//! `config` and `error` lie beneath them all. `docs/architecture.md` explains the parts.

/// cbindgen:ignore
mod config;
/// cbindgen:ignore
mod device;
pub mod error;
mod ffi;
/// cbindgen:ignore
pub mod layout;
pub mod mirror;
/// cbindgen:ignore
pub mod plan;
/// cbindgen:ignore
mod runtime;
/// cbindgen:ignore
mod transfer;
