//! The one place for pointer casts, and the text of the last call.

use crate::entry::catch;
use crate::error::{Result, Status, bail, error};
use std::cell::RefCell;
use std::ffi::{CStr, c_char};

thread_local!(static TEXT: RefCell<String> = const { RefCell::new(String::new()) });

#[inline]
pub fn guard(work: impl FnOnce() -> Result<()>) -> Status {
    match catch(work) {
        Ok(()) => Status::Ok,
        Err(error) => {
            set_text(error.message);
            error.status
        }
    }
}

pub fn set_text(text: String) {
    _ = TEXT.try_with(|cell| cell.replace(text));
}

pub fn required<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| error!(InvalidArgument, "the argument '{name}' is a null pointer"))
}

/// # Safety
/// `text` must be null or a C string.
pub unsafe fn string<'a>(text: *const c_char) -> Result<&'a str> {
    // SAFETY: passed on to the caller.
    match (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str()) {
        Some(Err(_)) => bail!(InvalidArgument, "a name or path is not valid text; use ASCII"),
        text => Ok(text.and_then(|text| text.ok()).unwrap_or("")),
    }
}

/// Copies this thread's last text, cut to fit and ended by a zero, and returns its full length.
/// The text is the message of the last failed call, or what a check, a report or a description gave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fmirror_text(buffer: *mut c_char, capacity: usize) -> usize {
    let copy = |text: &RefCell<String>| {
        let text = text.borrow();
        if let Some(room) = capacity.checked_sub(1).filter(|_| !buffer.is_null()) {
            let len = text.len().min(room);
            // SAFETY: the caller gives `capacity` writable bytes, and `len` is less.
            unsafe {
                buffer.copy_from_nonoverlapping(text.as_ptr().cast(), len);
                buffer.add(len).write(0);
            }
        }
        text.len()
    };
    TEXT.try_with(copy).unwrap_or(0)
}
