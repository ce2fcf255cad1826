//! Diagnostics: `mirror_check`, `mirror_report`, the debug and coherent modes, logging and warnings.

pub mod changes;
pub mod check;
pub mod coherent;
mod components;
pub mod debug;
pub mod difference;
mod reader;
pub mod report;
pub mod results;
pub mod trace;
mod value;
pub mod warnings;
