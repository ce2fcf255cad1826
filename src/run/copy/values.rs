//! The values in a range of bytes that has no type, as a directive names it.

use super::CopyList;
use crate::backend::Direction;
use crate::host::walk::{BlockId, Region};
use crate::table::{Subset, Table};
use std::ops::Range;

pub fn value_list<'a>(
    table: &'a Table,
    id: BlockId,
    range: &Range<usize>,
    subset: &Subset,
    direction: Direction,
) -> CopyList<'a> {
    let mut list = CopyList::without_graph(table, direction);
    // A directive that names a component moves it, whoever owns it.
    let named = table.owner_of(id, range);
    let mut left_out = table
        .owned(id, range, |owner| !owner.moves(direction == Direction::ToHost) && !named.contains(owner));
    left_out.extend(table.descriptors_in(id, range));
    for values in left_out.gaps(range) {
        list.add_data(id, &Region::dense(values), subset);
    }
    list
}
