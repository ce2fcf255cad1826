//! A directive, in terms that all runtimes share.

use std::ops::Range;

/// The kind of a directive. `wrappers/wrapper.h` lists these in the same order, and the next too.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "the wrappers make these")]
pub enum Construct {
    Launch,
    Region,
    Enter,
    Exit,
    Update,
}

/// Whose map list a directive has. The first two are GCC's.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "the wrappers make these")]
pub enum EntryPoints {
    OpenAcc,
    OpenMp,
    Llvm,
    Nvidia,
}

pub struct Directive {
    pub construct: Construct,
    pub entry_points: EntryPoints,
    /// `None` for the current one.
    pub device: Option<usize>,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Data,
    /// The descriptor of the data before it.
    Descriptor,
    /// A link to attach or to detach.
    Link,
    /// A variable that points at the entry before it.
    Variable,
    /// A record, of which this many members follow.
    Group(usize),
    UseDevice,
    Other,
}

/// One entry of a map list. A clause of the source gives several.
#[derive(Clone)]
pub struct Clause {
    pub role: Role,
    pub range: Range<usize>,
    /// The link through which the directive names the data.
    pub word: Option<usize>,
    pub to: bool,
    pub from: bool,
    pub always: bool,
    /// On an exit it ends all counts. Elsewhere the data must be present.
    pub is_forced: bool,
    /// A mapper adds its allocatable components.
    pub is_deep: bool,
}

/// What the runtime gets of an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Dropped,
    WithoutAlways,
    /// It gets the bytes at this address in place of the program's.
    Replaced(usize),
    /// Whatever it was, it now copies to the device the bytes that have this address and length.
    Copied(usize, usize),
}

impl Clause {
    #[inline(always)]
    pub fn new(role: Role, range: Range<usize>) -> Self {
        // An absent optional argument has a null address.
        let role = if range.start == 0 || range.is_empty() { Role::Other } else { role };
        let [to, from, always, is_forced, is_deep] = [false; 5];
        Clause { role, range, word: None, to, from, always, is_forced, is_deep }
    }
}

impl EntryPoints {
    pub fn is_gcc(self) -> bool {
        matches!(self, EntryPoints::OpenAcc | EntryPoints::OpenMp)
    }

    /// NVIDIA's OpenMP directives use its OpenACC runtime.
    pub fn is_openmp(self) -> bool {
        matches!(self, EntryPoints::OpenMp | EntryPoints::Llvm)
    }
}

impl Construct {
    pub fn name(self) -> &'static str {
        match self {
            Construct::Launch => "a kernel",
            Construct::Region => "a data region",
            Construct::Enter => "enter data",
            Construct::Exit => "exit data",
            Construct::Update => "an update directive",
        }
    }
}
