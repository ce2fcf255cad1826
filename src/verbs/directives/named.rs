//! Finds out from the table what an entry of a directive names.

use super::rules::Named;
use super::{Clause, Construct, Directive, EntryPoints, Role, enter};
use crate::error::Result;
use crate::host::walk::{BlockId, LinkFlags, Rule, State};
use crate::run::context::DeviceState;
use crate::table::{BlockFlags, Table};

/// First it reveals the memory, and takes up an orphan that is needed.
pub fn find(state: &mut DeviceState, directive: &Directive, clause: &Clause) -> Result<Named> {
    if clause.role == Role::Other {
        return Ok(Named::Unmirrored);
    }
    clause.looked_up().try_for_each(|range| state.reveal(&range))?;
    clause.word.map_or(Ok(()), |word| state.reveal_links(&(word..word + 1)))?;
    let construct = directive.construct;
    let needs_it = matches!(construct, Construct::Update | Construct::Exit)
        || (clause.role == Role::Address && construct == Construct::Region)
        || clause.must_be_present();
    if needs_it && clause.role != Role::Empty {
        state.take_up(&clause.range)?;
    }
    let found = state.table.find(&clause.range).filter(|_| clause.role != Role::Empty);
    let Some(id) = found else { return Ok(outside_blocks(state, clause)) };
    if construct == Construct::Update || clause.always || state.table[id].range() != clause.range {
        state.reveal_links(&clause.range)?;
    }
    in_block(state, directive, clause, id)
}

fn in_block(state: &DeviceState, directive: &Directive, clause: &Clause, id: BlockId) -> Result<Named> {
    let table = &*state.table;
    let block = table[id];
    let is_foreign = block.is(BlockFlags::FOREIGN);
    if clause.role == Role::Variable && table.link_at(clause.range.start).is_none() {
        return Ok(Named::Unmirrored);
    }
    let is_descriptor = match clause.role {
        Role::Descriptor | Role::Link | Role::Variable | Role::Group(_) => true,
        Role::Data => {
            table.is_within_a_descriptor(id, &clause.range) && !is_a_record(table, directive, clause, id)
        }
        _ => false,
    };
    if is_descriptor {
        let link = table.link_at(clause.range.start).map(|at| table.link(at));
        let leads_to_foreign =
            link.is_some_and(|link| link.is_followed() && table[link.block].is(BlockFlags::FOREIGN));
        let is_counted =
            is_foreign && leads_to_foreign && !matches!(clause.role, Role::Link | Role::Variable);
        return Ok(if is_counted { Named::ForeignDescriptor } else { Named::Descriptor });
    }
    if is_foreign && block.has_links() && clause.role == Role::Data {
        state.memory.check_still_mapped(table, &[id])?;
    }
    // libgomp's OpenMP update misreads the attach counters of a record.
    let only_fmirror_copies = table.descriptors_in(id, &clause.range).next().is_some()
        || state.context.remembers()
        || (table.has_owners && block.is(BlockFlags::RECORDS))
        || (block.has_links() && directive.entry_points == EntryPoints::OpenMp);
    Ok(match (is_foreign, only_fmirror_copies) {
        (false, false) => Named::Values,
        (false, true) => Named::Records,
        (true, false) => Named::ForeignValues,
        (true, true) => Named::ForeignRecords,
    })
}

/// A record that holds nothing but one descriptor is data all the same, unless the directive names that component.
fn is_a_record(table: &Table, directive: &Directive, clause: &Clause, id: BlockId) -> bool {
    let names_its_link = |other: &Clause| {
        let word = if other.role == Role::Link { Some(other.range.start) } else { other.word };
        word.is_some_and(|word| clause.range.contains(&word))
    };
    let mut holders = table.holders(id, clause.range.clone());
    holders.any(|holder| table.link_of(holder).region.range() == clause.range)
        && !directive.clauses.iter().any(names_its_link)
}

fn outside_blocks(state: &DeviceState, clause: &Clause) -> Named {
    match clause.role {
        Role::Data | Role::Empty | Role::Unknown(_) => {}
        _ => return Named::Unmirrored,
    }
    let at = enter::link_for(state, clause);
    if clause.role == Role::Empty {
        return if at.is_some() { Named::EmptyComponent } else { Named::Empty };
    }
    let Some(at) = at else {
        let is_in_part = state.table.mirrored_part_of(&clause.range).is_some();
        return if is_in_part { Named::MoreThanMirrored } else { Named::Unmirrored };
    };
    let link = state.table.link(at).clone();
    match link.rule != Rule::SKIPPED && (link.state() != State::Null || link.has(LinkFlags::CUT)) {
        _ if state.memory.is_mapped(&clause.range) => Named::Mapped,
        true => Named::Reallocated,
        false => Named::Late,
    }
}
