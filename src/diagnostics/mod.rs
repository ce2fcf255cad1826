//! Diagnostics: `mirror_check`, `mirror_report`, the debug mode, logging and warnings. None of it changes a mirror.

pub mod changes;
pub mod check;
mod components;
pub mod debug;
mod reader;
pub mod report;
pub mod results;
pub mod trace;
mod value;
pub mod warnings;
