//! `Cache`: transfers kept for repeated calls. Deleting it changes only the speed.

mod dependency;
mod descriptors;
mod maps;
mod store;

pub use descriptors::columns_match_host;
pub use maps::MapCheck;
pub use store::{Cache, TransferKey};
