//! Plan: walks a host object into runs of records and the links that they hold. It knows no device.

mod link;
pub mod path;
mod rule;
mod selection;
mod walk;

pub use link::{BlockId, Link, NO_BLOCK, Region, State, describe_chain};
pub use rule::Rule;
pub use selection::Selection;
pub use walk::{Plan, Position, Residence, Scan, Surroundings, Walk};
