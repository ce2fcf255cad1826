//! The optional arguments of the verbs.

use crate::host::walk::{BlockId, Selection};

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Publish {
    #[default]
    All,
    Root,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Access {
    Read,
    Write,
    #[default]
    ReadWrite,
}

/// What a call can do with columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Folding {
    /// It needs a link for every component that it reaches.
    Unfold,
    /// It moves all of their bytes.
    Keep,
    /// It sends all of a new object.
    Make,
}

#[derive(Clone, Default)]
pub struct Options {
    pub selection: Selection,
    pub publish: Publish,
    pub arrays_only: bool,
    pub finalize: bool,
    pub access: Access,
    pub if_present: bool,
    /// An OpenACC queue number.
    pub queue: Option<i32>,
    /// For a directive: the link, by block and word, that must come to point at the object.
    pub parent: Option<(BlockId, usize)>,
}

impl Options {
    /// What an update or a copyout with these options can do with columns.
    pub(super) fn folding(&self) -> Folding {
        if self.copies_everything() { Folding::Keep } else { Folding::Unfold }
    }

    pub(super) fn copies_everything(&self) -> bool {
        !self.arrays_only && self.selection.takes_everything()
    }
}
