//! Reflection for gfortran, nvfortran and ifx: layouts from DWARF debug information.

mod die;
mod errors;
mod file;
mod gfortran;
mod ifx;
mod images;
mod locate;
mod members;
mod nvfortran;
mod record;
mod search;
mod unit;
mod variables;
mod vtabs;

pub use file::DebugFile;
pub use images::{find_symbols, symbol_at};
pub use locate::{find_type, find_type_in};
pub use record::read_type;
pub use search::{derived_types, has_container, read_all_types};
pub use unit::compilation_of;
pub use variables::{Modules, modules_of, variables_of};
pub use vtabs::{namesakes_of, vtabs_named};
