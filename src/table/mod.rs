//! `Table`: which host bytes are on one device, what links they hold, and who keeps them there.
//!
//! It knows no device and moves nothing. `docs/architecture.md` lists its invariants.

#![forbid(unsafe_code)]

mod block;
mod block_set;
mod collect;
mod commit;
mod deferred;
mod directives;
mod extents;
mod folded;
mod holds;
mod index;
mod late;
mod map;
mod marks;
mod orphans;
mod paths;
mod release;
mod retire;
mod roots;
mod share;
mod snapshots;
#[cfg(test)]
mod tests;
mod vacancies;
mod watch;

pub use block::{Block, NO_SLAB};
pub use block_set::BlockSet;
pub use deferred::DeferredCounts;
pub use directives::DirectiveCount;
pub use extents::Extents;
pub use holds::{Holder, RootId};
pub use map::{Counting, LinkId, Table};
pub use marks::Mark;
pub use release::Release;
pub use roots::{Root, RootKey, RootKind};
pub use share::Share;
pub use snapshots::{Snapshot, Snapshots};
pub use vacancies::Vacancy;
pub use watch::Watch;
