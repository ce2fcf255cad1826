//! Objects as C describes them.

use super::boundary::required;
use super::types;
use crate::error::{Result, bail};
use crate::host::{self, Dim, MAX_RANK, View};

/// A scalar, an array or a section. The first dimension varies fastest.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FmirrorObject {
    /// The address of the first element; zero for an unallocated object.
    pub address: usize,
    /// From `fmirror_type_new` or `fmirror_type_plain`.
    pub type_handle: u64,
    pub element_size: usize,
    /// From 0 to 7.
    pub rank: usize,
    pub lower_bound: [i64; 7],
    pub extent: [i64; 7],
    /// In bytes.
    pub stride: [i64; 7],
}

impl FmirrorObject {
    pub(super) fn describing(object: &host::Object) -> Self {
        let view = object.view();
        let (address, element_size, rank) = (view.first, view.element_len, view.dims.len());
        let mut described = FmirrorObject {
            address,
            type_handle: types::handle_of(object.key()),
            element_size,
            rank,
            ..FmirrorObject::default()
        };
        for (axis, dim) in view.dims.iter().enumerate() {
            (described.lower_bound[axis], described.extent[axis], described.stride[axis]) =
                (dim.lower, dim.extent as i64, dim.stride as i64);
        }
        described
    }
}

/// The memory that a caller describes must be live: the header says so.
#[inline]
pub(super) fn checked(object: Option<&FmirrorObject>) -> Result<host::Object> {
    let object = required(object, "object")?;
    if object.rank > MAX_RANK || object.extent[..object.rank].iter().any(|&extent| extent < 0) {
        bail!(InvalidArgument, "the object's rank is over {MAX_RANK}, or an extent is negative");
    }
    let (key, mut view) =
        (types::key_of(object.type_handle)?, View::scalar(object.address, object.element_size));
    if matches!(key, host::Key::Handle(_)) && host::explicit::size_of(key)? != object.element_size {
        bail!(InvalidArgument, "the object's element_size is not the size of its type");
    }
    for axis in 0..object.rank {
        view.dims.push(Dim {
            lower: object.lower_bound[axis],
            extent: object.extent[axis] as usize,
            stride: object.stride[axis] as isize,
        });
    }
    // SAFETY: the header makes this the caller's duty, and the walk checks what it can.
    unsafe { host::Object::new(view, key) }
}
