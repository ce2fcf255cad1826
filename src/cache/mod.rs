//! `Cache`: transfers kept for repeated calls. Deleting it changes only the speed.

mod fingerprint;
mod store;

pub use store::{Cache, TransferKey};
