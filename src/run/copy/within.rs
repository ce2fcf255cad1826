//! Copies within one device, or from one to another.

use super::Copier;
use crate::backend::{Device, Direction, Move, Queue};
use crate::error::Result;
use crate::run::transfer::Engine;

impl Copier {
    /// # Safety
    /// The moves must lie in live device memory, and must not overlap.
    pub unsafe fn copy_within(&mut self, moves: &[Move], queue: Option<Queue>) -> Result<()> {
        // SAFETY: passed on to the caller.
        unsafe { self.engine.copy_on_device(moves, queue) }?;
        self.count(Direction::OnDevice, moves.iter().map(Move::bytes).sum());
        Ok(())
    }

    /// Reads everything before it writes anything, as Fortran assignment does.
    /// `peer` is the engine and the number of the source's device, if that is another.
    ///
    /// # Safety
    /// The moves must lie in live device memory.
    pub unsafe fn copy_through_scratch(
        &mut self,
        moves: &[Move],
        peer: Option<(&Engine, usize)>,
    ) -> Result<()> {
        let slot = |one: &Move| one.bytes().next_multiple_of(16);
        let len = moves.iter().map(slot).sum();
        let source = peer.map_or(self.engine, |(engine, _)| engine);
        let packed = Scratch::new(&*source.device, len)?;
        let arrived = peer.map(|_| Scratch::new(self.device(), len)).transpose()?;
        let mut gathers = Vec::new();
        let mut scatters = Vec::new();
        let mut offset = 0;
        for one in moves {
            let pitch = one.width as isize;
            gathers.push(Move { to: packed.address + offset, to_pitch: pitch, ..*one });
            scatters.push(Move {
                from: arrived.as_ref().unwrap_or(&packed).address + offset,
                from_pitch: pitch,
                ..*one
            });
            offset += slot(one);
        }
        // SAFETY: one side of each move is the caller's checked range, and the other is fresh scratch memory.
        unsafe { source.copy_on_device(&gathers, None) }?;
        if let (Some(arrived), Some((_, number))) = (&arrived, peer) {
            // SAFETY: both are scratch memory of this length.
            unsafe { self.device().copy_from_peer(arrived.address, number, packed.address, len) }?;
        }
        // SAFETY: as for the gathers.
        unsafe { self.copy_within(&scatters, None) }
    }
}

struct Scratch<'a> {
    device: &'a dyn Device,
    address: usize,
}

impl<'a> Scratch<'a> {
    fn new(device: &'a dyn Device, len: usize) -> Result<Self> {
        Ok(Scratch { device, address: device.allocate(len)? })
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        // One more try, since nothing else remembers this memory.
        // SAFETY: the memory is this value's own, and the copies that used it have ended.
        _ = unsafe { self.device.free(self.address).or_else(|_| self.device.free(self.address)) };
    }
}
