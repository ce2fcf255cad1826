//! An allocatable under `declare create` or `declare target` has a descriptor on the device, which device routines read.

use super::DeviceMemory;
use crate::backend::runtime::{Presence, declared};
use crate::error::Result;
use crate::host::walk::BlockId;
use crate::host::{HostMemory, Object};
use crate::table::Table;

/// The longest descriptor of gfortran or flang has this many bytes, and these for each dimension.
const DESCRIPTOR_BYTES: usize = 48;
const BYTES_PER_DIMENSION: usize = 24;

impl DeviceMemory {
    /// Points the device's copy of each such descriptor at the mirror, if the host's points at the object.
    pub fn link_declared(&mut self, table: &Table, id: BlockId, object: &Object) -> Result<()> {
        let first = object.view().first;
        let longest = DESCRIPTOR_BYTES + BYTES_PER_DIMENSION * object.view().dims.len();
        let variables = declared::variables();
        let on_device =
            variables.iter().filter(|variable| !variable.is_link).map(|variable| &variable.memory);
        for variable in on_device.filter(|variable| (8..=longest).contains(&variable.len())) {
            // SAFETY: it is a static variable of a loaded file.
            let host = unsafe { HostMemory::new(variable.clone()) };
            if host.word(variable.start) != first || table.containing(variable).is_some() {
                continue;
            }
            let Presence::At(device) = self.runtime.lookup(std::slice::from_ref(variable))[0] else {
                continue;
            };
            let mut descriptor = host.all().to_vec();
            descriptor[..8].copy_from_slice(&table[id].device_address(first).to_ne_bytes());
            // SAFETY: the runtime has mapped the variable there, and the descriptor is as long.
            unsafe { self.device().write(device, &descriptor) }?;
            self.device().finish_writes()?;
            self.declared.insert(device, id);
        }
        Ok(())
    }

    /// Makes those descriptors unallocated that point at blocks which go.
    pub(super) fn unlink_declared(&mut self, ids: &[BlockId]) -> Result<()> {
        let gone =
            Vec::from_iter(self.declared.extract_if(|_, id| ids.contains(id)).map(|(device, _)| device));
        gone.into_iter().try_for_each(|device| {
            // SAFETY: a declared variable stays on the device, and is at least a word long.
            unsafe { self.device().write(device, &[0; 8]) }.and_then(|()| self.device().finish_writes())
        })
    }
}
