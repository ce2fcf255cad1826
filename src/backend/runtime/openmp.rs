//! Any OpenMP 5.1 runtime, such as LLVM's. It never detaches, so links need no counters.

use super::{Presence, QueueNumbers, Runtime, seen};
use crate::backend::openmp::OpenMpApi;
use crate::backend::symbols::function_table;
use crate::error::{Result, bail};
use crate::process;
use std::ffi::c_int;
use std::ops::Range;

function_table!(LookupApi {
    omp_get_mapped_ptr: extern "C" fn(usize, c_int) -> usize,
});

/// A place in the source, the device, and a map list: its length, bases, addresses, sizes, kinds, names and mappers.
type MapCall =
    unsafe extern "C" fn(usize, i64, i32, &mut usize, &mut usize, &mut i64, &mut i64, usize, usize);

function_table!(
    /// What LLVM compiles `target enter data` and `target exit data` to.
    MapApi {
        __tgt_target_data_begin_mapper: MapCall,
        __tgt_target_data_end_mapper: MapCall,
    }
);

impl MapApi {
    /// LLVM's runtime has no routine that says so. It then answers a `map(alloc)` with no device memory.
    pub fn uses_host_memory(&self, lookup: LookupApi, number: c_int) -> bool {
        let word = Box::new(0u64);
        let address = std::ptr::from_ref(&*word) as usize;
        let map = |call: MapCall| {
            let ([mut base, mut start], mut size, mut kind) = ([address; 2], 8, 0);
            // SAFETY: the list names one live word, and its kind moves nothing.
            unsafe { call(0, number.into(), 1, &mut base, &mut start, &mut size, &mut kind, 0, 0) }
        };
        map(self.__tgt_target_data_begin_mapper);
        let on_device = (lookup.omp_get_mapped_ptr)(address, number);
        map(self.__tgt_target_data_end_mapper);
        on_device == 0 || on_device == address
    }
}

#[derive(Clone, Copy)]
pub struct Associations {
    pub api: OpenMpApi,
    pub number: c_int,
}

impl Associations {
    fn add(&self, host: &Range<usize>, device: usize) -> bool {
        (self.api.omp_target_associate_ptr)(host.start, device, host.len(), 0, self.number) == 0
    }

    pub fn remove(&self, host: &Range<usize>) {
        (self.api.omp_target_disassociate_ptr)(host.start, self.number);
    }

    pub fn add_all(&self, blocks: &[(Range<usize>, usize)]) -> Result<()> {
        if let Some(refused) = blocks.iter().position(|(host, device)| !self.add(host, *device)) {
            blocks[..refused].iter().for_each(|(host, _)| self.remove(host));
            bail!(
                Overlap,
                "the runtime refuses an array, as a directive has mapped part of it; remove that directive"
            );
        }
        Ok(())
    }
}

pub struct OpenMpRuntime {
    pub associations: Associations,
    pub lookup: LookupApi,
}

impl Runtime for OpenMpRuntime {
    fn name(&self) -> &'static str {
        "OpenMP"
    }

    fn lookup(&self, ranges: &[Range<usize>]) -> Vec<Presence> {
        seen::look_up(ranges, true, |host| (self.lookup.omp_get_mapped_ptr)(host, self.associations.number))
    }

    fn publishes_on_demand(&self) -> bool {
        process::is_watching()
    }

    fn publish(&self, blocks: &[(Range<usize>, usize)]) -> Result<()> {
        self.associations.add_all(blocks)
    }

    fn queue_numbers(&self) -> QueueNumbers {
        QueueNumbers::Llvm
    }

    fn remembers_descriptors(&self) -> bool {
        true
    }

    fn withdraw(&self, published: &[Range<usize>]) {
        published.iter().for_each(|host| self.associations.remove(host));
    }
}
