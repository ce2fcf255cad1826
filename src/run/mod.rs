//! Carries out plans: device memory, lists of copies, staging and the cache.

mod attach_pointers;
pub mod cache;
pub mod commit;
pub mod context;
pub mod copy;
pub mod keep;
pub mod kept;
pub mod memory;
mod owned_table;
pub mod place;
mod release;
pub mod transfer;
pub mod walk;

pub use cache::TransferKey;
