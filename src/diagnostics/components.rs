//! Which component a mirrored byte belongs to.

use crate::host::walk::Owner;
use crate::host::{Body, Type};
use crate::table::Table;
use std::ops::Range;

/// An array of intrinsic type, or one such member of a record.
pub struct Component {
    pub range: Range<usize>,
    pub ty: &'static Type,
    pub is_in_record: bool,
}

pub struct Components<'a> {
    table: &'a Table,
}

impl<'a> Components<'a> {
    pub fn new(table: &'a Table) -> Self {
        Components { table }
    }

    /// `None` for padding, descriptors and what is `scratch`.
    pub fn at(&self, address: usize) -> Option<Component> {
        let byte = address..address + 1;
        let is_scratch = |id| !self.table.owned(id, &byte, |owner| owner == Owner::SCRATCH).is_empty();
        self.any_at(address)
            .filter(|_| !(self.table.has_owners && self.table.containing(&byte).is_some_and(is_scratch)))
    }

    fn any_at(&self, address: usize) -> Option<Component> {
        let link = self.table.link_to(address)?;
        let mut ty = link.ty?;
        if ty.is_intrinsic() {
            return Some(Component { range: link.region.range(), ty, is_in_record: false });
        }
        let mut offset =
            link.region.strided.as_ref().map_or(address - link.region.start, |view| view.locate(address).1);
        loop {
            let (member, inside) = ty.member_at(offset)?;
            let Body::Inline(inner, _) = &member.body else { return None };
            if inner.is_intrinsic() {
                let start = address - inside;
                return Some(Component {
                    range: start..start + member.range().len(),
                    ty: inner,
                    is_in_record: true,
                });
            }
            (ty, offset) = (inner, inside);
        }
    }

    pub fn path_to(&self, component: &Component) -> String {
        self.table.path_to(component.range.start, Some(component.ty), true)
    }
}
