//! A link: one descriptor in a record, and the memory that it points at.

use super::{Region, Rule};
use crate::error::{Result, error};
use crate::host::descriptor::UNDEFINED;
use crate::host::{Format, HostMemory, Indirect, Object, PlainArray, Type, View, names};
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
    /// A digest of the element length and the extents.
    pub shape: u32,
    /// A digest of the lower bounds.
    pub bounds: u32,
    /// The block that holds its target.
    pub block: BlockId,
    /// What is selected beyond this link.
    pub rule: Rule,
    /// The state in the two lowest bits, then the flags.
    bits: u16,
}

const _: () = assert!(size_of::<Link>() == 64);

impl Link {
    const STATE: u16 = 3;

    // The next flags last as long as the link is on the device.

    /// The runtime's attach counter for it is above zero.
    pub const ATTACHED: u16 = 1 << 2;
    /// It is a shortest path to its target, and so decides what is selected there.
    pub const SELECTS: u16 = 1 << 3;
    /// A copyin of its target set it, and it is nulled again when that count ends.
    pub const LATE: u16 = 1 << 4;
    /// Its record has lost its last holder, though the block lives on.
    pub const RELEASED: u16 = 1 << 5;
    /// A delete or an `exit data` took its target out of the mirror.
    pub const CUT: u16 = 1 << 14;
    pub const LASTING: u16 = Self::ATTACHED | Self::SELECTS | Self::LATE | Self::RELEASED | Self::CUT;

    // The rest describe one call.

    /// The device does not have this link as it now is on the host.
    pub const CHANGED: u16 = 1 << 6;
    /// The call's paths leave it out, so it was not read.
    pub const PASSED: u16 = 1 << 7;
    /// The call asks for storage only.
    pub const CREATE: u16 = 1 << 8;
    /// Its target holds records that a run of the graph covers.
    pub const SCANNED: u16 = 1 << 9;
    /// The device has an older, allocated version of it.
    pub const WAS_FOLLOWED: u16 = 1 << 10;
    /// Its rule differs from the one that the table has.
    pub const RESELECTED: u16 = 1 << 11;
    /// Its target's block is new, and was made with this link as its holder.
    pub const FOUNDER: u16 = 1 << 12;
    /// It has let go of its target for a trial deletion.
    pub const DOOMED: u16 = 1 << 13;

    #[inline]
    pub fn null(word: usize, component: Option<&'static Indirect>, rule: Rule) -> Self {
        let region = Region::default();
        Link { word, component, region, ty: None, shape: 0, bounds: 0, block: NO_BLOCK, rule, bits: 0 }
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
    pub fn has(&self, flags: u16) -> bool {
        self.bits & flags != 0
    }

    #[inline]
    pub fn set(&mut self, flags: u16, on: bool) {
        let flags = flags & !Self::STATE;
        self.bits = if on { self.bits | flags } else { self.bits & !flags };
    }

    /// Sets those of `flags` that `other` has.
    #[inline]
    pub fn inherit(&mut self, flags: u16, other: &Link) {
        self.set(other.bits & flags, true);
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
        self.bits & (Self::STATE | Self::PASSED) == State::Followed as u16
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

    /// Makes it unallocated. It keeps its selection and its attach counter.
    pub fn clear(&mut self) {
        *self = Link { bits: self.bits & Self::ATTACHED, ..Link::null(self.word, self.component, self.rule) };
    }

    #[inline(always)]
    pub fn point_at(&mut self, view: &View, ty: &'static Type) -> Result<()> {
        match view.dense_span() {
            Some(span) => self.region = Region::dense(span),
            None => self.region = self.odd_region(view)?,
        }
        let mut digests = Digests::new(view.element_len);
        view.dims.iter().for_each(|dim| digests.add(dim.lower, dim.extent));
        self.set_form(digests, ty);
        self.set_state(if self.region.len == 0 { State::Empty } else { State::Followed });
        Ok(())
    }

    #[inline(always)]
    fn set_form(&mut self, digests: Digests, ty: &'static Type) {
        self.shape = digests.shape as u32;
        self.bounds = digests.bounds as u32;
        self.ty = Some(ty);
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
            let mut digests = Digests::new(array.ty.size);
            link.region = Region::dense(array.span(words, |lower, extent| digests.add(lower, extent))?);
            link.set_form(digests, array.ty);
            link.set_state(State::Followed);
        }
        Some(link)
    }

    /// Whether a link from `read_quickly` is in every way what `old` is, so that it can take its block and flags.
    #[inline(always)]
    pub fn continues(&self, old: &Link) -> bool {
        let address = |reference: Option<&'static Type>| reference.map(std::ptr::from_ref);
        self.word == old.word
            && self.bits == old.bits & (Self::STATE | Self::LATE | Self::RELEASED)
            && self.rule == old.rule
            && (self.region.start, self.region.len) == (old.region.start, old.region.len)
            && (self.shape, self.bounds) == (old.shape, old.bounds)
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

    #[inline]
    pub fn has_same_target(&self, other: &Link) -> bool {
        self.shape == other.shape && self.bounds == other.bounds && self.has_same_bytes(other)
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

    /// What its rule selects at the descriptor `word`, which lies in its target.
    pub fn rule_at(&self, word: usize) -> Result<Option<Rule>> {
        let Some(ty) = self.ty else { return Ok(None) };
        let offset = match &self.region.strided {
            Some(view) => view.locate(word).1,
            None => word - self.region.start,
        };
        ty.slot_at(offset).map(|slot| self.rule.along(&ty.chains[slot.chain])).transpose()
    }
}

#[derive(Clone, Copy)]
struct Digests {
    shape: u64,
    bounds: u64,
}

#[inline(always)]
fn mix(digest: u64, value: u64) -> u64 {
    (digest ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
}

impl Digests {
    #[inline(always)]
    fn new(element_len: usize) -> Self {
        Digests { shape: mix(0, element_len as u64), bounds: 0 }
    }

    #[inline(always)]
    fn add(&mut self, lower: i64, extent: usize) {
        self.shape = mix(self.shape, extent as u64);
        self.bounds = mix(self.bounds, lower as u64);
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
