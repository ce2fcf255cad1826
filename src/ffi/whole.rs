//! The calls on whole objects. Each takes an object or, if that is null, the names of Fortran modules.

use super::boundary::{guard, required, set_text, string};
use super::object::{self, FmirrorObject};
use super::options::{self, FmirrorOptions};
use crate::diagnostics::difference::Tolerance;
use crate::error::{Result, Status, bail};
use crate::host::allocation::ifx;
use crate::verbs::{
    self,
    whole::{self, Whole},
};
use std::ffi::{CStr, OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// What `fmirror_compare` adds to a check. All zeros, or a null pointer to it, adds nothing.
#[repr(C)]
pub struct FmirrorComparison {
    /// A file of `fmirror_save` and the object's name there, to compare with in place of the host; or null.
    pub file: *const c_char,
    pub name: *const c_char,
    pub rtol: f64,
    pub atol: f64,
    /// Non-zero if those two are given.
    pub has_tolerance: i32,
}

/// # Safety
/// `modules` must be null or a C string.
unsafe fn subject<'a>(object: Option<&FmirrorObject>, modules: *const c_char) -> Result<Whole<'a>> {
    if modules.is_null() {
        object::checked(object).map(|object| Whole::Object(object.into()))
    } else {
        // SAFETY: passed on to the caller.
        unsafe { string(modules) }.map(Whole::Modules)
    }
}

/// # Safety
/// `file` must be null or a C string.
unsafe fn path<'a>(file: *const c_char) -> Result<&'a Path> {
    // SAFETY: passed on to the caller.
    let name = required((!file.is_null()).then(|| unsafe { CStr::from_ptr(file) }), "file")?;
    Ok(Path::new(OsStr::from_bytes(name.to_bytes())))
}

/// Writes the object and all that it reaches as one message. It takes `skip` and `only`.
/// `room` is called once, with `context` and the message's length, and returns so many bytes or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_pack(
    object: Option<&FmirrorObject>,
    modules: *const c_char,
    options: Option<&FmirrorOptions>,
    room: Option<unsafe extern "C" fn(context: *mut c_void, length: usize) -> *mut c_void>,
    context: *mut c_void,
) -> Status {
    // SAFETY: the header requires C strings, and that `room` gives what it is asked for.
    guard(|| unsafe {
        let room = required(room, "room")?;
        let paths = match options {
            Some(options) => [string(options.skip)?, string(options.only)?],
            None => [""; 2],
        };
        whole::pack(&subject(object, modules)?, paths, |len| match room(context, len) {
            buffer if buffer.is_null() => {
                bail!(OutOfMemory, "the host has no room for a buffer of {len} bytes; pack less (skip, only)")
            }
            buffer => Ok(std::slice::from_raw_parts_mut(buffer.cast(), len)),
        })
    })
}

/// Gives the object the values of a message. The targets of C pointers that do not fit come from `malloc`, and the old ones stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_unpack(
    object: Option<&FmirrorObject>,
    modules: *const c_char,
    bytes: *const c_void,
    length: usize,
) -> Status {
    // SAFETY: the header requires a C string, and so many bytes.
    guard(|| unsafe {
        let bytes = if bytes.is_null() { &[] } else { std::slice::from_raw_parts(bytes.cast(), length) };
        whole::unpack(&subject(object, modules)?, bytes)
    })
}

/// Stores the object in an HDF5 file, under a name that may be null. It takes `skip` and `only`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_save(
    object: Option<&FmirrorObject>,
    modules: *const c_char,
    options: Option<&FmirrorOptions>,
    file: *const c_char,
    name: *const c_char,
) -> Status {
    // SAFETY: the header requires C strings.
    guard(|| unsafe {
        whole::save(&subject(object, modules)?, &options::selection(options)?, path(file)?, string(name)?)
    })
}

/// As `fmirror_unpack`, from a file of `fmirror_save`. It takes `skip` and `only`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_load(
    object: Option<&FmirrorObject>,
    modules: *const c_char,
    options: Option<&FmirrorOptions>,
    file: *const c_char,
    name: *const c_char,
) -> Status {
    // SAFETY: the header requires C strings.
    guard(|| unsafe {
        whole::load(&subject(object, modules)?, &options::selection(options)?, path(file)?, string(name)?)
    })
}

/// As `fmirror_check_paths`, with tolerances or against a file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_compare(
    object: Option<&FmirrorObject>,
    modules: *const c_char,
    options: Option<&FmirrorOptions>,
    comparison: Option<&FmirrorComparison>,
    differences: Option<&mut usize>,
) -> Status {
    // SAFETY: the header requires C strings.
    guard(|| unsafe {
        let (count, selection) = (required(differences, "differences")?, options::selection(options)?);
        let tolerance = comparison
            .filter(|given| given.has_tolerance != 0)
            .map(|given| Tolerance { relative: given.rtol, absolute: given.atol });
        if tolerance.is_some_and(|given| !(given.relative >= 0.0 && given.absolute >= 0.0)) {
            bail!(InvalidArgument, "mirror_check: a tolerance is negative or NaN; give zero or more");
        }
        let lines = match (subject(object, modules)?, comparison) {
            (subject, Some(given)) if !given.file.is_null() => whole::check_against(
                &subject,
                &selection,
                path(given.file)?,
                string(given.name)?,
                tolerance.unwrap_or_default(),
            ),
            (_, Some(given)) if !given.name.is_null() => {
                bail!(InvalidArgument, "mirror_check: name is that of an object in a file; give file too")
            }
            (Whole::Object(object), _) => verbs::check(&object, selection, tolerance),
            (Whole::Modules(modules), _) => verbs::modules::check(modules, &selection, tolerance),
        }?;
        *count = lines.len();
        set_text(lines.iter().flat_map(|line| [line, "\n"]).collect());
        Ok(())
    })
}

/// For the Fortran module under ifx, whose `allocate` only that module can call.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_fortran_allocator(
    obtain: Option<extern "C" fn(bytes: usize) -> usize>,
    release: Option<unsafe extern "C" fn(descriptor: *mut usize)>,
) {
    obtain.zip(release).into_iter().for_each(|(obtain, release)| ifx::set_allocator(obtain, release));
}
