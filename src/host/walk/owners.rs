//! Who owns a component, as `input`, `output`, `scratch` and `attach` declare, seen from one point of an object.

use super::path::{self, Path};
use crate::error::{Result, bail};
use crate::host::{Attribute, Body, Member, Type};
use rangemap::RangeSet;
use rustc_hash::FxHashSet;

bitflags::bitflags! {
    /// The lists that name a component. Counts of one object may disagree, and it then moves as any of them allows.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
    pub struct Owner: u8 {
        const INPUT = 1;
        const OUTPUT = 2;
        const SCRATCH = 4;
    }
}

impl Owner {
    pub fn moves(self, is_download: bool) -> bool {
        self.is_empty() || self.contains(if is_download { Owner::OUTPUT } else { Owner::INPUT })
    }

    pub fn name(self) -> String {
        Vec::from_iter(self.iter_names().map(|(name, _)| name.to_lowercase())).join(" and ")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Owners {
    /// Of all that lies here, unless one of `paths` names it.
    pub owner: Owner,
    paths: Vec<(Path, Owner)>,
    /// Whether the pointers from here on only lead to their targets' mirrors.
    pub attaches: bool,
    attach: Vec<Path>,
}

impl Owners {
    pub fn parse([input, output, scratch]: [&str; 3], attach: &str) -> Result<Self> {
        let mut paths = Vec::new();
        for (text, owner) in [(input, Owner::INPUT), (output, Owner::OUTPUT), (scratch, Owner::SCRATCH)] {
            paths.extend(path::parse_list(text)?.into_iter().map(|path| (path, owner)));
        }
        Ok(Owners { paths, attach: path::parse_list(attach)?, ..Owners::default() }.tidied())
    }

    fn tidied(mut self) -> Self {
        self.paths.sort();
        self.paths.dedup();
        self.attach.sort();
        self.attach.dedup();
        self
    }

    pub fn is_empty(&self) -> bool {
        *self == Owners::default()
    }

    /// Whether all that lies here has one owner.
    pub fn is_uniform(&self) -> bool {
        self.paths.is_empty()
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(|(path, _)| path).chain(&self.attach)
    }

    pub(super) fn merged(&self, other: &Owners) -> Owners {
        let (paths, attach) =
            ([&self.paths[..], &other.paths].concat(), [&self.attach[..], &other.attach].concat());
        Owners { owner: self.owner | other.owner, paths, attaches: self.attaches || other.attaches, attach }
            .tidied()
    }

    pub(super) fn enter(&self, member: &Member) -> Owners {
        let rest = self
            .paths
            .iter()
            .flat_map(|(path, owner)| path.after(member).into_iter().map(|rest| (rest, *owner)));
        let (named, paths): (Vec<_>, Vec<_>) = rest.partition(|(rest, _)| rest.is_complete());
        let owner = named.into_iter().map(|(_, owner)| owner).reduce(Owner::union).unwrap_or(self.owner);
        let mut attach = Vec::from_iter(self.attach.iter().flat_map(|path| path.after(member)));
        let attaches = self.attaches || attach.iter().any(Path::is_complete);
        attach.retain(|_| !attaches);
        let inner = Owners { owner, paths, attaches, attach }.tidied();
        // Paths end at an array, so that all arrays of one owner have one rule.
        if path::contents(member).0.is_some_and(Type::is_intrinsic) {
            Owners { owner, attaches, ..Owners::default() }
        } else {
            inner
        }
    }

    /// Refuses a component with two owners, and an `attach` that names no pointer.
    pub(super) fn check(&self, ty: &'static Type) -> Result<()> {
        let mut seen = FxHashSet::default();
        let mut queue = vec![(ty, self.clone(), String::new())];
        while let Some((ty, owners, prefix)) = queue.pop() {
            for member in ty.members {
                let (inner, path) = (owners.enter(member), format!("{prefix}{}", member.name));
                if inner.owner.bits().count_ones() > 1 {
                    bail!(
                        BadPath,
                        "{path}: it is named in {}; a component has one owner",
                        inner.owner.name()
                    );
                }
                let declared = path::contents(member).0;
                let is_pointer = matches!(&member.body, Body::Indirect(indirect) if indirect.attribute != Attribute::Allocatable);
                if owners.attach.iter().any(|path| path.ends_at(member))
                    && !is_pointer
                    && declared.is_some_and(|ty| ty.slots.is_empty())
                {
                    bail!(
                        BadPath,
                        "{path}: attach is for pointers, and this is none; name it in input or scratch"
                    );
                }
                let has_more =
                    |ty: &&Type| inner.paths().next().is_some() && seen.insert((ty.signature, inner.clone()));
                queue.extend(declared.filter(has_more).map(|ty| (ty, inner.clone(), format!("{path}%"))));
            }
        }
        Ok(())
    }

    /// The owner of the smallest component that has `len` bytes from `offset` on, in an array of `ty`.
    pub fn owner_of(&self, ty: &Type, offset: usize, len: usize) -> Owner {
        let start = offset % ty.size.max(1);
        let has_all = |member: &&Member| member.offset <= start && start + len <= member.range().end;
        match ty.members.iter().find(has_all).map(|member| (member, &member.body)) {
            Some((member, Body::Inline(inner, _))) => {
                self.enter(member).owner_of(inner, start - member.offset, len)
            }
            _ => self.owner,
        }
    }

    /// The values in one record whose owner is `wanted`.
    pub fn bytes(&self, ty: &Type, wanted: &impl Fn(Owner) -> bool) -> RangeSet<usize> {
        let mut bytes = RangeSet::new();
        for member in ty.members.iter().filter(|member| !member.range().is_empty()) {
            let Body::Inline(inner, view) = &member.body else { continue };
            let owners = self.enter(member);
            if owners.is_uniform() {
                bytes.extend(wanted(owners.owner).then(|| member.range()));
                continue;
            }
            let inside = owners.bytes(inner, wanted);
            for start in
                view.elements().take_while(|_| !inside.is_empty()).map(|element| member.offset + element)
            {
                bytes.extend(inside.iter().map(|run| start + run.start..start + run.end));
            }
        }
        bytes
    }
}
