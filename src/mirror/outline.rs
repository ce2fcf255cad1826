//! Digests of an object's descriptors, which show whether its structure on the host is still as it was planned.

use super::books::Books;
use super::site::Turn;
use super::survey::Around;
use crate::plan::{BlockId, Link, Plan, Residence, Rule, Surroundings};
use crate::transfer::workers;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

const DEEPEST: u32 = 64;
const LINKS_PER_TASK: usize = 512;

/// Some links of a block, and the digest of their descriptors on the host.
struct Check {
    block: BlockId,
    words: Range<usize>,
    digest: AtomicU64,
    has_pointers: AtomicBool,
}

pub struct Outline {
    /// The checks at each depth, and how many links they cover.
    levels: Vec<(Vec<Check>, usize)>,
}

/// Hands `work` the numbers below `items`, in runs of about one task, on as many threads as repay waking.
fn share_out(items: usize, links: usize, threads: usize, work: impl Fn(Range<usize>) + Sync) {
    let (next, stride) = (AtomicUsize::new(0), (items * LINKS_PER_TASK / links.max(1)).max(1));
    let take_turns = || {
        let starts = std::iter::repeat_with(|| next.fetch_add(stride, Relaxed));
        starts.take_while(|&start| start < items).for_each(|start| work(start..items.min(start + stride)));
    };
    workers::run(threads.min(links / LINKS_PER_TASK).min(items), take_turns, take_turns);
}

impl Outline {
    /// `None` if the object is too deep or too tangled to check level by level.
    pub fn of(plan: &Plan, threads: usize) -> Option<Outline> {
        let depth = plan.scans.last()?.depth;
        if depth > DEEPEST || plan.scans.iter().any(|scan| !scan.covered.is_empty()) {
            return None;
        }
        let mut levels = Vec::new();
        for scans in plan.scans.chunk_by(|left, right| left.depth == right.depth) {
            let (mut runs, mut checks) = (Vec::new(), Vec::new());
            for scan in scans {
                let is_unread =
                    |link: &Link| scan.has_history && link.has(Link::PASSED) && link.rule != Rule::SKIPPED;
                for run in scan.links.split(is_unread).flat_map(|run| run.chunks(LINKS_PER_TASK)) {
                    let (block, words) =
                        (plan.link(scan.via).block, run[0].word..run[run.len() - 1].word + 1);
                    checks.push(Check { block, words, digest: 0.into(), has_pointers: false.into() });
                    runs.push(run);
                }
            }
            let links = runs.iter().map(|run| run.len()).sum();
            share_out(runs.len(), links, threads, |task| {
                for (check, run) in checks[task.clone()].iter().zip(&runs[task]) {
                    // SAFETY: the walk has just scanned these records.
                    check.digest.store(unsafe { digest(run) }, Relaxed);
                    check.has_pointers.store(run.iter().any(may_dangle), Relaxed);
                }
            });
            levels.push((checks, links));
        }
        Some(Outline { levels })
    }

    /// Compares depth by depth, since records may be read only once the link to them has proved unchanged.
    pub fn is_unchanged(&self, turn: &Turn) -> bool {
        let (books, heap, engine) = (&*turn.site.books.read(), &turn.state.heap, &turn.site.engine);
        self.levels.iter().all(|(checks, links)| {
            let unchanged = AtomicBool::new(true);
            share_out(checks.len(), *links, engine.threads, |task| {
                let around = Around::new(books, heap, &*engine.device);
                if unchanged.load(Relaxed) && !checks[task].iter().all(|check| check.passes(books, &around)) {
                    unchanged.store(false, Relaxed);
                }
            });
            unchanged.into_inner()
        })
    }
}

impl Check {
    fn passes(&self, books: &Books, around: &Around) -> bool {
        let links = books[self.block].links_in(&self.words);
        let is_valid =
            |link: &Link| !may_dangle(link) || around.residence(&link.region.range()) == Residence::Host;
        // SAFETY: the records are the caller's object, or the target of a link that has proved unchanged.
        let found = unsafe { digest(links) };
        found == self.digest.load(Relaxed) && (!self.has_pointers.load(Relaxed) || links.iter().all(is_valid))
    }
}

fn may_dangle(link: &Link) -> bool {
    link.is_followed() && link.may_be_pointer()
}

/// # Safety
/// The records that hold the links must be readable.
unsafe fn digest(links: &[Link]) -> u64 {
    let read = links
        .iter()
        .filter(|link| link.rule != Rule::SKIPPED)
        .filter_map(|link| Some((link.component?, link.word)));
    // SAFETY: passed on to the caller.
    read.fold(0, |digest, (component, word)| unsafe { component.digest(word, digest) })
}
