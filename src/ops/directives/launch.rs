//! Roots that a kernel without a clause reaches through a variable of the host's.
//!
//! GCC copies such a variable as it is: a scalar pointer or allocatable, or the two words of a `class` scalar.
//! The kernel gets a stand-in with the device address.

use super::{Clause, Fate, Role};
use crate::layout::memory::try_word;
use crate::layout::{HostMemory, Vtab};
use crate::table::{Block, MapTable};
use std::ops::Range;

const POINTER_BYTES: usize = 8;
const CLASS_BYTES: usize = 16;
/// The first few holders of a block tell what it holds.
const HOLDERS_TRIED: usize = 16;

/// The address that a small variable holds, if it could be such a one. It must not lie in a block.
#[inline(always)]
pub fn target_of(clause: &Clause) -> Option<usize> {
    let len = clause.range.len();
    let is_copied = clause.role == Role::Data && clause.to && !clause.is_forced;
    (is_copied && (len == CLASS_BYTES || (len == POINTER_BYTES && !clause.from))).then(|| {
        // SAFETY: the directive asks to copy these bytes from the host.
        unsafe { HostMemory::new(clause.range.clone()) }.word(clause.range.start)
    })
}

fn stand_in(table: &MapTable, clause: &Clause) -> Option<[usize; 2]> {
    let target = target_of(clause)?;
    let id = table.find(&(target..target.checked_add(1)?))?;
    let second = if clause.range.len() == CLASS_BYTES { try_word(clause.range.start + 8)? } else { 0 };
    let links = table.holders(id, target..target + 1).take(HOLDERS_TRIED).map(|holder| table.link_of(holder));
    let mut sizes = links.filter_map(|link| {
        let size = link.ty?.size;
        // An address inside an array of numbers is more likely a `c_ptr` that the kernel only passes on.
        (table[id].is(Block::RECORDS) || !link.is_to_array() || link.region.len == size).then_some(size)
    });
    let is_its_size = |size| {
        clause.range.len() == POINTER_BYTES || Vtab::read(second).is_some_and(|vtab| vtab.size == size)
    };
    sizes.any(is_its_size).then(|| [table[id].device_address(target), second])
}

/// Returns the stand-ins, which must last until the kernel is launched.
pub fn redirect_roots(table: &MapTable, clauses: &[Clause], fates: &mut [Fate]) -> Vec<[usize; 2]> {
    // With this much room the stand-ins never move.
    let mut stand_ins = Vec::with_capacity(clauses.len());
    for (index, clause) in clauses.iter().enumerate() {
        let outside = table.overlapping(clause.range.clone()).next().is_none();
        let Some(mut words) = outside.then(|| stand_in(table, clause)).flatten() else { continue };
        let variables = clauses[index + 1..].iter().take_while(|next| next.role == Role::Variable);
        for fate in &mut fates[index..=index + variables.count()] {
            stand_ins.push(words);
            let address = stand_ins.as_ptr_range().end as usize - size_of_val(&words);
            *fate = Fate::Replaced(address);
            words = [address, 0];
        }
    }
    stand_ins
}

/// The memory that a kernel gets by a clause: what it names, or the root that a small variable points at.
pub fn reached_by(table: &MapTable, clause: &Clause) -> Range<usize> {
    let is_outside = table.overlapping(clause.range.clone()).next().is_none();
    let target = target_of(clause).filter(|_| is_outside && stand_in(table, clause).is_some());
    target.and_then(|address| table.link_to(address)).map_or(clause.range.clone(), |link| link.region.range())
}
