//! The calls. Each is the Fortran call of the same name.

use super::boundary::{guard, required, set_text, string};
use super::object::{self, FmirrorObject};
use super::options::{self, FmirrorExtras, FmirrorLists, FmirrorOptions};
use super::whole::fmirror_compare;
use crate::error::{Status, bail};
use crate::hooks;
use crate::verbs::{self, Verb};
use std::ffi::{c_char, c_void};

/// Makes the call that `verb` numbers, a `FmirrorVerb`, with more options. With `modules` there, `object` is not read.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_call(
    verb: i32,
    object: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
    extras: Option<&FmirrorExtras>,
) -> Status {
    fmirror_call_with_lists(verb, object, options, extras, None)
}

/// The same with more lists of paths. If `lists` is not null, an attach and the syncs also take `skip` and `only`.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_call_with_lists(
    verb: i32,
    object: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
    extras: Option<&FmirrorExtras>,
    lists: Option<&FmirrorLists>,
) -> Status {
    guard(|| {
        let Some(verb) = Verb::numbered(verb) else { bail!(InvalidArgument, "there is no verb {verb}") };
        if verb.enters() {
            // An object that was linked without the C library's start files does not announce itself.
            hooks::install();
        }
        let scope = lists.map(|lists| lists.scope).filter(|&scope| scope != 0 && verb.enters());
        if let Some(FmirrorExtras { modules, .. }) = extras.filter(|extras| !extras.modules.is_null()) {
            // SAFETY: the header requires a C string.
            let modules = unsafe { string(*modules) }?;
            verbs::modules::on_modules(verb, modules, options::checked(verb, options, extras, lists)?)?;
            scope.into_iter().for_each(|scope| verbs::scope::add_modules(scope, verb, modules));
            return Ok(());
        }
        let object = object::checked(object)?;
        verbs::on_object(verb, &object, options::checked(verb, options, extras, lists)?)?;
        scope.map_or(Ok(()), |scope| verbs::scope::add_object(scope, verb, &object))
    })
}

/// A number for `scope` that no other has. It takes no memory until it is used.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_scope_new() -> u64 {
    verbs::scope::new()
}

/// Gives each object of a scope its copyout, or its delete if it was created, last first.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_scope_close(scope: u64) -> Status {
    guard(|| verbs::scope::close(scope))
}

/// Mirrors the object and all that it reaches.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_copyin(object: Option<&FmirrorObject>, options: Option<&FmirrorOptions>) -> Status {
    fmirror_call(Verb::Copyin as i32, object, options, None)
}

/// As `fmirror_copyin`, but plain data gets storage only.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_create(object: Option<&FmirrorObject>, options: Option<&FmirrorOptions>) -> Status {
    fmirror_call(Verb::Create as i32, object, options, None)
}

/// Copies host values to the device, following any change of structure.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_update_device(
    object: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
) -> Status {
    fmirror_call(Verb::UpdateDevice as i32, object, options, None)
}

/// Copies device values to the host.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_update_host(
    object: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
) -> Status {
    fmirror_call(Verb::UpdateHost as i32, object, options, None)
}

/// Follows a change of structure, and copies only new blocks.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_attach(object: Option<&FmirrorObject>, options: Option<&FmirrorOptions>) -> Status {
    fmirror_call(Verb::Attach as i32, object, options, None)
}

/// Counts down; what loses its last holder is copied back and freed.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_copyout(
    object: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
) -> Status {
    fmirror_call(Verb::Copyout as i32, object, options, None)
}

/// As `fmirror_copyout`, without the copy. Does nothing if the object is absent.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_delete(object: Option<&FmirrorObject>, options: Option<&FmirrorOptions>) -> Status {
    fmirror_call(Verb::Delete as i32, object, options, None)
}

/// Copies what is stale on the device; a declared write then makes the other side stale.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_sync_device(
    object: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
) -> Status {
    fmirror_call(Verb::SyncDevice as i32, object, options, None)
}

/// Copies what is stale on the host; a declared write then makes the other side stale.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_sync_host(
    object: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
) -> Status {
    fmirror_call(Verb::SyncHost as i32, object, options, None)
}

/// Copies on the device, between objects of one type and shape.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_memcpy(
    to: Option<&FmirrorObject>,
    from: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
) -> Status {
    guard(|| {
        verbs::memcpy(
            &object::checked(to)?,
            &object::checked(from)?,
            &Default::default(),
            options::queue(options),
        )
    })
}

/// As `fmirror_memcpy`, and it takes `skip` and `only`.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_memcpy_paths(
    to: Option<&FmirrorObject>,
    from: Option<&FmirrorObject>,
    options: Option<&FmirrorOptions>,
) -> Status {
    guard(|| {
        verbs::memcpy(
            &object::checked(to)?,
            &object::checked(from)?,
            &options::selection(options)?,
            options::queue(options),
        )
    })
}

/// Makes a device-only array, and gives the host address that names it. The host must not touch it.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_allocate(
    element_size: usize,
    count: usize,
    address: Option<&mut *mut c_void>,
) -> Status {
    guard(|| {
        let address = required(address, "address")?;
        *address = match element_size.checked_mul(count) {
            None => bail!(OutOfMemory, "mirror_allocate: the size overflows; check the bounds"),
            Some(0) => std::ptr::dangling_mut::<u128>().cast(),
            Some(len) => verbs::allocate(len)? as *mut c_void,
        };
        Ok(())
    })
}

/// Frees a whole array from `fmirror_allocate`.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_deallocate(address: *mut c_void, bytes: usize) -> Status {
    guard(|| verbs::deallocate(address as usize..(address as usize).saturating_add(bytes)))
}

/// Waits for the queue in `options`, or for all.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_wait(options: Option<&FmirrorOptions>) -> Status {
    guard(|| verbs::wait(options::queue(options)))
}

/// Sets `present` to 1 or 0.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_is_present(object: Option<&FmirrorObject>, present: Option<&mut i32>) -> Status {
    guard(|| {
        *required(present, "present")? = verbs::is_present(object::checked(object)?.view())?.into();
        Ok(())
    })
}

/// Gives the device address of the first element, or null if the object is absent.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_deviceptr(
    object: Option<&FmirrorObject>,
    address: Option<&mut *mut c_void>,
) -> Status {
    guard(|| {
        *required(address, "address")? =
            verbs::locate(object::checked(object)?.view())?.unwrap_or(0) as *mut c_void;
        Ok(())
    })
}

/// Counts the components that differ between host and device; `fmirror_text` then has a line for each.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_check(object: Option<&FmirrorObject>, differences: Option<&mut usize>) -> Status {
    // SAFETY: there is no string.
    unsafe { fmirror_check_paths(object, std::ptr::null(), None, differences) }
}

/// As `fmirror_check`, for the variables of Fortran modules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_check_modules(
    modules: *const c_char,
    differences: Option<&mut usize>,
) -> Status {
    // SAFETY: passed on to the caller.
    unsafe {
        fmirror_check_paths(None, if modules.is_null() { c"".as_ptr() } else { modules }, None, differences)
    }
}

/// As `fmirror_check`, or with `modules` as `fmirror_check_modules`, and it takes `skip` and `only`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_check_paths(
    object: Option<&FmirrorObject>,
    modules: *const c_char,
    options: Option<&FmirrorOptions>,
    differences: Option<&mut usize>,
) -> Status {
    // SAFETY: passed on to the caller.
    unsafe { fmirror_compare(object, modules, options, None, differences) }
}

/// Describes one object, or with null everything, for `fmirror_text`.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_report(object: Option<&FmirrorObject>) -> Status {
    guard(|| {
        if object.is_some() { verbs::report(&[object::checked(object)?]) } else { verbs::report_all() }
            .map(set_text)
    })
}

/// As `fmirror_report`, for the variables of Fortran modules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_report_modules(modules: *const c_char) -> Status {
    // SAFETY: the header requires a C string.
    guard(|| verbs::modules::report(unsafe { string(modules) }?).map(set_text))
}

/// Chooses the GPU, from 0.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_set_device(number: i32) -> Status {
    guard(|| verbs::set_device(number))
}

/// Names the current device, such as "cuda 0 (NVIDIA H200), runtime libgomp", for `fmirror_text`.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_describe_device() -> Status {
    guard(|| verbs::describe_device().map(set_text))
}

/// Gives the totals of the current device.
#[unsafe(no_mangle)]
pub extern "C" fn fmirror_statistics(statistics: Option<&mut verbs::Statistics>) -> Status {
    guard(|| {
        *required(statistics, "statistics")? = verbs::statistics()?;
        Ok(())
    })
}
