//! Where kernels use the host's own memory, nothing has to move, so a type or a pointer that cannot be read is no error.
//!
//! The table then lacks what it could not read. From that moment on, whatever it lacks counts as present.

use crate::error::{Detail, Error, Result, Status};
use crate::run::context;
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_FORGIVEN: AtomicBool = AtomicBool::new(false);

pub fn is_one() -> bool {
    context::current().is_ok_and(|context| context.device().is_shared())
}

/// Whether memory that the table lacks counts as present.
#[inline]
pub fn has_everything() -> bool {
    HAS_FORGIVEN.load(Ordering::Relaxed) && is_one()
}

#[cold]
pub fn forgive<T: Default>(error: Error) -> Result<T> {
    let could_not_read = matches!(error.status, Status::UnknownType | Status::BadPointer)
        || matches!(error.detail.as_deref(), Some(Detail::ThroughPointer));
    if could_not_read && is_one() {
        HAS_FORGIVEN.store(true, Ordering::Relaxed);
    } else if error.status != Status::NotMirrored || !has_everything() {
        return Err(error);
    }
    Ok(T::default())
}
