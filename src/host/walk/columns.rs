//! Columns: the arrays of many records, kept in two compact lists in place of a link and a block for each.
//!
//! A large object is mostly such arrays, and its calls are bound by the memory that describes them. Columns serve
//! as long as the object is only copied whole. Any other use expands the chunks that it touches into links and blocks.

use super::link::read_plain;
use super::{Bounds, ByteRun, Link, Region, Rule, RunList, State, large};
use crate::host::{Format, HostMemory, PlainArray, Slot, Type};
use std::ops::Range;
use std::sync::Arc;

const LINKS_PER_CHUNK: usize = 256;

/// What else a link to a leaf would know.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Form {
    /// Where its descriptor lies among the records.
    offset: u32,
    bounds: Bounds,
}

/// Some adjacent records.
pub struct Chunk {
    pub records: Range<usize>,
    /// The numbers of their leaves, and the bytes from the lowest of those to the highest.
    pub leaves: Range<usize>,
    pub hull: Range<usize>,
}

pub struct Columns {
    pub records: Range<usize>,
    pub ty: &'static Type,
    /// The allocated components, in the order of their descriptors. All the others are null.
    pub leaves: Arc<RunList>,
    forms: Vec<Form>,
    pub chunks: Vec<Chunk>,
}

/// Each slot of a type, with its reader if it is a plain array.
fn readers(ty: &'static Type) -> Vec<(Slot, Option<PlainArray>)> {
    ty.slots.iter().map(|slot| (*slot, slot.indirect.as_plain_array())).collect()
}

/// Shows `visit` each allocated component of some of the `records`, while it returns true.
/// Returns false also at a component that is neither null nor a plain array.
#[inline(always)]
fn each_leaf(
    records: &HostMemory,
    part: Range<usize>,
    ty: &'static Type,
    mut visit: impl FnMut(usize, usize, Form) -> bool,
) -> bool {
    // Flat, since the loop would otherwise follow two pointers for each descriptor.
    let flat =
        |(slot, array): (Slot, _)| (slot.offset..slot.offset + slot.indirect.size, slot.indirect.rank, array);
    let readers = Vec::from_iter(readers(ty).into_iter().map(flat));
    let mut offset = part.start - records.range().start;
    for record in records.bytes(part).chunks_exact(ty.size) {
        for (bytes, rank, array) in &readers {
            let words = record[bytes.clone()].as_chunks::<8>().0;
            if words.first() == Some(&[0; 8]) {
                continue;
            }
            let Some((span, bounds)) = array.as_ref().and_then(|array| read_plain(array, words, *rank))
            else {
                return false;
            };
            if !visit(
                span.start,
                span.end - span.start,
                Form { offset: (offset + bytes.start) as u32, bounds },
            ) {
                return false;
            }
        }
        offset += ty.size;
    }
    true
}

fn hull_of(ranges: impl Iterator<Item = Range<usize>>) -> Range<usize> {
    ranges.reduce(|all, next| all.start.min(next.start)..all.end.max(next.end)).unwrap_or(0..0)
}

fn chunks_of(records: Range<usize>, ty: &Type, leaves: &[ByteRun], forms: &[Form]) -> Vec<Chunk> {
    let size = LINKS_PER_CHUNK.div_ceil(ty.slots.len()) * ty.size;
    let mut first = 0;
    let chunk_at = |offset: usize| {
        let near = &forms[first..forms.len().min(first + size / ty.size * ty.slots.len())];
        let own = first..first + near.partition_point(|form| (form.offset as usize) < offset + size);
        first = own.end;
        let start = records.start + offset;
        let hull = hull_of(leaves[own.clone()].iter().map(ByteRun::range));
        Chunk { records: start..records.end.min(start + size), leaves: own, hull }
    };
    (0..records.len()).step_by(size).map(chunk_at).collect()
}

impl Columns {
    /// `None` unless every component is null or a plain array, and some are allocated.
    pub fn read(records: &HostMemory, ty: &'static Type) -> Option<Columns> {
        // Even when it is unallocated, a `class` component has a type that a kernel can ask for.
        if ty.slots.iter().any(|slot| slot.indirect.has_type_words() && slot.indirect.format != Format::Flang)
        {
            return None;
        }
        let count = u32::try_from(records.range().len()).ok()? as usize / ty.size;
        let most = count * readers(ty).iter().filter(|(_, array)| array.is_some()).count();
        let mut leaves = large::with_room(most);
        let mut forms = large::with_room(most);
        let mut bytes = 0;
        let is_plain = each_leaf(records, records.range(), ty, |host, len, form| {
            leaves.push(ByteRun {
                host,
                device: host,
                len,
                allocation: u32::MAX,
                padding: 0,
                has_links: false,
            });
            forms.push(form);
            bytes += len;
            true
        });
        if !is_plain || bytes == 0 {
            return None;
        }
        let chunks = chunks_of(records.range(), ty, &leaves, &forms);
        let hull =
            hull_of(chunks.iter().filter(|chunk| !chunk.leaves.is_empty()).map(|chunk| chunk.hull.clone()));
        let leaves = Arc::new(RunList { runs: leaves, slabs: Vec::new(), hull, bytes });
        Some(Columns { records: records.range(), ty, leaves, forms, chunks })
    }

    /// The numbers of the chunks whose records share a byte with `range`.
    pub fn chunks_in(&self, range: &Range<usize>) -> Range<usize> {
        let size = self.chunks[0].records.len();
        let offset =
            |address: usize| address.clamp(self.records.start, self.records.end) - self.records.start;
        let Range { start, end } = offset(range.start)..offset(range.end);
        if start < end { start / size..end.div_ceil(size) } else { 0..0 }
    }

    pub fn records_of(&self, chunks: &Range<usize>) -> Range<usize> {
        self.chunks[chunks.start].records.start..self.chunks[chunks.end - 1].records.end
    }

    pub fn link_count(&self) -> usize {
        self.record_count() * self.ty.slots.len()
    }

    pub fn record_count(&self) -> usize {
        self.records.len() / self.ty.size
    }

    /// Whether the host's descriptors in some of the records, given by their numbers, still say what was read.
    fn matches_host(&self, records: &HostMemory, numbers: Range<usize>) -> bool {
        let offsets = numbers.start * self.ty.size..numbers.end * self.ty.size;
        let [first, end] = [offsets.start, offsets.end]
            .map(|offset| self.forms.partition_point(|form| (form.offset as usize) < offset));
        let mut expected = self.leaves.runs[first..end].iter().zip(&self.forms[first..end]);
        let part = self.records.start + offsets.start..self.records.start + offsets.end;
        let is_next = |host, len, form| {
            expected
                .next()
                .is_some_and(|(leaf, known)| leaf.host == host && leaf.len == len && *known == form)
        };
        each_leaf(records, part, self.ty, is_next) && expected.next().is_none()
    }

    /// The host address of each leaf's descriptor, and the leaf's on the device.
    pub(super) fn words(&self) -> impl ExactSizeIterator<Item = (usize, usize)> + '_ {
        let words = self.forms.iter().map(|form| self.records.start + form.offset as usize);
        words.zip(&self.leaves.runs).map(|(word, leaf)| (word, leaf.device))
    }

    /// The leaf whose descriptor lies at `word`.
    pub fn leaf_at(&self, word: usize) -> Option<&ByteRun> {
        let offset = u32::try_from(word.checked_sub(self.records.start)?).ok()?;
        Some(&self.leaves.runs[self.forms.binary_search_by_key(&offset, |form| form.offset).ok()?])
    }

    pub fn meets(&self, range: &Range<usize>) -> bool {
        self.leaves.hull.start < range.end && range.start < self.leaves.hull.end
    }

    /// The link that each slot in some chunks would have had, with its leaf if it has one.
    pub fn for_each_link(&self, chunks: Range<usize>, mut visit: impl FnMut(Link, Option<&ByteRun>)) {
        let readers = readers(self.ty);
        let (first, last) = (&self.chunks[chunks.start], &self.chunks[chunks.end - 1]);
        let mut leaves =
            self.leaves.runs[first.leaves.start..].iter().zip(&self.forms[first.leaves.start..]).peekable();
        let offsets = first.records.start - self.records.start..last.records.end - self.records.start;
        for record in offsets.step_by(self.ty.size) {
            for (slot, array) in &readers {
                let mut link = Link::null(
                    self.records.start + record + slot.offset,
                    Some(slot.indirect),
                    Rule::EVERYTHING,
                );
                let leaf = leaves.next_if(|(_, form)| form.offset as usize == record + slot.offset);
                if let Some((leaf, form)) = leaf {
                    link.region = Region::dense(leaf.range());
                    link.ty = array.map(|array| array.ty);
                    link.bounds = form.bounds;
                    link.set_state(State::Followed);
                }
                visit(link, leaf.map(|(leaf, _)| leaf));
            }
        }
    }
}

/// What a walk has read of some records that have no links, for a later comparison with the host.
pub struct RecordsAsRead(pub(super) Arc<Columns>);

impl RecordsAsRead {
    pub fn range(&self) -> Range<usize> {
        self.0.records.clone()
    }

    pub fn ty(&self) -> &'static Type {
        self.0.ty
    }

    /// Whether the host's descriptors in some of the records, given by their numbers, are as they were.
    pub fn matches_host(&self, records: &HostMemory, numbers: Range<usize>) -> bool {
        self.0.matches_host(records, numbers)
    }
}
