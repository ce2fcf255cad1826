//! nvfortran's layouts, on small inputs in the forms that its compiled programs have.

mod dwarf;

use dwarf::{Listed, Unit, type_descriptor};
use fmirror::error::Result;
use fmirror::host::dwarf::find_type_in;
use fmirror::host::measured::Measures;
use fmirror::host::parts::Parts;
use fmirror::host::{Element, HostMemory, Type, View, registry};

const VALUES: Listed = ('T', 8, 8, 24, 0);

/// The offset, the rank and the size of each descriptor.
fn slots(ty: &Type) -> Vec<(usize, usize, usize)> {
    ty.slots.iter().map(|slot| (slot.offset, slot.indirect.rank, slot.indirect.size)).collect()
}

/// A scalar, an array with a descriptor of `array_size` bytes, and another scalar.
fn field(array_size: u64, listed_size: usize, links: &[Listed]) -> Result<&'static Type> {
    let mut unit = Unit::new();
    let real = unit.real();
    let array = unit.allocatable(real, 2);
    let members = [("first", 0, real), ("values", 8, array), ("last", 8 + array_size, real)];
    let record = unit.record(None, "flow_field", 16 + array_size, &members);
    unit.name_descriptor("my_own_grid$$$flow_field$$td", record);
    let descriptor = type_descriptor("my_own_grid$$$flow_field$$tdmain_f90", listed_size, links);
    find_type_in(unit.finish(), descriptor, registry::resolve)
}

#[test]
fn an_array_has_the_size_of_its_version() {
    assert_eq!(slots(field(192, 208, &[VALUES]).unwrap()), [(8, 2, 192)]);
    assert_eq!(slots(field(200, 216, &[VALUES]).unwrap()), [(8, 2, 200)]);
    assert!(field(184, 200, &[VALUES]).is_err());
}

#[test]
fn the_new_word_of_an_array_comes_last() {
    let mut words = [0usize; 27];
    // values(0:2, 4:5) at 4096: the address, the tag, the rank, the length, lbase, and two dimensions.
    for (index, value) in
        [(0, 4096), (2, 35), (3, 2), (5, 8), (9, -11), (13, 3), (16, 1), (18, 4), (19, 2), (22, 3), (24, 77)]
    {
        words[1 + index] = value as isize as usize;
    }
    let start = words.as_ptr() as usize;
    // SAFETY: the range is that of `words`.
    let record = unsafe { HostMemory::new(start..start + size_of_val(&words)) };
    let mut view = View::default();
    field(200, 216, &[VALUES]).unwrap().slots[0].indirect.read(&record, start + 8, &mut view).unwrap();
    assert_eq!((view.span(), view.shape(), view.dims[1].lower), (Some(4096..4144), "(3,2)".to_owned(), 4));
}

#[test]
fn a_list_that_disagrees_is_refused() {
    for (size, links, cause) in [
        (
            224,
            vec![VALUES],
            "flow_field: the debug information and nvfortran's type descriptor disagree on its size",
        ),
        (
            216,
            vec![],
            "flow_field%values: the debug information and nvfortran's type descriptor disagree on whether",
        ),
        (216, vec![('T', 8, 4, 24, 0)], "the length of its elements"),
        (216, vec![('T', 8, 8, 16, 0)], "where its descriptor lies"),
        (216, vec![VALUES, ('D', 208, 8, -1, 0)], "flow_field%last: the debug information"),
    ] {
        let message = field(200, size, &links).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_module_type_is_found_by_its_module() {
    let mut unit = Unit::new();
    let real = unit.real();
    let array = unit.allocatable(real, 1);
    for (module, members) in
        [("left", [("f", 0, array), ("x", 152, real)]), ("right", [("x", 0, real), ("f", 8, array)])]
    {
        let module = unit.module(module);
        unit.record(Some(module), "tdx", 160, &members);
    }
    let file = unit.finish();
    let find = |name, link| find_type_in(file, type_descriptor(name, 160, &[link]), registry::resolve);
    assert_eq!(slots(find("right$tdx$td", VALUES).unwrap()), [(8, 1, 152)]);
    assert_eq!(slots(find("left$tdx$td", ('T', 0, 8, 16, 0)).unwrap()), [(0, 1, 152)]);
    let message = find("other$tdx$td", VALUES).unwrap_err().message;
    assert!(
        message.starts_with(
            "type tdx of other is not described in the program; compile its module with -g -gopt"
        ),
        "{message}"
    );
}

#[test]
fn scalars_are_told_apart_by_their_room() {
    let mut unit = Unit::new();
    let real = unit.real();
    let small = unit.record(None, "small", 8, &[("x", 0, real)]);
    let large = unit.record(None, "large", 136, &Vec::from_iter((0..17).map(|index| ("x", 8 * index, real))));
    let (pointer, string, procedure) =
        (unit.pointer(small), unit.deferred_string(), unit.procedure_pointer());
    let members = [
        ("bare", 0, pointer),
        ("class_as_pointer", 8, pointer),
        ("class_as_record", 144, small),
        ("text", 280, string),
        ("action", 416, procedure),
        ("inline", 504, large),
        ("class_of_that_size", 640, large),
    ];
    unit.record(None, "all", 776, &members);
    let [small, large] =
        [("m$small$td", 8), ("m$large$td", 136)].map(|(name, size)| type_descriptor(name, size, &[]));
    let links = [
        ('D', 0, 8, -1, small),
        ('D', 8, 8, 16, small),
        ('T', 144, 8, 152, small),
        ('S', 416, 0, 424, 0),
        ('T', 640, 136, 648, large),
    ];
    let ty =
        find_type_in(unit.finish(), type_descriptor("m$all$td", 776, &links), registry::resolve).unwrap();
    assert_eq!(slots(ty), [(0, 0, 8), (8, 0, 136), (144, 0, 136), (280, 0, 136), (640, 0, 136)]);
    let is_polymorphic = ty.slots.iter().map(|slot| matches!(slot.indirect.element, Element::Dynamic(_)));
    assert_eq!(Vec::from_iter(is_polymorphic), [false, true, true, false, true]);
}

#[test]
fn the_probe_measures_what_was_never_seen() {
    const MARK: usize = 7_148_219_034_561_298_773;
    static EXTENSION: [usize; 4] = [43, 33, 1, 24];
    let descriptor = |words: usize, at: usize, value: usize| {
        (0..words).map(move |index| if index == at { value } else { 1 }).chain([MARK])
    };
    let record = |scalar_type: usize| {
        let extension = EXTENSION.as_ptr() as usize;
        let parts = descriptor(18, scalar_type, extension)
            .chain(descriptor(19, 11, extension))
            .chain(descriptor(16, 5, 37));
        Parts::new(&Vec::from_iter([MARK].into_iter().chain(parts))).as_nvfortran().unwrap()
    };
    let expected = Measures {
        class_scalar: 144,
        class_scalar_type: 88,
        class_array_type: 88,
        deferred_string: 128,
        deferred_length: 40,
    };
    assert_eq!(record(11), expected);
    assert!(
        record(99).class_scalar > 1 << 30,
        "without its type word, no component is taken for a class scalar"
    );
}
