//! The table as its one writer sees it. Look-ups of other threads take its lock for reading, so the writer needs that only to write.

use crate::backend::runtime::seen;
use crate::table::Table;
use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::ops::Deref;

pub struct OwnedTable(&'static RwLock<Table>);

/// The same table, for any thread to read.
#[derive(Clone, Copy)]
pub struct SharedTable(&'static RwLock<Table>);

pub fn split(table: Table) -> (OwnedTable, SharedTable) {
    let lock = Box::leak(Box::new(RwLock::new(table)));
    (OwnedTable(lock), SharedTable(lock))
}

impl OwnedTable {
    /// It holds up look-ups, so it must not last while the driver or the runtime is at work.
    #[inline]
    pub fn write(&mut self) -> RwLockWriteGuard<'_, Table> {
        let mut table = self.0.write();
        table.launches = seen::launches();
        table
    }
}

impl Deref for OwnedTable {
    type Target = Table;

    #[inline(always)]
    fn deref(&self) -> &Table {
        // SAFETY: the table is written only through `write`, which cannot be called while this borrow lasts.
        unsafe { &*self.0.data_ptr() }
    }
}

impl SharedTable {
    #[inline(always)]
    pub fn read(self) -> RwLockReadGuard<'static, Table> {
        self.0.read()
    }
}
