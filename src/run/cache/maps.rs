//! What made all the parts of a kernel's deep map needless: some blocks, and the host's descriptors.

use crate::host::HostMemory;
use crate::host::walk::{BlockId, Link};
use crate::table::BlockSet;

#[derive(Default)]
pub struct MapCheck {
    pub(super) blocks: BlockSet,
    /// The address and the length of each descriptor. Those that lead to a record come before that record's.
    places: Vec<(usize, usize)>,
    bytes: Vec<u8>,
    last_word: usize,
}

impl MapCheck {
    pub fn add_block(&mut self, id: BlockId) {
        self.blocks.insert(id);
    }

    pub fn add_link(&mut self, link: &Link, records: &HostMemory) {
        if std::mem::replace(&mut self.last_word, link.word) == link.word {
            return;
        }
        if link.is_followed() {
            self.blocks.insert(link.block);
        }
        for place in link.footprint() {
            self.places.push((place.start, place.len()));
            self.bytes.extend_from_slice(records.bytes(place));
        }
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// The blocks must be unchanged, and the kernel must name the same records.
    pub(super) fn matches_host(&self) -> bool {
        let mut rest = &self.bytes[..];
        self.places.iter().all(|&(start, len)| {
            // SAFETY: its record is one that the kernel names, or the target of a descriptor that has proved unchanged.
            let now = unsafe { HostMemory::new(start..start + len) };
            rest.strip_prefix(now.all()).map(|after| rest = after).is_some()
        })
    }
}
