//! Plans: what a verb will do to the table, with its errors and the values that it may lose.
//!
//! Each is a function of the table, the host's graph and the verb. None changes the table or knows a device.

#![forbid(unsafe_code)]

pub mod download;
pub mod exit;
mod liveness;
pub mod orphans;
pub mod parents;
pub mod release;
mod resolve;
pub mod risks;
#[cfg(test)]
mod tests;
pub mod upload;

pub use liveness::Outdated;
pub use resolve::{Absent, describe_range};
