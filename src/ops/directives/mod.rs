//! Directives on mirrored memory. `docs/directives.md` gives their meaning.
//!
//! The runtime does not know the links in a record, nor that a mirror holds a block. So the table counts these
//! clauses, and fmirror moves the values of records. The runtime keeps the rest, with its queues and dependences.

mod clause;
mod enter;
mod exit;
mod launch;
mod remainder;
mod share;
mod values;

pub use clause::{Clause, Construct, Directive, EntryPoints, Fate, Role};
pub use enter::link_to_reallocated;
pub use remainder::{Remainder, protect_descriptors};
pub use share::{may_concern, take_share};
