//! Digests of an object's descriptors, which show whether its structure on the host is still as it was walked.

use crate::error::Result;
use crate::host::HostMemory;
use crate::host::walk::{BlockId, Columns, HostGraph, Link, Residence, Rule, Surroundings};
use crate::run::memory::{Around, DeviceMemory};
use crate::run::transfer::Workers;
use crate::table::Table;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const DEEPEST: u32 = 64;
const LINKS_PER_TASK: usize = 512;

/// Some links of a block, and the digest of their descriptors on the host.
struct Check {
    block: BlockId,
    records: Range<usize>,
    words: Range<usize>,
    digest: AtomicU64,
    has_pointers: AtomicBool,
}

/// The checks at one depth.
struct Level {
    checks: Vec<Check>,
    links: usize,
    columns: Vec<Arc<Columns>>,
}

pub struct Fingerprint(Vec<Level>);

impl Level {
    /// Hands `work` the checks a task at a time, on as many threads as repay waking.
    fn share_out(&self, workers: &Workers, work: impl Fn(Range<usize>) + Sync) -> Result<()> {
        let stride = (self.checks.len() * LINKS_PER_TASK / self.links.max(1)).max(1);
        workers.share(self.links / LINKS_PER_TASK, self.checks.len(), stride, work)
    }
}

impl Fingerprint {
    /// `None` if the object is too deep or too tangled to check level by level.
    pub fn of(graph: &HostGraph, workers: &Workers) -> Option<Fingerprint> {
        if graph.runs.last()?.depth > DEEPEST || graph.runs.iter().any(|run| !run.covered.is_empty()) {
            return None;
        }
        let mut levels = Vec::new();
        for runs in graph.runs.chunk_by(|left, right| left.depth == right.depth) {
            let mut level = Level {
                checks: Vec::new(),
                links: 0,
                columns: runs.iter().filter_map(|run| run.columns.clone()).collect(),
            };
            let mut sources = Vec::new();
            for run in runs {
                let is_unread = |link: &Link| link.has(Link::PASSED) && link.rule != Rule::SKIPPED;
                for links in run.links.split(is_unread).flat_map(|links| links.chunks(LINKS_PER_TASK)) {
                    let words = links[0].word..links[links.len() - 1].word + 1;
                    let block = graph.block_of(run);
                    level.checks.push(Check {
                        block,
                        records: run.range(),
                        words,
                        digest: 0.into(),
                        has_pointers: false.into(),
                    });
                    level.links += links.len();
                    sources.push((run.memory, links));
                }
            }
            let fill_in = |task: Range<usize>| {
                for (check, (records, links)) in level.checks[task.clone()].iter().zip(&sources[task]) {
                    check.digest.store(digest(records, links), Relaxed);
                    check.has_pointers.store(links.iter().any(may_dangle), Relaxed);
                }
            };
            level.share_out(workers, fill_in).ok()?;
            levels.push(level);
        }
        Some(Fingerprint(levels))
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
            let records = |columns: &Columns| unsafe { HostMemory::new(columns.records.clone()) };
            level.share_out(workers, compare).is_ok()
                && matches.into_inner()
                && level.columns.iter().all(|columns| columns_match_host(columns, &records(columns), workers))
        })
    }
}

/// Whether the descriptors of `records` still say what their columns do.
pub fn columns_match_host(columns: &Columns, records: &HostMemory, workers: &Workers) -> bool {
    let matches = AtomicBool::new(true);
    let compare = |numbers| {
        if !columns.matches_host(records, numbers) {
            matches.store(false, Relaxed);
        }
    };
    let stride = (LINKS_PER_TASK / columns.ty.slots.len()).max(1);
    workers.share(columns.record_count() / stride, columns.record_count(), stride, compare).is_ok()
        && matches.into_inner()
}

impl Check {
    fn passes(&self, table: &Table, around: &Around) -> bool {
        let links = table.links_in(self.block, &self.words);
        let is_valid =
            |link: &Link| !may_dangle(link) || around.residence(&link.region.range()) == Residence::Host;
        // SAFETY: the records are the caller's object, or the target of a link that has proved unchanged.
        let records = unsafe { HostMemory::new(self.records.clone()) };
        digest(&records, links) == self.digest.load(Relaxed)
            && (!self.has_pointers.load(Relaxed) || links.iter().all(is_valid))
    }
}

fn may_dangle(link: &Link) -> bool {
    link.is_followed() && link.may_be_pointer() && link.rule != Rule::SKIPPED
}

fn digest(records: &HostMemory, links: &[Link]) -> u64 {
    let read = links.iter().filter(|link| link.rule != Rule::SKIPPED);
    read.fold(0, |digest, link| {
        link.component.map_or(digest, |component| component.digest(records, link.word, digest))
    })
}
