//! Any text parses or is refused, and any path is matched against a recursive type in finite time.
#![no_main]

use fmirror::host::walk::Selection;
use fmirror::host::{Component, Descriptor, Form, Format, Key, Type, explicit, registry};
use std::sync::LazyLock;

static TREE: LazyLock<&Type> = LazyLock::new(|| {
    let key = Key::Handle(explicit::declare("tree", 16).unwrap());
    let pointer = Descriptor {
        format: Format::C,
        rank: 0,
        size: 8,
        polymorphic: false,
        element_len: Some(16),
        length_at: None,
        coarray_bytes: 0,
    };
    for (name, offset) in [("a", 0), ("b", 8)] {
        explicit::add(
            key,
            Component { name: name.into(), offset, element: key, form: Form::Indirect(pointer) },
        )
        .unwrap();
    }
    registry::resolve(key).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(selection) = Selection::parse(text, text, "") {
        _ = selection.validate(*TREE);
        assert!(selection.value_bytes(&TREE, 16).is_empty());
    }
});
