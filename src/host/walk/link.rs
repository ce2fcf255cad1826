//! A link: one descriptor in a record, and the memory that it points at.

use super::bounds::BoundsBuilder;
use super::{Bounds, Region, Rule};
use crate::error::{Result, error};
use crate::host::descriptor::UNDEFINED;
use crate::host::{
    Attribute, Body, Format, HostMemory, Indirect, Member, Object, PlainArray, Type, View, names,
};
use std::ops::Range;
use std::sync::Arc;

pub type BlockId = u32;
pub const NO_BLOCK: BlockId = BlockId::MAX;
const LONGEST_NAMED_CHAIN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// Unallocated on the device: null on the host, skipped, or deleted.
    Null,
    /// Allocated with no elements.
    Empty,
    /// It holds a device address already, and is copied as it is.
    Device,
    Followed,
}

/// One cache line. The walk makes links, and the table keeps them as the device has them.
#[derive(Clone, Debug)]
pub struct Link {
    /// The host address of the descriptor; zero for the object that a call names.
    pub word: usize,
    pub component: Option<&'static Indirect>,
    pub region: Region,
    pub ty: Option<&'static Type>,
    pub bounds: Bounds,
    /// The block that holds its target.
    pub block: BlockId,
    /// What is selected beyond this link.
    pub rule: Rule,
    /// The state in the two lowest bits, then the flags.
    bits: u16,
}

const _: () = assert!(size_of::<Link>() == 64);

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct LinkFlags: u16 {
        /// The runtime's attach counter for it is above zero.
        const ATTACHED = 1 << 2;
        /// It is a shortest path to its target, and so decides what is selected there.
        const SELECTS = 1 << 3;
        /// A copyin of its target set it, and it is nulled again when that count ends.
        const LATE = 1 << 4;
        /// Its record has lost its last holder, though the block lives on.
        const RELEASED = 1 << 5;
        /// A delete or an `exit data` took its target out of the mirror.
        const CUT = 1 << 6;
        /// An `attach` pointer. It counts as null, but has its region, and the device's word leads to whatever mirrors that.
        const ATTACH_POINTER = 1 << 15;

        /// The device does not have this link as it now is on the host.
        const CHANGED = 1 << 7;
        /// The call's paths leave it out, so it was not read.
        const PASSED = 1 << 8;
        /// It was read, but the call's paths or its owner leave out its values. With `CREATE`, new plain records get none either.
        const UNSELECTED = 1 << 9;
        /// The call asks for storage only.
        const CREATE = 1 << 10;
        /// Its target holds records that a run of the graph covers.
        const SCANNED = 1 << 11;
        /// The device has an older, allocated version of it.
        const WAS_FOLLOWED = 1 << 12;
        /// Its rule differs from the one that the table has.
        const RESELECTED = 1 << 13;
        /// Its target's block is new, and was made with this link as its holder.
        const FIRST_HOLDER = 1 << 14;
    }
}

impl LinkFlags {
    /// Those that the table keeps. The others describe one call.
    pub const LASTING: Self = Self::ATTACHED
        .union(Self::SELECTS)
        .union(Self::LATE)
        .union(Self::RELEASED)
        .union(Self::CUT)
        .union(Self::ATTACH_POINTER);
}

impl Link {
    const STATE: u16 = 3;

    #[inline]
    pub fn null(word: usize, component: Option<&'static Indirect>, rule: Rule) -> Self {
        let region = Region::default();
        Link { word, component, region, ty: None, bounds: Bounds::default(), block: NO_BLOCK, rule, bits: 0 }
    }

    /// The link that a call's object would be the target of.
    pub fn to_object(object: &Object) -> Result<Link> {
        let mut root = Link::null(0, None, Rule::EVERYTHING);
        root.point_at(object.view(), object.ty()?)?;
        Ok(root)
    }

    /// A link to bytes of no type.
    pub fn to_bytes(range: Range<usize>) -> Link {
        let mut link = Link { region: Region::dense(range), ..Link::null(0, None, Rule::EVERYTHING) };
        link.set_state(State::Followed);
        link
    }

    /// Whether any of `flags` is set.
    #[inline]
    pub fn has(&self, flags: LinkFlags) -> bool {
        self.bits & flags.bits() != 0
    }

    #[inline]
    pub fn set(&mut self, flags: LinkFlags, on: bool) {
        self.bits = if on { self.bits | flags.bits() } else { self.bits & !flags.bits() };
    }

    /// Sets those of `flags` that `other` has.
    #[inline]
    pub fn inherit(&mut self, flags: LinkFlags, other: &Link) {
        self.bits |= other.bits & flags.bits();
    }

    #[inline]
    pub fn state(&self) -> State {
        [State::Null, State::Empty, State::Device, State::Followed][usize::from(self.bits & Self::STATE)]
    }

    #[inline]
    pub fn set_state(&mut self, state: State) {
        self.bits = self.bits & !Self::STATE | state as u16;
    }

    #[inline]
    pub fn is_followed(&self) -> bool {
        self.bits & Self::STATE == State::Followed as u16
    }

    /// Whether this call read and followed it.
    #[inline]
    pub fn is_target(&self) -> bool {
        self.bits & (Self::STATE | LinkFlags::PASSED.bits()) == State::Followed as u16
    }

    /// Whether it is a pointer, or may be one.
    #[inline]
    pub fn may_be_pointer(&self) -> bool {
        self.component.is_some_and(|component| !component.allocatable)
    }

    /// Whether it is known to be an allocatable, whose target is always one whole allocation.
    #[inline]
    pub fn is_allocatable(&self) -> bool {
        self.component.is_some_and(|component| component.allocatable)
    }

    /// Whether its target is of intrinsic type.
    #[inline]
    pub fn is_to_array(&self) -> bool {
        self.ty.is_some_and(Type::is_intrinsic)
    }

    /// Whether its target has links of its own.
    #[inline]
    pub fn is_to_links(&self) -> bool {
        self.is_followed() && self.ty.is_some_and(|ty| !ty.slots.is_empty())
    }

    /// Whether it is a pointer that `attach` names.
    #[inline]
    pub fn only_attaches(&self) -> bool {
        self.rule.owners().is_some_and(|owners| owners.attaches)
            && self.component.is_some_and(|component| component.attribute != Attribute::Allocatable)
    }

    /// Whether the call gives its target storage, and no values.
    #[inline]
    pub fn gets_no_values(&self) -> bool {
        self.has(LinkFlags::CREATE)
            && (self.is_to_array() || (self.has(LinkFlags::UNSELECTED) && !self.has(LinkFlags::SCANNED)))
    }

    /// Makes it unallocated. It keeps its selection and its attach counter.
    pub fn clear(&mut self) {
        *self = Link {
            bits: self.bits & LinkFlags::ATTACHED.bits(),
            ..Link::null(self.word, self.component, self.rule)
        };
    }

    #[inline(always)]
    pub fn point_at(&mut self, view: &View, ty: &'static Type) -> Result<()> {
        match view.dense_span() {
            Some(span) => self.region = Region::dense(span),
            None => self.region = self.odd_region(view)?,
        }
        let length = Some(view.element_len).filter(|&len| len != ty.size);
        let mut bounds = BoundsBuilder::new(view.dims.len(), length);
        view.dims.iter().for_each(|dim| bounds.add(dim.lower, dim.extent));
        self.bounds = bounds.finish();
        self.ty = Some(ty);
        self.set_state(if self.region.len == 0 { State::Empty } else { State::Followed });
        Ok(())
    }

    /// The region of a target that is empty or strided.
    fn odd_region(&self, view: &View) -> Result<Region> {
        let span = view.span().ok_or_else(|| error!(BadPointer, "its bounds are impossible; {UNDEFINED}"))?;
        if span.is_empty() {
            // flang's kernels null a link whose target is absent. An empty allocation still owns one byte.
            let owns_a_byte = self
                .component
                .is_some_and(|component| component.allocatable && component.format == Format::Flang);
            return Ok(Region::dense(span.start..span.end + usize::from(owns_a_byte)));
        }
        let mut pattern = view.clone();
        pattern.dims.iter_mut().for_each(|dim| dim.lower = 1);
        Ok(Region { strided: Some(Arc::new(pattern)), ..Region::dense(span) })
    }

    /// Fills in the target from the host's descriptor, and leaves its bounds in `view`.
    pub fn read_host(&mut self, records: &HostMemory, view: &mut View) -> Result<()> {
        let Some(component) = self.component else { return Ok(()) };
        match component.read(records, self.word, view)? {
            Some(ty) => self.point_at(view, ty),
            None => Ok(()),
        }
    }

    /// As `read_host` on a new link, for a descriptor that is null or is a plain `array`; `None` for any other.
    #[inline(always)]
    pub fn read_quickly(
        word: usize,
        component: &'static Indirect,
        descriptor: &[u8],
        array: Option<&PlainArray>,
        rule: Rule,
    ) -> Option<Link> {
        let mut link = Link::null(word, Some(component), rule);
        let words = descriptor.as_chunks::<8>().0;
        if *words.first()? != [0; 8] {
            let array = array?;
            let (span, bounds) = read_plain(array, words, component.rank)?;
            link.region = Region::dense(span);
            link.bounds = bounds;
            link.ty = Some(array.ty);
            link.set_state(State::Followed);
        }
        Some(link)
    }

    /// Whether a link from `read_quickly` is in every way what `old` is, so that it can take its block and flags.
    #[inline(always)]
    pub fn continues(&self, old: &Link) -> bool {
        let address = |reference: Option<&'static Type>| reference.map(std::ptr::from_ref);
        self.word == old.word
            && self.bits == old.bits & (Self::STATE | (LinkFlags::LATE | LinkFlags::RELEASED).bits())
            && self.rule == old.rule
            && (self.region.start, self.region.len) == (old.region.start, old.region.len)
            && self.bounds == old.bounds
            && address(self.ty) == address(old.ty)
    }

    /// The bytes of its descriptor, with any length that is stored apart.
    pub fn footprint(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let word = self.word;
        self.component.into_iter().flat_map(move |component| component.footprint(word))
    }

    /// The addresses of the words in its descriptor that the device has other values in.
    pub fn patched_words(&self) -> impl Iterator<Item = usize> + use<> {
        let word = self.word;
        let offsets = self.component.into_iter().flat_map(|component| component.type_words(&[]));
        std::iter::once(word).chain(offsets.map(move |(offset, _)| word + offset))
    }

    /// The link as the host has it now, with the target's Fortran bounds; `None` if the record cannot be read.
    pub fn on_host(&self) -> Option<(Link, View)> {
        let hull =
            self.footprint().reduce(|left, right| left.start.min(right.start)..left.end.max(right.end))?;
        let mut now = Link::null(self.word, self.component, self.rule);
        let mut view = View::default();
        now.read_host(&HostMemory::checked(hull)?, &mut view).ok()?;
        Some((now, view))
    }

    /// The target with its Fortran bounds, if the host's link is unchanged.
    pub fn view_on_host(&self) -> Option<View> {
        self.on_host().filter(|(now, _)| now.ty.is_some() && now.has_same_target(self)).map(|(_, view)| view)
    }

    /// Whether the host's descriptor still says what this link does.
    pub fn is_intact(&self) -> bool {
        self.view_on_host().is_some()
    }

    #[inline]
    pub fn signature(&self) -> u32 {
        self.ty.map_or(0, |ty| ty.signature)
    }

    /// Whether both name the same bytes as the same type, whatever their bounds.
    #[inline]
    pub fn has_same_bytes(&self, other: &Link) -> bool {
        self.region == other.region && self.signature() == other.signature()
    }

    /// Its bounds may differ all the same, unless they are exact.
    #[inline]
    pub fn has_same_target(&self, other: &Link) -> bool {
        self.bounds == other.bounds && self.has_same_bytes(other)
    }

    /// The target with its Fortran bounds if the host still has them, else as a plain vector.
    pub fn view(&self) -> View {
        let size = self.ty.map_or(1, |ty| ty.size.max(1));
        match (self.view_on_host(), &self.region.strided) {
            (Some(view), _) => view,
            (_, Some(view)) => View::clone(view),
            _ if self.region.len <= size => View::scalar(self.region.start, size),
            _ => View::vector(self.region.start, size, self.region.len / size),
        }
    }

    /// What its rule selects in the records of type `inner` at an address in its target.
    pub fn rule_within(&self, address: usize, inner: &Type) -> Result<Option<Rule>> {
        let Some(mut ty) = self.ty else { return Ok(None) };
        let mut offset = self.offset_of(address);
        let mut chain = Vec::new();
        while ty.signature != inner.signature {
            let Some((member @ Member { body: Body::Inline(next, _), .. }, rest)) = ty.member_at(offset)
            else {
                return Ok(None);
            };
            chain.push(member);
            (ty, offset) = (next, rest);
        }
        self.rule.along(&chain).map(Some)
    }

    /// Where an address lies in its target's elements.
    fn offset_of(&self, address: usize) -> usize {
        self.region.strided.as_ref().map_or(address - self.region.start, |view| view.locate(address).1)
    }

    /// What its rule selects at the descriptor `word`, which lies in its target.
    pub fn rule_at(&self, word: usize) -> Result<Option<Rule>> {
        let Some(ty) = self.ty else { return Ok(None) };
        ty.slot_at(self.offset_of(word)).map(|slot| self.rule.along(&ty.chains[slot.chain])).transpose()
    }
}

#[inline(always)]
pub(super) fn read_plain(
    array: &PlainArray,
    words: &[[u8; 8]],
    rank: usize,
) -> Option<(Range<usize>, Bounds)> {
    #[inline(always)]
    fn read(array: &PlainArray, words: &[[u8; 8]], rank: usize) -> Option<(Range<usize>, Bounds)> {
        let mut bounds = BoundsBuilder::new(rank, None);
        let span = array.span(words, rank, |lower, extent| bounds.add(lower, extent))?;
        Some((span, bounds.finish()))
    }
    // With a constant rank this takes half the instructions.
    match rank {
        1 => read(array, words, 1),
        2 => read(array, words, 2),
        3 => read(array, words, 3),
        rank => read(array, words, rank),
    }
}

/// Writes a path such as `basis%b(3)%f`. `holder` gives the link whose target holds an address, with its view.
/// The path stops at a component of type `until`, and at an array if that is `whole`.
pub fn describe_chain(
    mut address: usize,
    mut until: Option<&Type>,
    mut whole: bool,
    holder: impl Fn(usize) -> Option<(Link, View)>,
) -> String {
    let mut path = String::new();
    for _ in 0..LONGEST_NAMED_CHAIN {
        let Some((link @ Link { ty: Some(ty), .. }, view)) = holder(address) else { break };
        let named = link.component.is_none().then(|| names::holding(link.region.range(), ty)).flatten();
        let (view, outer) = named.as_ref().map_or((&view, ty), |named| (&named.view, named.ty));
        let (subscripts, offset) = view.locate(address);
        let inner = outer.path_to(offset, until);
        let subscripts = if whole && inner.is_empty() { "" } else { &subscripts };
        path = format!("{subscripts}{inner}{path}");
        if link.component.is_none() {
            let unnamed = if ty.is_intrinsic() { "x" } else { &ty.name };
            return format!("{}{path}", named.as_ref().map_or(unnamed, |named| &named.name));
        }
        address = link.word;
        until = None;
        whole = false;
    }
    format!("...{path}")
}
