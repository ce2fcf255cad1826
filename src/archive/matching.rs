//! Pairs a stored object with one in memory, component by component. It changes nothing in that one.

use super::bounds::{self, LEFT_OUT, NULL, Row};
use super::index::{Archive, Kind, damaged, fixed_type, full_path};
use super::parts::{Part, Subject};
use super::runs::Run;
use crate::error::{Error, Result, bail, error};
use crate::host::allocation::type_named;
use crate::host::walk::Selection;
use crate::host::{Body, Category, Element, Indirect, Type, View};
use std::collections::VecDeque;
use std::rc::Rc;

/// One allocatable or pointer of the object, and what is stored for it.
pub struct Link<'a> {
    pub part: &'a Part,
    pub component: &'a Indirect,
    pub word: usize,
    /// The record that has it, and the number that the visitor gave to the array that this lies in.
    pub record: (usize, &'static Type),
    pub holder: usize,
    pub table: usize,
    /// `None` if it is null.
    pub stored: Option<Stored>,
}

pub struct Stored {
    pub table: usize,
    pub row: Row,
    /// Its row among the aliases, if it shares its target.
    pub alias: Option<Row>,
}

/// Some values or records of the object, and where their table has them.
#[derive(Clone, Copy)]
pub struct Placed {
    /// A byte in a table of values, and a record in one of records.
    pub first: usize,
    pub run: Run,
    pub holder: usize,
    /// The descriptor that leads to these values; zero if they lie in their records.
    pub word: usize,
}

/// Each component of some records, with its table. The last number is its pair, or a link's table of aliases.
type Parts = Rc<[(Rc<Part>, usize, usize)]>;

/// A table as some type and selection see it.
struct Pair {
    table: usize,
    ty: &'static Type,
    selection: Rc<Selection>,
    parts: Option<Parts>,
}

pub struct Matching<'a> {
    pub subject: &'a Subject,
    pub archive: &'a Archive<'a>,
    /// For each table: its type in the object, its places there, and how many units targets have taken.
    pub tables: Vec<(Option<&'static Type>, Vec<Placed>, usize)>,
    pairs: Vec<Pair>,
    queue: VecDeque<(usize, Placed)>,
}

/// It decides what becomes of each allocatable and pointer, and calls `enter` for the targets to go on with.
pub trait Visitor {
    fn link(&mut self, matching: &mut Matching, link: &Link) -> Result<()>;
}

impl<'a> Matching<'a> {
    pub fn run(subject: &'a Subject, archive: &'a Archive<'a>, visitor: &mut impl Visitor) -> Result<Self> {
        let tables = archive.tables.iter().map(|_| (None, Vec::new(), 0)).collect();
        let mut matching =
            Matching { subject, archive, tables, pairs: Vec::with_capacity(16), queue: VecDeque::new() };
        let Subject { view, ty, selection, .. } = subject;
        let entered = matching
            .check_type(0, &fixed_type(ty, view))
            .and_then(|()| matching.enter(0, 0, ty, selection, view, [0; 2]));
        entered.map_err(|error| matching.named(0, error))?;
        while let Some((pair, records)) = matching.queue.pop_front() {
            matching.visit(pair, records, visitor)?;
        }
        Ok(matching)
    }

    pub fn path(&self, table: usize) -> String {
        Some(full_path(&self.subject.name(), &self.archive.tables, table))
            .filter(|path| !path.is_empty())
            .unwrap_or("the modules".into())
    }

    pub fn named(&self, table: usize, error: Error) -> Error {
        error.within(self.path(table))
    }

    pub fn malformed(&self) -> Error {
        damaged(&self.archive.origin, "its bounds do not fit its values")
    }

    pub fn mismatch(&self, stored: &str, own: &str) -> Error {
        error!(
            Mismatch,
            "{} has it as {stored}, and the program as {own}; make them agree, or name it in skip",
            self.archive.origin
        )
    }

    fn check_type(&self, table: usize, own: &str) -> Result<()> {
        let stored = &self.archive.tables[table];
        let text = if stored.kind == Kind::Bounds { "an allocatable or a pointer" } else { &stored.ty };
        if text.eq_ignore_ascii_case(own) { Ok(()) } else { Err(self.mismatch(text, own)) }
    }

    /// Whether a type has no values to store, so that only the shape of its arrays counts.
    fn is_hollow(&self, ty: &Type) -> bool {
        ty.size == 0 || self.subject.is_address(ty)
    }

    /// The type that a link's target must have. `present` is the one that it has now.
    pub fn type_for(
        &self,
        link: &Link,
        table: usize,
        present: Option<&'static Type>,
    ) -> Result<&'static Type> {
        let (stored, component) = (&self.archive.tables[table], link.component);
        let declared = component.declared_type().map(|ty| ty.get()).transpose()?;
        let extends = |ty: &&Type| {
            declared.is_none_or(|declared| ty.lineage().any(|one| one.signature == declared.signature))
        };
        let known = self.tables[table].0.filter(|_| component.has_type_words()).filter(extends);
        let has_its_name = |ty: &&Type| ty.name.eq_ignore_ascii_case(&stored.ty);
        match ([present, declared].into_iter().flatten().find(has_its_name).or(known), declared) {
            (Some(ty), _) => Ok(ty),
            // Compilers have different names for these.
            (_, Some(ty))
                if self.is_hollow(ty)
                    && stored.kind == Kind::Records
                    && stored.name.is_empty()
                    && table != 0 =>
            {
                Ok(ty)
            }
            (_, Some(ty)) if table == 0 && std::ptr::eq(ty, self.subject.ty) => Ok(ty),
            (_, Some(ty)) if !component.has_type_words() => Err(self.mismatch(&stored.ty, &ty.name)),
            _ => type_named(component.format, declared, &stored.ty),
        }
    }

    /// The dense array that a link's row describes, at address zero.
    pub fn view_for(&self, component: &Indirect, row: &Row, ty: &Type) -> Result<View> {
        let units = usize::try_from(row[2])
            .ok()
            .filter(|&units| units == 1 || ty.category == Some(Category::Character));
        let len = units.and_then(|units| units.checked_mul(ty.size)).ok_or_else(|| self.malformed())?;
        match component.element {
            Element::Fixed(_, Some(fixed)) if fixed != len => {
                Err(self.mismatch(&format!("strings of {len} bytes"), &format!("strings of {fixed}")))
            }
            _ => bounds::view_of(row, len).ok_or_else(|| self.malformed()),
        }
    }

    /// Checks that a table has the values or the records of an array. All targets together get no more than it has.
    pub fn claim(&mut self, table: usize, first: usize, ty: &'static Type, view: &View) -> Result<()> {
        let stored = &self.archive.tables[table];
        let has_values = ty.is_intrinsic() && !self.is_hollow(ty);
        let units = view.count().checked_mul(if has_values { view.element_len / ty.size } else { 1 });
        let (known, _, taken) = &mut self.tables[table];
        let fits = |start: usize| {
            units.and_then(|units| start.checked_add(units)).filter(|&end| end <= stored.count)
        };
        let is_of_its_kind = (stored.kind, stored.unit)
            == if has_values { (Kind::Values, ty.size) } else { (Kind::Records, 0) };
        // Records with no stored component must not make a small input allocate much.
        let is_plausible = has_values || ty.size == 0 || stored.count <= self.archive.len.max(1 << 16);
        match fits(first).and(fits(*taken)).filter(|_| is_of_its_kind && is_plausible) {
            Some(end) => (*known, *taken) = (Some(ty), end),
            None => return Err(self.malformed()),
        }
        Ok(())
    }

    fn enter(
        &mut self,
        table: usize,
        first: usize,
        ty: &'static Type,
        selection: &Rc<Selection>,
        view: &View,
        from: [usize; 2],
    ) -> Result<()> {
        self.claim(table, first, ty, view)?;
        self.place(table, first, ty, selection, view, from);
        Ok(())
    }

    /// Goes on with an array that `claim` has accepted. `from` is the `holder` and the `word` of its places.
    pub fn place(
        &mut self,
        table: usize,
        mut first: usize,
        ty: &'static Type,
        selection: &Rc<Selection>,
        view: &View,
        from: [usize; 2],
    ) {
        let [holder, word] = from;
        if self.archive.tables[table].kind == Kind::Values {
            first *= ty.size;
            return Run::of(view, |run| {
                self.tables[table].1.extend((run.bytes() > 0).then(|| Placed {
                    first,
                    run: run.joined(),
                    holder,
                    word,
                }));
                first += run.bytes();
            });
        }
        let pair = self.pair(table, ty, selection);
        Run::of(view, |run| {
            self.queue.push_back((pair, Placed { first, run, holder, word: 0 }));
            first += run.count;
        });
    }

    fn pair(&mut self, table: usize, ty: &'static Type, selection: &Rc<Selection>) -> usize {
        let is_it =
            |pair: &Pair| pair.table == table && std::ptr::eq(pair.ty, ty) && pair.selection == *selection;
        self.pairs.iter().rposition(is_it).unwrap_or_else(|| {
            self.pairs.push(Pair { table, ty, selection: selection.clone(), parts: None });
            self.pairs.len() - 1
        })
    }

    fn parts(&mut self, pair: usize) -> Result<Parts> {
        let Pair { table, ty, ref selection, ref parts } = self.pairs[pair];
        if let Some(parts) = parts {
            return Ok(parts.clone());
        }
        let parts = self.subject.parts_of(ty, selection)?;
        let parts = parts.into_iter().map(|part| self.find(table, part)).collect::<Result<Rc<[_]>>>()?;
        Ok(self.pairs[pair].parts.insert(parts).clone())
    }

    fn find(&mut self, records: usize, part: Rc<Part>) -> Result<(Rc<Part>, usize, usize)> {
        let tables = &self.archive.tables;
        let under =
            |parent: usize| (parent + 1..tables.len()).filter(move |&table| tables[table].parent == parent);
        let Some(table) =
            under(records).find(|&table| tables[table].name.trim_start_matches('^') == part.name)
        else {
            let path = format!("{}%{}", full_path(&self.subject.name(), tables, records), part.name);
            bail!(
                Mismatch,
                "{}: {} lacks it; name it in skip",
                path.trim_start_matches('%'),
                self.archive.origin
            );
        };
        let (stored, count) = (&tables[table], tables[records].count);
        let (expected, more) = match &*part.body {
            Body::Inline(ty, view) => {
                self.check_type(table, &fixed_type(ty, view)).map_err(|error| self.named(table, error))?;
                self.tables[table].0 = Some(ty);
                match ty.is_intrinsic() {
                    true => (
                        (Kind::Values, ty.size, count.checked_mul(view.count() * view.element_len / ty.size)),
                        0,
                    ),
                    false => (
                        (Kind::Records, 0, count.checked_mul(view.count())),
                        self.pair(table, ty, &part.selection),
                    ),
                }
            }
            Body::Indirect(link) => {
                let unit = 8 * bounds::row_len(link.rank);
                if (stored.kind, stored.unit) != (Kind::Bounds, unit) {
                    let own = format!("an allocatable or a pointer of rank {}", link.rank);
                    let rank = format!("one of rank {}", (stored.unit / 8).saturating_sub(3) / 2);
                    return Err(self.named(
                        table,
                        self.mismatch(if stored.kind == Kind::Bounds { &rank } else { &stored.ty }, &own),
                    ));
                }
                let is_its_list = |&list: &usize| {
                    (tables[list].kind, tables[list].unit)
                        == (Kind::Aliases, 8 * bounds::alias_len(link.rank))
                };
                ((Kind::Bounds, unit, Some(count)), under(table).find(is_its_list).unwrap_or(0))
            }
        };
        if (stored.kind, stored.unit, Some(stored.count)) == expected {
            Ok((part, table, more))
        } else {
            Err(self.malformed())
        }
    }

    fn visit(&mut self, pair: usize, records: Placed, visitor: &mut impl Visitor) -> Result<()> {
        let Placed { first, run, .. } = records;
        if run.count == 0 {
            return Ok(());
        }
        self.tables[self.pairs[pair].table].1.push(records);
        for &(ref part, table, more) in self.parts(pair)?.iter() {
            match &*part.body {
                Body::Inline(ty, view) if ty.is_intrinsic() => {
                    let len = view.count() * view.element_len;
                    self.tables[table].1.push(Placed {
                        first: first * len,
                        run: run.member(part.offset, len).joined(),
                        ..records
                    });
                }
                Body::Inline(_, view) if view.count() == 1 => self.visit(
                    more,
                    Placed { run: run.member(part.offset, view.element_len), ..records },
                    visitor,
                )?,
                Body::Inline(_, view) => {
                    let (count, len) = (view.count(), view.element_len);
                    for (index, record) in run.items().enumerate() {
                        let run =
                            Run { address: record.start + part.offset, count, stride: len as isize, len };
                        self.visit(more, Placed { first: (first + index) * count, run, ..records }, visitor)?;
                    }
                }
                Body::Indirect(component) => {
                    let link = Link {
                        part,
                        component,
                        word: 0,
                        record: (0, self.pairs[pair].ty),
                        holder: records.holder,
                        table,
                        stored: None,
                    };
                    self.visit_links(link, more, records, visitor)
                        .map_err(|error| self.named(table, error))?
                }
            }
        }
        Ok(())
    }

    fn visit_links(
        &mut self,
        mut link: Link,
        aliases: usize,
        records: Placed,
        visitor: &mut impl Visitor,
    ) -> Result<()> {
        let (archive, rank) = (self.archive, link.component.rank);
        let rows = archive.rows(link.table)?;
        let aliases = if aliases == 0 { &[] } else { archive.rows(aliases)? };
        let alias_at = |index| bounds::row(aliases, bounds::alias_len(rank), index);
        for (index, record) in (records.first..).zip(records.run.items()) {
            let row = bounds::row(rows, bounds::row_len(rank), index).ok_or_else(|| self.malformed())?;
            link.stored = match row[0] {
                LEFT_OUT => continue,
                NULL => None,
                table => {
                    let table = usize::try_from(table).ok().filter(|&table| table < archive.tables.len());
                    let (mut low, mut high) = (0, aliases.len() / (8 * bounds::alias_len(rank)));
                    while low < high {
                        let middle = low.midpoint(high);
                        (low, high) = if alias_at(middle).is_some_and(|alias| alias[0] < index as i64) {
                            (middle + 1, high)
                        } else {
                            (low, middle)
                        };
                    }
                    let alias = alias_at(low).filter(|alias| alias[0] == index as i64);
                    Some(Stored { table: table.ok_or_else(|| self.malformed())?, row, alias })
                }
            };
            (link.record.0, link.word) = (record.start, record.start + link.part.offset);
            visitor.link(self, &link)?;
        }
        Ok(())
    }
}
