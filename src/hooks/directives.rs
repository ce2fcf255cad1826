//! GCC's runtime is about to carry out an OpenACC directive.

use crate::context;
use crate::error::Result;
use crate::ops;
use crate::runtime::wrappers;
use std::ops::Range;

/// The kinds of entry that fail on absent memory: `present`, `use_device`, and the two directions of `update`.
const INSISTING_KINDS: [u8; 4] = [0x06, 0x0e, 0x81, 0x82];
const USE_DEVICE: u8 = 0x0e;

/// The clauses of a directive, as the compiler passes them to libgomp.
pub struct MapList<'a> {
    pub hosts: &'a [usize],
    pub sizes: &'a [usize],
    pub kinds: &'a [u16],
}

impl MapList<'_> {
    /// The memory that must be present.
    fn required(&self) -> impl Iterator<Item = Range<usize>> {
        let entries = self
            .hosts
            .iter()
            .zip(self.sizes)
            .zip(self.kinds)
            .map(|((&host, &size), &kind)| (host, size, kind as u8));
        let insisting = entries.filter(|(_, _, kind)| INSISTING_KINDS.contains(kind));
        insisting.map(|(host, size, kind)| host..host + if kind == USE_DEVICE { 1 } else { size.max(1) })
    }
}

pub fn before_directive(list: &MapList) -> Result<()> {
    if !wrappers::is_watching() || context::is_held_by_this_thread() {
        return Ok(());
    }
    let with_orphans = context::all().filter(|context| context.table().has_orphans());
    { with_orphans }.try_for_each(|context| ops::insist_on(context, list.required()))
}
