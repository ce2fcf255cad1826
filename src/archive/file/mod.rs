//! Objects in an HDF5 file, each a group with its index.

mod datasets;
mod read;
mod write;

pub use read::open;
pub use write::save;
