//! `FMIRROR_DEBUG`: links verified at every call, and NaNs in storage that was never copied.

use super::block::Block;
use super::reader::{DAMAGED, Reader, WINDOW};
use super::site::Turn;
use crate::error::{Result, bail};
use crate::layout::{Object, memory};
use crate::plan::{BlockId, State};
use rustc_hash::FxHashSet;

/// What a call does about a damaged link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnDamage {
    Refuse,
    /// For the calls that repair it or free it.
    Warn,
}

impl Turn {
    pub fn verify_if_debugging(&self, call: &str, object: &Object, response: OnDamage) -> Result<()> {
        if !self.site.config.debug {
            return Ok(());
        }
        match self.first_damaged_link(object)? {
            Some(path) if response == OnDamage::Refuse => bail!(Mismatch, "{path}: {DAMAGED}"),
            Some(path) => eprintln!("fmirror: warning: {call}: {path}: {DAMAGED}"),
            None => {}
        }
        Ok(())
    }

    /// Follows the books, not the host, whose components may have been freed.
    fn first_damaged_link(&self, object: &Object) -> Result<Option<String>> {
        self.site.engine.device.synchronize(None)?;
        let books = self.site.books.read();
        let (mut reader, mut seen) = (Reader::new(self, &books), FxHashSet::default());
        let mut queue = Vec::from_iter(books.find(&object.span()).map(|id| (id, object.span())));
        while let Some((id, records)) = queue.pop() {
            if books[id].is(Block::FOREIGN) && !self.is_still_mapped(&books, id) {
                continue;
            }
            for link in books[id].links_in(&records).iter().filter(|link| seen.insert((id, link.word))) {
                // A link that the host has changed since no longer tells what the device should hold.
                if link.state != State::Null && link.view_on_host().is_none() {
                    continue;
                }
                let host_word = if link.state == State::Null { None } else { memory::try_word(link.word) };
                if reader.is_damaged(id, link, host_word.unwrap_or(0))? {
                    return Ok(Some(books.path_to(link.word, None, false)));
                }
                queue.extend(link.is_followed().then(|| (link.block, link.region.range())));
            }
        }
        Ok(None)
    }

    /// Fills new blocks with set bits, which every real kind reads as NaN.
    pub fn poison_if_debugging(&self, new: &[BlockId]) -> Result<()> {
        if !self.site.config.debug || self.site.is_shared() {
            return Ok(());
        }
        let (books, device, ones) = (self.site.books.read(), &self.site.engine.device, vec![0xff; WINDOW]);
        for block in new.iter().map(|&id| &books[id]).filter(|block| !block.is(Block::FOREIGN)) {
            (0..block.len)
                .step_by(WINDOW)
                .try_for_each(|at| device.write(block.device + at, &ones[..WINDOW.min(block.len - at)]))?;
        }
        device.synchronize(None)
    }
}
