//! `mirror_memcpy`: device to device, by host names.

use super::block::{Block, RootKey};
use super::books::Books;
use super::debug::OnDamage;
use super::pairing::{Operand, Pairing};
use super::site::{self, Site, Turn};
use super::survey::{describe, not_mirrored, root_of};
use crate::device::{Direction, Move};
use crate::error::{Result, bail};
use crate::layout::Object;
use crate::plan::NO_BLOCK;
use crate::runtime::Presence;
use crate::transfer::Place;
use std::ops::Range;

const MAX_KEPT: usize = 16;

/// The moves of an earlier copy between whole objects.
pub struct KeptCopy {
    keys: [RootKey; 2],
    moves: Vec<Move>,
}

pub fn memcpy(to: &Object, from: &Object, queue: Option<i32>) -> Result<()> {
    let keys = [root_of(to)?, root_of(from)?];
    let sites = [site::of(&to.span())?, site::of(&from.span())?];
    if (keys[0].signature(), keys[0].shape, to.view().dims.len())
        != (keys[1].signature(), keys[1].shape, from.view().dims.len())
    {
        let [to, from] = [(to, sites[0]), (from, sites[1])].map(|(object, site)| {
            let path = site.books.read().path_to(
                object.span().start,
                object.ty().ok(),
                !object.view().dims.is_empty(),
            );
            format!("{path} ({})", describe(object))
        });
        bail!(
            Mismatch,
            "the destination {to} does not match the source {from}; both need one type and shape"
        );
    }
    if to.span().is_empty() {
        return Ok(());
    }
    for (object, site) in [to, from].into_iter().zip(sites) {
        site.turn().vet("mirror_memcpy", object, Some(OnDamage::Refuse))?;
    }
    if std::ptr::eq(sites[0], sites[1]) {
        return sites[0].turn().copy_within([to, from], keys.each_ref().map(RootKey::of), queue);
    }
    if sites[0].is_shared() != sites[1].is_shared() {
        bail!(Mismatch, "one object is mirrored on the host device and one is not; mirror both on one kind");
    }
    // Turns are always taken in one order, so two opposite copies cannot deadlock.
    let in_order = sites[0].number < sites[1].number;
    let (first, second) = (sites[usize::from(!in_order)].turn(), sites[usize::from(in_order)].turn());
    let (mut target, mut source) = if in_order { (first, second) } else { (second, first) };
    let books = sites.map(|site| site.books.read());
    let operands = [target.operand(&books[0], to)?, source.operand(&books[1], from)?];
    let moves = Pairing::of([&books[0], &books[1]], operands, to.ty()?)?.moves();
    drop(books);
    for turn in [&mut target, &mut source] {
        turn.queue(queue)?.map_or(Ok(()), |queue| turn.site.engine.device.synchronize(Some(queue)))?;
    }
    copy_through_scratch(sites[0], sites[1], &moves)?;
    target.state.totals.add(Direction::OnDevice, moves.iter().map(Move::bytes).sum());
    Ok(())
}

impl Turn {
    /// Plain data may also be mapped by a directive, or be a device address already.
    fn operand(&self, books: &Books, object: &Object) -> Result<Operand> {
        let (span, view) = (object.span(), object.view().clone());
        if let Some(block) = books.find(&span) {
            self.check_foreign(books, &Vec::from_iter(books[block].is(Block::FOREIGN).then_some(block)))?;
            return Ok(Operand { block, place: books[block].place(block), view });
        }
        let is_raw = self.state.heap.owns(span.start) || self.site.engine.device.owns(span.start);
        let shift = match self.site.runtime.lookup(std::slice::from_ref(&span))[0] {
            _ if !object.ty()?.slots.is_empty() => return Err(not_mirrored(object)),
            Presence::At(device) => device.wrapping_sub(span.start),
            // On the host device, whatever a directive maps is present.
            _ if is_raw || (self.site.is_shared() && site::platform()?.has_directives()) => 0,
            _ => return Err(not_mirrored(object)),
        };
        Ok(Operand { block: NO_BLOCK, place: Place { shift, end: 0, padding: 0, allocation: 0 }, view })
    }

    fn copy_within(&mut self, objects: [&Object; 2], keys: [RootKey; 2], queue: Option<i32>) -> Result<()> {
        let (site, queue) = (self.site, self.queue(queue)?);
        self.state.routes.forget_if_disturbed(&mut site.books.write());
        let books = site.books.read();
        let operands = [self.operand(&books, objects[0])?, self.operand(&books, objects[1])?];
        let state = &mut *self.state;
        if let Some(kept) = state.routes.copies.iter().find(|kept| kept.keys == keys) {
            // SAFETY: the blocks are unchanged since these moves were made and found not to overlap.
            unsafe { site.engine.copy_on_device(&kept.moves, queue) }?;
            state.totals.add(Direction::OnDevice, kept.moves.iter().map(Move::bytes).sum());
            return Ok(());
        }
        let ty = objects[0].ty()?;
        let mut pairing = Pairing::of([&books, &books], operands, ty)?;
        let moves = pairing.moves();
        let (blocks, is_worth_keeping) = (pairing.blocks, !pairing.uses_foreign && !ty.slots.is_empty());
        drop(books);
        let bytes = moves.iter().map(Move::bytes).sum();
        if overlap(&moves) {
            queue.map_or(Ok(()), |queue| site.engine.device.synchronize(Some(queue)))?;
            self.retry_without_parked(|_| copy_through_scratch(site, site, &moves))?;
        } else {
            let state = &mut *self.state;
            // SAFETY: the moves lie in blocks of the books or in checked device memory, and do not overlap.
            unsafe { site.engine.copy_on_device(&moves, queue) }?;
            if is_worth_keeping && state.routes.copies.len() < MAX_KEPT {
                blocks.iter().for_each(|blocks| site.books.write().add_routed(blocks));
                state.routes.copies.push(KeptCopy { keys, moves });
            }
        }
        self.state.totals.add(Direction::OnDevice, bytes);
        Ok(())
    }
}

/// Whether any move may write what one reads.
fn overlap(moves: &[Move]) -> bool {
    let hull = |start: usize, pitch: isize, one: &Move| -> Range<usize> {
        let last = start.wrapping_add_signed(pitch * (one.rows as isize - 1));
        start.min(last)..start.max(last) + one.width
    };
    let mut ranges: Vec<_> = moves
        .iter()
        .flat_map(|one| [(hull(one.to, one.to_pitch, one), 0), (hull(one.from, one.from_pitch, one), 1)])
        .collect();
    ranges.sort_by_key(|(range, _)| range.start);
    let mut ends = [0, 0];
    ranges.into_iter().any(|(range, side): (_, usize)| {
        ends[side] = range.end.max(ends[side]);
        range.start < ends[1 - side]
    })
}

struct Scratch(&'static Site, usize);

impl Drop for Scratch {
    fn drop(&mut self) {
        // One more try, since nothing else remembers this memory.
        _ = self.0.engine.device.free(self.1).or_else(|_| self.0.engine.device.free(self.1));
    }
}

/// Reads everything before it writes anything, as Fortran assignment does. The sites may differ.
fn copy_through_scratch(target: &'static Site, source: &'static Site, moves: &[Move]) -> Result<()> {
    let slot = |one: &Move| one.bytes().next_multiple_of(16);
    let len = moves.iter().map(slot).sum();
    let packed = Scratch(source, source.engine.device.allocate(len)?);
    let arrived = (!std::ptr::eq(target, source))
        .then(|| target.engine.device.allocate(len).map(|at| Scratch(target, at)))
        .transpose()?;
    let (mut gathers, mut scatters, mut offset) = (Vec::new(), Vec::new(), 0);
    for one in moves {
        gathers.push(Move { to: packed.1 + offset, to_pitch: one.width as isize, ..*one });
        scatters.push(Move {
            from: arrived.as_ref().unwrap_or(&packed).1 + offset,
            from_pitch: one.width as isize,
            ..*one
        });
        offset += slot(one);
    }
    // SAFETY: one side of each move is the caller's checked range, and the other is fresh scratch memory.
    unsafe {
        source.engine.copy_on_device(&gathers, None)?;
        arrived.iter().try_for_each(|arrived| {
            target.engine.device.copy_from_peer(arrived.1, source.number, packed.1, len)
        })?;
        target.engine.copy_on_device(&scatters, None)
    }
}
