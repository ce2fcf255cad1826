//! Keeps `attach` pointers on the device in step with the mirrors of their targets.

use super::context::DeviceState;
use super::copy::CopyList;
use crate::backend::Direction;
use crate::error::Result;
use crate::host::HostMemory;
use crate::host::walk::BlockId;
use crate::table::{LinkId, Release};

impl DeviceState {
    /// Points those at their targets that lead into blocks which have just been listed.
    pub fn link_attach_pointers_to(&mut self, new: impl Iterator<Item = BlockId>) -> Result<()> {
        let table = &*self.table;
        if table.attach_pointers.is_empty() {
            return Ok(());
        }
        let mut list = CopyList::without_graph(table, Direction::ToDevice);
        for (id, word) in new.flat_map(|id| table.attach_pointers.leading_into(table[id].range())) {
            let link = table.link((id, word));
            if let Some(records) = HostMemory::checked(table[id].range()).filter(|_| link.is_intact()) {
                list.add_link(id, &records, link);
            }
        }
        let schedule = list.finish().schedule;
        if schedule.total_bytes() > 0 {
            // Their records may still be on their way, on any queue.
            self.context.wait_until_idle()?;
        }
        // SAFETY: the bytes are descriptors of listed records, which were just read.
        unsafe { self.copier.run(&schedule, None) }.map(drop)
    }

    /// Those that a release leaves without a target.
    pub(super) fn attach_pointers_to_null(&self, release: &Release) -> Vec<LinkId> {
        let table = &*self.table;
        let dead = release.dead.iter().take_while(|_| !table.attach_pointers.is_empty());
        let has_target =
            |at| table.containing(&table.link(at).region.range()).is_some_and(|id| !release.is_dead(id));
        let leading_there = dead.flat_map(|&id| table.attach_pointers.leading_into(table[id].range()));
        leading_there.filter(|&at| !release.is_dead(at.0) && !has_target(at)).collect()
    }
}
