//! The entry points that flang, clang and ifx compile OpenMP's device directives to. A data region is an enter and an exit.

mod entry_points;
mod flags;
mod images;
mod list;
mod mappers;

pub use entry_points::handler;
