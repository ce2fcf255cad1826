//! A link: one descriptor in a record, and the memory that it points at.

use super::Rule;
use crate::error::{Result, error};
use crate::layout::descriptor::UNDEFINED;
use crate::layout::{Format, Indirect, Type, View, memory};
use std::ops::Range;
use std::sync::Arc;

pub type BlockId = u32;
pub const NO_BLOCK: BlockId = BlockId::MAX;
const LONGEST_NAMED_CHAIN: usize = 16;

/// The bytes of an array or scalar.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Region {
    pub start: usize,
    pub len: usize,
    /// Present unless the elements fill the range in array element order.
    pub strided: Option<Arc<View>>,
}

impl Region {
    pub fn dense(range: Range<usize>) -> Self {
        Region { start: range.start, len: range.len(), strided: None }
    }

    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.len
    }

    /// The unbroken runs of bytes, in rising order.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let Some(view) = &self.strided else { return Vec::from([self.range()]) };
        let joined = view.in_address_order();
        joined.elements().map(|start| start..start + joined.element_len).collect()
    }
}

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
    pub block: BlockId,
    /// What is selected beyond this link.
    pub rule: Rule,
    pub state: State,
    flags: u8,
}

impl Link {
    /// The device does not have this link as it now is on the host.
    pub const CHANGED: u8 = 1;
    /// The call's paths leave it out, so it was not read.
    pub const PASSED: u8 = 2;
    /// The call asks for storage only.
    pub const CREATE: u8 = 4;
    /// Its target holds records that a scan covers.
    pub const SCANNED: u8 = 8;
    /// The runtime's attach counter for it is above zero.
    pub const ATTACHED: u8 = 16;
    /// The device has an older, allocated version of it.
    pub const WAS_FOLLOWED: u8 = 32;
    /// Nothing that stays mirrored is known to reach it.
    pub const DOOMED: u8 = 64;

    #[inline]
    pub fn null(word: usize, component: Option<&'static Indirect>, rule: Rule) -> Self {
        let region = Region::default();
        Link {
            word,
            component,
            region,
            ty: None,
            shape: 0,
            bounds: 0,
            block: NO_BLOCK,
            rule,
            state: State::Null,
            flags: 0,
        }
    }

    #[inline]
    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    #[inline]
    pub fn set(&mut self, flag: u8, on: bool) {
        self.flags = if on { self.flags | flag } else { self.flags & !flag };
    }

    #[inline]
    pub fn is_followed(&self) -> bool {
        self.state == State::Followed
    }

    /// Whether this call read and followed it.
    #[inline]
    pub fn is_target(&self) -> bool {
        self.is_followed() && !self.has(Link::PASSED)
    }

    /// Whether it is a pointer, or may be one.
    #[inline]
    pub fn may_be_pointer(&self) -> bool {
        self.component.is_some_and(|component| !component.allocatable)
    }

    /// Whether its target is of intrinsic type.
    #[inline]
    pub fn is_to_array(&self) -> bool {
        self.ty.is_some_and(Type::is_intrinsic)
    }

    /// Makes it unallocated, and keeps its selection.
    pub fn clear(&mut self) {
        *self = Link { flags: self.flags, ..Link::null(self.word, self.component, self.rule) };
    }

    #[inline(always)]
    pub fn point_at(&mut self, view: &View, ty: &'static Type) -> Result<()> {
        match view.dense_span() {
            Some(span) => self.region = Region::dense(span),
            None => self.region = self.odd_region(view)?,
        }
        let mix =
            |digest: u64, value: u64| (digest ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        let (mut shape, mut bounds) = (mix(0, view.element_len as u64), 0);
        for dim in &view.dims {
            (shape, bounds) = (mix(shape, dim.extent as u64), mix(bounds, dim.lower as u64));
        }
        (self.shape, self.bounds, self.ty) = (shape as u32, bounds as u32, Some(ty));
        self.state = if self.region.len == 0 { State::Empty } else { State::Followed };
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
    ///
    /// # Safety
    /// The record that holds the link must be readable.
    #[inline(always)]
    pub unsafe fn read_host(&mut self, view: &mut View) -> Result<()> {
        let Some(component) = self.component else { return Ok(()) };
        // SAFETY: passed on to the caller.
        match unsafe { component.read(self.word, view) }? {
            Some(ty) => self.point_at(view, ty),
            None => Ok(()),
        }
    }

    /// The target with its Fortran bounds, if the record can still be read and the host's link is unchanged.
    pub fn view_on_host(&self) -> Option<View> {
        let readable = self.component?.footprint(self.word).all(memory::is_readable);
        let (mut now, mut view) = (Link::null(self.word, self.component, self.rule), View::default());
        // SAFETY: every byte that is read was just found readable.
        let is_read = readable && unsafe { now.read_host(&mut view) }.is_ok();
        (is_read && now.ty.is_some() && now.has_same_target(self)).then_some(view)
    }

    #[inline]
    pub fn signature(&self) -> u32 {
        self.ty.map_or(0, |ty| ty.signature)
    }

    #[inline]
    pub fn has_same_target(&self, other: &Link) -> bool {
        (self.shape, self.bounds, self.signature()) == (other.shape, other.bounds, other.signature())
            && self.region == other.region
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
        let (subscripts, offset) = view.locate(address);
        let inner = ty.path_to(offset, until);
        let subscripts = if whole && inner.is_empty() { "" } else { &subscripts };
        path = format!("{subscripts}{inner}{path}");
        if link.component.is_none() {
            return format!("{}{path}", if ty.is_intrinsic() { "x" } else { &ty.name });
        }
        (address, until, whole) = (link.word, None, false);
    }
    format!("...{path}")
}
