//! Explicit registration: layouts that the program describes by example, or through the C interface.

use super::memory::{self, word_in};
use super::{
    Body, Category, Element, Format, Indirect, Key, Member, Object, Type, TypeRef, View, registry, token,
};
use crate::error::{Error, Result, bail, error};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone)]
struct Draft {
    name: String,
    size: usize,
    /// The signature of the same type as the compiler describes it.
    replaces: Option<u32>,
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
}

static DRAFTS: LazyLock<Mutex<FxHashMap<Key, Draft>>> = LazyLock::new(Mutex::default);

impl Descriptor {
    fn to_indirect(self, element: Key) -> Indirect {
        let element = match self.polymorphic {
            true => Element::Dynamic(matches!(element, Key::Runtime(..)).then(|| TypeRef::new(element))),
            false => Element::Fixed(TypeRef::new(element), self.element_len),
        };
        let Descriptor { format, rank, size, length_at, .. } = self;
        Indirect { format, rank, size, allocatable: false, element, length_at }
    }
}

pub(super) fn layout(key: Key) -> Option<Result<&'static Type>> {
    let draft = DRAFTS.lock().get(&key).cloned()?;
    let member = |component: &Component| {
        let body = match &component.form {
            Form::Indirect(descriptor) => Body::Indirect(descriptor.to_indirect(component.element)),
            Form::Inline(view) => Body::Inline(
                registry::resolve(component.element)
                    .map_err(|e| e.in_member(&draft.name, &component.name))?,
                view.clone(),
            ),
        };
        Ok(Member::new(&component.name, component.offset, body))
    };
    let members: Result<Vec<_>> = draft.components.iter().map(member).collect();
    Some(members.and_then(|members| Type::record(draft.name.clone(), draft.size, members)))
}

/// The registered type that takes the place of a reflected one.
pub(super) fn replacement(signature: u32) -> Option<Key> {
    DRAFTS.lock().iter().find(|(_, draft)| draft.replaces == Some(signature)).map(|(&key, _)| key)
}

fn checked_name(name: &str) -> Result<String> {
    let name = name.trim().to_lowercase();
    if name.is_empty() || name.contains([',', '*', ' ']) {
        bail!(Registration, "'{name}' is not a name; give the one from the declaration");
    }
    Ok(name)
}

pub fn register(instance: &Object, name: &str) -> Result<()> {
    let (key, name) = (instance.key(), checked_name(name)?);
    if !instance.is_allocated() || matches!(key, Key::Intrinsic(..)) {
        bail!(
            Registration,
            "the example of '{name}' is unallocated or not of derived type; pass an instance"
        );
    }
    if !DRAFTS.lock().contains_key(&key) {
        let replaces = registry::reflect(key).ok().map(|ty| ty.signature);
        let draft = Draft { name, size: instance.view().element_len, replaces, components: vec![] };
        DRAFTS.lock().entry(key).or_insert(draft);
        registry::forget_derived();
    }
    Ok(())
}

/// Starts the description of a C struct.
pub fn declare(name: &str, size: usize) -> Result<u64> {
    static NEXT_HANDLE: AtomicU64 = AtomicU64::new(1);
    let draft = Draft { name: checked_name(name)?, size, replaces: None, components: vec![] };
    let handle = NEXT_HANDLE.fetch_add(1, Ordering::Relaxed);
    DRAFTS.lock().insert(Key::Handle(handle), draft);
    Ok(handle)
}

pub fn remove(key: Key) -> Result<()> {
    let removed = DRAFTS.lock().remove(&key);
    registry::forget_derived();
    removed.map(drop).ok_or_else(|| unregistered(key))
}

/// The size of a type, without reading its layout.
pub fn size_of(key: Key) -> Result<usize> {
    match key {
        Key::Intrinsic(_, size) => Ok(size),
        _ => DRAFTS.lock().get(&key).map(|draft| draft.size).ok_or_else(|| unregistered(key)),
    }
}

pub(super) fn unregistered(key: Key) -> Error {
    match key {
        Key::Handle(_) => error!(InvalidArgument, "the type handle is stale: it was freed or never made"),
        _ => error!(Registration, "the type that holds it is not registered; call mirror_register first"),
    }
}

pub fn add(owner: Key, mut component: Component) -> Result<()> {
    component.name = checked_name(&component.name)?;
    let range = |component: &Component| {
        let len = match &component.form {
            Form::Inline(view) => view.count().saturating_mul(view.element_len),
            Form::Indirect(descriptor) => descriptor.size,
        };
        component.offset..component.offset.saturating_add(len)
    };
    let mut drafts = DRAFTS.lock();
    let draft = drafts.get_mut(&owner).ok_or_else(|| unregistered(owner))?;
    let (new, path) = (range(&component), format!("{}%{}", draft.name, component.name));
    if draft.components.iter().any(|old| old.name == component.name && old.offset == component.offset) {
        return Ok(());
    }
    let clashes = |old: &&Component| {
        old.name == component.name || range(old).start < new.end && new.start < range(old).end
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
    drop(drafts);
    registry::forget_derived();
    Ok(())
}

/// A component of an instance. Without a view, the descriptor in the instance supplies the bounds.
pub struct Example {
    pub address: usize,
    pub key: Key,
    pub rank: usize,
    pub view: Option<View>,
}

/// Registers a component by searching `instance` for the descriptor that describes `example`.
pub fn add_by_example(format: Format, instance: &Object, example: &Example, name: &str) -> Result<()> {
    let owner = DRAFTS.lock().get(&instance.key()).map(|draft| draft.name.clone());
    let path = format!("{}%{}", owner.ok_or_else(|| unregistered(instance.key()).within(name))?, name.trim());
    if example.address == 0 {
        bail!(Registration, "{path} is not allocated in this instance; allocate it before registering it");
    }
    let record = instance.view();
    // SAFETY: an `Object` is live memory.
    let bytes = unsafe { memory::bytes(record.first, record.element_len) };
    let mut found = Vec::new();
    for offset in (0..bytes.len()).step_by(8) {
        if let Some(descriptor) =
            descriptor_at(format, bytes, offset, example).map_err(|e| e.within(&path))?
        {
            found.push((offset, Form::Indirect(descriptor)));
        }
    }
    if let Some(view) = example.view.as_ref().filter(|view| view.is_contiguous())
        && let Some(offset) = example.address.checked_sub(record.first).filter(|&offset| offset < bytes.len())
    {
        found.push((offset, Form::Inline(View { first: 0, ..view.clone() })));
    }
    if found.len() > 1 {
        bail!(
            Registration,
            "{path} is ambiguous: several components name that array; point them at different ones"
        );
    }
    let Some((offset, form)) = found.pop() else {
        bail!(
            Registration,
            "{path} is not in this instance; pass the instance and one of its whole components"
        );
    };
    add(instance.key(), Component { name: name.to_owned(), offset, element: example.key, form })
}

fn descriptor_at(
    format: Format,
    record: &[u8],
    offset: usize,
    example: &Example,
) -> Result<Option<Descriptor>> {
    let (bytes, rank) = (&record[offset..], example.rank);
    // Only nvfortran's address word can differ from the first element's address.
    let may_be_offset = format == Format::Nvfortran && rank > 0;
    if bytes.len() < format.size(rank) || (!may_be_offset && word_in(bytes, 0) != example.address) {
        return Ok(None);
    }
    let is_string = matches!(example.key, Key::Intrinsic(Category::Character, _));
    let is_derived = matches!(example.key, Key::Runtime(..));
    let len = example.view.as_ref().map(|view| view.element_len);
    let plain = Descriptor {
        format,
        rank,
        size: format.size(rank),
        polymorphic: false,
        element_len: len,
        length_at: None,
    };
    let mut descriptor = Descriptor { element_len: len.filter(|_| !is_string || plain.size == 8), ..plain };
    if let (None, Key::Runtime(_, token)) = (len, example.key) {
        descriptor.element_len = Some(token::at(format, token)?.size);
    }
    let names_type = token::in_descriptor(format, rank, bytes).is_ok_and(|key| key == Some(example.key));
    let extra = match format {
        Format::Gfortran if names_type => Some(if is_derived { 8 } else { 16 }),
        Format::Flang if is_derived || bytes[23] & 1 == 1 => Some(16),
        Format::Nvfortran if names_type && is_derived && rank > 0 => Some(0),
        Format::Nvfortran if names_type && is_derived => Some(80),
        _ => None,
    };
    if let Some(extra) = extra {
        descriptor = Descriptor { size: plain.size + extra, polymorphic: true, ..descriptor };
    }
    if bytes.len() < descriptor.size || !describes(descriptor, bytes, example) {
        return Ok(None);
    }
    if let (Format::Gfortran, 0, Key::Intrinsic(Category::Character, unit), None) =
        (format, rank, example.key, extra)
    {
        // A deferred length is stored after every declared component.
        let holds_length = |&index: &usize| Some(word_in(bytes, index).wrapping_mul(unit)) == len;
        match (1..bytes.len() / 8).filter(holds_length).collect::<Vec<_>>()[..] {
            [] => {}
            [index] => (descriptor.element_len, descriptor.length_at) = (None, Some(8 * index as isize)),
            _ => bail!(Registration, "its length is ambiguous; give it one that no other component holds"),
        }
    }
    Ok(Some(descriptor))
}

fn describes(descriptor: Descriptor, bytes: &[u8], example: &Example) -> bool {
    let component = descriptor.to_indirect(example.key);
    let unit = if let Key::Intrinsic(_, size) = example.key { size } else { 1 };
    let reading = super::descriptor::Reading {
        component: &component,
        unit,
        element_len: descriptor.element_len,
        length: None,
    };
    let mut found = View::default();
    if reading.decode(&bytes[..descriptor.size], &mut found).is_err() {
        return false;
    }
    let same_shape =
        |view: &View| view.shape() == found.shape() && (view.is_empty() || view.span() == found.span());
    found.first == example.address && example.view.as_ref().is_none_or(same_shape)
}
