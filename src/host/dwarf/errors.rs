//! The errors of the debug information's reader.

use crate::error::{Error, error};

pub const REMEDY: &str = "compile its module with -g and do not strip it, or call mirror_register";

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    error!(UnknownType, "the debug information is damaged or in an unknown form ({cause}); {REMEDY}")
}

impl From<gimli::Error> for Error {
    fn from(cause: gimli::Error) -> Self {
        damaged(cause)
    }
}
