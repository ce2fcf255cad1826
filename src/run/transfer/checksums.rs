//! The CRC-32 of a buffer that a download fills. Most of it is taken on the way, while the bytes are in the processor's cache.

use super::workers::Workers;
use crate::error::Result;
use crc32fast::Hasher;
use parking_lot::Mutex;

/// To join the checksums of shorter pieces would cost more than to read them again.
const SHORTEST: usize = 16 << 10;
const LONGEST: usize = 256 << 10;

/// The host address, the length and the checksum of each piece.
#[derive(Default)]
pub struct Checksums(Mutex<Vec<(usize, usize, Hasher)>>);

impl Checksums {
    /// Notes the bytes that go to `host`.
    #[inline]
    pub(super) fn note(&self, host: usize, bytes: &[u8]) {
        if bytes.len() >= SHORTEST {
            self.add(host, bytes);
        }
    }

    fn add(&self, host: usize, bytes: &[u8]) {
        let mut hasher = Hasher::new();
        hasher.update(bytes);
        self.0.lock().push((host, bytes.len(), hasher));
    }

    /// The pieces must lie apart in `buffer`, and still be as they arrived.
    pub fn of_whole(&self, buffer: &[u8], workers: &Workers) -> Result<u32> {
        let start = buffer.as_ptr() as usize;
        let mut known = Vec::from_iter(self.0.lock().iter().map(|&(host, len, _)| (host - start, len)));
        known.sort_unstable();
        let (mut gaps, mut next) = (Vec::new(), 0);
        for (offset, len) in known.into_iter().chain([(buffer.len(), 0)]) {
            gaps.extend(buffer[next..offset].chunks(LONGEST));
            next = offset + len;
        }
        let threads = gaps.iter().map(|gap| gap.len()).sum::<usize>() / LONGEST;
        workers.in_parallel(threads, gaps.len(), 1, |task| {
            gaps[task].iter().for_each(|gap| self.add(gap.as_ptr() as usize, gap))
        })?;
        let mut pieces = self.0.lock();
        pieces.sort_unstable_by_key(|piece| piece.0);
        let mut whole = Hasher::new();
        pieces.iter().for_each(|(.., hasher)| whole.combine(hasher));
        Ok(whole.finalize())
    }
}
