//! The optional arguments of the calls.

use super::boundary::string;
use crate::error::{Result, bail};
use crate::ops::{self, Access, Publish};
use crate::walk::Selection;
use std::ffi::c_char;

pub const FMIRROR_PUBLISH_ALL: i32 = 0;
pub const FMIRROR_PUBLISH_ROOT: i32 = 1;
pub const FMIRROR_READWRITE: i32 = 0;
pub const FMIRROR_READ: i32 = 1;
pub const FMIRROR_WRITE: i32 = 2;

/// All zeros, or a null pointer to it, gives the defaults. A call ignores what it has no use for.
#[repr(C)]
pub struct FmirrorOptions {
    /// Comma-separated component paths, or null.
    pub skip: *const c_char,
    pub only: *const c_char,
    pub create: *const c_char,
    pub publish: i32,
    pub access: i32,
    pub arrays_only: i32,
    pub finalize: i32,
    /// Non-zero if `queue` is given.
    pub is_async: i32,
    pub queue: i32,
}

pub(super) fn queue(options: Option<&FmirrorOptions>) -> Option<i32> {
    options.filter(|options| options.is_async != 0).map(|options| options.queue)
}

pub(super) fn access(options: Option<&FmirrorOptions>) -> Result<Access> {
    match options.map_or(FMIRROR_READWRITE, |options| options.access) {
        FMIRROR_READWRITE => Ok(Access::ReadWrite),
        FMIRROR_READ => Ok(Access::Read),
        FMIRROR_WRITE => Ok(Access::Write),
        other => {
            bail!(InvalidArgument, "access is {other}; give mirror_read, mirror_write or mirror_readwrite")
        }
    }
}

/// The `create` paths count only for calls that `creates`; `skip` and `only` for those that `selects`.
pub(super) fn checked(given: Option<&FmirrorOptions>, selects: bool, creates: bool) -> Result<ops::Options> {
    let Some(options) = given else { return Ok(ops::Options::default()) };
    // SAFETY: the header requires each string to be null or a C string.
    let text = |paths, is_used| if is_used { unsafe { string(paths) } } else { Ok("") };
    Ok(ops::Options {
        parent: None,
        selection: Selection::parse(
            text(options.skip, selects)?,
            text(options.only, selects)?,
            text(options.create, creates)?,
        )?,
        publish: match options.publish {
            FMIRROR_PUBLISH_ALL => Publish::All,
            FMIRROR_PUBLISH_ROOT => Publish::Root,
            other => bail!(InvalidArgument, "publish is {other}; give mirror_all or mirror_root"),
        },
        arrays_only: options.arrays_only != 0,
        finalize: options.finalize != 0,
        queue: queue(given),
    })
}
