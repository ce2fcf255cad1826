//! Some compilers make a kernel map every component of a record. The runtime gets only the parts that the mirror lacks.

use super::{Clause, Role};
use crate::error::Result;
use crate::host::walk::{Link, Rule, State};
use crate::host::{HostMemory, View};
use crate::run::cache::MapCheck;
use crate::run::context::{self, DeviceState};
use crate::table::{BlockFlags, LinkId, Table};
use rangemap::RangeSet;
use rustc_hash::FxHashSet;

/// Whether the runtime needs each of the parts that `expand` lists; empty if it needs none.
/// Lists with one `signature` must be equal as long as the descriptors that they name are. Each record must come before its components.
pub fn needed_parts(
    device: Option<usize>,
    signature: &[usize],
    expand: impl FnOnce() -> Vec<Clause>,
) -> Result<Vec<bool>> {
    let number = context::platform()?.device_of_directive(true, device)?;
    let Some(context) = number.and_then(context::of_gpu) else { return Ok(vec![true; expand().len()]) };
    let state = &mut *context.lock()?;
    if state.cache.is_needless_map(&mut state.table, signature) {
        return Ok(Vec::new());
    }
    let parts = expand();
    let explicit = parts.iter().filter(|part| !part.is_implicit).filter_map(|part| part.word).collect();
    let mut sorter = Sorter { explicit, left_out: RangeSet::new(), check: MapCheck::default() };
    let needed = parts.iter().map(|part| sorter.is_needed(state, part)).collect::<Result<Vec<_>>>()?;
    if needed.contains(&true) {
        return Ok(needed);
    }
    state.cache.keep_needless_map(&mut state.table, signature, sorter.check);
    Ok(Vec::new())
}

struct Sorter {
    /// The links whose targets the program itself has named.
    explicit: FxHashSet<usize>,
    /// The targets that the mirror leaves out on purpose.
    left_out: RangeSet<usize>,
    check: MapCheck,
}

impl Sorter {
    fn is_needed(&mut self, state: &mut DeviceState, part: &Clause) -> Result<bool> {
        let place = part.word.map_or(part.range.clone(), |word| word..word + 1);
        if self.left_out.contains(&place.start) {
            self.leave_out(part);
            return Ok(false);
        }
        state.reveal(&place)?;
        state.reveal_links(&place)?;
        let table = &*state.table;
        let Some(id) = table.find(&place).filter(|_| !matches!(part.role, Role::Unknown(_))) else {
            return Ok(true);
        };
        self.check.add_block(id);
        let is_copied = part.always && (part.to || part.from);
        let Some(at) = table.link_around(id, &place) else {
            return Ok(is_copied || part.word.is_some() || table[id].is(BlockFlags::FOREIGN));
        };
        let link = table.link(at);
        // SAFETY: the compiler's code has just read this descriptor.
        let records = unsafe { HostMemory::new(table[id].range()) };
        self.check.add_link(link, &records);
        let is_skipped = link.rule == Rule::SKIPPED && link.state() == State::Null;
        if (is_skipped && !self.explicit.contains(&link.word)) || link.only_attaches() {
            self.leave_out(part);
            return Ok(false);
        }
        Ok((is_copied && part.word.is_some())
            || state.memory.is_lent(link.word)
            || !is_current(table, at, &records))
    }

    fn leave_out(&mut self, part: &Clause) {
        self.left_out.extend((part.word.is_some() && part.role == Role::Data).then(|| part.range.clone()));
    }
}

/// Whether the device's link says what the host's does, and its target is present.
fn is_current(table: &Table, at: LinkId, records: &HostMemory) -> bool {
    let link = table.link(at);
    let mut now = Link::null(link.word, link.component, link.rule);
    now.read_host(records, &mut View::default()).is_ok()
        && now.has_same_target(link)
        // An allocatable gets other bounds only with other memory.
&& (link.bounds.is_exact() || link.is_allocatable())
        && (!link.is_followed() || table.find(&link.region.range()) == Some(link.block))
}
