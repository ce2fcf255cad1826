//! A directive requires memory to be present, as a `present` clause or an `update` does.

use super::steps::orphans;
use crate::context::DeviceContext;
use crate::error::Result;
use std::ops::Range;

/// Takes up the orphans among `ranges`, so that the runtime finds them.
pub fn insist_on(context: &'static DeviceContext, ranges: impl Iterator<Item = Range<usize>>) -> Result<()> {
    let guard = context.lock();
    { ranges }.try_for_each(|range| orphans::take_up(&guard, range))
}
