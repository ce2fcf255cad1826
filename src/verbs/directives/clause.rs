//! A directive or a routine, in terms that all runtimes share.

use crate::host::HostMemory;
use crate::host::memory::PAGE;
use std::ops::Range;

/// A routine counts as the directive that does the same.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Construct {
    Launch,
    Region,
    Enter,
    Exit,
    Update,
    /// A routine that only looks in the present table.
    Query,
    /// A routine that enters or removes the program's own device memory.
    Associate,
}

/// Whose map list a directive has. The first two are GCC's, and OpenACC's routines count as the first.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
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

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    Data,
    /// An array without elements.
    Empty,
    /// An address that the runtime translates if it is present, as for `use_device`.
    Address,
    /// The descriptor of the data beside it.
    Descriptor,
    /// A link to attach or to detach.
    Link,
    /// A variable that points at the entry before it.
    Variable,
    /// A record, of which this many members follow.
    Group(usize),
    /// A kind that no known compiler makes.
    Unknown(u64),
    /// It names no host memory that the runtime looks up.
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum IfAbsent {
    Map,
    /// `present`.
    Fail,
    /// `no_create` and `if_present`.
    Skip,
}

/// One entry of a map list. A clause of the source gives several.
#[derive(Clone, Debug)]
pub struct Clause {
    pub role: Role,
    pub range: Range<usize>,
    /// The link through which the directive names the data.
    pub word: Option<usize>,
    /// For a link or a variable: how far the named data lies from the address that it holds.
    pub bias: usize,
    pub to: bool,
    pub from: bool,
    pub always: bool,
    pub if_absent: IfAbsent,
    /// An exit that ends all counts.
    pub finalize: bool,
    /// The runtime would refuse it if it were present.
    pub must_be_absent: bool,
    /// It is `firstprivate`, or else the `copyin` of a whole variable. GCC's OpenACC lists both alike.
    pub may_be_private: bool,
    /// It is a component that the compiler has listed by itself.
    pub is_implicit: bool,
    /// The entries that the runtime puts in its place, from a mapper or an iterator.
    pub parts: Vec<Clause>,
}

/// What the runtime gets of an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Kept,
    Dropped,
    /// It only finds or allocates the memory, and neither copies nor checks anything.
    Allocated,
    /// It gets the bytes at this address in place of the program's.
    Replaced(usize),
    /// Whatever it was, it now copies to the device the bytes that have this address and length.
    Copied(usize, usize),
}

impl Clause {
    #[inline(always)]
    pub fn new(role: Role, start: usize, len: usize) -> Self {
        let role = match role {
            // An absent optional argument has a null address.
            _ if start < PAGE => Role::Other,
            Role::Data if len == 0 => Role::Empty,
            role => role,
        };
        Clause {
            role,
            range: start..start.saturating_add(len.max(1)),
            word: None,
            bias: 0,
            to: false,
            from: false,
            always: false,
            if_absent: IfAbsent::Map,
            finalize: false,
            must_be_absent: false,
            may_be_private: false,
            is_implicit: false,
            parts: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn must_be_present(&self) -> bool {
        self.if_absent == IfAbsent::Fail
    }

    /// Most entries of a launch are values, such as bounds, and name none.
    #[inline(always)]
    pub fn names_memory(&self) -> bool {
        self.role != Role::Other || !self.parts.is_empty()
    }

    /// What is copied for it: its parts, or else itself.
    pub fn pieces(&self) -> std::slice::Iter<'_, Clause> {
        if self.parts.is_empty() { std::slice::from_ref(self) } else { &self.parts }.iter()
    }

    /// The address that a link or a variable leads to.
    #[inline(always)]
    pub fn target(&self) -> Option<usize> {
        matches!(self.role, Role::Link | Role::Variable).then(|| {
            // SAFETY: the directive asks the runtime to read this word.
            unsafe { HostMemory::new(self.range.clone()) }.word(self.range.start).wrapping_add(self.bias)
        })
    }

    /// The memory that the runtime looks up for it, but for its parts.
    #[inline(always)]
    pub fn looked_up(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let byte = |address: usize| address..address.saturating_add(1);
        let own = (self.role != Role::Other).then(|| self.range.clone());
        [own, self.word.map(byte), self.target().map(byte)].into_iter().flatten()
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
            Construct::Query => "a routine that asks for a device address",
            Construct::Associate => "a routine that maps or unmaps device memory",
        }
    }
}
