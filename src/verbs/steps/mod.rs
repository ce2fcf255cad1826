//! The steps that several verbs share.

pub mod at_exit;
pub mod call;
pub mod cpu_build;
pub mod device_arrays;
pub mod download;
pub mod exit;
pub mod folding;
mod liveness;
pub mod managed;
pub mod orphans;
pub mod parents;
mod place;
pub mod release;
pub mod resolve;
pub mod shortcuts;
mod stride;
pub mod survey;
pub mod unmirrored;
pub mod upload;
