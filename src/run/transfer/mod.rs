//! Transfer: packs host bytes into staging on several threads, rewrites links on the way, and
//! overlaps packing with DMA. The number of copies follows bytes, not components.
//! Where `costs` finds it cheaper, bytes go in place from page-locked memory.

mod checksums;
mod copy;
mod cores;
mod costs;
mod in_place;
mod pins;
mod pipeline;
mod schedule;
mod spans;
mod staging;
mod workers;

pub use checksums::Checksums;
pub use pins::SMALLEST_PINNED;
pub use pipeline::Engine;
pub use schedule::Schedule;
pub use spans::{Place, Spans};
pub use workers::Workers;
