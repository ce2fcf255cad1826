//! Host addresses that stand for no data, for entries that only shape an allocation of the runtime.
//! They cannot come from the heap, which reuses the addresses of freed components that are still mapped.

use crate::error::{Result, error};
use parking_lot::Mutex;

const MAX_ANCHORS: usize = 1 << 22;
/// Enough for the gaps of one allocation.
const SPARE_BYTES: usize = 1 << 22;

/// Keeps an allocation of the runtime alive after its blocks have gone.
pub struct Anchor(pub(super) usize);

pub struct Anchors {
    reserved: memmap2::Mmap,
    /// The next unused number, and those that were given back.
    numbers: Mutex<(usize, Vec<usize>)>,
}

impl Anchors {
    pub fn new() -> Result<Self> {
        let reserved =
            memmap2::MmapMut::map_anon(MAX_ANCHORS + SPARE_BYTES).and_then(memmap2::MmapMut::make_read_only);
        let reserved = reserved.map_err(|cause| {
            error!(OutOfMemory, "addresses cannot be reserved ({cause}); check ulimit -v")
        })?;
        Ok(Anchors { reserved, numbers: Mutex::default() })
    }

    pub fn take(&self) -> Result<Anchor> {
        let (next, returned) = &mut *self.numbers.lock();
        let fresh = || {
            (*next < MAX_ANCHORS)
                .then(|| self.reserved.as_ptr() as usize + std::mem::replace(next, *next + 1))
        };
        let address = returned.pop().or_else(fresh);
        address.map(Anchor).ok_or_else(|| {
            error!(Limit, "the device has over {MAX_ANCHORS} allocations; mirror a parent object in one call")
        })
    }

    pub fn give(&self, anchors: Vec<Anchor>) {
        self.numbers.lock().1.extend(anchors.into_iter().map(|anchor| anchor.0));
    }

    pub fn spare(&self) -> usize {
        self.reserved.as_ptr() as usize + MAX_ANCHORS
    }
}
