//! The steps that several verbs share.

pub mod call;
pub mod download;
pub mod exit;
pub mod folding;
mod liveness;
pub mod orphans;
mod parents;
mod place;
pub mod process;
pub mod release;
mod resolve;
pub mod shortcuts;
mod stride;
pub mod survey;
pub mod upload;
