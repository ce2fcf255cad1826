//! Plan: walks a host object into runs of records and the links that they hold. It knows no device.

mod link;
pub mod path;
mod rule;
mod scan;
mod selection;
pub mod table;
mod walk;

pub use link::{BlockId, Link, NO_BLOCK, Region, State, describe_chain};
pub use rule::Rule;
pub use scan::{Plan, Position, Scan};
pub use selection::Selection;
pub use walk::{Residence, Surroundings, Walk};
