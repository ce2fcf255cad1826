//! The host as a device: shared memory, where only `mirror_memcpy` moves anything.

use super::{Device, Direction, Move, Queue, STAGING_BYTES, StagingBuffer, out_of_memory};
use crate::error::Result;

pub struct Host;

/// A buffer whose copies are done when `start` returns.
pub struct BlockingBuffer<F> {
    buffer: Box<[u8]>,
    copy: F,
}

impl<F: FnMut(Direction, &[Move]) -> Result<()> + Send + 'static> BlockingBuffer<F> {
    /// `copy` is called only with moves that the caller of `start` vouches for.
    pub fn boxed(copy: F) -> Box<dyn StagingBuffer> {
        Box::new(BlockingBuffer { buffer: vec![0; STAGING_BYTES].into(), copy })
    }
}

impl<F: FnMut(Direction, &[Move]) -> Result<()> + Send> StagingBuffer for BlockingBuffer<F> {
    fn address(&self) -> usize {
        self.buffer.as_ptr() as usize
    }

    unsafe fn start(&mut self, direction: Direction, moves: &[Move], _: Option<Queue>) -> Result<()> {
        (self.copy)(direction, moves)
    }

    fn is_idle(&mut self) -> Result<bool> {
        Ok(true)
    }

    fn wait(&mut self) -> Result<()> {
        Ok(())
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
        let copy_rows = |one: &Move| one.row_starts().try_for_each(|(from, to)| copy(from, to, one.width));
        Ok(BlockingBuffer::boxed(move |_, moves: &[Move]| moves.iter().try_for_each(copy_rows)))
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
