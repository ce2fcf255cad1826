//! Lays an object out as tables. It notes where the values are, and copies none.

use super::bounds::{self, LEFT_OUT, NULL};
use super::index::{Kind, Table, fixed_type, full_path};
use super::mirror::Mirror;
use super::overlaps::{self, Found, ROOT, Shared};
use super::parts::{Part, Subject, read_link};
use super::runs::Run;
use crate::error::{Error, Result, bail, error};
use crate::host::walk::{Selection, large};
use crate::host::{Body, Format, HostMemory, Indirect, PlainArray, Type, View};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::rc::Rc;

/// Each part of a type, with its table.
type Parts = Rc<[(Rc<Part>, usize)]>;

pub struct Export {
    pub(super) tables: Vec<Table<'static>>,
    pub(super) contents: Vec<Content>,
}

/// What a table has in the object.
pub(super) struct Content {
    pub ty: &'static Type,
    selection: Rc<Selection>,
    pub runs: Vec<Run>,
    pub rows: Vec<i64>,
    /// The extents that all its arrays have, the fastest last, and how many arrays there are.
    pub shape: Option<(Vec<usize>, usize)>,
    /// The units that have been given out to targets. It is `None` for components that lie in their records.
    reserved: Option<usize>,
    parts: Option<Parts>,
    /// Under bounds: the table for each dynamic type.
    targets: Vec<usize>,
}

/// A pointer whose target another component brings.
struct Alias {
    table: usize,
    row: usize,
    view: View,
    ty: &'static Type,
    shared: usize,
    /// The first unit and the count of the storage that it brings itself.
    brings: [usize; 2],
}

struct Walk<'a> {
    subject: &'a Subject,
    mirror: &'a Mirror<'a>,
    export: Export,
    queue: VecDeque<(usize, Run)>,
    /// Allocatables share no memory, so a walk notes nothing until it meets a pointer, and then starts again.
    notes_targets: bool,
    /// In that walk every target counts as its component's own.
    found: Vec<Found>,
    seen: FxHashSet<(usize, usize, u32, u64)>,
    /// In a last one, these are known, and each comes to have its table, its first unit and its view.
    shared: Vec<Shared>,
    placed: FxHashMap<usize, (usize, usize, View)>,
    aliases: Vec<Alias>,
}

fn pattern(view: &View) -> u64 {
    let strides = || Vec::from_iter(view.dims.iter().map(|dim| (dim.extent, dim.stride)));
    if view.is_contiguous() { 0 } else { FxBuildHasher.hash_one((view.first, strides())) | 1 }
}

/// How many characters a string has; one for anything else.
fn units_in(ty: &Type, view: &View) -> usize {
    if ty.is_intrinsic() { view.element_len.checked_div(ty.size).unwrap_or(1) } else { 1 }
}

impl Export {
    pub fn of(subject: &Subject, mirror: &Mirror) -> Result<Export> {
        if let Some(walk) = Some(Walk::run(subject, mirror, None)?).filter(|walk| walk.seen.is_empty()) {
            return Ok(walk.export);
        }
        let mut first = Walk::run(subject, mirror, Some(Vec::new()))?;
        let shared = overlaps::find(std::mem::take(&mut first.found))
            .map_err(|(table, cause)| first.refusal(table, cause))?;
        if shared.is_empty() {
            return Ok(first.export);
        }
        drop(first);
        let mut second = Walk::run(subject, mirror, Some(shared))?;
        std::mem::take(&mut second.aliases).iter().try_for_each(|alias| second.resolve(alias))?;
        Ok(second.export)
    }
}

impl<'a> Walk<'a> {
    fn run(subject: &'a Subject, mirror: &'a Mirror<'a>, shared: Option<Vec<Shared>>) -> Result<Self> {
        let (notes_targets, shared) = (shared.is_some(), shared.unwrap_or_default());
        let export = Export { tables: Vec::with_capacity(16), contents: Vec::with_capacity(16) };
        let (queue, found, seen, placed, aliases) = Default::default();
        let mut walk =
            Walk { subject, mirror, export, queue, notes_targets, found, seen, shared, placed, aliases };
        let Subject { view, ty, selection, .. } = subject;
        let root = walk.add_table(0, "".into(), fixed_type(ty, view), ty, selection);
        let span = view.span().unwrap_or_default();
        if let Some(number) = walk.shared_at(span.start) {
            walk.placed.insert(number, (root, 0, view.clone()));
        }
        if !span.is_empty() {
            walk.found.push(Found {
                span,
                word: ROOT,
                table: root,
                ty,
                is_allocatable: false,
                pattern: pattern(view),
            });
        }
        walk.bring(root, view);
        while let Some((table, run)) = walk.queue.pop_front().filter(|_| !walk.has_to_start_again()) {
            walk.visit(table, run)?;
        }
        Ok(walk)
    }

    fn has_to_start_again(&self) -> bool {
        !self.notes_targets && !self.seen.is_empty()
    }

    fn refusal(&self, table: usize, cause: &str) -> Error {
        self.named(table, error!(BadPointer, "{cause}; name it in skip, or in attach at the copyin"))
    }

    fn named(&self, table: usize, error: Error) -> Error {
        error.within(full_path(&self.subject.name(), &self.export.tables, table))
    }

    fn add_table(
        &mut self,
        parent: usize,
        name: Cow<'static, str>,
        text: Cow<'static, str>,
        ty: &'static Type,
        selection: &Rc<Selection>,
    ) -> usize {
        let has_values = ty.is_intrinsic() && ty.size > 0 && !self.subject.is_address(ty);
        let (kind, unit) = if has_values { (Kind::Values, ty.size) } else { (Kind::Records, 0) };
        self.export.tables.push(Table { parent, kind, name, ty: text, count: 0, unit });
        let (runs, rows, targets) = Default::default();
        let shape = Some((Vec::new(), 0));
        self.export.contents.push(Content {
            ty,
            selection: selection.clone(),
            runs,
            rows,
            shape,
            reserved: None,
            parts: None,
            targets,
        });
        self.export.tables.len() - 1
    }

    /// The tables of a record's components, which are made when the first record comes.
    fn parts(&mut self, table: usize) -> Result<Parts> {
        let Content { ty, selection, parts, .. } = &self.export.contents[table];
        if let Some(parts) = parts {
            return Ok(parts.clone());
        }
        let (ty, parts) = (*ty, self.subject.parts_of(ty, selection)?);
        let add = |part: Rc<Part>| {
            let name = if part.is_parent { format!("^{}", part.name).into() } else { part.name.clone() };
            let number = match &*part.body {
                Body::Inline(ty, view) => {
                    self.add_table(table, name, fixed_type(ty, view), ty, &part.selection)
                }
                Body::Indirect(link) => {
                    let number = self.add_table(table, name, "pointer".into(), ty, &part.selection);
                    let bounds = &mut self.export.tables[number];
                    (bounds.kind, bounds.unit) = (Kind::Bounds, 8 * bounds::row_len(link.rank));
                    number
                }
            };
            (part, number)
        };
        let parts: Rc<[_]> = parts.into_iter().map(add).collect();
        Ok(self.export.contents[table].parts.insert(parts).clone())
    }

    /// Gives a target the next units of a table, and returns the first.
    fn bring(&mut self, table: usize, view: &View) -> usize {
        let content = &mut self.export.contents[table];
        content.note_shape(view, 1);
        let reserved = content.reserved.get_or_insert(0);
        let first = std::mem::replace(reserved, *reserved + view.count() * units_in(content.ty, view));
        match self.export.tables[table].kind {
            Kind::Values => Run::of(view, |run| self.add_values(table, run)),
            _ => Run::of(view, |run| self.queue.push_back((table, run))),
        }
        first
    }

    fn add_values(&mut self, table: usize, run: Run) {
        self.export.tables[table].count += run.bytes() / self.export.tables[table].unit;
        self.export.contents[table].runs.extend((run.bytes() > 0).then(|| run.joined()));
    }

    fn visit(&mut self, table: usize, records: Run) -> Result<()> {
        self.export.tables[table].count += records.count;
        for &(ref part, inner) in self.parts(table)?.iter().filter(|_| records.count > 0) {
            match &*part.body {
                Body::Inline(_, view) if self.export.tables[inner].kind == Kind::Values => {
                    self.export.contents[inner].note_shape(view, records.count);
                    self.add_values(inner, records.member(part.offset, view.count() * view.element_len));
                }
                Body::Inline(_, view) if view.count() == 1 => {
                    self.visit(inner, records.member(part.offset, view.element_len))?
                }
                Body::Inline(_, view) => {
                    let (count, len) = (view.count(), view.element_len);
                    for record in records.items() {
                        self.visit(
                            inner,
                            Run { address: record.start + part.offset, count, stride: len as isize, len },
                        )?;
                    }
                }
                Body::Indirect(link) => {
                    let view = &mut View::default();
                    let plain = link.as_plain_array().filter(|_| !self.notes_targets && records.count > 1);
                    let mut descriptors = records.member(part.offset, link.size);
                    large::reserve(
                        &mut self.export.contents[inner].rows,
                        records.count * bounds::row_len(link.rank),
                    );
                    while descriptors.count > 0 && !self.has_to_start_again() {
                        self.link(inner, part, link, descriptors.address, view)
                            .map_err(|error| self.named(inner, error))?;
                        descriptors = descriptors.after(1);
                        if let Some(array) = &plain {
                            descriptors = self.plain_arrays(inner, array, link.rank, descriptors);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// As `link`, at a tenth of its cost, while the descriptors are of arrays with elements. Returns the rest.
    fn plain_arrays(&mut self, table: usize, array: &PlainArray, rank: usize, descriptors: Run) -> Run {
        let Export { tables, contents } = &mut self.export;
        let target = contents[table].targets.first().filter(|&&target| tables[target].kind == Kind::Values);
        let Some(&target) = target else { return descriptors };
        let Ok([Content { rows, .. }, values]) = contents.get_disjoint_mut([table, target]) else {
            return descriptors;
        };
        large::reserve(&mut values.runs, descriptors.count);
        let (mut first, mut done) = (tables[target].count, 0);
        for descriptor in descriptors.items() {
            // SAFETY: the record is the caller's object, or a target that was found readable.
            let record = unsafe { HostMemory::new(descriptor.clone()) };
            // Whatever follows a null address is garbage.
            if record.word(descriptor.start) == 0 {
                break;
            }
            let row = rows.len();
            rows.extend([target as i64, first as i64, 1]);
            let mut count = 1;
            let span = array.span(record.bytes(descriptor).as_chunks().0, rank, |lower, extent| {
                rows.extend([lower, extent as i64]);
                count *= extent;
            });
            let Some(span) = span else {
                rows.truncate(row);
                break;
            };
            let extents = rows[row + 3..].as_chunks::<2>().0.iter().rev().map(|dim| dim[1] as usize);
            values.shape.take_if(|(known, _)| !extents.eq(known.iter().copied()));
            values.runs.push(Run::dense(span));
            (first, done) = (first + count, done + 1);
        }
        values.shape.iter_mut().for_each(|(_, arrays)| *arrays += done);
        values.reserved = Some(first);
        tables[target].count = first;
        tables[table].count += done;
        descriptors.after(done)
    }

    fn link(
        &mut self,
        table: usize,
        part: &Part,
        link: &Indirect,
        word: usize,
        view: &mut View,
    ) -> Result<()> {
        self.export.tables[table].count += 1;
        let is_left_out = self.mirror.only_attaches(word);
        // SAFETY: the record is the caller's object, or a target that was found readable.
        let target = if is_left_out { None } else { unsafe { read_link(link, part.attribute, word, view) }? };
        let Some((ty, is_allocatable)) = target else {
            let rows = &mut self.export.contents[table].rows;
            rows.push(if is_left_out { LEFT_OUT } else { NULL });
            rows.resize(rows.len() + bounds::row_len(link.rank) - 1, 0);
            return Ok(());
        };
        if link.format == Format::Gfortran && link.rank > 0 && link.length_at.is_some() {
            // SAFETY: as above.
            let letters = unsafe {
                (word.wrapping_add_signed(link.length_at.unwrap_or(0)) as *const usize).read_unaligned()
            };
            if letters * ty.size != view.element_len {
                bail!(
                    Compiler,
                    "gfortran does not describe an array of wide strings of deferred length; name it in skip"
                );
            }
        }
        if is_allocatable {
            self.export.tables[table].ty = "allocatable".into();
        }
        let span = view.span().unwrap_or_default();
        let shared = self.shared_at(span.start).filter(|_| !span.is_empty());
        let is_own = shared.is_none_or(|number| self.shared[number].owner == word);
        let (mut target, mut first, units) = (0, 0, units_in(ty, view));
        if is_own {
            target = self.target_table(table, link, ty)?;
        }
        match shared {
            Some(number) if !is_own || self.shared[number].is_hull => {
                let mut brings = [0; 2];
                if is_own {
                    let all = &self.shared[number].span;
                    let hull = View::vector(all.start, ty.size, all.len() / ty.size);
                    brings = [self.bring(target, &hull), hull.count()];
                    self.placed.insert(number, (target, brings[0], hull));
                }
                let row = self.export.tables[table].count - 1;
                self.aliases.push(Alias { table, row, view: view.clone(), ty, shared: number, brings });
            }
            Some(number) => {
                first = self.bring(target, view);
                self.placed.insert(number, (target, first, view.clone()));
            }
            None if span.is_empty() => first = self.bring(target, view),
            None => {
                let pattern = pattern(view);
                if is_allocatable || self.seen.insert((span.start, span.end, ty.signature, pattern)) {
                    first = self.bring(target, view);
                } else if !self.shared.is_empty() {
                    bail!(
                        BadPointer,
                        "the paths select it on one way to its parent and not on another; name it in skip with **"
                    );
                }
                self.found.extend(self.notes_targets.then_some(Found {
                    span,
                    word,
                    table,
                    ty,
                    is_allocatable,
                    pattern,
                }));
            }
        }
        bounds::push(&mut self.export.contents[table].rows, target, first, units, view);
        Ok(())
    }

    fn shared_at(&self, address: usize) -> Option<usize> {
        let number = self.shared.partition_point(|shared| shared.span.end <= address);
        self.shared.get(number).filter(|shared| shared.span.start <= address).map(|_| number)
    }

    /// The records of a recursive type all join the first table of that type on their path.
    fn target_table(&mut self, bounds: usize, link: &Indirect, ty: &'static Type) -> Result<usize> {
        let Export { tables, contents } = &self.export;
        let has_its_type = |table: &usize| contents[*table].ty.signature == ty.signature;
        if let Some(table) = contents[bounds].targets.iter().copied().find(has_its_type) {
            return Ok(table);
        }
        let selection = contents[bounds].selection.clone();
        let above = std::iter::successors(Some(bounds), |&table| (table != 0).then(|| tables[table].parent));
        let mut above = above
            .filter(|&table| contents[table].reserved.is_some() && contents[table].selection == selection);
        let is_declared = link
            .declared_type()
            .map(|declared| declared.get())
            .transpose()?
            .is_some_and(|one| one.signature == ty.signature);
        let table = above.find(has_its_type).unwrap_or_else(|| {
            let name = if is_declared { "".into() } else { format!("({})", ty.name.to_lowercase()).into() };
            self.add_table(bounds, name, Cow::Borrowed(&ty.name), ty, &selection)
        });
        self.export.contents[bounds].targets.push(table);
        Ok(table)
    }

    /// The table of an address in shared memory, and its byte or its record there.
    fn locate(&mut self, shared: usize, address: usize, ty: &Type) -> Option<(usize, usize)> {
        let (mut table, first, view) = self.placed.get(&shared)?.clone();
        let (element, mut offset) = view.position_of(address)?;
        if self.export.tables[table].kind == Kind::Values {
            return ty.is_intrinsic().then_some((
                table,
                first * self.export.tables[table].unit + element * view.element_len + offset,
            ));
        }
        let mut record = first + element;
        while offset != 0 || self.export.contents[table].ty.signature != ty.signature {
            let holds_it = |(part, inner): &(Rc<Part>, usize)| match &*part.body {
                Body::Inline(_, view)
                    if (part.offset..part.offset + view.count() * view.element_len).contains(&offset) =>
                {
                    Some((*inner, offset - part.offset, view.count(), view.element_len))
                }
                _ => None,
            };
            let (inner, inside, count, len) = self.parts(table).ok()?.iter().find_map(holds_it)?;
            if self.export.tables[inner].kind == Kind::Values {
                return ty.is_intrinsic().then_some((inner, record * count * len + inside));
            }
            (table, record, offset) = (inner, record * count + inside / len, inside % len);
        }
        Some((table, record))
    }

    fn resolve(&mut self, alias: &Alias) -> Result<()> {
        let Alias { table, row, ref view, ty, shared, brings } = *alias;
        let mut place = || {
            let (target, first) = self.locate(shared, view.first, ty)?;
            let mut numbers = Vec::from([row, brings[0], brings[1], first]);
            for dim in &view.dims {
                let next = view.first.wrapping_add_signed(if dim.extent > 1 { dim.stride } else { 0 });
                numbers.push(
                    self.locate(shared, next, ty).filter(|found| found.0 == target)?.1.wrapping_sub(first),
                );
            }
            Some((target, numbers))
        };
        let Some((target, numbers)) = place() else {
            return Err(self.refusal(
                table,
                "it leads into a part of the object that is left out, or that has another type",
            ));
        };
        self.export.contents[table].rows[row * bounds::row_len(view.dims.len())] = target as i64;
        let known =
            self.export.tables.iter().rposition(|other| other.kind == Kind::Aliases && other.parent == table);
        let aliases =
            known.unwrap_or_else(|| self.add_table(table, "".into(), "".into(), ty, &Rc::default()));
        let list = &mut self.export.tables[aliases];
        (list.kind, list.unit, list.count) =
            (Kind::Aliases, 8 * bounds::alias_len(view.dims.len()), list.count + 1);
        self.export.contents[aliases].rows.extend(numbers.into_iter().map(|number| number as i64));
        Ok(())
    }
}

impl Content {
    #[inline]
    fn note_shape(&mut self, view: &View, arrays: usize) {
        let letters = Some(units_in(self.ty, view)).filter(|&units| units != 1);
        let extents = || view.dims.iter().rev().map(|dim| dim.extent).chain(letters);
        match &mut self.shape {
            Some((known, count @ 0)) => (*known, *count) = (extents().collect(), arrays),
            Some((known, count)) if extents().eq(known.iter().copied()) => *count += arrays,
            _ => self.shape = None,
        }
    }
}
