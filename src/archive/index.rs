//! The list of an object's tables, and its form as lines of text.

use crate::error::{Error, Result, error};
use crate::host::{Category, Type, View};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It has no data. Its components are the tables under it.
    Records,
    Values,
    /// A row for each allocatable or pointer. Their targets are the tables under it, one for each dynamic type.
    Bounds,
    /// A row for each of those pointers that shares its target.
    Aliases,
}

const KINDS: [(Kind, &str); 4] = [
    (Kind::Records, "records"),
    (Kind::Values, "values"),
    (Kind::Bounds, "bounds"),
    (Kind::Aliases, "aliases"),
];

/// All that lies at one path.
pub struct Table<'a> {
    /// The first table, which is the object itself, has itself.
    pub parent: usize,
    pub kind: Kind,
    /// The component. A parent type's starts with `^`. A target has none, or its dynamic type in brackets.
    pub name: Cow<'a, str>,
    /// With the length and the shape, if those are fixed.
    pub ty: Cow<'a, str>,
    /// How many records, values, characters or rows it has, and the bytes of each.
    pub count: usize,
    pub unit: usize,
}

/// Where the data of the tables is.
pub trait Source {
    /// `offset` and the length must be whole units.
    fn read(&self, table: usize, offset: usize, bytes: &mut [u8]) -> Result<()>;

    /// The same, into `scratch` unless the bytes are in memory.
    fn bytes<'a>(&'a self, table: usize, range: Range<usize>, scratch: &'a mut Vec<u8>) -> Result<&'a [u8]> {
        scratch.resize(scratch.len().max(range.len()), 0);
        self.read(table, range.start, &mut scratch[..range.len()])?;
        Ok(&scratch[..range.len()])
    }
}

/// A stored object, whose checksums have been verified.
pub struct Archive<'a> {
    pub(super) tables: Vec<Table<'a>>,
    pub(super) source: Box<dyn Source + 'a>,
    /// What messages call it, and its size.
    pub(super) origin: Cow<'a, str>,
    pub(super) len: usize,
    /// The tables of bounds and aliases, once they have been read.
    rows: Vec<OnceCell<Vec<u8>>>,
}

impl<'a> Archive<'a> {
    pub(super) fn new(
        tables: Vec<Table<'a>>,
        source: Box<dyn Source + 'a>,
        origin: Cow<'a, str>,
        len: usize,
    ) -> Self {
        Archive { rows: vec![OnceCell::new(); tables.len()], tables, source, origin, len }
    }

    pub(super) fn rows(&self, table: usize) -> Result<&[u8]> {
        if let Some(rows) = self.rows[table].get() {
            return Ok(rows);
        }
        let mut rows = vec![0; self.tables[table].bytes()];
        self.source.read(table, 0, &mut rows)?;
        Ok(self.rows[table].get_or_init(|| rows))
    }
}

pub fn damaged(origin: &str, cause: impl std::fmt::Display) -> Error {
    error!(
        Damaged,
        "{origin} is damaged or is not fmirror's ({cause}); nothing was changed, so use another copy"
    )
}

/// Such as `real(8)(3,4)` or `character*10`.
pub fn fixed_type(ty: &'static Type, view: &View) -> Cow<'static, str> {
    match ty.category {
        Some(Category::Character) => {
            format!("{}*{}{}", ty.name, view.element_len / ty.size, view.shape()).into()
        }
        _ if view.dims.is_empty() => Cow::Borrowed(&ty.name),
        _ => (ty.name.clone() + &view.shape()).into(),
    }
}

impl<'a> Table<'a> {
    pub fn bytes(&self) -> usize {
        self.count * self.unit
    }

    pub fn write(&self, text: &mut String) {
        let mut numbers = [itoa::Buffer::new(); 3];
        let [parent, count, unit] = &mut numbers;
        let (kind, name, ty) = (KINDS[self.kind as usize].1, &self.name, &self.ty);
        text.push_str(parent.format(self.parent));
        for field in [kind, name, ty, count.format(self.count), unit.format(self.unit)] {
            text.push('\t');
            text.push_str(field);
        }
    }

    /// Reads the table of this number from its fields, and leaves any further ones.
    pub fn parse(number: usize, fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        let parent = fields.next()?.parse().ok().filter(|&parent| parent < number.max(1))?;
        let kind = fields.next().and_then(|name| KINDS.iter().find(|kind| kind.1 == name))?.0;
        let (name, ty) = (fields.next()?.into(), fields.next()?.into());
        let (count, unit): (usize, usize) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let is_sound = count.checked_mul(unit.max(1))? < 1 << 57 && (kind != Kind::Records || unit == 0);
        is_sound.then_some(Table { parent, kind, name, ty, count, unit })
    }

    pub fn into_owned(self) -> Table<'static> {
        Table { name: self.name.into_owned().into(), ty: self.ty.into_owned().into(), ..self }
    }
}

/// The components that lead to a table, joined by `separator`. Inherited ones need no parent's name.
pub fn path_of(tables: &[Table], mut number: usize, separator: &str) -> String {
    let mut path = String::new();
    while number != 0 {
        let Table { parent, name, .. } = &tables[number];
        match name.chars().next() {
            None | Some('^') => {}
            Some('(') => path.insert_str(0, name),
            _ => path.insert_str(0, &format!("{separator}{name}")),
        }
        number = *parent;
    }
    path
}

/// As a message starts.
pub fn full_path(root: &str, tables: &[Table], number: usize) -> String {
    format!("{root}{}", path_of(tables, number, "%")).trim_start_matches('%').to_owned()
}
