//! The host as a device: shared memory, where only `mirror_memcpy` moves anything.

use super::{Device, Direction, Move, Queue, STAGING_BYTES, StagingBuffer, out_of_memory};
use crate::error::Result;

pub struct Host;

struct Buffer(Box<[u8]>);

impl StagingBuffer for Buffer {
    fn address(&self) -> usize {
        self.0.as_ptr() as usize
    }

    unsafe fn start(&mut self, _: Direction, moves: &[Move], _: Option<Queue>) -> Result<()> {
        moves.iter().try_for_each(|one| one.row_starts().try_for_each(|(from, to)| copy(from, to, one.width)))
    }
}

fn copy(from: usize, to: usize, len: usize) -> Result<()> {
    // SAFETY: device addresses are host addresses here, and callers pass live ones.
    unsafe { std::ptr::copy(from as *const u8, to as *mut u8, len) };
    Ok(())
}

impl Device for Host {
    fn describe(&self) -> String {
        "host (shared memory)".to_owned()
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn allocate(&self, len: usize) -> Result<usize> {
        // SAFETY: any size may be asked for, and the alignment is a power of two.
        Some(unsafe { libc::memalign(256, len) } as usize)
            .filter(|&address| address != 0)
            .ok_or_else(|| out_of_memory(len))
    }

    unsafe fn free(&self, address: usize) -> Result<()> {
        // SAFETY: the address came from `allocate`.
        unsafe { libc::free(address as *mut _) };
        Ok(())
    }

    fn new_staging_buffer(&self) -> Result<Box<dyn StagingBuffer>> {
        Ok(Box::new(Buffer(vec![0; STAGING_BYTES].into())))
    }

    unsafe fn write(&self, address: usize, host: &[u8]) -> Result<()> {
        copy(host.as_ptr() as usize, address, host.len())
    }

    unsafe fn read(&self, address: usize, host: &mut [u8]) -> Result<()> {
        copy(address, host.as_mut_ptr() as usize, host.len())
    }

    unsafe fn copy_from_peer(&self, to: usize, _: usize, from: usize, len: usize) -> Result<()> {
        copy(from, to, len)
    }
}
