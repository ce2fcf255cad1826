//! `Cache`: transfers kept for repeated calls. Deleting it changes only the speed.

mod descriptors;
mod store;

pub use descriptors::columns_match_host;
pub use store::{Cache, TransferKey};
