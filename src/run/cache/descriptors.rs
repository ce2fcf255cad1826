//! A copy of an object's descriptors, which show whether its structure on the host is still as it was walked.

use crate::error::Result;
use crate::host::HostMemory;
use crate::host::walk::{
    BlockId, HostGraph, Link, LinkFlags, RecordRun, RecordsAsRead, Residence, Rule, Surroundings,
};
use crate::run::memory::{Around, DeviceMemory};
use crate::run::transfer::Workers;
use crate::table::Table;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const DEEPEST: u32 = 64;
const LINKS_PER_TASK: usize = 512;

/// Some links of a block, and their descriptors as the host had them.
struct Check {
    block: BlockId,
    records: Range<usize>,
    words: Range<usize>,
    bytes: Arc<[u8]>,
    has_pointers: bool,
}

/// The checks at one depth.
struct Level {
    checks: Vec<Check>,
    links: usize,
    without_links: Vec<RecordsAsRead>,
}

pub struct Descriptors(Vec<Level>);

impl Level {
    /// Hands `work` the checks a task at a time, on as many threads as repay waking.
    fn in_parallel(&self, workers: &Workers, work: impl Fn(Range<usize>) + Sync) -> Result<()> {
        let stride = (self.checks.len() * LINKS_PER_TASK / self.links.max(1)).max(1);
        workers.in_parallel(self.links / LINKS_PER_TASK, self.checks.len(), stride, work)
    }
}

impl Descriptors {
    /// `None` if the object is too deep or too tangled to check level by level.
    pub fn of(graph: &HostGraph) -> Option<Descriptors> {
        if graph.runs.last()?.depth > DEEPEST || graph.runs.iter().any(|run| !run.covered.is_empty()) {
            return None;
        }
        let (mut levels, mut bytes) = (Vec::new(), Vec::new());
        for runs in graph.runs.chunk_by(|left, right| left.depth == right.depth) {
            let mut level = Level {
                checks: Vec::with_capacity(runs.len()),
                links: 0,
                without_links: runs.iter().filter_map(RecordRun::as_read).collect(),
            };
            for run in runs {
                let is_unread = |link: &Link| link.has(LinkFlags::PASSED) && link.rule != Rule::SKIPPED;
                for links in run.links.split(is_unread).flat_map(|links| links.chunks(LINKS_PER_TASK)) {
                    let words = links[0].word..links[links.len() - 1].word + 1;
                    let block = graph.block_of(run);
                    bytes.clear();
                    each_part(&run.memory, links, |part| {
                        bytes.extend_from_slice(part);
                        true
                    });
                    let (bytes, has_pointers) = (bytes[..].into(), links.iter().any(may_dangle));
                    level.checks.push(Check { block, records: run.range(), words, bytes, has_pointers });
                    level.links += links.len();
                }
            }
            levels.push(level);
        }
        Some(Descriptors(levels))
    }

    /// Keeps one copy of what both have, as an upload and a download of one object do.
    pub fn share_with(&mut self, other: &Descriptors) {
        for (level, others) in self.0.iter_mut().zip(&other.0) {
            for (check, other) in level.checks.iter_mut().zip(&others.checks) {
                if check.bytes == other.bytes {
                    check.bytes = other.bytes.clone();
                }
            }
        }
    }

    /// The caller's object must be the one that was walked, and the table's links must be unchanged.
    /// It compares depth by depth, since records may be read only once the link to them has proved unchanged.
    pub fn matches_host(&self, table: &Table, memory: &DeviceMemory, workers: &Workers) -> bool {
        self.0.iter().all(|level| {
            let matches = AtomicBool::new(true);
            let compare = |task: Range<usize>| {
                let around = Around::new(table, memory);
                if matches.load(Relaxed)
                    && !level.checks[task].iter().all(|check| check.passes(table, &around))
                {
                    matches.store(false, Relaxed);
                }
            };
            // SAFETY: the records are the caller's object, or the target of a link that has proved unchanged.
            let records = |read: &RecordsAsRead| unsafe { HostMemory::new(read.range()) };
            level.in_parallel(workers, compare).is_ok()
                && matches.into_inner()
                && level.without_links.iter().all(|read| is_as_read(read, &records(read), workers))
        })
    }
}

/// Whether the descriptors of `records` still say what was read.
pub fn is_as_read(read: &RecordsAsRead, records: &HostMemory, workers: &Workers) -> bool {
    let matches = AtomicBool::new(true);
    let compare = |numbers| {
        if !read.matches_host(records, numbers) {
            matches.store(false, Relaxed);
        }
    };
    let (count, stride) =
        (read.range().len() / read.ty().size, (LINKS_PER_TASK / read.ty().slots.len()).max(1));
    workers.in_parallel(count / stride, count, stride, compare).is_ok() && matches.into_inner()
}

impl Check {
    fn passes(&self, table: &Table, around: &Around) -> bool {
        let links = table.links_in(self.block, &self.words);
        let is_valid =
            |link: &Link| !may_dangle(link) || around.residence(&link.region.range()) == Residence::Host;
        // SAFETY: the records are the caller's object, or the target of a link that has proved unchanged.
        let records = unsafe { HostMemory::new(self.records.clone()) };
        let mut rest = &self.bytes[..];
        each_part(&records, links, |part| rest.strip_prefix(part).map(|after| rest = after).is_some())
            && rest.is_empty()
            && (!self.has_pointers || links.iter().all(is_valid))
    }
}

fn may_dangle(link: &Link) -> bool {
    link.is_followed() && link.may_be_pointer() && link.rule != Rule::SKIPPED
}

/// Shows `visit` all that the descriptors of some links say, while it returns true.
#[inline]
fn each_part(records: &HostMemory, links: &[Link], mut visit: impl FnMut(&[u8]) -> bool) -> bool {
    links.iter().filter(|link| link.rule != Rule::SKIPPED).all(|link| {
        let Some(component) = link.component else { return true };
        let descriptor = component.descriptor(records, link.word);
        // Whatever follows a null address is garbage.
        if !component.format.is_allocated(descriptor) {
            return visit(&[0; 8]);
        }
        visit(descriptor)
            && component.length_word(link.word).is_none_or(|length| visit(records.bytes(length)))
    })
}
