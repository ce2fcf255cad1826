//! Functions of the program's runtimes, found at run time so that one binary serves every compiler.

use libloading::os::unix::{Library, RTLD_NOW};
use std::ffi::{CStr, OsStr, c_void};
use std::mem::ManuallyDrop;

/// Libraries, which are asked in turn.
pub struct Symbols(Vec<*mut c_void>);

impl Symbols {
    /// Whatever the program itself would call.
    pub fn global() -> Self {
        Symbols(vec![Library::this().into_raw()])
    }

    /// One library, and only if the program has loaded it.
    pub fn of_loaded(name: impl AsRef<OsStr>) -> Option<Self> {
        Self::of_several([name])
    }

    /// Those of the libraries that the program has loaded, if there are any.
    pub fn of_several(names: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Option<Self> {
        // SAFETY: with RTLD_NOLOAD no initialiser runs.
        let open = |name: &OsStr| unsafe { Library::open(Some(name), RTLD_NOW | libc::RTLD_NOLOAD) }.ok();
        let handles =
            Vec::from_iter(names.into_iter().filter_map(|name| Some(open(name.as_ref())?.into_raw())));
        (!handles.is_empty()).then_some(Symbols(handles))
    }

    /// # Safety
    /// `F` must be the function's type.
    pub unsafe fn get<F: Copy>(&self, name: &CStr) -> Option<F> {
        self.0.iter().find_map(|&handle| {
            // SAFETY: passed on to the caller; the library is never unloaded.
            unsafe { ManuallyDrop::new(Library::from_raw(handle)).get::<F>(name) }.ok().map(|symbol| *symbol)
        })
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
            pub fn load(symbols: &$crate::backend::symbols::Symbols) -> std::result::Result<Self, &'static str> {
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
