//! Reflection for gfortran and nvfortran: layouts from DWARF debug information.

mod errors;
mod file;
mod locate;
mod members;
mod search;
mod unit;

pub use file::DebugFile;
pub use locate::{find_type, namesakes_of};
pub use members::read_type;
pub use search::{has_container, read_all_types};
