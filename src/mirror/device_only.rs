//! Arrays that exist only on the device. Their host addresses are reserved, but have no memory behind them.

use super::Options;
use super::block::Block;
use super::site::Turn;
use crate::error::{Result, bail};
use crate::plan::{Link, Position, Region, Rule};
use std::ops::Range;

fn unreserve(range: Range<usize>) {
    // SAFETY: the range is a reservation of `allocate`, which nothing uses any more.
    unsafe { libc::munmap(range.start as *mut _, range.len()) };
}

impl Turn {
    /// Returns the host address that names the array.
    pub fn allocate(&mut self, len: usize) -> Result<usize> {
        let (access, kind) = match self.site.is_shared() {
            true => (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS),
            false => (libc::PROT_NONE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE),
        };
        // SAFETY: a new anonymous mapping disturbs nothing.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), len, access, kind, -1, 0) };
        if start == libc::MAP_FAILED {
            bail!(
                OutOfMemory,
                "{len} bytes of addresses cannot be reserved; check the bounds, and ulimit -v"
            );
        }
        let range = start as usize..start as usize + len;
        self.place_reservation(range.clone()).inspect_err(|_| unreserve(range.clone()))?;
        Ok(range.start)
    }

    fn place_reservation(&mut self, range: Range<usize>) -> Result<()> {
        self.evict_parked()?;
        let books = self.site.books.read();
        // The system has just handed these addresses out, so any block there was freed on the host.
        let stale: Vec<_> = books.overlapping(range.clone()).collect();
        drop(books);
        self.unpublish(&stale, Vec::new());
        self.site.books.write().unlist(&stale);
        let new = self.place(
            vec![Block::new(range.clone(), 0, Block::DEEP | Block::DEVICE_ONLY)],
            &[],
            [Position::ROOT].into_iter(),
        )?;
        self.publish(new.iter().copied())
            .and_then(|()| self.poison_if_debugging(&new))
            .inspect_err(|_| self.release(&new))?;
        let mut books = self.site.books.write();
        books.list(&new);
        books[new[0]].hold(&Region::dense(range));
        Ok(())
    }

    /// Frees the array, and makes every mirrored link to it unallocated.
    pub fn deallocate(&mut self, span: Range<usize>) -> Result<()> {
        let site = self.site;
        let books = site.books.read();
        let is_whole = |block: &Block| block.is(Block::DEVICE_ONLY) && block.range() == span;
        let Some(id) = books.find(&span).filter(|&id| is_whole(&books[id])) else {
            bail!(
                InvalidArgument,
                "the pointer is not a whole array from mirror_allocate; use deallocate for others"
            );
        };
        let mut own = Link::null(0, None, Rule::EVERYTHING);
        (own.block, own.region) = (id, Region::dense(span.clone()));
        drop(books);
        let orphans = site.books.write().take_orphans(|_, orphan| orphan.link.block == id);
        self.drop_holds(orphans)?;
        let links = self.links_into(id, &span);
        let books = site.books.read();
        let linked = links.iter().map(|&(holder, at)| books[holder].links()[at].clone());
        let dropped = [own]
            .into_iter()
            .chain(linked)
            .chain(books[id].mirrors().map(|mirror| mirror.root.clone()))
            .collect();
        drop(books);
        self.let_go(dropped, &links, None, &Options::default(), |_| unreserve(span))
    }
}
