//! Which component a mirrored byte belongs to.

use crate::host::walk::{HostGraph, Link};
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
    /// During a copyout the table's links have let go, and only the call's graph knows. Its targets rise.
    graph: Option<(&'a HostGraph, Vec<&'a Link>)>,
}

impl<'a> Components<'a> {
    pub fn new(table: &'a Table, graph: Option<&'a HostGraph>) -> Self {
        let with_targets = |graph: &'a HostGraph| {
            let mut targets = Vec::from_iter(graph.targets());
            targets.sort_by_key(|link| (link.region.start, link.region.len));
            (graph, targets)
        };
        Components { table, graph: graph.map(with_targets) }
    }

    fn in_graph(&self, address: usize) -> Option<(&'a HostGraph, &'a Link)> {
        let (graph, targets) = self.graph.as_ref()?;
        let before = &targets[..targets.partition_point(|link| link.region.start <= address)];
        Some((graph, before.iter().rfind(|link| link.region.contains(address))?))
    }

    /// `None` for padding and descriptors.
    pub fn at(&self, address: usize) -> Option<Component> {
        let link = self.table.link_to(address).or_else(|| Some(self.in_graph(address)?.1))?;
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
        let address = component.range.start;
        match self.in_graph(address).filter(|_| self.table.link_to(address).is_none()) {
            Some((graph, link)) => graph.path_within(link, address, component.ty),
            None => self.table.path_to(address, Some(component.ty), true),
        }
    }
}
