//! Hooks: how the program's frees, directives and routines are intercepted, and a decoder for each runtime.
//!
//! A hook runs inside any `free` or directive of the program, on any thread. So it decides without waiting
//! whether a mirror is concerned, and it never enters fmirror from within fmirror.

mod allocators;
mod call;
mod directives;
mod driver;
mod frees;
mod gcc;
mod install;
mod llvm;
mod nvidia;
mod patch;
mod routines;

pub use allocators::{note_allocation, note_deallocation};
pub use install::{at_load, install};
