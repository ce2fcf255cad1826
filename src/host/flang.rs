//! Reflection for LLVM flang: its run-time type tables, laid out as the module `__fortran_type_info` says.

use super::memory::{try_copy, word_in};
use super::type_image::{Image, Pointee, TypeTable};
use super::types::Listed;
use super::{
    Attribute, Body, Category, Dim, Element, Format, Indirect, Key, MAX_RANK, Member, Resolver, Type,
    TypeRef, View,
};
use crate::error::{Error, Result, bail, error};

const TYPE_BYTES: usize = 440;
const TYPE_NAME: usize = 64;
const TYPE_SIZE: usize = 88;
const TYPE_LENGTH_PARAMETERS: usize = 184;
const TYPE_COMPONENTS: usize = 232;
const TYPE_HAS_PARENT: usize = 428;
const COMPONENT_BYTES: usize = 256;
const COMPONENT_GENRE: usize = 24;
const COMPONENT_OFFSET: usize = 32;
const COMPONENT_LENGTH: usize = 48;
const COMPONENT_TYPE: usize = 56;
const COMPONENT_BOUNDS: usize = 160;
const COMPONENT_LENGTH_VALUES: usize = 96;
const COMPONENT_INITIAL_VALUE: usize = 248;
/// The descriptors in a type's table that a device has no use for: procedures, and type parameters.
const TYPE_HOST_ONLY: [usize; 6] = [0, 96, 136, TYPE_LENGTH_PARAMETERS, 296, 360];
const MAX_TABLE_BYTES: usize = 1 << 26;

fn damaged() -> Error {
    error!(UnknownType, "flang's type table cannot be read; call mirror_register for this type")
}

/// The elements behind a pointer descriptor of the table.
fn pointee(descriptor: &[u8], rank: usize) -> Result<Vec<u8>> {
    let mut view = View::default();
    super::descriptor::flang(descriptor, rank, &mut view);
    match view.count().saturating_mul(view.element_len) {
        len if len == 0 || view.first == 0 => Ok(vec![]),
        len => (len < MAX_TABLE_BYTES).then(|| try_copy(view.first, len)).flatten().ok_or_else(damaged),
    }
}

fn text(descriptor: &[u8]) -> Result<String> {
    Ok(String::from_utf8_lossy(&pointee(descriptor, 0)?).into_owned())
}

pub fn read_type(address: usize, resolve: Resolver) -> Result<&'static Type> {
    let table = try_copy(address, TYPE_BYTES).ok_or_else(damaged)?;
    let name = text(&table[TYPE_NAME..])?;
    if !pointee(&table[TYPE_LENGTH_PARAMETERS..], 1)?.is_empty() {
        bail!(UnknownType, "type {name} has length parameters; use allocatable components in their place");
    }
    let components = pointee(&table[TYPE_COMPONENTS..], 1)?;
    let mut members = Vec::new();
    for component in components.as_chunks::<COMPONENT_BYTES>().0 {
        let label = text(component)?;
        let body = read_body(component, resolve).map_err(|e| e.in_member(&name, &label))?;
        let is_parent = members.is_empty() && table[TYPE_HAS_PARENT] == 1;
        members.push(Member {
            is_parent,
            ..Member::new(&label, word_in(component, COMPONENT_OFFSET / 8), body)
        });
    }
    Type::record(name, word_in(&table, TYPE_SIZE / 8), members, Listed::All)
}

fn read_body(component: &[u8], resolve: Resolver) -> Result<Body> {
    let [genre, category, kind, rank] = [0, 1, 2, 3].map(|at| usize::from(component[COMPONENT_GENRE + at]));
    if rank > MAX_RANK {
        bail!(Limit, "it has rank {rank}; the most is {MAX_RANK}");
    }
    let real_size = match kind {
        3 => 2,
        10 => 16,
        _ => kind,
    };
    let table = word_in(component, COMPONENT_TYPE / 8);
    let key = match category {
        0 | 1 => Key::Intrinsic(Category::Integer, kind),
        2 => Key::Intrinsic(Category::Real, real_size),
        3 => Key::Intrinsic(Category::Complex, 2 * real_size),
        4 => Key::Intrinsic(Category::Character, kind),
        5 => Key::Intrinsic(Category::Logical, kind),
        6 => Key::Runtime(Format::Flang, table),
        _ => return Err(damaged()),
    };
    let is_string = matches!(key, Key::Intrinsic(Category::Character, _));
    match genre {
        1 => {
            let ty = resolve(key)?;
            let characters = if is_string { word_in(component, COMPONENT_LENGTH / 8) } else { 1 };
            let mut view = View::scalar(0, ty.size.saturating_mul(characters));
            let bounds = pointee(&component[COMPONENT_BOUNDS..], 2)?;
            for axis in 0..rank {
                let [lower, upper] = [1, 3].map(|at| word_in(&bounds, 4 * axis + at) as i64);
                let stride = view.count().saturating_mul(view.element_len) as isize;
                view.dims.push(Dim::between(lower, upper, stride));
            }
            Ok(Body::Inline(ty, view))
        }
        2 | 3 | 5 | 6 => {
            let (element, addendum) = match key {
                Key::Intrinsic(_, size) => {
                    (Element::Fixed(TypeRef::new(key), (!is_string).then_some(size)), 0)
                }
                _ => (Element::Dynamic((table != 0).then(|| TypeRef::new(key))), 16),
            };
            let (format, allocatable) = (Format::Flang, genre == 3);
            let size = format.size(rank) + addendum;
            let attribute = Attribute::of(matches!(genre, 3 | 6));
            Ok(Body::Indirect(Indirect {
                format,
                rank,
                size,
                allocatable,
                attribute,
                element,
                length_at: None,
                coarray_bytes: 0,
            }))
        }
        _ => bail!(UnknownType, "its size depends on a type parameter; make it allocatable"),
    }
}

/// The code of a descriptor that has no type yet, and of one with a derived type.
pub(super) const UNLIMITED: u8 = 0xff;
const DERIVED: u8 = 42;

/// The code in a descriptor, from the category and the kind in a type's table.
fn code(category: u8, kind: u8) -> u8 {
    let (power, real) = (
        kind.trailing_zeros() as u8,
        [2, 3, 4, 8, 10, 0, 16].iter().position(|&one| one == kind).unwrap_or(0) as u8,
    );
    match (category, kind) {
        (0, _) => 7 + power,
        (1, _) => 45 + power,
        (2, _) => 25 + real,
        (3, _) => 32 + real,
        (4, 1) => 40,
        (4, _) => 42 + power,
        (5, 1) => 39,
        (5, _) => 12 + power,
        _ => DERIVED,
    }
}

pub(super) fn code_of(ty: &Type) -> u8 {
    match ty.category {
        Some(Category::Integer) => code(0, ty.size as u8),
        Some(Category::Real) => code(2, ty.size as u8),
        Some(Category::Complex) => code(3, ty.size as u8 / 2),
        Some(Category::Character) => code(4, ty.size as u8),
        Some(Category::Logical) => code(5, ty.size as u8),
        Some(Category::Bits) | None => DERIVED,
    }
}

/// A new record: its components' initial values, and the descriptors of unallocated ones.
pub(super) fn default_value(address: usize, resolve: Resolver) -> Option<Vec<u8>> {
    let table = try_copy(address, TYPE_BYTES)?;
    let mut record = vec![0; word_in(&table, TYPE_SIZE / 8)];
    for component in pointee(&table[TYPE_COMPONENTS..], 1).ok()?.as_chunks::<COMPONENT_BYTES>().0 {
        let [inner, initial, offset] =
            [COMPONENT_TYPE, COMPONENT_INITIAL_VALUE, COMPONENT_OFFSET].map(|at| word_in(component, at / 8));
        let [_, category, kind, rank] = [0, 1, 2, 3].map(|at| component[COMPONENT_GENRE + at]);
        let bytes = match read_body(component, resolve).ok()? {
            Body::Inline(_, view) if initial != 0 => try_copy(initial, view.count() * view.element_len)?,
            Body::Inline(ty, view) if !ty.is_intrinsic() => {
                default_value(inner, resolve)?.repeat(view.count())
            }
            Body::Inline(..) => continue,
            Body::Indirect(link) => {
                let unit = link.declared_type().map_or(Some(0), |ty| Some(ty.get().ok()?.size))?;
                let len = if category == 4 { unit * word_in(component, COMPONENT_LENGTH / 8) } else { unit };
                let code = if link.declared_type().is_some() { code(category, kind) } else { UNLIMITED };
                let attribute = if link.attribute == Attribute::Pointer { 1 } else { 2 };
                // The table's own descriptors have the version.
                let head = [
                    &[0; 8][..],
                    &len.to_ne_bytes(),
                    &table[TYPE_NAME + 16..][..4],
                    &[rank, code, attribute, link.has_type_words().into()],
                ];
                let mut bytes = head.concat();
                bytes.resize(Format::Flang.size(link.rank), 0);
                bytes.extend(inner.to_ne_bytes().into_iter().filter(|_| link.has_type_words()));
                bytes
            }
        };
        record.get_mut(offset..offset + bytes.len())?.copy_from_slice(&bytes);
    }
    Some(record)
}

/// A type's table with its name and its components, by which the runtime finds its parent.
pub(super) fn image(address: usize) -> Option<Image> {
    let table = try_copy(address, TYPE_BYTES)?;
    let mut image = Image::of(table.clone());
    TYPE_HOST_ONLY.into_iter().for_each(|offset| image.point(offset, Pointee::Nothing));
    image.append(TYPE_NAME, &pointee(&table[TYPE_NAME..], 0).ok()?);
    let components = pointee(&table[TYPE_COMPONENTS..], 1).ok()?;
    let first = image.append(TYPE_COMPONENTS, &components);
    for (index, component) in components.as_chunks::<COMPONENT_BYTES>().0.iter().enumerate() {
        let start = first + index * COMPONENT_BYTES;
        image.append(start, &pointee(component, 0).ok()?);
        image.append(start + COMPONENT_BOUNDS, &pointee(&component[COMPONENT_BOUNDS..], 2).ok()?);
        image.point(start + COMPONENT_LENGTH_VALUES, Pointee::Nothing);
        image.point(start + COMPONENT_INITIAL_VALUE, Pointee::Nothing);
        image.point(
            start + COMPONENT_TYPE,
            Pointee::Table(TypeTable::of_type(Format::Flang, word_in(component, COMPONENT_TYPE / 8))),
        );
    }
    Some(image)
}
