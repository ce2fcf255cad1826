//! What a walk finds: runs of records, and the links that they hold.

use super::steps::Steps;
use super::{BlockId, Columns, Link, LinkFlags, RecordsAsRead, RunList, describe_chain};
use crate::host::{HostMemory, Type, View};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// Names a link of a graph.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Position {
    pub run: u32,
    pub link: u32,
}

impl Position {
    pub const ROOT: Position = Position { run: u32::MAX, link: 0 };
}

/// Adjacent records of one type.
pub struct RecordRun {
    pub memory: HostMemory,
    pub count: usize,
    pub ty: &'static Type,
    /// The link that first reached them.
    pub via: Position,
    pub depth: u32,
    /// Every slot of every record, except those in `covered`. It is empty if there are `columns`.
    pub links: Vec<Link>,
    /// Those that the walk has read, or else those that the table has for the block. The walk does not compare these with the host.
    pub columns: Option<Arc<Columns>>,
    /// Whether the device has links for any of these records.
    pub has_history: bool,
    /// Whether any of the links differs from the table's, in its target, its rule or its lasting flags.
    pub has_changes: bool,
    /// Parts of the record that an earlier run took.
    pub covered: Box<[Range<usize>]>,
    /// A pointer that only seems valid led here, so the allocatables are checked too.
    pub(super) is_doubted: bool,
    pub(super) steps: Rc<Steps>,
}

impl RecordRun {
    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.memory.range()
    }

    /// The arrays of these records, if no links stand for them.
    pub fn arrays(&self) -> Option<&Arc<RunList>> {
        Some(&self.columns.as_ref()?.leaves)
    }

    /// The same while they are new, and still have to be placed.
    pub fn new_arrays(&mut self) -> Option<&mut RunList> {
        Arc::get_mut(&mut Arc::get_mut(self.columns.as_mut()?)?.leaves)
    }

    /// For each of those arrays, the host address of its descriptor and its own on the device.
    pub fn array_words(&self) -> Option<impl ExactSizeIterator<Item = (usize, usize)> + '_> {
        Some(self.columns.as_ref()?.words())
    }

    /// The same for every component that has no link, with zero for an unallocated one.
    pub fn for_each_word(&self, mut visit: impl FnMut(usize, usize)) {
        if let Some(columns) = &self.columns {
            columns.for_each_link(0..columns.chunks.len(), |link, leaf| {
                visit(link.word, leaf.map_or(0, |leaf| leaf.device))
            });
        }
    }

    pub fn as_read(&self) -> Option<RecordsAsRead> {
        self.columns.clone().map(RecordsAsRead)
    }

    /// Whether their owners keep any of its values from moving.
    pub fn holds_back(&self) -> bool {
        self.steps.holds_back
    }

    /// The selected values within one record.
    pub fn value_bytes(&self) -> &[Range<usize>] {
        &self.steps.value_bytes
    }
}

pub struct HostGraph {
    pub root: Link,
    /// Breadth first, so a run comes after the one that holds its `via`.
    pub runs: Vec<RecordRun>,
    /// Whether `pointers=` has left out a pointer that is not null. That can change while its descriptor stays the same.
    pub has_dropped: bool,
    /// Those of them that could be allocatables, one for each component.
    pub undecided: Vec<Position>,
    pub(super) root_view: View,
}

impl HostGraph {
    #[inline]
    pub fn link(&self, at: Position) -> &Link {
        if at == Position::ROOT { &self.root } else { &self.runs[at.run as usize].links[at.link as usize] }
    }

    #[inline]
    pub fn link_mut(&mut self, at: Position) -> &mut Link {
        if at == Position::ROOT {
            &mut self.root
        } else {
            &mut self.runs[at.run as usize].links[at.link as usize]
        }
    }

    /// The block that holds a run's records.
    #[inline]
    pub fn block_of(&self, run: &RecordRun) -> BlockId {
        self.link(run.via).block
    }

    /// Notes that the device does not have a link as it should be.
    pub fn mark_changed(&mut self, at: Position) {
        self.link_mut(at).set(LinkFlags::CHANGED, true);
        if let Some(run) = self.runs.get_mut(at.run as usize) {
            run.has_changes = true;
        }
    }

    /// The root, then every link by rising depth.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.link_lists().flatten()
    }

    /// The same in slices, for loops that must be tight.
    #[inline]
    pub fn link_lists(&self) -> impl Iterator<Item = &[Link]> {
        std::iter::once(std::slice::from_ref(&self.root)).chain(self.runs.iter().map(|run| &run.links[..]))
    }

    /// The links that this call read and followed.
    pub fn targets(&self) -> impl Iterator<Item = &Link> {
        self.links().filter(|link| link.is_target())
    }

    #[inline(always)]
    pub fn for_each_target(&self, mut visit: impl FnMut(Position, &Link)) {
        if self.root.is_target() {
            visit(Position::ROOT, &self.root);
        }
        for (run, records) in self.runs.iter().enumerate() {
            for (at, link) in records.links.iter().enumerate() {
                if link.is_target() {
                    visit(Position { run: run as u32, link: at as u32 }, link);
                }
            }
        }
    }

    /// How many links the records hold.
    pub fn link_count(&self) -> usize {
        self.runs.iter().map(|run| run.links.len()).sum()
    }

    /// The arrays that no links stand for.
    pub fn arrays(&self) -> impl Iterator<Item = &Arc<RunList>> {
        self.runs.iter().filter_map(RecordRun::arrays)
    }

    pub fn array_count(&self) -> usize {
        self.arrays().map(|arrays| arrays.runs.len()).sum()
    }

    /// Whether the device has every link as the host has it.
    pub fn is_unchanged(&self) -> bool {
        self.runs.iter().all(|run| !run.has_changes)
    }

    /// The memory of a target. It can be read while the call lasts, unless it exists only on the device.
    pub fn memory_at(&self, at: Position) -> HostMemory {
        // SAFETY: the walk reached this memory from the caller's object, and checked it if a pointer led there.
        unsafe { HostMemory::new(self.link(at).region.range()) }
    }

    pub fn view_of(&self, link: &Link) -> View {
        if link.component.is_some() { link.view() } else { self.root_view.clone() }
    }

    /// The link that leads to the records at an address, with its view.
    fn holder_of(&self, address: usize) -> Option<(Link, View)> {
        let run = self.runs.iter().find(|run| run.range().contains(&address));
        let via = self.link(run.map_or(Position::ROOT, |run| run.via));
        Some((via.clone(), self.view_of(via)))
    }

    /// The path from the root to a link, with subscripts.
    pub fn path_to(&self, link: &Link) -> String {
        let holder = |address| self.holder_of(address);
        match link.component {
            Some(_) => describe_chain(link.word, None, false, holder),
            None => describe_chain(link.region.start, link.ty, true, holder),
        }
    }

    /// The path to the values of type `ty` at an address in a link's target.
    pub fn path_within(&self, link: &Link, address: usize, ty: &Type) -> String {
        let holder =
            |at| if at == address { Some((link.clone(), self.view_of(link))) } else { self.holder_of(at) };
        describe_chain(address, Some(ty), true, holder)
    }
}
