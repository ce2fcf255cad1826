//! Copies within one device, or from one to another.

use super::Copier;
use crate::backend::{Direction, Move, Queue};
use crate::error::Result;
use crate::run::transfer::Engine;
use std::ops::Range;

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
        let packed = Scratch::new(source, len)?;
        let arrived = peer.map(|_| Scratch::new(self.engine, len)).transpose()?;
        let mut gathers = Vec::new();
        let mut scatters = Vec::new();
        let mut offset = 0;
        for one in moves {
            let pitch = one.width as isize;
            gathers.push(Move { to: packed.memory.start + offset, to_pitch: pitch, ..*one });
            scatters.push(Move {
                from: arrived.as_ref().unwrap_or(&packed).memory.start + offset,
                from_pitch: pitch,
                ..*one
            });
            offset += slot(one);
        }
        // SAFETY: one side of each move is the caller's checked range, and the other is fresh scratch memory.
        unsafe { source.copy_on_device(&gathers, None) }?;
        if let (Some(arrived), Some((_, number))) = (&arrived, peer) {
            // SAFETY: both are scratch memory of this length.
            unsafe { self.device().copy_from_peer(arrived.memory.start, number, packed.memory.start, len) }?;
        }
        // SAFETY: as for the gathers.
        unsafe { self.copy_within(&scatters, None) }
    }
}

struct Scratch<'a> {
    engine: &'a Engine,
    memory: Range<usize>,
}

impl<'a> Scratch<'a> {
    fn new(engine: &'a Engine, len: usize) -> Result<Self> {
        Ok(Scratch { engine, memory: engine.allocate(len)? })
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        // SAFETY: the memory is this value's own, and the copies that used it have ended.
        unsafe { self.engine.free(self.memory.clone()) };
    }
}
