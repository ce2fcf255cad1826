//! The layouts that the program has registered, as far as it has described them.

use super::types::Listed;
use super::{Attribute, Body, Element, Format, Indirect, Key, Member, Resolver, Type, TypeRef, View};
use crate::error::{Error, Result, bail, error};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::LazyLock;

#[derive(Clone)]
struct Draft {
    name: String,
    size: usize,
    components: Vec<Component>,
}

#[derive(Clone, PartialEq)]
pub struct Component {
    pub name: String,
    pub offset: usize,
    pub element: Key,
    pub form: Form,
}

#[derive(Clone, PartialEq)]
pub enum Form {
    Inline(View),
    Indirect(Descriptor),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Descriptor {
    pub format: Format,
    pub rank: usize,
    pub size: usize,
    pub polymorphic: bool,
    pub element_len: Option<usize>,
    pub length_at: Option<isize>,
    pub coarray_bytes: usize,
}

static DRAFTS: LazyLock<Mutex<FxHashMap<Key, Draft>>> = LazyLock::new(Mutex::default);

impl Component {
    fn range(&self) -> Range<usize> {
        let len = match &self.form {
            Form::Inline(view) => view.count().saturating_mul(view.element_len),
            Form::Indirect(descriptor) => descriptor.size,
        };
        self.offset..self.offset.saturating_add(len)
    }
}

impl Descriptor {
    pub(super) fn to_indirect(self, element: Key) -> Indirect {
        let element = match self.polymorphic {
            true => Element::Dynamic(matches!(element, Key::Runtime(..)).then(|| TypeRef::new(element))),
            false => Element::Fixed(TypeRef::new(element), self.element_len),
        };
        let Descriptor { format, rank, size, length_at, coarray_bytes, .. } = self;
        let attribute = if format == Format::C { Attribute::Pointer } else { Attribute::Either };
        Indirect { format, rank, size, allocatable: false, attribute, element, length_at, coarray_bytes }
    }
}

pub fn layout(key: Key, resolve: Resolver) -> Option<Result<&'static Type>> {
    let draft = DRAFTS.lock().get(&key).cloned()?;
    let member = |component: &Component| {
        let body = match &component.form {
            Form::Indirect(descriptor) => Body::Indirect(descriptor.to_indirect(component.element)),
            Form::Inline(view) => Body::Inline(
                resolve(component.element).map_err(|e| e.in_member(&draft.name, &component.name))?,
                view.clone(),
            ),
        };
        Ok(Member::new(&component.name, component.offset, body))
    };
    let members: Result<Vec<_>> = draft.components.iter().map(member).collect();
    Some(members.and_then(|members| Type::record(draft.name.clone(), draft.size, members, Listed::Some)))
}

pub fn unregistered(key: Key) -> Error {
    match key {
        Key::Handle(_) => error!(InvalidArgument, "the type handle is stale: it was freed or never made"),
        _ => error!(Registration, "the type that holds it is not registered; call mirror_register first"),
    }
}

/// Returns whether the type is new.
pub fn start(key: Key, name: String, size: usize) -> bool {
    let mut drafts = DRAFTS.lock();
    let is_new = !drafts.contains_key(&key);
    drafts.entry(key).or_insert(Draft { name, size, components: Vec::new() });
    is_new
}

/// Returns whether the component is new.
pub fn add(owner: Key, component: Component) -> Result<bool> {
    let mut drafts = DRAFTS.lock();
    let draft = drafts.get_mut(&owner).ok_or_else(|| unregistered(owner))?;
    if draft.components.iter().any(|old| old.name == component.name && old.offset == component.offset) {
        return Ok(false);
    }
    let path = format!("{}%{}", draft.name, component.name);
    let new = component.range();
    let clashes = |old: &&Component| {
        old.name == component.name || old.range().start < new.end && new.start < old.range().end
    };
    if let Some(old) = draft.components.iter().find(clashes) {
        bail!(
            Registration,
            "{path} clashes with the component registered as '{}'; register each once",
            old.name
        );
    }
    if new.end > draft.size {
        bail!(Registration, "{path} lies outside its type of {} bytes; check the offset", draft.size);
    }
    draft.components.push(component);
    Ok(true)
}

/// Returns whether there was such a type.
pub fn remove(key: Key) -> bool {
    DRAFTS.lock().remove(&key).is_some()
}

pub fn name_of(key: Key) -> Option<String> {
    DRAFTS.lock().get(&key).map(|draft| draft.name.clone())
}

pub fn size_of(key: Key) -> Option<usize> {
    DRAFTS.lock().get(&key).map(|draft| draft.size)
}

/// The types that were registered from Fortran.
pub fn fortran_keys() -> Vec<Key> {
    DRAFTS.lock().keys().copied().filter(|key| matches!(key, Key::Runtime(..))).collect()
}
