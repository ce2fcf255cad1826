//! Hooks: what the link-time wrappers in `wrappers/` report.
//!
//! A hook runs inside any `free` or directive of the program, on any thread. So it decides without waiting
//! whether a mirror is concerned, and it never enters fmirror from within fmirror.

mod allocators;
mod directives;
mod frees;
mod gcc;
pub mod images;
mod list;
mod llvm;
pub mod nvidia;

pub use allocators::{Sizing, note_allocation};
pub use directives::{Pending, before_directive, before_region_end};
pub use frees::{before_free, watched_allocation, watched_fortran_allocation};
pub use list::MapList;
