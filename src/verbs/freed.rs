//! The program frees an allocation in which blocks may lie.

use super::steps::release;
use crate::error::Result;
use crate::run::context::DeviceContext;
use std::ops::Range;

/// The memory must still be there. From now on it is absent, and a mirror whose root lies in it is deleted.
pub fn freed(context: &'static DeviceContext, allocation: Range<usize>) -> Result<()> {
    release::retire_allocation(&mut context.lock(), allocation).map_err(|error| error.within("deallocate"))
}
