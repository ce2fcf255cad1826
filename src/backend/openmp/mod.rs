//! Any device of the program's OpenMP runtime.

mod channel;
mod staging;

use super::{Device, Direction, Move, STAGING_BYTES, StagingBuffer, out_of_memory};
use crate::error::Result;
use channel::Channel;
pub use channel::{OpenMpApi, PinnedAllocator, pinned_allocator};
use parking_lot::Mutex;
use staging::{BUFFER_BYTES, Buffer};
use std::collections::BTreeMap;
use std::ffi::c_int;
use std::sync::Arc;

const ALIGNMENT: usize = 256;

/// From the aligned address that was handed out to the runtime's own, and to the end of the memory.
#[derive(Default)]
struct Allocations(Mutex<BTreeMap<usize, (usize, usize)>>);

impl Allocations {
    /// `None` for memory that a directive has mapped.
    fn end_of(&self, address: usize) -> Option<usize> {
        self.0.lock().range(..=address).next_back().map(|(_, &(_, end))| end).filter(|&end| address < end)
    }
}

pub struct OpenMp {
    channel: Channel,
    allocate_pinned: Option<PinnedAllocator>,
    allocations: Arc<Allocations>,
}

impl OpenMp {
    pub fn new(api: OpenMpApi, allocate_pinned: Option<PinnedAllocator>, number: usize) -> Self {
        OpenMp {
            channel: Channel { api, number: number as c_int },
            allocate_pinned,
            allocations: Arc::default(),
        }
    }
}

impl Device for OpenMp {
    fn describe(&self) -> String {
        format!("openmp {}", self.channel.number)
    }

    fn allocate(&self, len: usize) -> Result<usize> {
        let own = (self.channel.api.omp_target_alloc)(len + ALIGNMENT, self.channel.number);
        if own == 0 {
            return Err(out_of_memory(len));
        }
        let address = own.next_multiple_of(ALIGNMENT);
        self.allocations.0.lock().insert(address, (own, address + len));
        Ok(address)
    }

    unsafe fn free(&self, address: usize) -> Result<()> {
        if let Some((own, _)) = self.allocations.0.lock().remove(&address) {
            // SAFETY: the address came from omp_target_alloc on this device, and is freed once.
            unsafe { (self.channel.api.omp_target_free)(own, self.channel.number) };
        }
        Ok(())
    }

    fn new_staging_buffer(&self) -> Result<Box<dyn StagingBuffer>> {
        let pinned = self.allocate_pinned.map(|allocate| allocate(BUFFER_BYTES, self.channel.number));
        let address = pinned
            .filter(|&address| address != 0)
            .unwrap_or_else(|| vec![0u8; BUFFER_BYTES].leak().as_mut_ptr() as usize);
        Ok(Box::new(Buffer { channel: self.channel, allocations: self.allocations.clone(), address }))
    }

    fn has_pinned_staging(&self) -> bool {
        self.allocate_pinned.is_some()
    }

    unsafe fn write(&self, address: usize, host: &[u8]) -> Result<()> {
        // SAFETY: passed on to the caller.
        unsafe {
            self.channel.copy(Direction::ToDevice, &Move::dense(host.as_ptr() as usize, address, host.len()))
        }
    }

    unsafe fn read(&self, address: usize, host: &mut [u8]) -> Result<()> {
        // SAFETY: passed on to the caller.
        unsafe {
            self.channel
                .copy(Direction::ToHost, &Move::dense(address, host.as_mut_ptr() as usize, host.len()))
        }
    }

    unsafe fn copy_from_peer(&self, to: usize, peer: usize, from: usize, len: usize) -> Result<()> {
        // libgomp refuses a copy between two devices, so it goes through the host.
        let source = Channel { number: peer as c_int, ..self.channel };
        let mut buffer = vec![0u8; len.min(STAGING_BYTES)];
        for offset in (0..len).step_by(STAGING_BYTES) {
            let part = &mut buffer[..STAGING_BYTES.min(len - offset)];
            // SAFETY: passed on to the caller.
            unsafe {
                source.copy(
                    Direction::ToHost,
                    &Move::dense(from + offset, part.as_mut_ptr() as usize, part.len()),
                )?;
                self.write(to + offset, part)?;
            }
        }
        Ok(())
    }
}
