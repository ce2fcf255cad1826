//! What an entry of the cache depends on in the table.

use crate::table::{BlockSet, Table};

/// A smaller object is walked about as fast as it is checked.
pub(super) const FEWEST_LINKS: usize = 8;

pub(super) struct Dependency {
    blocks: BlockSet,
    /// The table's time at which the blocks were last found unchanged.
    pub checked_at: u32,
    /// The version of the table's marks after the entry last set them.
    marks_version: u64,
    /// A measure of the entry's memory.
    pub weight: usize,
}

impl Dependency {
    pub fn new(table: &mut Table, mut blocks: BlockSet) -> Self {
        blocks.tidy();
        let weight = blocks.iter().count() + FEWEST_LINKS;
        Dependency { blocks, checked_at: table.tick(), marks_version: table.marks_version(), weight }
    }

    pub fn holds(&mut self, table: &mut Table) -> bool {
        if !table.has_changed_since(self.checked_at) {
            return true;
        }
        let holds = self.blocks.iter().all(|id| table.is_older(id, self.checked_at));
        if holds {
            self.checked_at = table.tick();
        }
        holds
    }

    /// Runs `mark`, unless no mark has changed since it last ran.
    pub fn update_marks(&mut self, table: &mut Table, mark: impl FnOnce(&mut Table)) {
        if self.marks_version != table.marks_version() {
            mark(table);
            self.marks_version = table.marks_version();
        }
    }
}
