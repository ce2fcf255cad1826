//! Operations: one file for each verb. `docs/fortran.md` gives their meaning, and `steps` has what they share.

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
mod options;
mod report;
/// cbindgen:ignore
mod steps;
mod sync;
mod update;
mod wait;

pub use attach::attach;
pub use check::check;
pub use copyin::{copyin, create};
pub use copyout::{copyout, delete};
pub use device::{describe_device, set_device};
pub use device_only::{allocate, deallocate};
pub use directives::{
    Clause, Construct, Directive, EntryPoints, Fate, Remainder, Role, link_to_reallocated, may_concern,
    only_counts, protect_descriptors, suits_the_runtime, take_share,
};
pub use freed::freed;
pub use locate::locate;
pub use memcpy::memcpy;
pub use options::{Access, Options, Publish};
pub use report::{Statistics, report, statistics};
pub use sync::{sync_device, sync_host};
pub use update::{update_device, update_host};
pub use wait::wait;
