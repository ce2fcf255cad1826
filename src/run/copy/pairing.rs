//! Pairs the bytes of two objects on the device, following the structure that the device has.

use super::place_of;
use crate::backend::Move;
use crate::error::{Error, Result, bail, error};
use crate::host::walk::{BlockId, Link, LinkFlags, NO_BLOCK, Region, Rule, Selection, State};
use crate::host::{Dim, Type, View};
use crate::run::transfer::Place;
use crate::table::{BlockFlags, BlockSet, Extents, Table};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// One of the two objects, or a part of it.
#[derive(Clone)]
pub struct Operand {
    /// `NO_BLOCK` for device memory that fmirror does not manage.
    pub block: BlockId,
    pub place: Place,
    pub view: View,
    pub region: Region,
}

/// A move, with what is needed to join it to the next.
struct Step {
    action: Move,
    padding: usize,
    allocations: (u32, u32),
}

/// The moves that copy one object to another on the device.
#[derive(Default)]
pub struct DeviceCopy {
    pub moves: Vec<Move>,
    /// The blocks of the destination, then those of the source.
    pub blocks: [BlockSet; 2],
    pub written: Extents,
    /// Whether any of the memory is not fmirror's own.
    pub uses_foreign: bool,
    /// Whether any of it is behind a component that holds a device address.
    pub uses_device_components: bool,
}

impl DeviceCopy {
    /// The destination comes first in each pair.
    pub fn of(
        tables: [&Table; 2],
        operands: [Operand; 2],
        ty: &'static Type,
        selection: &Selection,
    ) -> Result<Self> {
        let mut pairing = Pairing {
            tables,
            steps: Vec::new(),
            paired: FxHashMap::default(),
            value_bytes: FxHashMap::default(),
            copy: DeviceCopy::default(),
            source: operands[1].region.range(),
        };
        let [to, from] = &operands;
        pairing.paired.insert((to.region.start, to.region.len), from.region.start);
        let mut queue = vec![(operands, ty, selection.clone())];
        while let Some((operands, ty, selection)) = queue.pop() {
            pairing.pair(operands, ty, &selection, &mut queue)?;
        }
        pairing.copy.moves = joined(pairing.steps);
        Ok(pairing.copy)
    }

    /// Whether any move may write what one reads.
    pub fn overlaps_itself(&self) -> bool {
        let hull = |start: usize, pitch: isize, one: &Move| -> Range<usize> {
            let last = start.wrapping_add_signed(pitch * (one.rows as isize - 1));
            start.min(last)..start.max(last) + one.width
        };
        let sides =
            |one: &Move| [(hull(one.to, one.to_pitch, one), 0), (hull(one.from, one.from_pitch, one), 1)];
        let mut ranges: Vec<(_, usize)> = self.moves.iter().flat_map(sides).collect();
        ranges.sort_by_key(|(range, _)| range.start);
        let mut ends = [0, 0];
        ranges.into_iter().any(|(range, side)| {
            ends[side] = range.end.max(ends[side]);
            range.start < ends[1 - side]
        })
    }
}

struct Pairing<'a> {
    /// The destination's, then the source's.
    tables: [&'a Table; 2],
    steps: Vec<Step>,
    /// From the start and length of each pointer target in the destination to its source.
    paired: FxHashMap<(usize, usize), usize>,
    value_bytes: FxHashMap<(*const Type, Selection), Vec<Range<usize>>>,
    copy: DeviceCopy,
    /// The bytes of the source object itself.
    source: Range<usize>,
}

impl Pairing<'_> {
    fn pair(
        &mut self,
        operands: [Operand; 2],
        ty: &'static Type,
        selection: &Selection,
        queue: &mut Vec<([Operand; 2], &'static Type, Selection)>,
    ) -> Result<()> {
        let [to, from] = &operands;
        if std::ptr::eq(self.tables[0], self.tables[1]) && to.view == from.view {
            return Ok(());
        }
        self.note([to.block, from.block], &to.region);
        if ty.is_intrinsic() || (ty.slots.is_empty() && selection.takes_everything()) {
            self.add_moves(to, from, 0..to.view.element_len);
            return Ok(());
        }
        let values = self
            .value_bytes
            .entry((ty, selection.clone()))
            .or_insert_with(|| selection.value_bytes(ty, ty.size))
            .clone();
        values.into_iter().for_each(|bytes| self.add_moves(to, from, bytes));
        let inner = Vec::from_iter(ty.chains.iter().map(|chain| selection.along(chain)));
        let is_dense = to.view.is_contiguous() && from.view.is_contiguous();
        let (runs, len) = if is_dense { (1, to.view.count() * ty.size) } else { (usize::MAX, ty.size) };
        for records in
            to.view.elements().zip(from.view.elements()).take(if ty.slots.is_empty() { 0 } else { runs })
        {
            let to_links = self.tables[0].links_in(to.block, &(records.0..records.0 + len));
            let from_links = self.tables[1].links_in(from.block, &(records.1..records.1 + len));
            let lines_up = |links: (&Link, &Link)| {
                links.0.word - records.0 == links.1.word - records.1
                    && !links.0.has(LinkFlags::RELEASED)
                    && !links.1.has(LinkFlags::RELEASED)
            };
            if to_links.len() != from_links.len() || !to_links.iter().zip(from_links).all(lines_up) {
                return Err(error!(
                    NotMirrored,
                    "some objects of type {} are not on the device; mirror both objects whole", ty.name
                ));
            }
            for links in to_links
                .iter()
                .zip(from_links)
                .filter(|links| links.0.rule != Rule::SKIPPED || links.0.is_followed())
            {
                let selection =
                    ty.slot_at(links.0.word - records.0).and_then(|slot| inner[slot.chain].as_ref());
                let Some(selection) = selection.filter(|_| !links.0.only_attaches()) else { continue };
                match self.targets([links.0, links.1], selection)? {
                    Some((operands, ty)) if ty.slots.is_empty() => {
                        self.pair(operands, ty, selection, queue)?
                    }
                    records => queue.extend(records.map(|(operands, ty)| (operands, ty, selection.clone()))),
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, ids: [BlockId; 2], written: &Region) {
        if ids[0] != NO_BLOCK {
            self.copy.written.add(ids[0], &self.tables[0][ids[0]], written);
        }
        for (side, id) in ids.into_iter().enumerate() {
            self.copy.uses_foreign |= id == NO_BLOCK || self.tables[side][id].is(BlockFlags::FOREIGN);
            if id != NO_BLOCK {
                self.copy.blocks[side].insert(id);
            }
        }
    }

    /// Two unbroken arrays, which are most of a large object, need no views.
    fn pair_arrays(&mut self, links: [&Link; 2]) {
        let [to, from] = links.map(|link| link.region.range());
        if std::ptr::eq(self.tables[0], self.tables[1]) && to == from {
            return;
        }
        self.note(links.map(|link| link.block), &links[0].region);
        let places = [0, 1].map(|side| self.place(side, links[side]));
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
    fn targets(
        &mut self,
        links: [&Link; 2],
        selection: &Selection,
    ) -> Result<Option<([Operand; 2], &'static Type)>> {
        let [to, from] = links;
        let form = |link: &Link| {
            let state = if link.state() == State::Device { State::Followed } else { link.state() };
            (state, link.bounds.shape, link.signature())
        };
        if form(to) != form(from) {
            return Err(self.mismatch(links, "give both the same structure, and update the device"));
        }
        let Some(ty) = to.ty.filter(|_| form(to).0 == State::Followed) else { return Ok(None) };
        for (side, link) in links.into_iter().enumerate().filter(|(_, link)| link.state() == State::Device) {
            self.check_device_component(side, link, ty)?;
        }
        let is_on_one_device = std::ptr::eq(self.tables[0], self.tables[1]);
        if is_on_one_device
            && to.is_to_links()
            && to.may_be_pointer()
            && to.region.meets(&self.source)
            && to.region != from.region
        {
            bail!(
                InvalidArgument,
                "{}: through this pointer the destination reaches the source, which the copy would overwrite; name it in attach \
                 at the copyin, or in skip here",
                self.tables[0].path_to_link(to.word)
            );
        }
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
        if pattern.is_none() && ty.slots.is_empty() && (ty.is_intrinsic() || selection.takes_everything()) {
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
            Operand { block: *block, place: self.place(side, links[side]), view, region: region.clone() }
        };
        Ok(Some(([operand(0), operand(1)], ty)))
    }

    fn place(&self, side: usize, link: &Link) -> Place {
        match link.block {
            // Each device array is an allocation of its own.
            NO_BLOCK => Place { allocation: !(link.region.start >> 8) as u32, ..Place::shifted(0) },
            id => place_of(id, &self.tables[side][id]),
        }
    }

    fn check_device_component(&mut self, side: usize, link: &Link, ty: &Type) -> Result<()> {
        self.copy.uses_device_components = true;
        let path = || self.tables[side].path_to_link(link.word);
        if !ty.slots.is_empty() {
            bail!(
                InvalidArgument,
                "{}: its elements are in device memory, where their components cannot be followed; copy it in a kernel, and name it in skip",
                path()
            );
        }
        // Nothing tells fmirror when such memory is freed.
        if !link.is_intact() {
            bail!(
                NotMirrored,
                "{}: it was reallocated or pointed elsewhere since the last upload; call mirror_attach on its parent first",
                path()
            );
        }
        Ok(())
    }

    fn mismatch(&self, links: [&Link; 2], remedy: &str) -> Error {
        let [to, from] = [0, 1].map(|side| {
            let link = links[side];
            let path = self.tables[side].path_to_link(link.word);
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
                    last.0.extent *= left.extent;
                    last.1.extent *= left.extent;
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
            self.push(
                Move {
                    from: source,
                    to: target,
                    from_pitch: rows.1.stride,
                    to_pitch: rows.0.stride,
                    width,
                    rows: rows.0.extent,
                },
                [to.place, from.place],
            );
        }
    }
}

/// The moves, with neighbours that are laid out alike joined into one.
fn joined(mut steps: Vec<Step>) -> Vec<Move> {
    steps.sort_by_key(|step| step.action.to);
    steps.dedup_by(|next, kept| {
        let left = &mut kept.action;
        let right = next.action;
        let joins = left.rows == 1
            && right.rows == 1
            && kept.allocations == next.allocations
            && right.to <= left.to + left.width + kept.padding
            && right.to.wrapping_sub(right.from) == left.to.wrapping_sub(left.from);
        if joins && right.to + right.width > left.to + left.width {
            left.width = right.to + right.width - left.to;
            kept.padding = next.padding;
        }
        joins
    });
    steps.iter().map(|step| step.action).collect()
}

fn contiguous_like(pattern: &View, first: usize) -> View {
    let mut view = View { first, ..pattern.clone() };
    let mut stride = pattern.element_len;
    for dim in &mut view.dims {
        dim.stride = stride as isize;
        stride *= dim.extent;
    }
    view
}
