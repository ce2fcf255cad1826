//! `FMIRROR_DEBUG`: links verified at every call, and NaNs in storage that was never copied.

use super::reader::{DAMAGED, Reader, WINDOW};
use crate::error::{Result, bail};
use crate::host::walk::{BlockId, LinkFlags, State};
use crate::host::{Object, memory};
use crate::run::context::DeviceState;
use crate::table::BlockFlags;
use rustc_hash::FxHashSet;

/// What a call does about a damaged link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDamage {
    Refuse,
    /// For the calls that repair it or free it.
    Warn,
    /// For the call that reports it.
    Ignore,
}

pub fn verify_links(state: &DeviceState, call: &str, object: &Object, response: OnDamage) -> Result<()> {
    if !state.context.config.debug || response == OnDamage::Ignore {
        return Ok(());
    }
    match first_damaged_link(state, object)? {
        Some(path) if response == OnDamage::Refuse => bail!(Mismatch, "{path}: {DAMAGED}"),
        Some(path) => eprintln!("fmirror: warning: {call}: {path}: {DAMAGED}"),
        None => {}
    }
    Ok(())
}

/// Follows the table, not the host, whose components may have been freed.
fn first_damaged_link(state: &DeviceState, object: &Object) -> Result<Option<String>> {
    let table = &*state.table;
    let mut reader = Reader::new(state)?;
    let mut seen = FxHashSet::default();
    let mut queue = Vec::from_iter(table.find(&object.span()).map(|id| (id, object.span())));
    while let Some((id, records)) = queue.pop() {
        if table[id].is(BlockFlags::RETIRED)
            || (table[id].is(BlockFlags::FOREIGN) && !state.memory.is_still_mapped(table, id))
        {
            continue;
        }
        for link in table.links_in(id, &records).iter().filter(|link| seen.insert((id, link.word))) {
            let host_word = match link.state() {
                _ if link.has(LinkFlags::ATTACH_POINTER) => continue,
                State::Null => 0,
                _ if link.is_intact() => memory::try_word(link.word).unwrap_or(0),
                // A link that the host has changed since no longer tells what the device should hold.
                _ => continue,
            };
            if reader.is_damaged(id, link, host_word)? {
                return Ok(Some(table.path_to_link(link.word)));
            }
            queue.extend(link.is_followed().then(|| (link.block, link.region.range())));
        }
    }
    Ok(None)
}

/// Fills new blocks with set bits, which every real kind reads as NaN.
pub fn poison(state: &DeviceState, new: impl Iterator<Item = BlockId>) -> Result<()> {
    let device = state.context.device();
    if !state.context.config.debug || device.is_shared() {
        return Ok(());
    }
    let table = &*state.table;
    let ones = vec![0xff; WINDOW];
    for block in new.map(|id| &table[id]).filter(|block| !block.is(BlockFlags::FOREIGN)) {
        for at in (0..block.len).step_by(WINDOW) {
            // SAFETY: the bytes lie in a block that has just been allocated.
            unsafe { device.write(block.device + at, &ones[..WINDOW.min(block.len - at)]) }?;
        }
    }
    device.synchronize(None)
}
