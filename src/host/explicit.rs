//! Explicit registration: the calls with which the program describes a type itself.

use super::{Component, Key, Object, drafts, registry};
use crate::error::{Result, bail};
use std::sync::atomic::{AtomicU64, Ordering};

fn checked_name(name: &str) -> Result<String> {
    let name = name.trim().to_lowercase();
    if name.is_empty() || name.contains([',', '*', ' ']) {
        bail!(Registration, "'{name}' is not a name; give the one from the declaration");
    }
    Ok(name)
}

pub fn register(instance: &Object, name: &str) -> Result<()> {
    let name = checked_name(name)?;
    if !instance.is_allocated() || matches!(instance.key(), Key::Intrinsic(..)) {
        bail!(
            Registration,
            "the example of '{name}' is unallocated or not of derived type; pass an instance"
        );
    }
    if drafts::start(instance.key(), name, instance.view().element_len) {
        registry::forget_derived();
    }
    Ok(())
}

/// Starts the description of a C struct.
pub fn declare(name: &str, size: usize) -> Result<u64> {
    static NEXT_HANDLE: AtomicU64 = AtomicU64::new(1);
    let name = checked_name(name)?;
    let handle = NEXT_HANDLE.fetch_add(1, Ordering::Relaxed);
    drafts::start(Key::Handle(handle), name, size);
    Ok(handle)
}

pub fn add(owner: Key, mut component: Component) -> Result<()> {
    component.name = checked_name(&component.name)?;
    if drafts::add(owner, component)? {
        registry::forget_derived();
    }
    Ok(())
}

pub fn remove(key: Key) -> Result<()> {
    if !drafts::remove(key) {
        return Err(drafts::unregistered(key));
    }
    registry::forget_derived();
    Ok(())
}

/// The size of a type, without reading its layout.
pub fn size_of(key: Key) -> Result<usize> {
    match key {
        Key::Intrinsic(_, size) => Ok(size),
        _ => drafts::size_of(key).ok_or_else(|| drafts::unregistered(key)),
    }
}
