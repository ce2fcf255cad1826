//! What `mirror_copyout` and `mirror_delete` let go of, for an object that is on the device.

use crate::error::{Result, bail};
use crate::host::Object;
use crate::host::walk::{BlockId, Link};
use crate::run::context::ContextGuard;
use crate::table::{Block, LinkId, RootId};

pub enum Exit {
    /// The object's count is above one, and only goes down.
    CountDown(RootId),
    /// These roots end, and these links become unallocated.
    Release { roots: Vec<RootId>, cuts: Vec<LinkId>, stays: bool },
}

/// `stays` means that the object is a record which is only part of an allocation: it stays, without what its links hold.
pub fn plan(guard: &ContextGuard, id: BlockId, object: &Object, finalize: bool) -> Result<Exit> {
    let mut root = Link::to_object(object)?;
    root.block = id;
    // A directive's count will outlast this one, and keeps the records without their arrays.
    if guard.table().has_shared_columns() {
        guard.table_mut().unfold();
    }
    let table = guard.table();
    match table.count_of(&root) {
        Some(count) if table.root(count).count() > Some(1) && !finalize => return Ok(Exit::CountDown(count)),
        Some(count) => return Ok(Exit::Release { roots: vec![count], cuts: Vec::new(), stays: false }),
        None if table.is_left_to_directives(id) => {
            return Ok(Exit::Release { roots: Vec::new(), cuts: Vec::new(), stays: false });
        }
        None => {}
    }
    drop(table);
    guard.table_mut().unfold();
    let table = guard.table();
    let span = object.span();
    let is_inside = |link: &Link| span.start <= link.region.start && link.region.range().end <= span.end;
    let links = table.holders(id, span.clone()).filter_map(|holder| table.link_id(holder));
    let cuts: Vec<_> = links.filter(|&at| is_inside(table.link(at)) && !span.contains(&at.1)).collect();
    let roots: Vec<_> =
        table.orphans_in(id, span.clone()).filter(|&orphan| is_inside(&table.root(orphan).link)).collect();
    let holders =
        cuts.iter().map(|&at| table.link(at)).chain(roots.iter().map(|&orphan| &table.root(orphan).link));
    if { holders }.any(|link| link.region.range() == span) {
        return Ok(Exit::Release { roots, cuts, stays: false });
    }
    if table[id].is(Block::DEVICE_ONLY) {
        bail!(InvalidArgument, "the array exists only on the device; free it with mirror_deallocate");
    }
    if root.is_to_array() {
        let path = table.path_to(span.start, root.ty, object.is_array());
        bail!(
            InvalidArgument,
            "{path}: it has no count of its own and is only part of an allocation; pass the whole"
        );
    }
    let own =
        table.links_in(id, &span).iter().filter(|link| link.is_followed() && root.region.contains(link.word));
    Ok(Exit::Release { roots: Vec::new(), cuts: own.map(|link| (id, link.word)).collect(), stays: true })
}
