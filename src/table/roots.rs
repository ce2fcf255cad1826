//! Roots: the holders that are not links on the device.

use super::RootId;
use crate::error::Result;
use crate::host::walk::{BlockId, Link, Purpose, Region, Rule};
use crate::host::{Dim, View};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub struct Root {
    pub link: Link,
    pub kind: RootKind,
}

pub enum RootKind {
    /// An object that was copied in: a mirror.
    Count {
        /// The rule of each copyin that has had no release, oldest first, and how many in a row had it.
        counts: SmallVec<[(Rule, u64); 1]>,
        view: SmallView,
        /// Links, by block and word, that select only because this object reaches them.
        promoted: Vec<(BlockId, usize)>,
    },
    /// A link that `mirror_attach` replaced in the block `record`.
    Orphan {
        record: BlockId,
        /// A call or a clause has insisted on it, so it is present again and outlasts its record's calls.
        is_taken_up: bool,
    },
    /// An array of `mirror_allocate`.
    DeviceOnly,
    /// The counts of the program's own directives.
    Directive {
        entered: u64,
        regions: u64,
        /// The directive put this component on the device, and takes it off again.
        brought: bool,
    },
}

/// A `View` without room for every rank, so that most counts need no allocation.
pub struct SmallView {
    first: usize,
    element_len: usize,
    dims: SmallVec<[Dim; 1]>,
}

impl From<&View> for SmallView {
    fn from(view: &View) -> Self {
        SmallView { first: view.first, element_len: view.element_len, dims: SmallVec::from_slice(&view.dims) }
    }
}

/// Counts belong to the exact object passed: its address, type and shape.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RootKey(Region, u32, u32);

impl RootKey {
    pub fn of(root: &Link) -> Self {
        RootKey(root.region.clone(), root.signature(), root.bounds.shape)
    }
}

impl Root {
    pub fn count(&self) -> Option<u64> {
        match self.kind {
            RootKind::Count { ref counts, .. } => Some(counts.iter().map(|(_, times)| times).sum()),
            _ => None,
        }
    }

    /// Its rule after one release, which must not be the last. The selection stays, and that copyin's owners go.
    pub fn rule_after_release(&self) -> Result<Rule> {
        let RootKind::Count { counts, .. } = &self.kind else { return Ok(self.link.rule) };
        let [earlier @ .., (last, 1)] = &counts[..] else { return Ok(self.link.rule) };
        if last.owners().is_none() {
            return Ok(self.link.rule);
        }
        earlier.iter().try_fold(self.link.rule.with_owners(Default::default())?, |rule, (other, _)| {
            rule.widened(*other)
        })
    }

    pub fn is_a_directives(&self) -> bool {
        matches!(self.kind, RootKind::Directive { .. })
    }

    pub fn view(&self) -> View {
        match &self.kind {
            RootKind::Count { view: SmallView { first, element_len, dims }, .. } => {
                View { first: *first, element_len: *element_len, dims: dims.iter().copied().collect() }
            }
            _ => self.link.view(),
        }
    }

    /// Whether it is an orphan that nothing has taken up.
    pub fn is_waiting(&self) -> bool {
        matches!(self.kind, RootKind::Orphan { is_taken_up: false, .. })
    }
}

#[derive(Default)]
pub struct Roots {
    all: FxHashMap<RootId, Root>,
    /// Each orphan, after the block and the word of the link that it was.
    orphans: BTreeSet<(BlockId, usize, RootId)>,
    /// The orphans whose targets have links.
    orphaned_records: BTreeSet<RootId>,
    pub directives: usize,
    /// The counted arrays whose parents have not been looked for yet, each with the purpose of the call that would have.
    pub unlinked: BTreeMap<RootId, Purpose>,
}

impl std::ops::Index<RootId> for Roots {
    type Output = Root;

    fn index(&self, id: RootId) -> &Root {
        &self.all[&id]
    }
}

impl Roots {
    pub fn insert(&mut self, root: Root) -> RootId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let id = NEXT.fetch_add(1, Relaxed);
        if let RootKind::Orphan { record, .. } = root.kind {
            self.orphans.insert((record, root.link.word, id));
            self.orphaned_records.extend(root.link.is_to_links().then_some(id));
        }
        self.directives += usize::from(root.is_a_directives());
        self.all.insert(id, root);
        id
    }

    pub fn remove(&mut self, id: RootId) -> Root {
        let root = self.all.remove(&id).expect("a root is removed once");
        self.unlinked.remove(&id);
        self.directives -= usize::from(root.is_a_directives());
        if let RootKind::Orphan { record, .. } = root.kind {
            self.orphans.remove(&(record, root.link.word, id));
            self.orphaned_records.remove(&id);
        }
        root
    }

    pub fn get(&self, id: RootId) -> Option<&Root> {
        self.all.get(&id)
    }

    pub fn get_mut(&mut self, id: RootId) -> Option<&mut Root> {
        self.all.get_mut(&id)
    }

    /// Oldest first.
    pub fn in_order(&self) -> Vec<&Root> {
        let mut roots = Vec::from_iter(&self.all);
        roots.sort_by_key(|(id, _)| **id);
        roots.into_iter().map(|(_, root)| root).collect()
    }

    #[inline]
    pub fn has_orphans(&self) -> bool {
        !self.orphans.is_empty()
    }

    /// The orphans of the records in `range` of a block.
    pub fn orphans_of(&self, record: BlockId, range: Range<usize>) -> impl Iterator<Item = RootId> + '_ {
        self.orphans.range((record, range.start, 0)..(record, range.end, 0)).map(|orphan| orphan.2)
    }

    pub fn orphaned_records(&self) -> impl Iterator<Item = RootId> + '_ {
        self.orphaned_records.iter().copied()
    }
}
