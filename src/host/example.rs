//! Registers a component by example: finds the descriptor in an instance that describes it.

use super::format::{IFX_CLASS_EXTRA, ifx_descriptor_size};
use super::memory::word_in;
use super::{
    Category, Component, Descriptor, Form, Format, Key, Object, View, coarrays, drafts, explicit, measured,
    probe, token,
};
use crate::error::{Result, bail};

/// A component of an instance. Without a view, the descriptor in the instance supplies the bounds.
pub struct Example {
    pub address: usize,
    pub key: Key,
    pub rank: usize,
    pub view: Option<View>,
}

/// Registers a component by searching `instance` for the descriptor that describes `example`.
pub fn add_by_example(format: Format, instance: &Object, example: &Example, name: &str) -> Result<()> {
    let owner = drafts::name_of(instance.key());
    let path = format!(
        "{}%{}",
        owner.ok_or_else(|| drafts::unregistered(instance.key()).within(name))?,
        name.trim()
    );
    if example.address == 0 {
        bail!(Registration, "{path} is not allocated in this instance; allocate it before registering it");
    }
    let record = instance.view();
    let memory = instance.memory();
    let bytes = memory.bytes(record.first..record.first + record.element_len);
    let mut found = Vec::new();
    // A packed type has unaligned descriptors. nvfortran's are not found by their address word, and are aligned.
    for offset in (0..bytes.len()).step_by(if format == Format::Nvfortran { 8 } else { 1 }) {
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
    explicit::add(instance.key(), Component { name: name.to_owned(), offset, element: example.key, form })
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
        coarray_bytes: 0,
    };
    let mut descriptor = Descriptor { element_len: len.filter(|_| !is_string || plain.size == 8), ..plain };
    if let (None, Key::Runtime(_, token)) = (len, example.key) {
        descriptor.element_len = Some(token::at(format, token)?.size);
    }
    let names_type_after = |skipped| {
        let key = token::in_descriptor(format, rank, bytes.get(skipped..).unwrap_or_default());
        key.is_ok_and(|key| key == Some(example.key))
    };
    if rank > 0 && probe::has_coarray_library() && names_type_after(coarrays::EXTRA_BYTES) {
        descriptor.coarray_bytes = coarrays::EXTRA_BYTES;
    }
    let names_type = names_type_after(descriptor.coarray_bytes);
    let extra = match format {
        Format::Gfortran if names_type => Some(descriptor.coarray_bytes + if is_derived { 8 } else { 16 }),
        Format::Flang if is_derived || bytes[23] & 1 == 1 => Some(16),
        Format::Nvfortran if names_type && is_derived && rank > 0 => Some(0),
        Format::Nvfortran if names_type && is_derived => Some(measured::get().class_scalar - plain.size),
        Format::Ifx if names_type => Some(ifx_descriptor_size(rank) + IFX_CLASS_EXTRA - plain.size),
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
