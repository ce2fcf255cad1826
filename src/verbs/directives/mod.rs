//! Directives and routines on mirrored memory. `rules.rs` decides what is done with each entry.
//!
//! The runtime does not know the links in a record, nor that a mirror holds a block. So the table counts these
//! clauses, and fmirror moves the values of records. The runtime keeps the rest, with its queues and dependences.

mod carry_out;
mod clause;
mod concern;
mod deep_map;
mod enter;
mod exit;
mod launch;
mod named;
mod parts;
mod remainder;
mod rules;
mod values;

pub use carry_out::before_runtime;
pub use clause::{Clause, Construct, Directive, EntryPoints, Fate, IfAbsent, Role};
pub use concern::may_concern;
pub use deep_map::needed_parts;
pub use enter::link_to_reallocated;
pub use launch::StandIn;
pub use remainder::{Remainder, protect_descriptors};
pub use values::move_values;
