//! The probe tells the descriptor formats apart, on records that the compilers built.

use fmirror::host::Format;
use fmirror::host::probe::recognise;

fn records() -> Vec<(&'static str, usize, Vec<u8>)> {
    let parse = |line: &'static str| {
        let mut fields = line.split(' ');
        let format = fields.next().unwrap();
        let mut numbers = fields.map(|field| field.parse::<i64>().unwrap());
        let storage = numbers.next().unwrap() as usize;
        (format, storage, numbers.chain(std::iter::repeat(0)).take(32).flat_map(i64::to_ne_bytes).collect())
    };
    include_str!("fixtures/probe_records.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(parse)
        .collect()
}

#[test]
fn each_record_is_recognised_as_its_own_format() {
    assert_eq!(records().len(), Format::FORTRAN.len());
    for (format, storage, bytes) in records() {
        assert_eq!(recognise(&bytes, storage).map(|found| format!("{found:?}")).as_deref(), Some(format));
    }
}

#[test]
fn a_record_that_describes_something_else_is_refused() {
    for (_, storage, bytes) in records() {
        assert_eq!(recognise(&bytes, storage + 8), None);
        assert_eq!(recognise(&[&bytes[..8], &[0; 8], &bytes[8..248]].concat(), storage), None);
    }
}

#[test]
fn a_null_ifx_link_loses_its_allocated_flag() {
    let (_, _, bytes) = records().pop().unwrap();
    let mut words = Vec::new();
    Format::Ifx.relocate(96, &bytes, 0, |offset, value| words.push((offset, value)));
    assert_eq!(words, [(0, 0), (24, 2)]);
}
