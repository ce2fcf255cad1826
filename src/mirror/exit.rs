//! `mirror_copyout` and `mirror_delete`: count down, and free what loses its last holder.

use super::Options;
use super::block::{Block, RootKey};
use super::download::Download;
use super::site::Turn;
use super::survey::{not_mirrored, root_of};
use crate::error::{Result, bail};
use crate::layout::Object;
use crate::plan::{BlockId, Link, Plan};
use std::ops::Range;

impl Turn {
    pub fn exit(&mut self, object: &Object, copy: bool, options: &Options) -> Result<()> {
        let (site, mut root) = (self.site, root_of(object)?);
        let Some(id) = site.books.read().find(&object.span()) else {
            return if copy { Err(not_mirrored(object)) } else { Ok(()) };
        };
        root.block = id;
        let key = RootKey::of(&root);
        let count = site.books.read().mirror(id, &key).map(|mirror| mirror.count);
        if count.is_some_and(|count| count > 1) && !options.finalize {
            options.selection.validate(object.ty()?)?;
            site.books.write()[id].rare_mut().mirrors.entry(key).and_modify(|mirror| mirror.count -= 1);
            return Ok(());
        }
        if let Some(berth) = count.and_then(|_| self.free_berth(&root)) {
            if copy && !self.follow_route(object, crate::device::Direction::ToHost, options)? {
                self.download(&self.plan_download(object, options)?, Download::Everything, options)?;
            }
            return self.park(root, berth);
        }
        let plan = copy.then(|| self.plan_download(object, options)).transpose()?;
        // Orphaned records must not count as holders of what they share with this object.
        let orphans = site
            .books
            .write()
            .take_orphans(|books, orphan| copy && !books[orphan.link.block].links().is_empty());
        self.drop_holds(orphans)?;
        if count.is_some() {
            return self.let_go(vec![root], &[], plan.as_ref(), options, |block| {
                _ = block.rare_mut().mirrors.remove(&key)
            });
        }
        let links = self.links_into(id, &object.span());
        if !links
            .iter()
            .any(|&(holder, at)| site.books.read()[holder].links()[at].region.range() == object.span())
        {
            let books = site.books.read();
            if books[id].is(Block::DEVICE_ONLY) {
                bail!(InvalidArgument, "the array exists only on the device; free it with mirror_deallocate");
            }
            let path = books.path_to(root.region.start, root.ty, !object.view().dims.is_empty());
            bail!(
                InvalidArgument,
                "{path}: it has no count of its own and is only part of an allocation; pass the whole"
            );
        }
        let dropped =
            links.iter().map(|&(holder, at)| site.books.read()[holder].links()[at].clone()).collect();
        self.let_go(dropped, &links, plan.as_ref(), options, |_| {})
    }

    /// The links from outside `range` whose targets lie inside it.
    pub fn links_into(&self, id: BlockId, range: &Range<usize>) -> Vec<(BlockId, usize)> {
        let books = self.site.books.read();
        let mut links = books.referrers(id);
        links.retain(|&(holder, at)| {
            let link = &books[holder].links()[at];
            range.start <= link.region.start
                && link.region.range().end <= range.end
                && !range.contains(&link.word)
        });
        links
    }

    /// Drops holds, of which those at `cut` are links that become unallocated. With a plan, copies back first.
    /// `forget` sees the first hold's block once nothing can fail.
    pub fn let_go(
        &mut self,
        dropped: Vec<Link>,
        cut: &[(BlockId, usize)],
        plan: Option<&Plan>,
        options: &Options,
        forget: impl FnOnce(&mut Block),
    ) -> Result<()> {
        let (site, id) = (self.site, dropped[0].block);
        let mut books = site.books.write();
        let originals: Vec<_> = cut.iter().map(|&(holder, at)| books[holder].links()[at].clone()).collect();
        cut.iter().for_each(|&(holder, at)| books.disturb(holder).links_mut()[at].clear());
        let garbage = books.condemn(dropped);
        drop(books);
        let copied = plan.map_or(Ok(()), |plan| self.download(plan, Download::Unheld, options));
        let ready = copied
            .and_then(|()| self.prepare_sweep(&garbage))
            .and_then(|()| self.null_links(&site.books.read(), cut));
        let mut books = site.books.write();
        if ready.is_err() {
            books.pardon(garbage);
            cut.iter().zip(originals).for_each(|(&(holder, at), link)| books[holder].links_mut()[at] = link);
            return ready;
        }
        forget(&mut books[id]);
        drop(books);
        self.sweep(garbage)
    }
}
