//! The rows of 64-bit integers that describe allocatables and pointers.

use crate::host::{Dim, MAX_RANK, View};
use arrayvec::ArrayVec;

/// In place of the target's table: it is unallocated or null, or it is an `attach` pointer and was left out.
pub const NULL: i64 = -1;
pub const LEFT_OUT: i64 = -2;

/// The target's table, its first unit there, the units in one element, then a lower bound and an extent for each dimension.
pub const fn row_len(rank: usize) -> usize {
    3 + 2 * rank
}

/// The pointer's row, the first unit and the count of any storage that it brings along, its first element, then its strides.
/// The last two count bytes in a table of values, and records in one of records.
pub const fn alias_len(rank: usize) -> usize {
    4 + rank
}

pub type Row = ArrayVec<i64, { row_len(MAX_RANK) }>;

pub fn row(bytes: &[u8], len: usize, index: usize) -> Option<Row> {
    let words = bytes.get(index.checked_mul(8 * len)?..)?.get(..8 * len)?.as_chunks::<8>().0;
    Some(words.iter().map(|word| i64::from_le_bytes(*word)).collect())
}

pub fn push(rows: &mut Vec<i64>, table: usize, first: usize, units: usize, view: &View) {
    rows.extend([table, first, units].map(|number| number as i64));
    view.dims.iter().for_each(|dim| rows.extend([dim.lower, dim.extent as i64]));
}

/// The dense array that a row describes, at address zero; `None` if no array has such bounds.
pub fn view_of(row: &Row, element_len: usize) -> Option<View> {
    let mut view = View::scalar(0, element_len);
    let (mut stride, mut count) = (isize::try_from(element_len).ok()?, 1i64);
    for &[lower, extent] in row[3..].as_chunks::<2>().0 {
        lower.checked_add(extent)?.checked_sub(1)?;
        view.dims.push(Dim { lower, extent: usize::try_from(extent).ok()?, stride });
        (stride, count) = (stride.checked_mul(extent as isize)?, count.checked_mul(extent)?);
    }
    Some(view)
}
