//! `Cache`: transfers kept for repeated calls. Deleting it changes only the speed.

mod dependency;
mod descriptors;
mod maps;
mod store;

pub use descriptors::is_as_read;
pub use maps::MapCheck;
pub use store::{Cache, TransferKey};
