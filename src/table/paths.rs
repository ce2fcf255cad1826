//! The Fortran path of an address, such as `model%b(3)%f`, for messages.

use super::{Root, Table};
use crate::host::walk::{BlockId, Link, describe_chain};
use crate::host::{Type, View};

/// A block can have very many holders, and the first few give as good a path as any.
const HOLDERS_TRIED: usize = 64;

fn view_of(link: &Link, root: Option<&Root>) -> View {
    root.map_or_else(|| link.view(), Root::view)
}

impl Table {
    /// The holder that names an address best: the widest, and among equals one that is a component.
    fn best_holder(&self, id: BlockId, address: usize) -> Option<(&Link, Option<&Root>)> {
        let holders = self.holders(id, address..address + 1).take(HOLDERS_TRIED);
        let named = holders.map(|holder| (self.link_of(holder), self.root_of(holder)));
        // A count on records ends the path, since pointers to them may lead in a circle.
        let rank = |(link, root): &(&Link, Option<&Root>)| {
            let is_counted_record = root.is_some_and(|root| root.count().is_some()) && !link.is_to_array();
            (link.region.len, link.is_allocatable(), is_counted_record, root.is_none())
        };
        named
            .filter(|(link, _)| link.ty.is_some())
            .reduce(|best, next| if rank(&next) > rank(&best) { next } else { best })
    }

    /// A root or a link whose target holds `address`.
    pub fn link_to(&self, address: usize) -> Option<&Link> {
        self.best_holder(self.containing(&(address..address + 1))?, address).map(|(link, _)| link)
    }

    fn holder_with_view(&self, address: usize) -> Option<(Link, View)> {
        let retired = || self.retired.iter().copied().find(|&id| self[id].range().contains(&address));
        let id = self.containing(&(address..address + 1)).or_else(retired)?;
        self.best_holder(id, address).map(|(link, root)| (link.clone(), view_of(link, root)))
    }

    /// The path of a mirrored object of type `ty` at `address`; `whole` if it is an array.
    pub fn path_to(&self, address: usize, ty: Option<&Type>, whole: bool) -> String {
        or_unnamed(describe_chain(address, ty, whole, |address| self.holder_with_view(address)))
    }

    pub fn path_to_link(&self, word: usize) -> String {
        self.path_to(word, None, false)
    }

    /// The path of the array at an address.
    pub fn path_to_array(&self, address: usize) -> String {
        self.path_to(address, self.holder_with_view(address).and_then(|(link, _)| link.ty), true)
    }
}

fn or_unnamed(path: String) -> String {
    if path == "..." { "x".to_owned() } else { path }
}
