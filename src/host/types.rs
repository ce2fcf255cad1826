//! The layout of a type. Every source of layouts produces these values.

use super::{Category, Format, Key, View};
use crate::error::{Result, bail};
use rangemap::RangeSet;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::sync::OnceLock;

/// How many allocatable and pointer components one element may hold, inline arrays expanded.
const MAX_SLOTS: usize = 1 << 24;
/// In the later elements of a longer fixed array, padding passes for values.
const MAX_PADDED: usize = 1 << 10;

#[derive(Debug)]
pub struct Type {
    pub name: String,
    /// For characters, the size of one character.
    pub size: usize,
    /// Equal for two descriptions of one type.
    pub signature: u32,
    /// `None` for a derived type.
    pub category: Option<Category>,
    pub members: &'static [Member],
    /// The bytes of one element that no component has. A program never defines them.
    pub padding: RangeSet<usize>,
    /// Every descriptor in one element, by rising offset.
    pub slots: Vec<Slot>,
    /// The chains of members that lead to slots; the elements of an inline array share one.
    pub chains: Vec<Vec<&'static Member>>,
}

#[derive(Debug)]
pub struct Member {
    pub name: String,
    pub offset: usize,
    /// Holds the inherited components, so a path may leave its name out.
    pub is_parent: bool,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// Stored in the record itself; the view starts at zero.
    Inline(&'static Type, View),
    Indirect(Indirect),
}

/// An allocatable or pointer component.
#[derive(Clone, Debug)]
pub struct Indirect {
    pub format: Format,
    pub rank: usize,
    /// The bytes that the descriptor takes.
    pub size: usize,
    /// True only if it is known to be an allocatable in ordinary memory, whose target needs no check.
    pub allocatable: bool,
    pub attribute: Attribute,
    pub element: Element,
    /// From the descriptor to a length or count that is stored apart from it.
    pub length_at: Option<isize>,
    /// What gfortran puts before the type word for coarrays.
    pub coarray_bytes: usize,
}

/// What the compiler's description says that a component is. Most describe the two kinds of scalar alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Allocatable,
    Pointer,
    Either,
}

impl Attribute {
    pub fn of(is_allocatable: bool) -> Self {
        if is_allocatable { Attribute::Allocatable } else { Attribute::Pointer }
    }
}

#[derive(Clone, Debug)]
pub enum Element {
    /// A type, and the element length unless that is deferred.
    Fixed(TypeRef, Option<usize>),
    /// Polymorphic, with the declared type if there is one.
    Dynamic(Option<TypeRef>),
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub offset: usize,
    pub chain: usize,
    pub indirect: &'static Indirect,
}

/// A type that is looked up on first use, so that types can be recursive.
#[derive(Clone, Debug)]
pub struct TypeRef {
    pub(super) key: Key,
    pub(super) found: OnceLock<&'static Type>,
}

impl TypeRef {
    pub fn new(key: Key) -> Self {
        TypeRef { key, found: OnceLock::new() }
    }
}

/// Finds the layout of a type that is stored inside the one being read.
pub type Resolver = fn(Key) -> Result<&'static Type>;

fn signature_of(value: impl Hash) -> u32 {
    let hash = FxBuildHasher.hash_one(value);
    (hash ^ (hash >> 32)) as u32
}

/// Which of its components the description of a type has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listed {
    All,
    Some,
}

fn padding_of(size: usize, members: &[Member]) -> RangeSet<usize> {
    let mut padding = RangeSet::from_iter((size > 0).then_some(0..size));
    for member in members.iter().filter(|member| !member.range().is_empty()) {
        padding.remove(member.range());
        let Body::Inline(ty, view) = &member.body else { continue };
        for start in view.elements().take(if ty.padding.is_empty() { 0 } else { MAX_PADDED }) {
            let start = member.offset + start;
            padding.extend(ty.padding.iter().map(|gap| start + gap.start..start + gap.end));
        }
    }
    padding
}

impl Type {
    pub(super) fn intrinsic(category: Category, size: usize) -> Type {
        let name = category.name(size);
        let (signature, category) = (signature_of(&name), Some(category));
        Type {
            name,
            size,
            signature,
            category,
            members: &[],
            padding: RangeSet::new(),
            slots: vec![],
            chains: vec![],
        }
    }

    pub fn without_components(name: &str) -> &'static Type {
        Type::record(name.to_owned(), 0, Vec::new(), Listed::All).expect("nothing always fits")
    }

    /// Layouts live as long as the program, as types do.
    pub(super) fn record(
        name: String,
        size: usize,
        mut members: Vec<Member>,
        listed: Listed,
    ) -> Result<&'static Type> {
        members.sort_by_key(|member| member.offset);
        let (mut end, mut slot_count) = (0, 0usize);
        for member in &members {
            let length = member.length_word().unwrap_or(0..0);
            if member.offset < end || member.range().end > size || length.end > size {
                bail!(UnknownType, "the description of {name}%{} does not fit its type", member.name);
            }
            end = member.range().end;
            slot_count = slot_count.saturating_add(match &member.body {
                Body::Inline(ty, view) => view.count().saturating_mul(ty.slots.len()),
                Body::Indirect(_) => 1,
            });
        }
        if slot_count > MAX_SLOTS {
            bail!(Limit, "type {name} holds over {MAX_SLOTS} descriptors; make its large arrays allocatable");
        }
        let outline: Vec<_> =
            members.iter().map(|member| (&member.name, member.offset, member.body.signature())).collect();
        let signature = signature_of((&name, size, outline));
        let members: &'static [Member] = members.leak();
        let (mut slots, mut chains) = (Vec::with_capacity(slot_count), Vec::new());
        for member in members {
            let chain = chains.len();
            match &member.body {
                Body::Indirect(indirect) => {
                    slots.push(Slot { offset: member.offset, chain, indirect });
                    chains.push(vec![member]);
                }
                Body::Inline(ty, view) if !ty.slots.is_empty() && !view.is_empty() => {
                    chains.extend(ty.chains.iter().map(|tail| [&[member], &tail[..]].concat()));
                    for element in view.elements() {
                        slots.extend(ty.slots.iter().map(|slot| Slot {
                            offset: member.offset + element + slot.offset,
                            chain: chain + slot.chain,
                            indirect: slot.indirect,
                        }));
                    }
                }
                Body::Inline(..) => {}
            }
        }
        let padding = if listed == Listed::All { padding_of(size, members) } else { RangeSet::new() };
        let ty = Box::leak(Box::new(Type {
            name,
            size,
            signature,
            category: None,
            members,
            padding,
            slots,
            chains,
        }));
        // One that a registration supersedes must not look lost to a leak checker.
        static EVERY_LAYOUT: parking_lot::Mutex<Vec<&'static Type>> = parking_lot::Mutex::new(Vec::new());
        EVERY_LAYOUT.lock().push(ty);
        Ok(ty)
    }

    pub fn is_intrinsic(&self) -> bool {
        self.category.is_some()
    }

    /// This type, then the one that it extends, and so on.
    pub fn lineage(&self) -> impl Iterator<Item = &Type> {
        std::iter::successors(Some(self), |ty| match ty.members.first() {
            Some(Member { is_parent: true, body: Body::Inline(parent, _), .. }) => Some(*parent),
            _ => None,
        })
    }

    /// The slot whose descriptor starts `offset` bytes into an array of this type.
    pub fn slot_at(&self, offset: usize) -> Option<&Slot> {
        let offset = offset.checked_rem(self.size)?;
        Some(&self.slots[self.slots.binary_search_by_key(&offset, |slot| slot.offset).ok()?])
    }

    /// The member that holds the byte at `offset` in an array of this type, and where in its element that byte lies.
    pub fn member_at(&self, offset: usize) -> Option<(&'static Member, usize)> {
        let offset = offset.checked_rem(self.size)?;
        let member = self.members.iter().find(|member| member.range().contains(&offset))?;
        Some((member, offset - member.offset))
    }

    /// Whether a record of type `inner` starts `offset` bytes into an array of this type.
    pub fn has_record_at(&self, offset: usize, inner: &Type) -> bool {
        let is_deeper = |(member, offset): (&Member, usize)| matches!(&member.body, Body::Inline(ty, _) if ty.has_record_at(offset, inner));
        (self.signature == inner.signature && offset.is_multiple_of(self.size))
            || self.member_at(offset).is_some_and(is_deeper)
    }

    /// The path, such as `%inner(2)%f`, to the component at `offset`; it stops early at type `until`.
    pub fn path_to(&self, offset: usize, until: Option<&Type>) -> String {
        let arrived = offset == 0 && until.is_some_and(|ty| ty.signature == self.signature);
        match self.members.iter().find(|member| !arrived && member.range().contains(&offset)) {
            Some(Member { name, offset: start, body: Body::Inline(ty, view), .. }) if !ty.is_intrinsic() => {
                let (subscripts, inner) = View { first: 1, ..view.clone() }.locate(1 + offset - start);
                format!("%{name}{subscripts}{}", ty.path_to(inner, until))
            }
            Some(member) => format!("%{}", member.name),
            None => String::new(),
        }
    }
}

impl Body {
    /// Tells members of different kinds apart. A derived type behind a descriptor is left out, as it may be recursive.
    fn signature(&self) -> u32 {
        match self {
            Body::Inline(ty, view) => signature_of((ty.signature, view.count(), view.element_len)),
            Body::Indirect(indirect) => {
                let key = indirect.declared_type().map(|ty| ty.key);
                signature_of((indirect.rank, key.filter(|key| matches!(key, Key::Intrinsic(..)))))
            }
        }
    }
}

impl Member {
    pub(super) fn new(name: &str, offset: usize, body: Body) -> Self {
        Member { name: name.to_lowercase(), offset, is_parent: false, body }
    }

    pub fn range(&self) -> Range<usize> {
        let len = match &self.body {
            Body::Inline(_, view) => view.count().saturating_mul(view.element_len),
            Body::Indirect(indirect) => indirect.size,
        };
        self.offset..self.offset.saturating_add(len)
    }

    fn length_word(&self) -> Option<Range<usize>> {
        match &self.body {
            Body::Indirect(indirect) => indirect.length_word(self.offset),
            Body::Inline(..) => None,
        }
    }
}

impl Indirect {
    /// Where the separate length lies, for a descriptor at `word`.
    pub fn length_word(&self, word: usize) -> Option<Range<usize>> {
        let start = word.wrapping_add_signed(self.length_at?);
        Some(start..start.saturating_add(8))
    }

    /// The bytes that describe the allocation, for a descriptor at `word`.
    pub fn footprint(&self, word: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        std::iter::once(word..word + self.size).chain(self.length_word(word))
    }

    pub fn declared_type(&self) -> Option<&TypeRef> {
        match &self.element {
            Element::Fixed(ty, _) => Some(ty),
            Element::Dynamic(ty) => ty.as_ref(),
        }
    }
}
