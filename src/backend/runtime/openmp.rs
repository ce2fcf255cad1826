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
                "the runtime refuses a block, as a directive has mapped part of it; remove that directive"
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
