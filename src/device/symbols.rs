//! Functions of the program's runtimes, found at run time so that one binary serves every compiler.

use libloading::os::unix::{Library, RTLD_NOW};
use std::ffi::{CStr, c_void};
use std::mem::ManuallyDrop;

#[derive(Clone, Copy)]
pub struct Symbols(*mut c_void);

impl Symbols {
    /// Whatever the program itself would call.
    pub fn global() -> Self {
        Symbols(Library::this().into_raw())
    }

    /// One library, and only if the program has loaded it.
    pub fn of_loaded(name: impl AsRef<std::ffi::OsStr>) -> Option<Self> {
        // SAFETY: with RTLD_NOLOAD no initialiser runs.
        let library = unsafe { Library::open(Some(name.as_ref()), RTLD_NOW | libc::RTLD_NOLOAD) }.ok()?;
        Some(Symbols(library.into_raw()))
    }

    /// # Safety
    /// `F` must be the function's type.
    pub unsafe fn get<F: Copy>(self, name: &CStr) -> Option<F> {
        // SAFETY: passed on to the caller; the library is never unloaded.
        unsafe { ManuallyDrop::new(Library::from_raw(self.0)).get::<F>(name) }.ok().map(|symbol| *symbol)
    }
}

/// Declares a table of C functions and its loader. Those that follow no pointer are declared safe.
macro_rules! function_table {
    ($(#[$doc:meta])* $table:ident { $($name:ident: $ty:ty,)* }) => {
        $(#[$doc])*
        #[allow(non_snake_case)]
        #[derive(Clone, Copy)]
        pub struct $table { $(pub $name: $ty,)* }

        impl $table {
            /// The error is the first function that is missing.
            pub fn load(symbols: $crate::device::symbols::Symbols) -> std::result::Result<Self, &'static str> {
                Ok($table { $($name: {
                    let name = std::ffi::CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes()).map_err(|_| stringify!($name))?;
                    // SAFETY: the type is the one that the function's specification gives.
                    unsafe { symbols.get(name) }.ok_or(stringify!($name))?
                },)* })
            }
        }
    };
}

pub(crate) use function_table;
