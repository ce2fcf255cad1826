//! Roots that a kernel reaches through a variable of the host's: a scalar pointer or allocatable, or a `class` object.
//!
//! The runtime would copy such a variable as it is. The kernel gets a stand-in, which has the device's addresses.

use super::{Clause, Directive, Fate, Role};
use crate::error::Result;
use crate::host::memory::{is_in_heap, try_copy, try_word, word_in};
use crate::host::type_image::TypeTable;
use crate::host::{Format, HostMemory, probe, type_words};
use crate::run::context::DeviceState;
use crate::table::{BlockFlags, Table};
use std::ops::Range;

const POINTER_BYTES: usize = 8;
/// Under gfortran.
const SCALAR_CLASS_BYTES: usize = 16;
const SMALLEST_VTAB: usize = 52;
/// The first few holders of a block tell what it holds.
const HOLDERS_TRIED: usize = 16;

/// It must last until the kernel is launched.
pub struct StandIn {
    /// The variable.
    pub host: Range<usize>,
    words: Box<[usize]>,
}

impl StandIn {
    /// For a value that the kernel takes from the host.
    pub(super) fn copy_of(host: &Range<usize>) -> Self {
        // SAFETY: the directive asks to copy these bytes from the host.
        let mut bytes = unsafe { HostMemory::new(host.clone()) }.all().to_vec();
        bytes.resize(bytes.len().next_multiple_of(8), 0);
        StandIn {
            host: host.clone(),
            words: (0..bytes.len() / 8).map(|index| word_in(&bytes, index)).collect(),
        }
    }

    pub fn address(&self) -> usize {
        self.words.as_ptr() as usize
    }
}

#[inline(always)]
fn format() -> Format {
    probe::compiler().map_or(Format::C, |compiler| compiler.format)
}

/// For `present` on a `class` dummy, gfortran names only its first word.
#[inline(always)]
fn is_cut_short(clause: &Clause) -> bool {
    let is_bare = clause.role == Role::Descriptor || !(clause.to || clause.from);
    clause.range.len() == POINTER_BYTES && is_bare && format() == Format::Gfortran
}

/// The address that a small variable holds, if it could be such a one. It must not lie in a block.
#[inline(always)]
pub fn target_of(clause: &Clause) -> Option<usize> {
    may_be_a_variable(clause).then(|| first_word(clause))
}

#[inline(always)]
fn first_word(clause: &Clause) -> usize {
    // SAFETY: the directive asks to copy these bytes from the host.
    unsafe { HostMemory::new(clause.range.clone()) }.word(clause.range.start)
}

#[inline(always)]
fn may_be_a_variable(clause: &Clause) -> bool {
    let len = clause.range.len();
    // flang lists a descriptor without `to`, and gfortran the first word of one.
    let is_sent = clause.to || is_cut_short(clause) || (len > POINTER_BYTES && format() == Format::Flang);
    let is_copied = clause.role == Role::Descriptor
        || (clause.role == Role::Data && is_sent && !clause.must_be_present());
    let has_its_size =
        || (len == POINTER_BYTES && !clause.from) || type_words::rank_of_class(format(), len).is_some();
    is_copied && has_its_size()
}

fn type_words_of(table: &Table, variable: &[u8]) -> type_words::TypeWords {
    type_words::in_variable(format(), variable, |address| table.type_tables.contains_key(&address))
}

/// The mirrored address that a clause's variable holds, and the bytes of that variable.
fn variable_of(table: &Table, clause: &Clause) -> Option<(usize, Vec<u8>)> {
    let is_outside = || table.overlapping(clause.range.clone()).next().is_none();
    let target = (may_be_a_variable(clause) && is_outside()).then(|| first_word(clause))?;
    let id = table.find(&(target..target.checked_add(1)?))?;
    let bytes = try_copy(
        clause.range.start,
        if is_cut_short(clause) { SCALAR_CLASS_BYTES } else { clause.range.len() },
    )?;
    let mut links =
        table.holders(id, target..target + 1).take(HOLDERS_TRIED).map(|holder| table.link_of(holder));
    // An address inside an array of numbers is more likely a `c_ptr` that the kernel only passes on.
    let is_one = match bytes.len() {
        POINTER_BYTES => links.any(|link| {
            link.ty.is_some_and(|ty| {
                table[id].is(BlockFlags::RECORDS) || !link.is_to_array() || link.region.len == ty.size
            })
        }),
        _ => !type_words_of(table, &bytes).is_empty(),
    };
    is_one.then_some((target, bytes))
}

/// LLVM's runtime attaches the target itself, so there only the type words change.
fn stand_in(state: &mut DeviceState, clause: &Clause, is_gcc: bool) -> Result<Option<StandIn>> {
    let variable =
        variable_of(&state.table, clause).filter(|(_, bytes)| is_gcc || bytes.len() > POINTER_BYTES);
    let Some((target, bytes)) = variable else { return Ok(None) };
    let type_words = type_words_of(&state.table, &bytes);
    state.memory.place_types(&mut state.table, type_words.iter().map(|(_, table)| *table).collect())?;
    let table = &*state.table;
    let mut words: Box<[usize]> = (0..bytes.len() / 8).map(|index| word_in(&bytes, index)).collect();
    if let Some(id) = table.find(&(target..target + 1)).filter(|_| is_gcc) {
        words[0] = table[id].device_address(target);
    }
    for (offset, host) in type_words {
        words[offset / 8] = table.type_tables.get(&host.address).copied().unwrap_or(0);
    }
    Ok(Some(StandIn { host: clause.range.start..clause.range.start + bytes.len(), words }))
}

/// Gives each such variable a stand-in. Under GCC it also sets the fates of the entries that name them.
pub fn redirect_roots(
    state: &mut DeviceState,
    directive: &Directive,
    concerned: &[usize],
    fates: &mut [Fate],
) -> Result<Vec<StandIn>> {
    let Directive { entry_points, ref clauses, .. } = *directive;
    for clause in clauses.iter().filter(|clause| entry_points.is_gcc() && may_be_a_vtab(clause)) {
        place_required_vtab(state, clause)?;
    }
    let mut stand_ins: Vec<StandIn> = Vec::new();
    for clause in concerned.iter().map(|&index| &clauses[index]) {
        if may_be_a_variable(clause) && stand_ins.iter().all(|known| known.host.start != clause.range.start) {
            stand_ins.extend(stand_in(state, clause, entry_points.is_gcc())?);
        }
    }
    let is_redirected = entry_points.is_gcc() && !stand_ins.is_empty();
    for (clause, fate) in clauses.iter().zip(fates).take_while(|_| is_redirected) {
        let named = |address| stand_ins.iter().rfind(|stand_in| stand_in.host.start == address);
        match (clause.role, named(clause.range.start)) {
            (Role::Variable, _) => {
                // It points at the variable, and may itself be pointed at by the next entry.
                if let Some(address) = try_word(clause.range.start).and_then(named).map(StandIn::address) {
                    let pointer = StandIn { host: clause.range.clone(), words: Box::new([address]) };
                    *fate = Fate::Replaced(pointer.address());
                    stand_ins.push(pointer);
                }
            }
            (Role::Link, Some(_)) => *fate = Fate::Dropped,
            (Role::Data | Role::Descriptor | Role::Group(_), Some(stand_in)) => {
                *fate = Fate::Copied(stand_in.address(), stand_in.host.len())
            }
            _ => {}
        }
    }
    Ok(stand_ins)
}

#[inline(always)]
fn may_be_a_vtab(clause: &Clause) -> bool {
    clause.must_be_present()
        && clause.role == Role::Data
        && clause.range.len() >= SMALLEST_VTAB
        && !is_in_heap(&clause.range)
}

/// Under `default(present)` a kernel requires the table of each type that it tests for, also of those that no mirror has.
fn place_required_vtab(state: &mut DeviceState, clause: &Clause) -> Result<()> {
    let table = TypeTable::of_type(Format::Gfortran, clause.range.start);
    let is_absent =
        || state.table.containing(&clause.range).is_none() && !state.memory.is_mapped(&clause.range);
    if is_absent() && table.is_valid() {
        state.memory.place_types(&mut state.table, vec![table])?;
    }
    Ok(())
}

/// The memory that a kernel gets by a clause: what it names, or the root that a small variable points at.
pub fn reached_by(table: &Table, clause: &Clause) -> Range<usize> {
    let root = variable_of(table, clause).and_then(|(target, _)| table.link_to(target));
    root.map_or(clause.range.clone(), |link| link.region.range())
}
