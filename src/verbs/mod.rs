//! One file for each verb. `docs/fortran.md` gives their meaning, and `steps` has what they share.

mod attach;
mod check;
mod copyin;
mod copyout;
mod device;
mod device_only;
/// cbindgen:ignore
mod directives;
mod freed;
mod locate;
mod memcpy;
/// cbindgen:ignore
pub mod modules;
mod options;
mod report;
/// cbindgen:ignore
pub mod scope;
/// cbindgen:ignore
mod steps;
mod sync;
mod update;
mod verb;
mod wait;
/// cbindgen:ignore
pub mod whole;

pub use check::check;
pub use device::{describe_device, set_device};
pub use device_only::{allocate, deallocate};
pub use directives::{
    Clause, Construct, Directive, EntryPoints, Fate, IfAbsent, Remainder, Role, StandIn, before_runtime,
    link_to_reallocated, may_concern, needed_parts, protect_descriptors,
};
pub use freed::freed;
pub use locate::{device_address, host_address, is_present, locate};
pub use memcpy::memcpy;
pub use options::{Access, Options, Publish};
pub use report::{Statistics, report, report_all, statistics};
pub use verb::{Verb, on_object};
pub use wait::wait;
