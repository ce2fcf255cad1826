//! Pairs the bytes of two objects on the device, following the structure that the device has.

use super::block::Block;
use super::block_set::BlockSet;
use super::books::Books;
use crate::device::Move;
use crate::error::{Error, Result, error};
use crate::layout::{Dim, Type, View};
use crate::plan::{BlockId, Link, NO_BLOCK, Rule, Selection};
use crate::transfer::Place;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// One of the two objects, or a part of it.
#[derive(Clone)]
pub struct Operand {
    /// `NO_BLOCK` for device memory that fmirror does not manage.
    pub block: BlockId,
    pub place: Place,
    pub view: View,
}

/// A move, with what is needed to join it to the next.
struct Step {
    action: Move,
    padding: usize,
    allocations: (u32, u32),
}

pub struct Pairing<'a> {
    /// The destination's, then the source's.
    books: [&'a Books; 2],
    steps: Vec<Step>,
    /// From the start and length of each pointer target in the destination to its source.
    paired: FxHashMap<(usize, usize), usize>,
    value_bytes: FxHashMap<*const Type, Vec<Range<usize>>>,
    pub blocks: [BlockSet; 2],
    pub uses_foreign: bool,
}

impl<'a> Pairing<'a> {
    pub fn of(books: [&'a Books; 2], operands: [Operand; 2], ty: &'static Type) -> Result<Self> {
        let (paired, value_bytes) = (FxHashMap::default(), FxHashMap::default());
        let mut pairing = Pairing {
            books,
            steps: Vec::new(),
            paired,
            value_bytes,
            blocks: Default::default(),
            uses_foreign: false,
        };
        let [to, from] = operands.each_ref().map(|operand| operand.view.span().unwrap_or_default());
        pairing.paired.insert((to.start, to.len()), from.start);
        let mut queue = vec![(operands, ty)];
        while let Some((operands, ty)) = queue.pop() {
            pairing.pair(operands, ty, &mut queue)?;
        }
        Ok(pairing)
    }

    fn pair(
        &mut self,
        operands: [Operand; 2],
        ty: &'static Type,
        queue: &mut Vec<([Operand; 2], &'static Type)>,
    ) -> Result<()> {
        let [to, from] = &operands;
        if std::ptr::eq(self.books[0], self.books[1]) && to.view == from.view {
            return Ok(());
        }
        self.note([to.block, from.block]);
        if ty.slots.is_empty() {
            self.add_moves(to, from, 0..to.view.element_len);
            return Ok(());
        }
        let values = self
            .value_bytes
            .entry(ty)
            .or_insert_with(|| Selection::default().value_bytes(ty, ty.size))
            .clone();
        values.into_iter().for_each(|bytes| self.add_moves(to, from, bytes));
        let is_dense = to.view.is_contiguous() && from.view.is_contiguous();
        let (runs, len) = if is_dense { (1, to.view.count() * ty.size) } else { (usize::MAX, ty.size) };
        for records in to.view.elements().zip(from.view.elements()).take(runs) {
            let to_links = self.books[0][to.block].links_in(&(records.0..records.0 + len));
            let from_links = self.books[1][from.block].links_in(&(records.1..records.1 + len));
            let lines_up = |links: (&Link, &Link)| links.0.word - records.0 == links.1.word - records.1;
            if to_links.len() != from_links.len() || !to_links.iter().zip(from_links).all(lines_up) {
                return Err(error!(
                    NotMirrored,
                    "some records of type {} are not on the device; mirror both objects whole", ty.name
                ));
            }
            for links in to_links.iter().zip(from_links).filter(|links| links.0.rule != Rule::SKIPPED) {
                match self.targets([links.0, links.1])? {
                    Some((operands, ty)) if ty.slots.is_empty() => self.pair(operands, ty, queue)?,
                    records => queue.extend(records),
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, ids: [BlockId; 2]) {
        for (side, id) in ids.into_iter().enumerate() {
            self.uses_foreign |= id == NO_BLOCK || self.books[side][id].is(Block::FOREIGN);
            if id != NO_BLOCK {
                self.blocks[side].insert(id);
            }
        }
    }

    /// Two unbroken arrays, which are most of a large object, need no views.
    fn pair_arrays(&mut self, links: [&Link; 2]) {
        let [to, from] = links.map(|link| link.region.range());
        if std::ptr::eq(self.books[0], self.books[1]) && to == from {
            return;
        }
        self.note(links.map(|link| link.block));
        let places = [0, 1].map(|side| self.books[side][links[side].block].place(links[side].block));
        self.push(Move::dense(from.start, to.start, to.len()), places);
    }

    /// `on_host` is the move in host addresses.
    #[inline]
    fn push(&mut self, on_host: Move, [to, from]: [Place; 2]) {
        self.steps.push(Step {
            action: Move {
                from: on_host.from.wrapping_add(from.shift),
                to: on_host.to.wrapping_add(to.shift),
                ..on_host
            },
            padding: if on_host.to + on_host.width == to.end { to.padding.into() } else { 0 },
            allocations: (to.allocation, from.allocation),
        });
    }

    /// The targets of two links, if they are still to be paired.
    fn targets(&mut self, links: [&Link; 2]) -> Result<Option<([Operand; 2], &'static Type)>> {
        let [to, from] = links;
        if (to.state, to.shape, to.signature()) != (from.state, from.shape, from.signature()) {
            return Err(self.mismatch(links, "give both the same structure, and update the device"));
        }
        let Some(ty) = to.ty.filter(|_| to.is_followed()) else { return Ok(None) };
        if !ty.slots.is_empty() || to.may_be_pointer() {
            match self.paired.insert((to.region.start, to.region.len), from.region.start) {
                Some(earlier) if earlier != from.region.start => {
                    return Err(self.mismatch(links, "the destination is an alias where the source is not"));
                }
                Some(_) if to.region.strided.is_none() || !ty.slots.is_empty() => return Ok(None),
                _ => {}
            }
        }
        let pattern = to.region.strided.as_deref().or(from.region.strided.as_deref());
        if pattern.is_none() && ty.slots.is_empty() {
            self.pair_arrays(links);
            return Ok(None);
        }
        let operand = |side: usize| {
            let Link { region, block, .. } = links[side];
            let view = match (&region.strided, pattern) {
                (Some(view), _) => View::clone(view),
                (_, Some(pattern)) => contiguous_like(pattern, region.start),
                _ => View::vector(region.start, ty.size, region.len / ty.size),
            };
            Operand { block: *block, place: self.books[side][*block].place(*block), view }
        };
        Ok(Some(([operand(0), operand(1)], ty)))
    }

    fn mismatch(&self, links: [&Link; 2], remedy: &str) -> Error {
        let [to, from] = [0, 1].map(|side| {
            let (path, link) = (self.books[side].path_to(links[side].word, None, false), links[side]);
            link.ty.map_or(format!("{path} (not allocated on the device)"), |ty| {
                format!("{path} ({} {})", ty.name, link.view().shape())
            })
        });
        error!(Mismatch, "the destination {to} does not match the source {from}; {remedy}")
    }

    /// Moves for the given bytes of every element.
    fn add_moves(&mut self, to: &Operand, from: &Operand, bytes: Range<usize>) {
        let mut width = bytes.len();
        let mut dims: Vec<(Dim, Dim)> = Vec::new();
        for (&left, &right) in to.view.dims.iter().zip(&from.view.dims).filter(|(dim, _)| dim.extent != 1) {
            let follows = |inner: &Dim, outer: &Dim| outer.stride == inner.stride * inner.extent as isize;
            match dims.last_mut() {
                None if left.stride == width as isize && right.stride == width as isize => {
                    width *= left.extent
                }
                Some(last) if follows(&last.0, &left) && follows(&last.1, &right) => {
                    (last.0.extent, last.1.extent) =
                        (last.0.extent * left.extent, last.1.extent * left.extent)
                }
                _ => dims.push((left, right)),
            }
        }
        let single = Dim { lower: 1, extent: 1, stride: 0 };
        let rows = (0..dims.len())
            .max_by_key(|&axis| dims[axis].0.extent)
            .map_or((single, single), |axis| dims.remove(axis));
        let outer_to = View {
            first: to.view.first + bytes.start,
            element_len: width,
            dims: dims.iter().map(|dim| dim.0).collect(),
        };
        let outer_from = View {
            first: from.view.first + bytes.start,
            element_len: width,
            dims: dims.iter().map(|dim| dim.1).collect(),
        };
        for (target, source) in outer_to.elements().zip(outer_from.elements()) {
            let (to_pitch, from_pitch, rows) = (rows.0.stride, rows.1.stride, rows.0.extent);
            self.push(
                Move { from: source, to: target, from_pitch, to_pitch, width, rows },
                [to.place, from.place],
            );
        }
    }

    /// The moves, with neighbours that are laid out alike joined into one.
    pub fn moves(&mut self) -> Vec<Move> {
        self.steps.sort_by_key(|step| step.action.to);
        self.steps.dedup_by(|next, kept| {
            let (left, right) = (&mut kept.action, next.action);
            let joins = left.rows == 1
                && right.rows == 1
                && kept.allocations == next.allocations
                && right.to <= left.to + left.width + kept.padding
                && right.to.wrapping_sub(right.from) == left.to.wrapping_sub(left.from);
            if joins && right.to + right.width > left.to + left.width {
                (left.width, kept.padding) = (right.to + right.width - left.to, next.padding);
            }
            joins
        });
        self.steps.iter().map(|step| step.action).collect()
    }
}

fn contiguous_like(pattern: &View, first: usize) -> View {
    let (mut view, mut stride) = (View { first, ..pattern.clone() }, pattern.element_len);
    for dim in &mut view.dims {
        (dim.stride, stride) = (stride as isize, stride * dim.extent);
    }
    view
}
