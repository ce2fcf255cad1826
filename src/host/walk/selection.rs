//! What `skip`, `only` and `create` select, as seen from one point of an object.

use super::path::{self, Match, Path};
use super::{Owner, Owners};
use crate::error::Result;
use crate::host::{Body, Member, Type};
use rangemap::RangeSet;
use std::ops::Range;

/// Which pointer components are followed, from the most to the fewest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Pointers {
    #[default]
    All,
    Valid,
    Inner,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Selection {
    skip: Vec<Path>,
    /// `None` once everything here is selected.
    only: Option<Vec<Path>>,
    create: Vec<Path>,
    pub pointers: Pointers,
    /// What a copyin declares. A walk takes the owners from the rules.
    pub owners: Owners,
    /// What has these owners is moved all the same, because the call names it.
    pub named: Owner,
    /// Its paths were checked against a whole module, and need not match in this variable.
    is_validated: bool,
    pub storage_only: bool,
    /// The call names a module, not this variable of it.
    pub is_a_modules: bool,
    /// As in a copyin, what the paths leave out of new records is unallocated on the device. It does not last.
    pub narrows_new_records: bool,
}

/// The remainders of `paths` inside `member`; `None` if one of them ends there.
fn remainders(paths: &[Path], member: &Member) -> Option<Vec<Path>> {
    let mut rest: Vec<_> = paths.iter().flat_map(|path| path.after(member)).collect();
    rest.sort();
    rest.dedup();
    (!rest.iter().any(Path::is_complete)).then_some(rest)
}

fn named_values(paths: &[Path], ty: &Type) -> RangeSet<usize> {
    let mut bytes = RangeSet::new();
    for member in ty.members.iter().filter(|member| !paths.is_empty() && !member.range().is_empty()) {
        let Body::Inline(inner, view) = &member.body else { continue };
        if paths.iter().any(|path| path.ends_at(member)) {
            bytes.insert(member.range());
            continue;
        }
        let inside = named_values(&Vec::from_iter(paths.iter().flat_map(|path| path.after(member))), inner);
        for start in view.elements().take_while(|_| !inside.is_empty()).map(|element| member.offset + element)
        {
            bytes.extend(inside.iter().map(|run| start + run.start..start + run.end));
        }
    }
    bytes
}

impl Selection {
    pub fn parse(skip: &str, only: &str, create: &str) -> Result<Self> {
        Ok(Selection {
            skip: path::parse_list(skip)?,
            only: Some(path::parse_list(only)?).filter(|paths| !paths.is_empty()),
            create: path::parse_list(create)?,
            ..Selection::default()
        })
    }

    pub fn takes_everything(&self) -> bool {
        self.skip.is_empty() && self.only.is_none()
    }

    /// Whether it takes everything that any pointer leads to.
    pub(super) fn is_plain(&self) -> bool {
        self.takes_everything() && self.pointers == Pointers::All
    }

    pub fn has_only(&self) -> bool {
        self.only.is_some()
    }

    /// The bytes of the members that are stored in a record, and that `skip` names without a `*`.
    pub(super) fn skipped_values(&self, ty: &Type) -> RangeSet<usize> {
        named_values(&self.skip, ty)
    }

    pub(super) fn moves(&self, owner: Owner, is_download: bool) -> bool {
        owner.moves(is_download) || self.named.contains(owner)
    }

    /// Whether it is that of a call without any path.
    pub fn is_default(&self) -> bool {
        *self == Selection { is_a_modules: self.is_a_modules, ..Selection::default() }
    }

    /// As a walk uses it.
    pub(super) fn without_owners(&self) -> Selection {
        Selection { owners: Owners::default(), is_a_modules: false, ..self.clone() }
    }

    pub fn creates_anything(&self) -> bool {
        self.storage_only || !self.create.is_empty()
    }

    /// The part that lasts beyond the call, but for the owners.
    pub(super) fn lasting(&self) -> Selection {
        Selection {
            skip: self.skip.clone(),
            only: self.only.clone(),
            pointers: self.pointers,
            ..Selection::default()
        }
    }

    /// Refuses paths that match nothing. Returns those that only a dynamic type could match.
    pub fn validate(&self, ty: &'static Type) -> Result<Vec<&Path>> {
        let mut undecided = Vec::new();
        let paths =
            self.skip.iter().chain(self.only.iter().flatten()).chain(&self.create).chain(self.owners.paths());
        for path in paths.filter(|_| !self.is_validated) {
            match path.matches_in(ty) {
                Match::Yes => {}
                Match::Maybe => undecided.push(path),
                Match::No => return Err(path.unmatched(ty)),
            }
        }
        if !self.is_validated && !self.owners.is_empty() {
            self.owners.check(ty)?;
        }
        Ok(undecided)
    }

    /// The selection inside `member`; `None` if the member is left out.
    pub fn enter(&self, member: &Member) -> Option<Selection> {
        let skip = remainders(&self.skip, member)?;
        let only = self.only.as_ref().and_then(|paths| remainders(paths, member));
        if let Some(paths) = &only {
            let (inner, may_hold_more) = path::contents(member);
            let could_match =
                |path: &Path| may_hold_more || inner.is_some_and(|ty| path.matches_in(ty) != Match::No);
            paths.iter().any(could_match).then_some(())?;
        }
        let create = remainders(&self.create, member).filter(|_| !self.storage_only);
        let storage_only = create.is_none();
        Some(Selection {
            skip,
            only,
            pointers: self.pointers,
            owners: Owners::default(),
            named: self.named,
            is_validated: false,
            is_a_modules: false,
            storage_only,
            create: create.unwrap_or_default(),
            narrows_new_records: false,
        })
    }

    /// The selection for one variable of a module, whose paths `validate` has accepted.
    pub fn for_variable(&self, variable: &Member) -> Option<Selection> {
        let inner = self.enter(variable)?;
        let owners = self.owners.enter(variable);
        let is_validated = !inner.takes_everything() || !inner.create.is_empty() || !owners.is_empty();
        Some(Selection { is_validated, owners, is_a_modules: !self.has_only() || inner.has_only(), ..inner })
    }

    pub fn skipped_paths(&self) -> Vec<String> {
        self.skip.iter().map(Path::to_string).collect()
    }

    pub fn along(&self, chain: &[&Member]) -> Option<Selection> {
        chain.iter().try_fold(self.clone(), |selection, member| selection.enter(member))
    }

    /// The selected bytes of one element that are values, not descriptors.
    pub fn value_bytes(&self, ty: &Type, len: usize) -> Vec<Range<usize>> {
        let mut bytes: RangeSet<usize> =
            (self.only.is_none() && len > 0).then_some(0..len).into_iter().collect();
        for member in
            ty.members.iter().filter(|member| !self.takes_everything() && !member.range().is_empty())
        {
            let Body::Inline(inner, view) = &member.body else { continue };
            bytes.remove(member.range());
            match self.enter(member) {
                Some(selection) if selection.takes_everything() || inner.is_intrinsic() => {
                    bytes.insert(member.range())
                }
                Some(selection) => {
                    let runs = selection.value_bytes(inner, view.element_len);
                    for start in view.elements().map(|element| member.offset + element) {
                        bytes.extend(runs.iter().map(|run| start + run.start..start + run.end));
                    }
                }
                None => {}
            }
        }
        ty.slots
            .iter()
            .flat_map(|slot| slot.indirect.footprint(slot.offset))
            .for_each(|range| bytes.remove(range));
        bytes.into_iter().collect()
    }
}
