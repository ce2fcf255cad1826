//! A variable of the program, as its debug information describes it.

use super::{Body, HostMemory, Member, Type, View};
use crate::error::{Result, error};

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub address: usize,
    /// An error if its type cannot be read.
    pub body: Result<Body>,
}

impl Variable {
    /// The bytes that it takes itself, without any target.
    pub fn size(&self) -> usize {
        self.body.clone().map_or(0, |body| Member::new("", 0, body).range().len())
    }

    /// Its values, or the target of an allocatable or a pointer; `None` if there is no target.
    pub fn values(&self) -> Result<Option<(View, &'static Type)>> {
        match self.body.as_ref().map_err(Clone::clone)? {
            Body::Inline(ty, view) => Ok(Some((View { first: self.address, ..view.clone() }, ty))),
            Body::Indirect(indirect) => {
                let mut footprint = Vec::from_iter(indirect.footprint(self.address));
                let is_readable = footprint.iter().all(|bytes| HostMemory::checked(bytes.clone()).is_some());
                footprint.sort_by_key(|bytes| bytes.start);
                let hull = footprint[0].start..footprint[footprint.len() - 1].end;
                // SAFETY: only the footprint is read, and that was just checked.
                let memory = is_readable.then(|| unsafe { HostMemory::new(hull) });
                let memory = memory.ok_or_else(|| error!(BadPointer, "its descriptor cannot be read"))?;
                let mut view = View::default();
                Ok(indirect.read(&memory, self.address, &mut view)?.map(|ty| (view, ty)))
            }
        }
    }
}
