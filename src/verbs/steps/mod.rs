//! The steps that several verbs share.

pub mod at_exit;
pub mod call;
pub mod cpu_build;
pub mod device_arrays;
pub mod download;
pub mod late_links;
pub mod managed;
pub mod parents;
pub mod release;
pub mod shortcuts;
mod stride;
pub mod unmirrored;
pub mod upload;
pub mod watched;
