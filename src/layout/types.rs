//! The layout of a type. Every source of layouts produces these values.

use super::descriptor::{self, Format};
use super::memory::{self, word_in};
use super::{Key, TypeRef, View, registry, token};
use crate::error::{Result, bail, error};
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};
use std::ops::Range;

/// How many allocatable and pointer components one element may hold, inline arrays expanded.
const MAX_SLOTS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Category {
    Integer,
    Real,
    Complex,
    Logical,
    Character,
    /// C pointers, procedure pointers and plain C data.
    Bits,
}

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

#[derive(Debug)]
pub enum Body {
    /// Stored in the record itself; the view starts at zero.
    Inline(&'static Type, View),
    Indirect(Indirect),
}

/// An allocatable or pointer component.
#[derive(Debug)]
pub struct Indirect {
    pub format: Format,
    pub rank: usize,
    /// The bytes that the descriptor takes.
    pub size: usize,
    /// True only if it is known not to be a pointer.
    pub allocatable: bool,
    pub element: Element,
    /// From the descriptor to a length or count that is stored apart from it.
    pub length_at: Option<isize>,
}

#[derive(Debug)]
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

fn signature_of(value: impl Hash) -> u32 {
    let hash = FxBuildHasher.hash_one(value);
    (hash ^ (hash >> 32)) as u32
}

impl Type {
    pub(super) fn intrinsic(category: Category, size: usize) -> Type {
        let name = match category {
            Category::Integer => format!("integer({size})"),
            Category::Real => format!("real({size})"),
            Category::Complex => format!("complex({})", size / 2),
            Category::Logical => format!("logical({size})"),
            Category::Character if size == 1 => "character".to_owned(),
            Category::Character => format!("character(kind={size})"),
            Category::Bits => format!("bytes({size})"),
        };
        let (signature, category) = (signature_of(&name), Some(category));
        Type { name, size, signature, category, members: &[], slots: vec![], chains: vec![] }
    }

    /// Layouts live as long as the program, as types do.
    pub(super) fn record(name: String, size: usize, mut members: Vec<Member>) -> Result<&'static Type> {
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
        let outline: Vec<_> = members.iter().map(|member| (&member.name, member.offset)).collect();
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
        let ty = Box::leak(Box::new(Type { name, size, signature, category: None, members, slots, chains }));
        // One that a registration supersedes must not look lost to a leak checker.
        static EVERY_LAYOUT: parking_lot::Mutex<Vec<&'static Type>> = parking_lot::Mutex::new(Vec::new());
        EVERY_LAYOUT.lock().push(ty);
        Ok(ty)
    }

    pub fn is_intrinsic(&self) -> bool {
        self.category.is_some()
    }

    fn extends(&self, ancestor: &Type) -> bool {
        self.signature == ancestor.signature
            || self.members.first().is_some_and(|member| {
                matches!(&member.body, Body::Inline(parent, _) if member.is_parent && parent.extends(ancestor))
            })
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

    /// Folds all that the descriptor at `word` says into a digest, without decoding it.
    ///
    /// # Safety
    /// As for `read`.
    #[inline]
    pub unsafe fn digest(&self, word: usize, digest: u64) -> u64 {
        let mix = |digest: u64, left: usize, right: usize| {
            let (left, right) =
                (left as u64 ^ 0x9e37_79b9_7f4a_7c15, right as u64 ^ digest ^ 0xd1b5_4a32_d192_ed03);
            let product = u128::from(left) * u128::from(right);
            product as u64 ^ (product >> 64) as u64
        };
        // SAFETY: the descriptor and its length word lie inside the record, which the caller vouches for.
        unsafe {
            let bytes = memory::bytes(word, self.size);
            // Whatever follows a null address is garbage.
            if !self.format.is_allocated(bytes) {
                return mix(digest, 0, 0);
            }
            let length = self.length_word(word).map_or(0, |range| memory::word(range.start));
            let (pairs, last) = bytes.as_chunks::<16>();
            let own = pairs.iter().fold(mix(0, length, word_in(last, 0)), |own, pair| {
                mix(own, word_in(pair, 0), word_in(pair, 1))
            });
            mix(digest, own as usize, 0)
        }
    }

    /// Reads the descriptor at `word` into `view`, and returns the type of its target; `None` if it is unallocated.
    ///
    /// # Safety
    /// `word` must be this component's place in a readable record.
    #[inline(always)]
    pub unsafe fn read(&self, word: usize, view: &mut View) -> Result<Option<&'static Type>> {
        // SAFETY: the descriptor lies inside the record, which the caller vouches for.
        let bytes = unsafe { memory::bytes(word, self.size) };
        if !self.format.is_allocated(bytes) {
            return Ok(None);
        }
        // SAFETY: `Type::record` checked that the length word lies inside the record too.
        let length = self.length_word(word).map(|range| unsafe { memory::word(range.start) });
        let (ty, element_len) = match &self.element {
            Element::Fixed(ty, len) => (ty.get()?, *len),
            Element::Dynamic(declared) => self.dynamic_type(bytes, declared.as_ref())?,
        };
        let reading = descriptor::Reading { component: self, unit: ty.size, element_len, length };
        reading.decode(bytes, view).map(|()| Some(ty))
    }

    fn dynamic_type(
        &self,
        bytes: &[u8],
        declared: Option<&TypeRef>,
    ) -> Result<(&'static Type, Option<usize>)> {
        let key: Option<Key> = token::in_descriptor(self.format, self.rank, bytes)?;
        let mut ty = match (key, declared) {
            (Some(key), _) => registry::resolve(key)?,
            (None, Some(declared)) => declared.get()?,
            (None, None) => {
                return Err(error!(BadPointer, "it has no dynamic type; {}", descriptor::UNDEFINED));
            }
        };
        if let (Format::Nvfortran, Some(declared)) = (self.format, declared) {
            // A pointer to a component of an array keeps the array's type word.
            ty = if ty.extends(declared.get()?) { ty } else { declared.get()? };
        }
        Ok((ty, (ty.category != Some(Category::Character)).then_some(ty.size)))
    }
}
