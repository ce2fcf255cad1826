//! The one error type, and the stable numbers that `stat` reports.

use std::fmt;

/// The outcome of a call. The numbers never change.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok = 0,
    /// An argument is null, out of range or cannot be trusted.
    InvalidArgument = 1,
    /// The layout of a type is not known.
    UnknownType = 2,
    /// A component could not be registered.
    Registration = 3,
    /// A component path is malformed or matches nothing.
    BadPath = 4,
    /// A pointer component is undefined or dangling.
    BadPointer = 5,
    /// The object, or a part of it, is not on the device.
    NotMirrored = 6,
    /// The object straddles the edge of memory that is already on the device.
    Overlap = 7,
    /// Two objects differ in type or shape, or a device link is damaged.
    Mismatch = 8,
    /// The device asked for does not exist.
    NoDevice = 9,
    /// Device, pinned or host memory ran out.
    OutOfMemory = 10,
    /// The driver or the runtime reported a fault.
    Device = 11,
    /// An environment variable has a bad value.
    Environment = 12,
    /// A documented limit was passed.
    Limit = 13,
    /// The compiler's descriptors are not in a known format.
    Compiler = 14,
    /// A defect in fmirror.
    Internal = 15,
    /// A warning, which FMIRROR_WARNINGS=error makes an error.
    Warning = 16,
    /// A file cannot be opened or written, or lacks the object.
    File = 17,
    /// A buffer or a file is cut, damaged or foreign.
    Damaged = 18,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub status: Status,
    pub message: String,
    pub detail: Option<Box<Detail>>,
}

/// What a caller may act on, beyond the status.
#[derive(Clone, Debug)]
pub enum Detail {
    /// What the message lists, for a call that joins the lists of several objects.
    BadPointers(Vec<BadPointer>),
    /// A pointer component led to it, so it may be one that was never set.
    ThroughPointer,
}

#[derive(Clone, Debug)]
pub struct BadPointer {
    pub path: String,
    /// Its path as `skip` takes it, and how many pointers have that one.
    pub skip: String,
    pub count: usize,
    pub cause: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Puts the component path, or the call's name, in front of the message.
    pub fn within(self, place: impl fmt::Display) -> Self {
        Error { message: format!("{place}: {}", self.message), ..self }
    }

    pub(crate) fn through_pointer(self, is_so: bool) -> Self {
        Error { detail: is_so.then(|| Box::new(Detail::ThroughPointer)), ..self }
    }

    /// As `within`, for a member of a type. A message about deep nesting would drown in the whole path.
    pub(crate) fn in_member(self, owner: &str, member: &str) -> Self {
        if self.message.len() > 200 { self } else { self.within(format!("{owner}%{member}")) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

macro_rules! error {
    ($status:ident, $($text:tt)*) => {
        $crate::error::Error { status: $crate::error::Status::$status, message: format!($($text)*), detail: None }
    };
}

macro_rules! bail {
    ($($error:tt)*) => { return Err($crate::error::error!($($error)*)) };
}

pub(crate) use {bail, error};
