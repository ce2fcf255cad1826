//! Who owns the bytes of a block, for what names them by address alone.

use super::Table;
use crate::host::Type;
use crate::host::walk::{BlockId, Link, Owner, Owners};
use rangemap::RangeSet;
use std::ops::Range;

/// An array that more links than this share is asked for the first ones' owners only, so that a directive stays cheap.
const MOST_HOLDERS: usize = 64;

impl Table {
    /// The runs of elements that meet a range, of each holder that has owners.
    fn runs_with_owners(
        &self,
        id: BlockId,
        range: &Range<usize>,
    ) -> Vec<(&'static Owners, &'static Type, Range<usize>)> {
        let mut found = Vec::new();
        for holder in self.holders(id, range.clone()).take(if self.has_owners { MOST_HOLDERS } else { 0 }) {
            let link = self.link_of(holder);
            let (Some(owners), Some(ty)) = (link.rule.owners(), link.ty) else { continue };
            let runs =
                link.region.runs().into_iter().filter(|run| run.start < range.end && range.start < run.end);
            found.extend(runs.map(|run| (owners, ty, run)));
        }
        found
    }

    /// The owner of the smallest component that has all of a range.
    pub fn owner_of(&self, id: BlockId, range: &Range<usize>) -> Owner {
        let owner = |(owners, ty, run): (&Owners, &Type, Range<usize>)| {
            owners.owner_of(ty, range.start.saturating_sub(run.start), range.len())
        };
        self.runs_with_owners(id, range).into_iter().map(owner).collect()
    }

    /// Whether the host has the values of the component at a range: it is `input`, or a value that `skip` names.
    pub fn is_the_hosts(&self, id: BlockId, range: &Range<usize>) -> bool {
        let skips = |link: &Link| {
            let offset =
                link.ty.and_then(|ty| range.start.checked_sub(link.region.start)?.checked_rem(ty.size));
            link.ty.zip(offset).is_some_and(|(ty, offset)| link.rule.skipped_values(ty).contains(&offset))
        };
        let mut links =
            self.holders(id, range.clone()).take(MOST_HOLDERS).map(|holder| self.link_of(holder)).peekable();
        (self.has_owners && self.owner_of(id, range) == Owner::INPUT)
            || (self.has_selections && links.peek().is_some() && links.all(skips))
    }

    /// The values in a range of a block whose owner is `wanted`.
    pub fn owned(
        &self,
        id: BlockId,
        range: &Range<usize>,
        wanted: impl Fn(Owner) -> bool,
    ) -> RangeSet<usize> {
        let mut bytes = RangeSet::new();
        for (owners, ty, run) in self.runs_with_owners(id, range) {
            if owners.is_uniform() {
                bytes.extend(wanted(owners.owner).then_some(run));
                continue;
            }
            let inside = owners.bytes(ty, &wanted);
            let first = run.start + range.start.saturating_sub(run.start) / ty.size * ty.size;
            for record in (first..run.end.min(range.end)).step_by(ty.size) {
                bytes.extend(inside.iter().map(|part| record + part.start..record + part.end));
            }
        }
        &bytes & &RangeSet::from_iter([range.clone()])
    }
}
