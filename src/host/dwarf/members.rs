//! Reads the type of one member, as far as all compilers describe it alike.

use super::die::Die;
use crate::error::{Error, Result, bail, error};
use crate::host::{
    Attribute, Body, Category, Dim, Element, Format, Indirect, Key, MAX_RANK, Resolver, TypeRef, View,
};
use gimli::AttributeValue;

pub struct Reader {
    pub format: Format,
    pub resolve: Resolver,
    /// From the member to a length that gfortran stores apart from it.
    pub length_at: Option<isize>,
    /// The bytes up to the next member.
    pub room: usize,
}

pub fn not_understood() -> Error {
    error!(UnknownType, "its description is incomplete or not understood; call mirror_register for this type")
}

pub fn is_pointer(ty: &Die) -> bool {
    [gimli::DW_TAG_pointer_type, gimli::DW_TAG_reference_type].contains(&ty.tag())
}

/// Whether it is an array that has a descriptor.
pub fn is_dynamic_array(ty: &Die) -> bool {
    ty.tag() == gimli::DW_TAG_array_type && ty.has(gimli::DW_AT_data_location)
}

pub fn attribute_of(array: &Die) -> Attribute {
    Attribute::of(array.has(gimli::DW_AT_allocated))
}

pub fn rank_of(array: &Die) -> Result<usize> {
    match array.children(gimli::DW_TAG_subrange_type)?.len() {
        0 => Err(not_understood()),
        rank if rank > MAX_RANK => bail!(Limit, "it has rank {rank}; the most is {MAX_RANK}"),
        rank => Ok(rank),
    }
}

impl Reader {
    pub fn type_of(&self, entry: &Die) -> Result<Die> {
        entry.ty()?.ok_or_else(not_understood)
    }

    /// A bare pointer, an array with a descriptor, or values in the record itself.
    pub fn body(&self, ty: &Die) -> Result<Body> {
        if is_dynamic_array(ty) {
            let rank = rank_of(ty)?;
            let element = self.element(&self.type_of(ty)?)?;
            return Ok(self.descriptor(rank, self.format.size(rank), attribute_of(ty), element));
        }
        match ty.ty()?.filter(|target| is_pointer(ty) && target.tag() != gimli::DW_TAG_subroutine_type) {
            Some(target) => {
                Ok(self.descriptor(0, self.format.size(0), Attribute::Either, self.element(&target)?))
            }
            None => self.inline(ty),
        }
    }

    pub fn is_deferred(&self, string: &Die) -> bool {
        self.length_at.is_some()
            || string.name() == "character(*)"
            || (self.format != Format::Gfortran && string.has(gimli::DW_AT_string_length))
    }

    pub fn descriptor(&self, rank: usize, size: usize, attribute: Attribute, element: Element) -> Body {
        // Under nvfortran an allocatable may have the `device` attribute, so it is checked as a pointer is.
        let allocatable = attribute == Attribute::Allocatable && self.format != Format::Nvfortran;
        let Reader { format, length_at, .. } = *self;
        Body::Indirect(Indirect {
            format,
            rank,
            size,
            allocatable,
            attribute,
            element,
            length_at,
            coarray_bytes: 0,
        })
    }

    pub fn element(&self, ty: &Die) -> Result<Element> {
        let (key, len) = self.scalar(ty)?;
        let deferred = matches!(key, Key::Intrinsic(Category::Character, _)) && self.is_deferred(ty);
        Ok(Element::Fixed(TypeRef::new(key), (!deferred).then_some(len)))
    }

    pub fn dynamic(&self, declared: Option<&Die>) -> Result<Element> {
        let is_type = |ty: &&Die| ty.is_record() && !ty.name().starts_with("_f03_unl");
        let declared = declared.filter(is_type).map(|ty| self.scalar(ty)).transpose()?;
        Ok(Element::Dynamic(declared.map(|(key, _)| TypeRef::new(key))))
    }

    pub fn inline(&self, ty: &Die) -> Result<Body> {
        let is_array = ty.tag() == gimli::DW_TAG_array_type && self.wide_string(ty)?.is_none();
        let (key, len) = if is_array { self.scalar(&self.type_of(ty)?)? } else { self.scalar(ty)? };
        let mut view = View::scalar(0, len);
        if is_array {
            rank_of(ty)?;
            for range in ty.children(gimli::DW_TAG_subrange_type)? {
                let stride = view.count().saturating_mul(len) as isize;
                view.dims.push(bounds(&range, stride).ok_or_else(not_understood)?);
            }
        }
        Ok(Body::Inline((self.resolve)(key)?, view))
    }

    /// gfortran describes a string of a wide kind as an array of characters.
    fn wide_string(&self, array: &Die) -> Result<Option<(Key, usize)>> {
        let letter = self.type_of(array)?;
        if letter.tag() != gimli::DW_TAG_base_type || !letter.name().starts_with("character(kind") {
            return Ok(None);
        }
        let unit = letter.size().ok_or_else(not_understood)?;
        let ranges = array.children(gimli::DW_TAG_subrange_type)?;
        let letters = ranges.iter().try_fold(unit, |len, range| len.checked_mul(bounds(range, 0)?.extent));
        Ok(Some((
            Key::Intrinsic(Category::Character, unit),
            letters.or(self.length_at.and(Some(0))).ok_or_else(not_understood)?,
        )))
    }

    /// The key and the length of a type that is not an array.
    fn scalar(&self, ty: &Die) -> Result<(Key, usize)> {
        let size = ty.size();
        let is_c_address = || self.format == Format::Ifx && ["c_ptr", "c_funptr"].contains(&ty.name());
        let key = match (ty.tag(), size) {
            (gimli::DW_TAG_array_type, _) => return self.wide_string(ty)?.ok_or_else(not_understood),
            (gimli::DW_TAG_pointer_type, _) => return Ok((Key::Intrinsic(Category::Bits, 8), 8)),
            (gimli::DW_TAG_string_type, _) if size.is_some() || self.is_deferred(ty) => {
                Key::Intrinsic(Category::Character, 1)
            }
            (gimli::DW_TAG_structure_type, Some(8)) if is_c_address() => Key::Intrinsic(Category::Bits, 8),
            (gimli::DW_TAG_structure_type, Some(_)) => Key::Dwarf(ty.key(self.format)),
            (gimli::DW_TAG_base_type, Some(size)) => Key::Intrinsic(category(ty), size),
            _ => return Err(not_understood()),
        };
        Ok((key, size.unwrap_or(0)))
    }
}

fn category(base: &Die) -> Category {
    let Some(AttributeValue::Encoding(encoding)) = base.value(gimli::DW_AT_encoding) else {
        return Category::Bits;
    };
    match encoding {
        gimli::DW_ATE_signed | gimli::DW_ATE_unsigned => Category::Integer,
        gimli::DW_ATE_signed_char if base.size() == Some(1) => Category::Integer,
        gimli::DW_ATE_unsigned_char => Category::Character,
        gimli::DW_ATE_float => Category::Real,
        gimli::DW_ATE_complex_float => Category::Complex,
        gimli::DW_ATE_boolean => Category::Logical,
        _ => Category::Bits,
    }
}

fn bounds(range: &Die, stride: isize) -> Option<Dim> {
    let constant = |value: AttributeValue<_>| match value {
        AttributeValue::Sdata(value) => Some(value),
        _ => value.udata_value().map(|value| value as i64),
    };
    let lower = range.value(gimli::DW_AT_lower_bound).map_or(Some(1), constant)?;
    let upper = match range.value(gimli::DW_AT_count) {
        Some(count) => lower.checked_add(constant(count)?)?.checked_sub(1)?,
        None => constant(range.value(gimli::DW_AT_upper_bound)?)?,
    };
    Some(Dim::between(lower, upper, stride))
}
