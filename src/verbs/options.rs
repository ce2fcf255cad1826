//! The optional arguments of the verbs.

use crate::host::walk::Selection;
use crate::plan::parents::Parent;
use crate::run::walk::Extent;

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

#[derive(Clone, Default)]
pub struct Options {
    pub selection: Selection,
    /// For an attach: as `only`, the reallocated arrays that keep their values on the device.
    pub keep: Option<Selection>,
    pub publish: Publish,
    pub arrays_only: bool,
    pub finalize: bool,
    pub access: Access,
    pub if_present: bool,
    /// The call ends once it has its plan, so that a call on modules finds its errors before anything moves.
    pub only_plans: bool,
    /// An OpenACC queue number.
    pub queue: Option<i32>,
    /// The links that must come to point at the object, if they are known.
    pub parents: Option<Vec<Parent>>,
}

impl Options {
    /// For an update or a copyout.
    pub(super) fn extent(&self) -> Extent {
        if self.copies_everything() { Extent::Whole } else { Extent::Parts }
    }

    pub(super) fn copies_everything(&self) -> bool {
        !self.arrays_only && self.selection.takes_everything()
    }
}
