//! A buffer or a file with any bytes changed is restored or refused, and nothing else is written.
#![no_main]

use fmirror::archive::buffer::{self, Message};
use fmirror::archive::{Archive, Export, Mirror, Restore, Subject, file};
use fmirror::host::walk::Selection;
use fmirror::host::{Category, Component, Descriptor, Form, Format, Key, Object, View, explicit};
use std::sync::LazyLock;
use tempfile::NamedTempFile;

/// A count, a pointer to so many doubles, and two pointers to nodes.
type Node = [usize; 4];

static NODE: LazyLock<Key> = LazyLock::new(|| {
    let node = Key::Handle(explicit::declare("node", size_of::<Node>()).unwrap());
    let double = Key::Intrinsic(Category::Bits, 8);
    for (name, offset, element, length_at) in
        [("f", 8, double, Some(-8)), ("a", 16, node, None), ("b", 24, node, None)]
    {
        let (rank, element_len) = (length_at.is_some().into(), explicit::size_of(element).ok());
        let pointer = Descriptor {
            format: Format::C,
            rank,
            size: 8,
            polymorphic: false,
            element_len,
            length_at,
            coarray_bytes: 0,
        };
        explicit::add(node, Component { name: name.into(), offset, element, form: Form::Indirect(pointer) })
            .unwrap();
    }
    node
});

/// A cycle of two nodes whose arrays overlap, as a buffer and as a file.
static GOOD: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    // The library catches the HDF5 reader's panics. Any other still stops the fuzzer.
    std::panic::set_hook(Box::new(|_| {}));
    let values = [1.5f64; 6];
    let mut nodes: [Node; 2] =
        [[6, values.as_ptr() as usize, 0, 0], [2, values[3..].as_ptr() as usize, 0, 0]];
    nodes[0][2] = nodes[1].as_ptr() as usize;
    nodes[1][3] = nodes[0].as_ptr() as usize;
    let (export, place) =
        (Export::of(&subject(&mut nodes[0]), &Mirror(None)).unwrap(), NamedTempFile::new().unwrap());
    file::save(place.path(), "x", &export, &mut Mirror(None)).unwrap();
    let message = Message::new(export, ["", ""], false);
    let mut bytes = vec![0; message.size()];
    message.write(&mut Mirror(None), &mut bytes).unwrap();
    [bytes, std::fs::read(place.path()).unwrap()]
});

fn subject(node: &mut Node) -> Subject {
    // SAFETY: each caller keeps its node for as long as the subject.
    let object = unsafe { Object::new(View::scalar(node.as_mut_ptr() as usize, size_of::<Node>()), *NODE) };
    Subject::object(&object.unwrap(), Selection::default()).unwrap()
}

fn restore(archive: &Archive) {
    let mut node = Node::default();
    let subject = subject(&mut node);
    if let Ok(mut restore) = Restore::plan(&subject, archive, &Mirror(None)) {
        restore.commit().unwrap();
        // The walk checks that every pointer leads to readable memory.
        Export::of(&subject, &Mirror(None)).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|input: (bool, Vec<(u16, u8)>)| {
    let (is_file, edits) = input;
    let mut bytes = GOOD[usize::from(is_file)].clone();
    let len = bytes.len();
    edits.into_iter().for_each(|(at, byte)| bytes[usize::from(at) % len] = byte);
    if is_file {
        let place = NamedTempFile::new().unwrap();
        std::fs::write(&place, bytes).unwrap();
        file::open(place.path(), "x").iter().for_each(restore);
    } else {
        // With a wrong checksum the parser would never be reached.
        let checksum = u64::from(crc32fast::hash(&bytes[16..]));
        bytes[8..16].copy_from_slice(&checksum.to_le_bytes());
        buffer::open(&bytes).iter().for_each(|(archive, _)| restore(archive));
    }
});
