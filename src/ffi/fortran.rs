//! Entry points for the Fortran module and generated headers: the compiler probe, `class(*)` arguments and registration.

use super::boundary::{guard, required, string};
use super::object::{self, FmirrorObject};
use super::types::{handle_of, key_of};
use crate::error::{Result, Status, error};
use crate::host::argument::Argument;
use crate::host::example::{self, Example};
use crate::host::parts::Parts;
use crate::host::probe::{self, Evidence};
use crate::host::{Format, Key, View, coarrays, explicit, unload};
use crate::{header, verbs};
use std::ffi::c_char;

/// Defines the procedures that take a `class(*)` argument. They cannot be `bind(c)`, so each rank has its
/// own external names, and the header leaves them out. Only nvfortran passes the last word.
/// `capture` describes the argument; `locate` and `find` are the short way for look-ups, which inner loops make.
macro_rules! for_rank {
    ($rank:literal, $capture:ident, $locate:ident, $find:ident) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $capture(
            object: &mut FmirrorObject,
            status: &mut Status,
            first: usize,
            hidden: usize,
        ) {
            // SAFETY: the Fortran module passes a live argument of this rank.
            *status = guard(|| unsafe { capture(object, Argument { first, hidden, rank: $rank }) });
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $locate(
            address: &mut usize,
            found: &mut i32,
            status: &mut Status,
            first: usize,
            hidden: usize,
        ) {
            *status = guard(|| {
                // SAFETY: the Fortran module passes a live argument of this rank.
                let located = verbs::locate(&unsafe { view_of(Argument { first, hidden, rank: $rank }) }?)?;
                (*address, *found) = (located.unwrap_or(0), located.is_some().into());
                Ok(())
            });
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $find(found: &mut i32, status: &mut Status, first: usize, hidden: usize) {
            *status = guard(|| {
                // SAFETY: the Fortran module passes a live argument of this rank.
                let view = unsafe { view_of(Argument { first, hidden, rank: $rank }) }?;
                *found = verbs::is_present(&view)?.into();
                Ok(())
            });
        }
    };
}

/// # Safety
/// The argument must be live.
#[inline(always)]
unsafe fn view_of(argument: Argument) -> Result<View> {
    let mut view = View::default();
    // SAFETY: passed on to the caller.
    header::check_fit(unsafe { argument.read(probe::probed()?, &mut view) }?)?;
    Ok(view)
}

for_rank!(0, fmirror_capture0_, fmirror_locate0_, fmirror_find0_);
for_rank!(1, fmirror_capture1_, fmirror_locate1_, fmirror_find1_);
for_rank!(2, fmirror_capture2_, fmirror_locate2_, fmirror_find2_);
for_rank!(3, fmirror_capture3_, fmirror_locate3_, fmirror_find3_);
for_rank!(4, fmirror_capture4_, fmirror_locate4_, fmirror_find4_);
for_rank!(5, fmirror_capture5_, fmirror_locate5_, fmirror_find5_);
for_rank!(6, fmirror_capture6_, fmirror_locate6_, fmirror_find6_);
for_rank!(7, fmirror_capture7_, fmirror_locate7_, fmirror_find7_);

/// # Safety
/// As for `Argument::decode`.
#[inline]
unsafe fn capture(object: &mut FmirrorObject, argument: Argument) -> Result<()> {
    let compiler = probe::probed()?;
    unload::forget_unloaded_types();
    // SAFETY: passed on to the caller.
    let decoded = unsafe { argument.decode(compiler) }.inspect_err(|_| {
        // SAFETY: as above.
        let (address, key) =
            unsafe { argument.without_bounds(compiler.format) }.unwrap_or((0, Key::Handle(0)));
        *object = FmirrorObject {
            address,
            type_handle: handle_of(key),
            rank: argument.rank,
            ..FmirrorObject::default()
        };
    })?;
    *object = FmirrorObject::describing(&decoded);
    Ok(())
}

/// Takes the probe's record and section; see `layout::probe`. The last two words are nvfortran's.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmirror_run_probe_(
    evidence: &[usize; 3],
    status: &mut Status,
    record: usize,
    section: usize,
    hidden: usize,
    next: usize,
) {
    // SAFETY: the Fortran module passes its probe objects, and its compiler's version as a C string.
    *status = guard(|| unsafe {
        let evidence = Evidence {
            record: evidence[0],
            storage: evidence[1],
            version: string(evidence[2] as *const c_char)?.to_owned(),
        };
        probe::run(
            &evidence,
            Argument { first: record, hidden, rank: 0 },
            Argument { first: section, hidden: next, rank: 2 },
        )
    });
}

/// Takes the probe's second record, before the probe runs; see `layout::parts`.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmirror_measure_parts_(record: &*const usize, bytes: &usize) {
    // SAFETY: the Fortran module passes the address and the size of a live record.
    let words = unsafe { std::slice::from_raw_parts(*record, bytes / 8) };
    guard(|| {
        probe::note_parts(Parts::new(words));
        Ok(())
    });
}

/// For the Fortran module: 1 once the compiler probe has succeeded, else 0.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_fortran_is_probed() -> i32 {
    probe::compiler().is_some().into()
}

/// For the Fortran module: fails if the procedure that calls this cannot read the bounds that `mirror_allocate` was given.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_fortran_check_bounds() -> Status {
    guard(|| coarrays::check_caller_is_like_the_module().map_err(|error| error.within("mirror_allocate")))
}

/// For the Fortran module: fails with this message, for an argument that only Fortran can check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_fortran_refuse(message: *const c_char) -> Status {
    // SAFETY: the header requires a C string.
    guard(|| Err(error!(InvalidArgument, "{}", unsafe { string(message) }?)))
}

/// For the Fortran module: `mirror_register`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_fortran_register(
    instance: Option<&FmirrorObject>,
    name: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the header requires a C string.
        let name = unsafe { string(name) }?;
        explicit::register(&object::checked(instance)?, name).map_err(|e| e.within("mirror_register"))
    })
}

/// For the Fortran module: `mirror_component`. `captured` is the status with which the component arrived.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_fortran_component(
    instance: Option<&FmirrorObject>,
    component: Option<&FmirrorObject>,
    captured: i32,
    name: *const c_char,
) -> Status {
    let lacks_bounds = captured != Status::Ok as i32;
    if lacks_bounds
        && (probe::compiler().is_none_or(|compiler| compiler.format != Format::Nvfortran)
            || component.is_none_or(|found| found.type_handle == 0))
    {
        return Status::InvalidArgument;
    }
    guard(|| {
        let FmirrorObject { address, type_handle, rank, .. } = *required(component, "component")?;
        let view = (!lacks_bounds)
            .then(|| object::checked(component))
            .transpose()?
            .map(|found| found.view().clone());
        let example = Example { address, key: key_of(type_handle)?, rank, view };
        // SAFETY: the header requires a C string.
        let name = unsafe { string(name) }?;
        example::add_by_example(probe::probed()?.format, &object::checked(instance)?, &example, name)
            .map_err(|e| e.within("mirror_component"))
    })
}

/// For the Fortran module: writes to `path` the C++ header for the types of `count` objects.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_fortran_header(
    objects: *const FmirrorObject,
    count: usize,
    path: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the Fortran module passes an array of this length, and a C string.
        let (objects, path) = unsafe { (std::slice::from_raw_parts(objects, count), string(path)?) };
        let types: Vec<_> =
            objects.iter().map(|one| object::checked(Some(one))?.ty()).collect::<Result<_>>()?;
        std::fs::write(path, header::header(&types, probe::probed()?.format))
            .map_err(|cause| error!(InvalidArgument, "{path} cannot be written: {cause}"))
    })
}

/// For a generated C++ header, at start-up: the layout that it has for one type.
#[unsafe(no_mangle)]
unsafe extern "C" fn fmirror_header_outline(file: *const c_char, outline: *const c_char) {
    guard(|| {
        // SAFETY: a generated header passes two C strings.
        let (file, outline) = unsafe { (string(file).unwrap_or("a header"), string(outline)?) };
        header::note_outline(file, outline);
        Ok(())
    });
}
