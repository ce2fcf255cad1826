//! `Cache`: transfers kept for repeated calls. Deleting it changes only the speed.

mod fingerprint;
mod store;

pub use fingerprint::columns_match_host;
pub use store::{Cache, TransferKey};
