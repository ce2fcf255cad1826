//! The components of a record that a call on a whole object takes.

use crate::error::{Result, bail};
use crate::host::allocation::ifx;
use crate::host::descriptor::UNDEFINED;
use crate::host::memory::{is_readable, word_in};
use crate::host::walk::Selection;
use crate::host::{
    Attribute, Body, Category, Format, HostMemory, Indirect, Key, Object, Type, Variable, View, attributes,
    names, registry,
};
use rangemap::RangeSet;
use std::borrow::Cow;
use std::rc::Rc;

/// What a call names.
pub struct Subject {
    pub(super) view: View,
    pub(super) ty: &'static Type,
    pub(super) selection: Rc<Selection>,
    /// The variables of modules, as the parts of one record at address zero.
    pub(super) variables: Option<Vec<Rc<Part>>>,
    /// Plain bytes are values in C, and addresses in Fortran.
    is_c: bool,
}

pub struct Part {
    pub name: Cow<'static, str>,
    pub is_parent: bool,
    pub offset: usize,
    pub body: Cow<'static, Body>,
    pub attribute: Attribute,
    pub selection: Rc<Selection>,
}

impl Subject {
    pub fn object(object: &Object, selection: Selection) -> Result<Subject> {
        let ty = object.ty()?;
        for path in selection.validate(ty)? {
            path.matches_in_extensions(ty).then_some(()).ok_or_else(|| path.unmatched(ty))?;
        }
        let is_c = matches!(object.key(), Key::Handle(_) | Key::Intrinsic(..));
        Ok(Subject { view: object.view().clone(), ty, selection: selection.into(), variables: None, is_c })
    }

    pub fn modules(variables: impl Iterator<Item = (Variable, Selection)>) -> Result<Subject> {
        let mut parts = Vec::new();
        for (Variable { name, address, body }, selection) in variables {
            let body = body.map_err(|error| error.within(&name))?;
            let attribute = if let Body::Indirect(link) = &body { link.attribute } else { Attribute::Either };
            parts.push(Rc::new(Part {
                name: name.into(),
                is_parent: false,
                offset: address,
                body: Cow::Owned(body),
                attribute,
                selection: selection.into(),
            }));
        }
        parts.sort_by(|left, right| left.name.cmp(&right.name));
        if let Some(pair) = parts.windows(2).find(|pair| pair[0].name == pair[1].name) {
            bail!(
                InvalidArgument,
                "{}: two of these modules have such a variable; give each module a call of its own",
                pair[0].name
            );
        }
        static NOTHING: std::sync::LazyLock<&Type> =
            std::sync::LazyLock::new(|| Type::without_components("modules"));
        Ok(Subject {
            view: View::scalar(0, 0),
            ty: *NOTHING,
            selection: Rc::default(),
            variables: Some(parts),
            is_c: false,
        })
    }

    /// For messages. It is empty for modules.
    pub(super) fn name(&self) -> String {
        let Some(span) = self.view.span().filter(|_| self.variables.is_none()) else { return String::new() };
        names::holding(span.clone(), self.ty)
            .filter(|named| named.view.span() == Some(span))
            .map_or("x".into(), |named| named.name)
    }

    /// Whether a type is `c_ptr`, `c_funptr` or a procedure pointer, whose values mean nothing in another process.
    pub(super) fn is_address(&self, ty: &Type) -> bool {
        (ty.category == Some(Category::Bits) && ty.size == 8 && !self.is_c)
            || ty.name.starts_with("__builtin_c_")
    }

    pub(super) fn parts_of(&self, ty: &'static Type, selection: &Rc<Selection>) -> Result<Vec<Rc<Part>>> {
        if let Some(variables) = self.variables.as_ref().filter(|_| std::ptr::eq(ty, self.ty)) {
            return Ok(variables.iter().filter(|part| self.takes(&part.body)).cloned().collect());
        }
        let mut parts = Vec::with_capacity(ty.members.len());
        let mut listed = 0;
        let is_default = **selection == Selection::default();
        let enter =
            |member| if is_default { Some(selection.clone()) } else { selection.enter(member).map(Rc::new) };
        for member in ty.members.iter().filter(|_| !self.is_address(ty)) {
            listed += member.range().len();
            let Some(selection) = enter(member).filter(|_| self.takes(&member.body)) else {
                continue;
            };
            let slot = ty.slot_at(member.offset).filter(|_| matches!(member.body, Body::Indirect(_)));
            parts.push(Rc::new(Part {
                name: Cow::Borrowed(&member.name),
                is_parent: member.is_parent,
                offset: member.offset,
                body: Cow::Borrowed(&member.body),
                attribute: slot.map_or(Attribute::Either, |slot| attributes::of_slot(ty, slot)),
                selection,
            }));
        }
        if listed < ty.size && ty.padding.is_empty() && !selection.has_only() && !self.is_address(ty) {
            parts.extend(unlisted(ty)?);
        }
        Ok(parts)
    }

    fn takes(&self, body: &Body) -> bool {
        !matches!(body, Body::Inline(ty, view) if self.is_address(ty) || view.is_empty())
    }
}

/// The bytes that the registration of a type does not name.
fn unlisted(ty: &Type) -> Result<Vec<Rc<Part>>> {
    let byte = registry::resolve(Key::Intrinsic(Category::Bits, 1))?;
    let descriptors = ty.slots.iter().flat_map(|slot| slot.indirect.footprint(slot.offset));
    let listed: RangeSet<_> = ty
        .members
        .iter()
        .map(|member| member.range())
        .chain(descriptors)
        .filter(|range| !range.is_empty())
        .collect();
    let part = |gap: std::ops::Range<usize>| Part {
        name: format!("bytes.{}", gap.start).into(),
        is_parent: false,
        offset: gap.start,
        body: Cow::Owned(Body::Inline(byte, View::vector(0, 1, gap.len()))),
        attribute: Attribute::Either,
        selection: Rc::default(),
    };
    Ok(listed.gaps(&(0..ty.size)).map(part).map(Rc::new).collect())
}

/// Reads an allocatable or a pointer into `view`, and returns its target's type and whether it is an allocatable.
///
/// # Safety
/// `word` must be where a live record has this component.
#[inline]
pub unsafe fn read_link(
    link: &Indirect,
    attribute: Attribute,
    word: usize,
    view: &mut View,
) -> Result<Option<(&'static Type, bool)>> {
    let apart = link.length_word(word).unwrap_or(word..word);
    // SAFETY: passed on to the caller.
    let record = unsafe { HostMemory::new(word.min(apart.start)..apart.end.max(word + link.size)) };
    let Some(ty) = link.read(&record, word, view)? else { return Ok(None) };
    let descriptor = link.descriptor(&record, word);
    let is_allocatable = match (attribute, link.format) {
        (Attribute::Either, Format::Ifx) => word_in(descriptor, 3) & ifx::ALLOCATABLE != 0,
        _ => attribute == Attribute::Allocatable,
    };
    if !view.span().is_some_and(|span| link.allocatable || span.is_empty() || is_readable(span)) {
        bail!(
            BadPointer,
            "the host cannot read its target; if that is no array of the device's own, {UNDEFINED}"
        );
    }
    if link.format == Format::Ifx && link.has_type_words() {
        ifx::learn(ty, link.rank, descriptor);
    }
    Ok(Some((ty, is_allocatable)))
}
