//! Gives an object the stored values and structure. All that can fail comes before the object changes.

use super::index::{Archive, Kind};
use super::matching::{Link, Matching, Placed, Stored, Visitor};
use super::mirror::Mirror;
use super::parts::{Subject, read_link};
use super::runs::Run;
use crate::error::{Result, bail};
use crate::host::allocation::{Allocation, Target, default_value, describe};
use crate::host::memory::word_in;
use crate::host::{Attribute, Category, Format, Indirect, Type, View, attributes};
use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;
use std::ops::Range;

/// A longer run is read straight into its place, and shorter ones through a window.
const WINDOW: usize = 1 << 20;
const LONGEST_DESCRIPTOR: usize = 64;
/// The `holder` of what lies in memory that the object had, and in new memory.
const OLD: usize = 0;
const NEW: usize = 1;

pub struct Restore<'a> {
    matching: Matching<'a>,
    changes: Changes,
}

/// New memory is freed again, unless the object has taken it.
#[derive(Default)]
struct Changes {
    new: Vec<Allocation>,
    old: Vec<Allocation>,
    /// The address and the new value of each word that changes.
    words: Vec<(usize, usize)>,
    /// The records that the object had, and whose allocatables or pointers change.
    records: Vec<(usize, &'static Type)>,
}

impl Drop for Changes {
    fn drop(&mut self) {
        // SAFETY: nothing outside this value knows that memory.
        self.new.drain(..).for_each(|memory| unsafe { memory.free() });
    }
}

/// A pointer whose target is known only when all others are.
struct Pending {
    component: Indirect,
    word: usize,
    record: Option<(usize, &'static Type)>,
    table: usize,
    stored: Stored,
}

struct Planner<'a> {
    mirror: &'a Mirror<'a>,
    /// The pointers that need new memory although theirs fits, since something else has it.
    must_move: &'a FxHashSet<usize>,
    changes: Changes,
    /// The memory that is used again, each with its descriptor if that is a pointer's.
    reused: Vec<(Range<usize>, Option<usize>)>,
    pending: Vec<Pending>,
}

impl<'a> Restore<'a> {
    pub fn plan(subject: &'a Subject, archive: &'a Archive<'a>, mirror: &Mirror) -> Result<Self> {
        let mut must_move = FxHashSet::default();
        loop {
            let reused = vec![(subject.view.span().unwrap_or_default(), None)];
            let mut planner = Planner {
                mirror,
                must_move: &must_move,
                changes: Changes::default(),
                reused,
                pending: Vec::new(),
            };
            let mut matching = Matching::run(subject, archive, &mut planner)?;
            let clashes = planner.clashes();
            if !clashes.is_empty() {
                drop(planner);
                must_move.extend(clashes);
                continue;
            }
            matching.tables.iter_mut().for_each(|(_, places, _)| places.sort_by_key(|place| place.first));
            for alias in std::mem::take(&mut planner.pending) {
                planner.point(&matching, &alias).map_err(|error| matching.named(alias.table, error))?;
            }
            return Ok(Restore { matching, changes: planner.changes });
        }
    }

    /// The memory that the object is about to lose.
    pub fn freed(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        self.changes.old.iter().map(|old| old.memory.clone()).filter(|memory| !memory.is_empty())
    }

    pub fn changed_records(&self) -> &[(usize, &'static Type)] {
        &self.changes.records
    }

    /// The values that it writes, each with whether it lies in new memory.
    pub fn values(&self) -> impl Iterator<Item = (Run, bool)> + '_ {
        let tables = self.matching.tables.iter().zip(&self.matching.archive.tables);
        tables
            .filter(|(_, stored)| stored.kind == Kind::Values)
            .flat_map(|((_, places, _), _)| places)
            .map(|place| (place.run, place.holder == NEW))
    }

    /// It can fail only if a file can no longer be read. The object then has the new structure, and some of the values.
    pub fn commit(&mut self) -> Result<()> {
        self.changes.new.clear();
        // SAFETY: the words lie in the caller's object or in its new memory, and none of them leads to the old memory.
        unsafe {
            self.changes
                .words
                .drain(..)
                .for_each(|(word, value)| (word as *mut usize).write_unaligned(value));
            self.changes.old.drain(..).for_each(|memory| memory.free());
        }
        let Archive { tables, source, .. } = self.matching.archive;
        let mut scratch = Vec::new();
        for (table, (_, places, _)) in
            self.matching.tables.iter().enumerate().filter(|(table, _)| tables[*table].kind == Kind::Values)
        {
            let (mut window, mut bytes) = (0..0, &[][..]);
            for &Placed { mut first, run, .. } in places {
                if run.count == 1 && run.len >= WINDOW && run.address % 8 == 0 {
                    // SAFETY: the run is the object's, and this call's purpose is to write it.
                    source.read(table, first, unsafe {
                        std::slice::from_raw_parts_mut(run.address as *mut u8, run.len)
                    })?;
                    continue;
                }
                for part in run.cut(WINDOW, tables[table].unit) {
                    if first < window.start || window.end < first + part.bytes() {
                        let len = WINDOW.next_multiple_of(tables[table].unit).max(part.bytes());
                        window = first..tables[table].bytes().min(first + len);
                        bytes = source.bytes(table, window.clone(), &mut scratch)?;
                    }
                    // SAFETY: as above.
                    unsafe { part.scatter(&bytes[first - window.start..]) };
                    first += part.bytes();
                }
            }
        }
        Ok(())
    }
}

/// The bytes of a string whose length is not deferred. flang describes both kinds alike, but for their default descriptors.
fn fixed_length(link: &Link, ty: &Type) -> Option<usize> {
    let is_in_doubt = link.component.format == Format::Flang
        && ty.category == Some(Category::Character)
        && !link.component.has_type_words();
    let default = is_in_doubt.then(|| default_value(Format::Flang, link.record.1))?;
    Some(word_in(default.get(link.part.offset..)?, 1)).filter(|&len| len > 0)
}

impl Visitor for Planner<'_> {
    fn link(&mut self, matching: &mut Matching, link: &Link) -> Result<()> {
        let Link { part, component, word, .. } = *link;
        if link.holder == OLD && self.mirror.only_attaches(word) {
            return Ok(());
        }
        let mut view = View::default();
        // SAFETY: the record is the caller's object, or a target that was found readable, or new.
        let present = unsafe { read_link(component, part.attribute, word, &mut view) };
        // A pointer that was never set is about to be.
        let is_undefined = present.is_err() && part.attribute != Attribute::Allocatable;
        let present = if is_undefined { None } else { present? };
        let record = (link.holder == OLD).then_some(link.record);
        let Some(stored) = &link.stored else {
            self.deallocate(component.format, present, &view)?;
            return if present.is_some() || is_undefined {
                self.assign(component, word, record, None)
            } else {
                Ok(())
            };
        };
        if let Some(alias) = &stored.alias {
            if part.attribute == Attribute::Allocatable {
                return Err(matching.mismatch("a pointer to another component", "an allocatable"));
            }
            self.deallocate(component.format, present, &view)?;
            if alias[2] != 0 {
                let ty = matching.type_for(link, stored.table, None)?;
                self.allocate(
                    matching,
                    link,
                    alias[1] as usize,
                    ty,
                    View::vector(0, ty.size, alias[2] as usize),
                )?;
            }
            let stored = Stored { row: stored.row.clone(), alias: Some(alias.clone()), ..*stored };
            self.pending.push(Pending {
                component: component.clone(),
                word,
                record,
                table: link.table,
                stored,
            });
            return Ok(());
        }

        let ty = matching.type_for(link, stored.table, present.map(|present| present.0))?;
        let (mut wanted, first) = (matching.view_for(component, &stored.row, ty)?, stored.row[1] as usize);
        let is_allocatable = match (part.attribute, present) {
            (Attribute::Either, None) => matching.archive.tables[link.table].ty == "allocatable",
            (attribute, _) => attribute == Attribute::Allocatable || present.is_some_and(|present| present.1),
        };
        let fits = present.is_some_and(|present| present.0.signature == ty.signature)
            && view.element_len == wanted.element_len
            && view.dims.iter().map(|dim| dim.extent).eq(wanted.dims.iter().map(|dim| dim.extent))
            && !self.must_move.contains(&word);
        if fits {
            matching.claim(stored.table, first, ty, &view)?;
            matching.place(stored.table, first, ty, &part.selection, &view, [OLD, word]);
            self.reused.push((view.span().unwrap_or_default(), (!is_allocatable).then_some(word)));
            if view.is_empty()
                || view.dims.iter().map(|dim| dim.lower).eq(wanted.dims.iter().map(|dim| dim.lower))
            {
                return Ok(());
            }
            wanted.first = view.first;
            wanted
                .dims
                .iter_mut()
                .zip(&view.dims)
                .for_each(|(wanted, present)| wanted.stride = present.stride);
        } else {
            if let Some(fixed) = fixed_length(link, ty).filter(|&fixed| fixed != wanted.element_len) {
                return Err(matching.mismatch(
                    &format!("strings of {} bytes", wanted.element_len),
                    &format!("strings of {fixed}"),
                ));
            }
            self.deallocate(component.format, present, &view)?;
            wanted = self.allocate(matching, link, first, ty, wanted)?;
        }
        self.assign(
            component,
            word,
            record,
            Some(Target { view: &wanted, ty, is_whole: wanted.is_contiguous(), is_allocatable }),
        )
    }
}

impl Planner<'_> {
    fn allocate(
        &mut self,
        matching: &mut Matching,
        link: &Link,
        first: usize,
        ty: &'static Type,
        mut view: View,
    ) -> Result<View> {
        let (table, format) = (link.stored.as_ref().map_or(0, |stored| stored.table), link.component.format);
        matching.claim(table, first, ty, &view)?;
        let len = view
            .count()
            .checked_mul(view.element_len)
            .filter(|&len| len < 1 << 57)
            .ok_or_else(|| matching.malformed())?;
        let memory = Allocation::new(format, len)?;
        view.first = memory.memory.start;
        self.changes.new.push(memory);
        if matching.archive.tables[table].kind == Kind::Records && len > 0 {
            let default = default_value(format, ty);
            // SAFETY: the memory was just allocated for these records.
            view.elements()
                .for_each(|record| unsafe { Run::dense(record..record + ty.size).scatter(&default) });
        }
        matching.place(table, first, ty, &link.part.selection, &view, [NEW, link.word]);
        Ok(view)
    }

    /// Notes an allocatable's memory as lost, with all the allocatables inside it. A pointer's target stays.
    fn deallocate(
        &mut self,
        format: Format,
        present: Option<(&'static Type, bool)>,
        view: &View,
    ) -> Result<()> {
        let Some((ty, true)) = present else { return Ok(()) };
        let mut queue = vec![(ty, view.clone())];
        while let Some((ty, view)) = queue.pop() {
            self.changes.old.push(Allocation { memory: view.span().unwrap_or_default(), format });
            for (slot, attribute) in ty.slots.iter().map(|slot| (slot, attributes::of_slot(ty, slot))) {
                for record in view.elements().take_while(|_| attribute != Attribute::Pointer) {
                    let mut inner = View::default();
                    // SAFETY: the record lies in an allocatable of the caller's object.
                    let link =
                        unsafe { read_link(slot.indirect, attribute, record + slot.offset, &mut inner) };
                    if let Ok(Some((ty, true))) = link {
                        queue.push((ty, inner));
                    }
                }
            }
        }
        Ok(())
    }

    fn assign(
        &mut self,
        component: &Indirect,
        word: usize,
        record: Option<(usize, &'static Type)>,
        target: Option<Target>,
    ) -> Result<()> {
        let addresses = (word..word + component.size).step_by(8);
        // SAFETY: the descriptor lies in a record of the caller's object, or in a new one.
        let read = |word| unsafe { (word as *const usize).read_unaligned() };
        let mut words: ArrayVec<_, LONGEST_DESCRIPTOR> = addresses.clone().map(read).collect();
        let length = describe(component, &mut words, target)?;
        let changed =
            addresses.zip(words).chain(component.length_word(word).map(|apart| (apart.start, length)));
        let Some(record) = record else {
            // SAFETY: the record is new, and no other code knows it yet.
            changed.for_each(|(word, value)| unsafe { (word as *mut usize).write_unaligned(value) });
            return Ok(());
        };
        self.changes.words.extend(changed);
        self.changes.records.push(record);
        Ok(())
    }

    /// The pointers whose memory something else uses again, or frees.
    fn clashes(&mut self) -> Vec<usize> {
        if self.reused.iter().all(|(_, pointer)| pointer.is_none()) {
            return Vec::new();
        }
        self.reused.extend(self.changes.old.iter().map(|old| (old.memory.clone(), None)));
        self.reused.retain(|(memory, _)| !memory.is_empty());
        self.reused.sort_by_key(|(memory, _)| memory.start);
        let (mut clashes, mut last) = (Vec::new(), &(0..0, None));
        for next in &self.reused {
            let meets = next.0.start < last.0.end;
            clashes.extend(next.1.or(last.1).filter(|_| meets));
            if !meets || (next.1.is_none() && (last.1.is_some() || next.0.end > last.0.end)) {
                last = next;
            }
        }
        clashes
    }

    fn point(&mut self, matching: &Matching, pending: &Pending) -> Result<()> {
        let Pending { ref component, word, record, stored: Stored { table, ref row, ref alias }, .. } =
            *pending;
        let (Some(found), Some(alias)) = (matching.tables[table].0, alias) else {
            bail!(BadPath, "it points into {}, which is left out; name it in skip too", matching.path(table));
        };
        let declared = component.declared_type().map(|ty| ty.get()).transpose()?;
        let ty = declared.filter(|ty| ty.is_intrinsic() && found.is_intrinsic()).unwrap_or(found);
        let allowed = if component.has_type_words() { usize::MAX } else { 1 };
        if let Some(declared) = declared
            .filter(|declared| ty.lineage().take(allowed).all(|one| one.signature != declared.signature))
        {
            return Err(matching.mismatch(&ty.name, &declared.name));
        }
        let (places, is_values) =
            (&matching.tables[table].1, matching.archive.tables[table].kind == Kind::Values);
        let address_of = |index: i64| {
            let index = usize::try_from(index).ok()?;
            let Placed { first, run, .. } =
                places[..places.partition_point(|place| place.first <= index)].last()?;
            let per_item = if is_values { run.len } else { 1 };
            Some((index - first) / per_item)
                .filter(|&item| item < run.count)
                .map(|item| run.item(item) + (index - first) % per_item)
        };
        let mut view = matching.view_for(component, row, ty)?;
        let mut fill = || {
            view.first = address_of(alias[3])?;
            let (mut last, mut last_address, mut dense) = (alias[3], view.first, view.element_len as isize);
            for (dim, &stride) in view.dims.iter_mut().zip(&alias[4..]) {
                let steps = dim.extent.checked_sub(1)? as i64;
                dim.stride = if steps > 0 {
                    address_of(alias[3].checked_add(stride)?)?.wrapping_sub(view.first) as isize
                } else {
                    dense
                };
                last = last.checked_add(stride.checked_mul(steps)?)?;
                last_address = last_address.checked_add_signed(dim.stride.checked_mul(steps as isize)?)?;
                dense = dim.stride.checked_mul(dim.extent as isize)?;
            }
            let tail = if is_values { view.element_len.checked_sub(1)? } else { 0 };
            (address_of(last.checked_add(tail as i64)?)? == last_address + tail && view.span().is_some())
                .then_some(())
        };
        if fill().is_none() {
            bail!(
                Mismatch,
                "its stored target is no section of {} as that now lies in memory; name it in skip",
                matching.path(table)
            );
        }
        let mut present = View::default();
        // SAFETY: as in `link`.
        let now = unsafe { read_link(component, Attribute::Pointer, word, &mut present) }.ok().flatten();
        if now.is_some_and(|now| now.0.signature == ty.signature) && present == view {
            return Ok(());
        }
        // A pointer to all of an allocation may be the one that deallocates it.
        self.assign(
            component,
            word,
            record,
            Some(Target { view: &view, ty, is_whole: view.is_contiguous(), is_allocatable: false }),
        )
    }
}
