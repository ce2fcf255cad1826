//! What a directive adds to a mirror: a count, a component that is not on the device yet, or a link.

use super::{Clause, Role};
use crate::error::Result;
use crate::host::Object;
use crate::host::walk::{Link, Region, Selection};
use crate::plan::parents;
use crate::plan::upload::Upload;
use crate::run::context::{self, DeviceContext, DeviceState};
use crate::table::{BlockFlags, Counting, LinkId, Subset};
use crate::verbs::Options;
use crate::verbs::steps::upload::upload;
use std::ops::Range;

/// The link in a mirrored record through which a clause names its data, if the host's descriptor agrees.
pub fn link_for(state: &DeviceState, clause: &Clause) -> Option<LinkId> {
    let table = &*state.table;
    let at = table.link_at(clause.word?).filter(|&at| !table.link(at).only_attaches())?;
    let (now, _) = table.link(at).on_host()?;
    (clause.role == Role::Empty || (now.is_followed() && now.region.meets(&clause.range))).then_some(at)
}

/// The word of a link whose target was freed, and that now leads to `range` on the host.
pub fn link_to_reallocated(range: &Range<usize>) -> Option<usize> {
    let is_candidate = |context: &&DeviceContext| {
        let table = context.table();
        table.has_retired() && table.find(range).is_none()
    };
    context::all().filter(is_candidate).find_map(|context| {
        let state = Some(context.lock_as_it_is()).filter(|state| !state.memory.is_mapped(range))?;
        let table = &*state.table;
        let points_there = |&at: &LinkId| {
            table.link(at).on_host().is_some_and(|(now, _)| now.is_followed() && now.region.meets(range))
        };
        table.links_to_retired_arrays().into_iter().find(points_there).map(|(_, word)| word)
    })
}

/// Makes one link on the device point where the host's does. With `bare`, a new target gets no values and no components.
pub fn attach(state: &mut DeviceState, at: LinkId, bare: bool) -> Result<()> {
    let table = &*state.table;
    let link = table.link(at);
    if link.only_attaches() {
        return Ok(());
    }
    if link.is_intact()
        && link.bounds.is_exact()
        && (!link.is_followed() || table[link.block].is(BlockFlags::LISTED))
    {
        return Ok(());
    }
    let Some((Link { ty: Some(ty), .. }, view)) = link.on_host() else { return Ok(()) };
    let Some(object) = Object::checked(view, ty) else {
        return Ok(());
    };
    let mut options =
        Options { parents: Some(Vec::from_iter(parents::named(table, at, &object)?)), ..Options::default() };
    options.selection.storage_only = bare;
    // The directives that follow bring the components, each with its count.
    if !ty.slots.is_empty() && table.containing(&object.span()).is_none() {
        options.selection = Selection::parse("*", "", "")?;
        options.selection.narrows_new_records = true;
    }
    state.reveal(&object.span())?;
    upload(state, &object, Upload::Attach, &options)
}

/// Adds a directive's count to mirrored memory. Returns the bytes that were not on the device.
pub fn count(state: &mut DeviceState, clause: &Clause, is_region: bool, brought: bool) -> Subset {
    let mut table = state.table.write();
    let Some(id) = table.find(&clause.range) else { return Subset::Nothing };
    let gained = table.unheld(id, &Region::dense(clause.range.clone()), Counting::All);
    table.count_directive(id, clause.range.clone(), is_region, brought);
    gained
}
