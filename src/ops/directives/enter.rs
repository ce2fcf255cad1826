//! What a directive adds to a mirror: a count, a component that is not on the device yet, or a link.

use super::Clause;
use crate::context::ContextGuard;
use crate::copy::Upload;
use crate::error::Result;
use crate::layout::Object;
use crate::ops::Options;
use crate::ops::steps::upload::upload;
use crate::table::{Block, Counting, LinkId, Share};
use crate::walk::{Link, Region, Selection};

/// The link in a mirrored record through which a clause names its data, if the host's descriptor agrees.
pub fn link_for(guard: &ContextGuard, clause: &Clause) -> Option<LinkId> {
    let table = guard.table();
    let at = table.link_at(clause.word?)?;
    let (now, _) = table.link(at).on_host()?;
    (now.is_followed() && now.region.meets(&clause.range)).then_some(at)
}

/// Makes one link on the device point where the host's does. With `bare`, a new target gets no values and no components.
pub fn attach(guard: &mut ContextGuard, at: LinkId, bare: bool) -> Result<()> {
    let table = guard.table();
    let link = table.link(at);
    if link.is_followed() && table[link.block].is(Block::LISTED) && link.is_intact() {
        return Ok(());
    }
    let Some((Link { ty: Some(ty), .. }, view)) = link.on_host() else { return Ok(()) };
    let Some(object) = Object::checked(view, ty).filter(|object| !object.span().is_empty()) else {
        return Ok(());
    };
    let mut options = Options { parent: Some(at), ..Options::default() };
    options.selection.storage_only = bare;
    // The directives that follow bring the components, each with its count.
    if !ty.slots.is_empty() && table.containing(&object.span()).is_none() {
        options.selection = Selection::parse("*", "", "")?;
        options.selection.narrows_new_records = true;
    }
    drop(table);
    upload(guard, &object, Upload::Attach, &options)
}

/// Adds a directive's count to mirrored memory. Returns the bytes that were not on the device.
pub fn count(guard: &ContextGuard, clause: &Clause, is_region: bool, brought: bool) -> Share {
    let mut table = guard.table_mut();
    let Some(id) = table.find(&clause.range) else { return Share::Nothing };
    if table.columns(id).is_some() {
        table.unfold();
    }
    let gained = table.unheld(id, &Region::dense(clause.range.clone()), Counting::All);
    table.count_directive(id, clause.range.clone(), is_region, brought);
    gained
}
