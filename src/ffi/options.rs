//! The optional arguments of the calls.

use super::boundary::string;
use crate::error::{Result, bail};
use crate::host::walk::{Owners, Pointers, Selection};
use crate::verbs::{self, Access, Publish, Verb};
use std::ffi::c_char;

pub const FMIRROR_PUBLISH_ALL: i32 = 0;
pub const FMIRROR_PUBLISH_ROOT: i32 = 1;
pub const FMIRROR_READWRITE: i32 = 0;
pub const FMIRROR_READ: i32 = 1;
pub const FMIRROR_WRITE: i32 = 2;
pub const FMIRROR_POINTERS_ALL: i32 = 0;
pub const FMIRROR_POINTERS_VALID: i32 = 2;
pub const FMIRROR_POINTERS_INNER: i32 = 3;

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

/// More options, for `fmirror_call`. All zeros, or a null pointer to it, gives the defaults.
#[repr(C)]
pub struct FmirrorExtras {
    /// Comma-separated names of Fortran modules, whose variables take the place of the object; or null.
    pub modules: *const c_char,
    pub pointers: i32,
    pub if_present: i32,
}

/// The lists of paths that `fmirror_call_with_lists` adds. Each is comma-separated, or null.
#[repr(C)]
pub struct FmirrorLists {
    /// For a copyin or a create: who owns a component.
    pub input: *const c_char,
    pub output: *const c_char,
    pub scratch: *const c_char,
    pub attach: *const c_char,
    /// For an attach: the reallocated arrays that keep their values on the device.
    pub keep: *const c_char,
    /// For a copyin or a create: a number from `fmirror_scope_new`, or zero.
    pub scope: u64,
}

/// `skip` and `only`.
pub(super) fn selection(options: Option<&FmirrorOptions>) -> Result<Selection> {
    // SAFETY: the header requires each string to be null or a C string.
    options.map_or(Ok(Selection::default()), |options| unsafe {
        Selection::parse(string(options.skip)?, string(options.only)?, "")
    })
}

pub(super) fn queue(options: Option<&FmirrorOptions>) -> Option<i32> {
    options.filter(|options| options.is_async != 0).map(|options| options.queue)
}

fn access(number: i32) -> Result<Access> {
    match number {
        FMIRROR_READWRITE => Ok(Access::ReadWrite),
        FMIRROR_READ => Ok(Access::Read),
        FMIRROR_WRITE => Ok(Access::Write),
        other => {
            bail!(InvalidArgument, "access is {other}; give mirror_read, mirror_write or mirror_readwrite")
        }
    }
}

fn pointers(number: i32) -> Result<Pointers> {
    match number {
        FMIRROR_POINTERS_ALL => Ok(Pointers::All),
        FMIRROR_POINTERS_VALID => Ok(Pointers::Valid),
        FMIRROR_POINTERS_INNER => Ok(Pointers::Inner),
        other => bail!(InvalidArgument, "pointers is {other}; give mirror_all, mirror_valid or mirror_inner"),
    }
}

pub(super) fn checked(
    verb: Verb,
    options: Option<&FmirrorOptions>,
    extras: Option<&FmirrorExtras>,
    lists: Option<&FmirrorLists>,
) -> Result<verbs::Options> {
    let mut checked = verbs::Options { queue: queue(options), ..verbs::Options::default() };
    match options {
        Some(options) if matches!(verb, Verb::SyncDevice | Verb::SyncHost) => {
            checked = verbs::Options { access: access(options.access)?, ..verbs::Options::default() };
            checked.selection = selection(Some(options).filter(|_| lists.is_some()))?;
        }
        Some(options) => {
            // SAFETY: the header requires each string to be null or a C string.
            let text = |paths, is_used| if is_used { unsafe { string(paths) } } else { Ok("") };
            let selects = verb != Verb::Delete && (verb != Verb::Attach || lists.is_some());
            let creates = matches!(verb, Verb::Copyin | Verb::Attach);
            checked.selection = Selection::parse(
                text(options.skip, selects)?,
                text(options.only, selects)?,
                text(options.create, creates)?,
            )?;
            checked.publish = match options.publish {
                FMIRROR_PUBLISH_ALL => Publish::All,
                FMIRROR_PUBLISH_ROOT => Publish::Root,
                other => bail!(InvalidArgument, "publish is {other}; give mirror_all or mirror_root"),
            };
            checked.arrays_only = options.arrays_only != 0;
            checked.finalize = options.finalize != 0;
        }
        None => {}
    }
    if let Some(extras) = extras {
        checked.if_present = extras.if_present != 0;
        checked.selection.pointers = if verb.enters() { pointers(extras.pointers)? } else { Pointers::All };
    }
    // SAFETY: the header requires each string to be null or a C string.
    let text = |paths| unsafe { string(paths) };
    match lists {
        Some(lists) if verb.enters() => {
            let owners = [text(lists.input)?, text(lists.output)?, text(lists.scratch)?];
            checked.selection.owners = Owners::parse(owners, text(lists.attach)?)?;
        }
        Some(lists) if verb == Verb::Attach => {
            checked.keep = Some(Selection::parse("", text(lists.keep)?, "")?).filter(Selection::has_only);
        }
        _ => {}
    }
    Ok(checked)
}
