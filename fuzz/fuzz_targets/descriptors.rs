//! Any bytes decode or are refused, and the elements of an accepted view lie inside its span.
#![no_main]

use fmirror::host::descriptor::Reading;
use fmirror::host::{Attribute, Element, Format, Indirect, View};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, bool, Option<u8>, Option<usize>, [u8; 432])| {
    let (format, rank, allocatable, element_len, length, bytes) = input;
    let (format, rank) = (Format::FORTRAN[usize::from(format % 4)], usize::from(rank % 8));
    let size = format.size(rank);
    let component = Indirect {
        format,
        rank,
        size,
        allocatable,
        attribute: Attribute::of(allocatable),
        element: Element::Dynamic(None),
        length_at: None,
        coarray_bytes: 0,
    };
    let reading =
        Reading { component: &component, unit: 4, element_len: element_len.map(usize::from), length };
    let mut view = View::default();
    if reading.decode(&bytes[..size], &mut view).is_ok()
        && let Some(span) = view.span().filter(|span| !span.is_empty())
    {
        assert!(
            view.elements()
                .take(100)
                .all(|start| span.start <= start && start + view.element_len <= span.end)
        );
        assert_eq!(view.in_address_order().span(), Some(span.clone()));
        view.locate(span.end - 1);
    }
});
