//! What `mirror_copyout` and `mirror_delete` let go of, for an object that is on the device.

use super::release::Ending;
use crate::error::{Result, bail};
use crate::host::walk::Link;
use crate::table::{BlockFlags, RootId, Table};

pub enum Exit {
    /// The object's count is above one, and only goes down.
    CountDown(RootId),
    /// With `stays`, the object is a record which is only part of an allocation: it stays, without what its links hold.
    Release { ending: Ending, stays: bool },
}

impl Exit {
    /// Whether every enter of the object has had its release by now.
    pub fn is_balanced(&self, table: &Table) -> bool {
        let Exit::Release { ending, .. } = self else { return true };
        matches!(ending.roots[..], [root] if table.root(root).count() == Some(1))
    }
}

/// `root` points at the object, and has its block. Unless the object has a `count`, its records must have their links.
pub fn plan(
    table: &Table,
    root: &Link,
    count: Option<RootId>,
    is_array: bool,
    finalize: bool,
) -> Result<Exit> {
    let id = root.block;
    let release =
        |roots, cuts, stays| Ok(Exit::Release { ending: Ending { roots, cuts, ..Ending::default() }, stays });
    match count {
        Some(count) if table.root(count).count() > Some(1) && !finalize => return Ok(Exit::CountDown(count)),
        Some(count) => return release(vec![count], Vec::new(), false),
        None if table.is_left_to_directives(id) => return release(Vec::new(), Vec::new(), false),
        None => {}
    }
    let span = root.region.range();
    let is_inside = |link: &Link| span.start <= link.region.start && link.region.range().end <= span.end;
    let links = table.holders(id, span.clone()).filter_map(|holder| table.link_id(holder));
    let cuts: Vec<_> = links.filter(|&at| is_inside(table.link(at)) && !span.contains(&at.1)).collect();
    let roots: Vec<_> =
        table.orphans_in(id, span.clone()).filter(|&orphan| is_inside(&table.root(orphan).link)).collect();
    let holders =
        cuts.iter().map(|&at| table.link(at)).chain(roots.iter().map(|&orphan| &table.root(orphan).link));
    if { holders }.any(|link| link.region.range() == span) {
        return release(roots, cuts, false);
    }
    if table[id].is(BlockFlags::DEVICE_ONLY) {
        bail!(InvalidArgument, "the array exists only on the device; free it with mirror_deallocate");
    }
    if root.is_to_array() {
        let path = table.path_to(span.start, root.ty, is_array);
        bail!(
            InvalidArgument,
            "{path}: it has no count of its own and is only part of an allocation; pass the whole"
        );
    }
    let own =
        table.links_in(id, &span).iter().filter(|link| link.is_followed() && root.region.contains(link.word));
    release(Vec::new(), own.map(|link| (id, link.word)).collect(), true)
}
