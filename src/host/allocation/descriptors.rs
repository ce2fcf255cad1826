//! Encoders for the descriptors of allocatable and pointer components.

use super::{ifx, tokens};
use crate::error::{Result, bail, error};
use crate::host::format::ifx_descriptor_size;
use crate::host::{Category, Element, Format, Indirect, Type, View, flang};

pub struct Target<'a> {
    pub view: &'a View,
    pub ty: &'static Type,
    /// Whether it is one whole allocation, which the program may deallocate.
    pub is_whole: bool,
    pub is_allocatable: bool,
}

/// Rewrites the words of a descriptor, and returns the length or the count that is stored apart from it.
/// They must hold the component's present descriptor, from which flang's takes its attributes.
pub fn describe(component: &Indirect, words: &mut [usize], target: Option<Target>) -> Result<usize> {
    let Some(target) = target else { return nullify(component, words).map(|()| 0) };
    let Target { view, ty, .. } = target;
    let letters = if ty.category == Some(Category::Character) { view.element_len / ty.size } else { 0 };
    words[0] = view.first;
    match component.format {
        Format::Gfortran => gfortran(component, words, &target, letters)?,
        Format::Flang => flang(component, words, &target)?,
        Format::Ifx if words.len() > 1 => ifx(component, words, &target)?,
        Format::C => return Ok(view.count()),
        Format::Nvfortran if words.len() > 1 => {
            bail!(
                Compiler,
                "it does not fit, and fmirror cannot write nvfortran's descriptors; give it the stored bounds and target first"
            )
        }
        _ => {}
    }
    Ok(letters)
}

/// Which word of a `class` component names its type, under gfortran and flang.
fn type_word(component: &Indirect) -> usize {
    (component.format.size(component.rank) + component.coarray_bytes) / 8
}

/// A `class` component that is not allocated has its declared type.
fn nullify(component: &Indirect, words: &mut [usize]) -> Result<()> {
    let (format, after) = (component.format, type_word(component));
    let declared =
        || component.declared_type().and_then(|ty| tokens::table_of(format, ty.get().ok()?)).unwrap_or(0);
    words[0] = 0;
    match format {
        Format::Gfortran | Format::Flang if component.has_type_words() => words[after] = declared(),
        Format::Ifx if words.len() > 1 => words[3] &= !ifx::ALLOCATED,
        Format::Nvfortran => bail!(
            Compiler,
            "it is null in the stored object, and fmirror cannot deallocate as nvfortran does; do that first"
        ),
        _ => {}
    }
    if format == Format::Flang && matches!(component.element, Element::Dynamic(None)) {
        words[2] |= usize::from(flang::UNLIMITED) << 40;
    }
    Ok(())
}

fn table_of(format: Format, ty: &Type) -> Result<usize> {
    tokens::table_of(format, ty).ok_or_else(|| {
        error!(UnknownType, "the program has no symbol for the table of type {}; do not strip it, or allocate the component first", ty.name)
    })
}

fn gfortran(
    component: &Indirect,
    words: &mut [usize],
    &Target { view, ty, .. }: &Target,
    letters: usize,
) -> Result<()> {
    let after = type_word(component);
    if component.has_type_words() {
        words[after] = table_of(Format::Gfortran, ty)?;
        words.get_mut(after + 1).into_iter().for_each(|length| *length = letters);
    }
    if component.rank == 0 {
        return Ok(());
    }
    let code = match (&component.element, ty.category) {
        (Element::Dynamic(None), _) => 10,
        (_, Some(Category::Integer)) => 1,
        (_, Some(Category::Logical)) => 2,
        (_, Some(Category::Real)) => 3,
        (_, Some(Category::Complex)) => 4,
        (_, Some(Category::Character)) => 6,
        _ => 5,
    };
    // Strides count in spans. A pointer to one component of some records has the records' size for its span.
    let strides = || view.dims.iter().map(|dim| dim.stride.unsigned_abs());
    let span = match view.element_len {
        len if len == 0 || strides().all(|stride| stride % len == 0) => len,
        _ => strides().fold(0, common_divisor),
    };
    words[1..5].copy_from_slice(&[0, view.element_len, component.rank << 32 | code << 40, span]);
    let mut elements = 1;
    for (axis, dim) in view.dims.iter().enumerate() {
        let stride = dim.stride.checked_div(span as isize).unwrap_or(elements) as i64;
        words[5 + 3 * axis..][..3].copy_from_slice(
            &[stride, dim.lower, dim.lower + dim.extent as i64 - 1].map(|word| word as usize),
        );
        words[1] = words[1].wrapping_sub(stride.wrapping_mul(dim.lower) as usize);
        elements = elements.wrapping_mul(dim.extent as isize);
    }
    Ok(())
}

fn common_divisor(left: usize, right: usize) -> usize {
    if right == 0 { left } else { common_divisor(right, left % right) }
}

fn flang(component: &Indirect, words: &mut [usize], &Target { view, ty, .. }: &Target) -> Result<()> {
    if words[2] == 0 {
        bail!(
            UnknownType,
            "flang's table of its parent's type was not found; do not strip the program, or allocate the parent first"
        );
    }
    words[1] = view.element_len;
    for (axis, dim) in view.dims.iter().enumerate() {
        words[3 + 3 * axis..][..3].copy_from_slice(&[dim.lower as usize, dim.extent, dim.stride as usize]);
    }
    if component.has_type_words() {
        words[2] = words[2] & !(0xff << 40) | usize::from(flang::code_of(ty)) << 40;
        words[3 + 3 * component.rank] = if ty.is_intrinsic() { 0 } else { table_of(Format::Flang, ty)? };
    }
    Ok(())
}

fn ifx(component: &Indirect, words: &mut [usize], target: &Target) -> Result<()> {
    let Target { view, ty, .. } = *target;
    let flags = [
        (true, ifx::USUAL | ifx::ALLOCATED),
        (!target.is_whole, ifx::NOT_TO_BE_FREED),
        (view.is_contiguous(), ifx::CONTIGUOUS),
        (target.is_allocatable, ifx::ALLOCATABLE),
        (matches!(component.element, Element::Dynamic(None)), ifx::UNLIMITED),
    ];
    let flags = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).sum();
    words[1..6].copy_from_slice(&[view.element_len, 0, flags, component.rank, 0]);
    for (axis, dim) in view.dims.iter().enumerate() {
        words[6 + 3 * axis..][..3].copy_from_slice(&[dim.extent, dim.stride as usize, dim.lower as usize]);
    }
    if component.has_type_words() {
        let Some(known) = ifx::words_of(ty, component.rank) else {
            bail!(
                UnknownType,
                "ifx leaves no way to its stored type, {}; allocate one such component with that type first",
                ty.name
            );
        };
        words[ifx_descriptor_size(component.rank) / 8..].copy_from_slice(&known);
    }
    Ok(())
}
