//! Walk: the host object as a graph of records and the links that they hold. It knows no device.

mod bounds;
mod columns;
pub mod faults;
mod graph;
mod inner;
pub mod large;
mod link;
mod owners;
pub mod path;
mod region;
mod rule;
mod runs;
mod scan;
mod selection;
mod steps;
mod walker;

pub use bounds::Bounds;
pub use columns::{Columns, RecordsAsRead};
pub use graph::{HostGraph, Position, RecordRun};
pub use inner::Storage;
pub use link::{BlockId, Link, LinkFlags, NO_BLOCK, State, describe_chain};
pub use owners::{Owner, Owners};
pub use region::Region;
pub use rule::Rule;
pub use runs::{ByteRun, RunList};
pub use selection::{Pointers, Selection};
pub use walker::{Purpose, Residence, Surroundings, Walk};
