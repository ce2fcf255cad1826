//! Roots that a kernel reaches through a variable of the host's: a scalar pointer or allocatable, or a `class` object.
//!
//! The runtime would copy such a variable as it is. The kernel gets a stand-in, which has the device's addresses.

use super::{Clause, Directive, Fate, Role};
use crate::error::Result;
use crate::host::memory::{PAGE, is_in_heap};
use crate::host::type_image::TypeTable;
use crate::host::walk::{BlockId, Link};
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
        let variable = unsafe { HostMemory::new(host.clone()) };
        let word = |bytes: &[u8]| {
            let mut word = [0; 8];
            word[..bytes.len()].copy_from_slice(bytes);
            usize::from_ne_bytes(word)
        };
        StandIn { host: host.clone(), words: variable.all().chunks(8).map(word).collect() }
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
    let has_its_size = || {
        (len == POINTER_BYTES && !clause.from)
            || type_words::classes_of_length(format(), len).next().is_some()
    };
    is_copied && has_its_size()
}

fn type_words_of(table: &Table, variable: &[u8]) -> type_words::TypeWords {
    type_words::in_variable(format(), variable, |address| table.type_tables.contains_key(&address))
}

/// The mirrored address that a clause's variable holds, its block, and the variable's bytes.
fn variable_of(table: &Table, clause: &Clause) -> Option<(usize, BlockId, HostMemory)> {
    let target = target_of(clause).filter(|_| table.last_meeting(&clause.range).is_none())?;
    let id = table.find(&(target..target.checked_add(1)?))?;
    let len = if is_cut_short(clause) { SCALAR_CLASS_BYTES } else { clause.range.len() };
    let bytes = clause.range.start..clause.range.start + len;
    let is_known = (bytes.end - 1) / PAGE == (clause.range.end - 1) / PAGE;
    // SAFETY: the directive asks to copy bytes of those pages. To check would take a system call.
    let variable = if is_known { unsafe { HostMemory::new(bytes) } } else { HostMemory::checked(bytes)? };
    // An address inside an array of numbers is more likely a `c_ptr` that the kernel only passes on.
    let is_to_object = |link: &Link| {
        link.ty.is_some_and(|ty| {
            table[id].is(BlockFlags::RECORDS) || !link.is_to_array() || link.region.len == ty.size
        })
    };
    let is_one = match len {
        POINTER_BYTES => table
            .holders(id, target..target + 1)
            .take(HOLDERS_TRIED)
            .any(|holder| is_to_object(table.link_of(holder))),
        _ => !type_words_of(table, variable.all()).is_empty(),
    };
    is_one.then_some((target, id, variable))
}

/// LLVM's runtime attaches the target itself, so there only the type words change.
fn stand_in(state: &mut DeviceState, clause: &Clause, is_gcc: bool) -> Result<Option<StandIn>> {
    let found =
        variable_of(&state.table, clause).filter(|found| is_gcc || found.2.range().len() > POINTER_BYTES);
    let Some((target, id, variable)) = found else { return Ok(None) };
    let mut stand_in = StandIn::copy_of(&variable.range());
    if is_gcc {
        stand_in.words[0] = state.table[id].device_address(target);
    }
    for (offset, host) in type_words_of(&state.table, variable.all()) {
        if !state.table.type_tables.contains_key(&host.address) {
            state.memory.place_types(&mut state.table, vec![host])?;
        }
        stand_in.words[offset / 8] = state.table.type_tables.get(&host.address).copied().unwrap_or(0);
    }
    Ok(Some(stand_in))
}

/// Gives each such variable a stand-in. Under GCC it also sets the fates of the entries that name them.
pub fn redirect_roots(
    state: &mut DeviceState,
    directive: &Directive,
    concerned: &[usize],
    fates: &mut [Fate],
    stand_ins: &mut Vec<StandIn>,
) -> Result<()> {
    let Directive { entry_points, ref clauses, .. } = *directive;
    for clause in clauses.iter().filter(|clause| entry_points.is_gcc() && may_be_a_vtab(clause)) {
        place_required_vtab(state, clause)?;
    }
    // Those before are private copies.
    let first = stand_ins.len();
    for clause in concerned.iter().map(|&index| &clauses[index]) {
        if may_be_a_variable(clause)
            && stand_ins[first..].iter().all(|known| known.host.start != clause.range.start)
        {
            stand_ins.extend(stand_in(state, clause, entry_points.is_gcc())?);
        }
    }
    let is_redirected = entry_points.is_gcc() && stand_ins.len() > first;
    for (clause, fate) in clauses.iter().zip(fates).take_while(|_| is_redirected) {
        let named = |address| stand_ins[first..].iter().rfind(|stand_in| stand_in.host.start == address);
        match (clause.role, named(clause.range.start)) {
            (Role::Variable, _) => {
                // It points at the variable, and may itself be pointed at by the next entry.
                if let Some(address) = named(first_word(clause)).map(StandIn::address) {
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
    Ok(())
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
    let root = variable_of(table, clause).and_then(|(target, ..)| table.link_to(target));
    root.map_or(clause.range.clone(), |link| link.region.range())
}
