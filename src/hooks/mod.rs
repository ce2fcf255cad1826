//! Hooks: what the link-time wrappers in `wrappers/` report.
//!
//! A hook runs inside any `free` or directive of the program, on any thread. So it decides without waiting
//! whether a mirror is concerned, and it never enters fmirror from within fmirror.

mod directives;
mod frees;

pub use directives::{MapList, before_directive};
pub use frees::{before_free, watched_allocation};
