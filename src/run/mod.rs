//! Carries out plans: device memory, lists of copies, staging and the cache.

pub mod cache;
pub mod context;
pub mod copy;
pub mod memory;
pub mod transfer;
