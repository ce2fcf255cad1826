//! The optional arguments of the verbs.

use crate::walk::Selection;

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Publish {
    #[default]
    All,
    Root,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Access {
    Read,
    Write,
    ReadWrite,
}

#[derive(Clone, Default)]
pub struct Options {
    pub selection: Selection,
    pub publish: Publish,
    pub arrays_only: bool,
    pub finalize: bool,
    /// An OpenACC queue number.
    pub queue: Option<i32>,
}

impl Options {
    pub(super) fn copies_everything(&self) -> bool {
        !self.arrays_only && self.selection.takes_everything()
    }
}
