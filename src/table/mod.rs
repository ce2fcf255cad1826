//! `Table`: which host bytes are on one device, what links they hold, and who keeps them there.
//!
//! It knows no device and moves nothing. `docs/architecture.md` lists its invariants.

#![forbid(unsafe_code)]

mod attach_pointers;
mod block;
mod block_set;
mod columns;
mod commit;
mod compact;
mod deferred;
mod directives;
mod extents;
mod holds;
mod index;
mod late;
mod locals;
mod map;
mod marks;
mod orphans;
mod owed;
mod owned;
mod paths;
mod release;
mod retire;
mod roots;
mod snapshots;
mod starts;
mod subset;
mod vacancies;

pub use block::{Block, BlockFlags, NO_SLAB};
pub use block_set::BlockSet;
pub use columns::ArrayCursor;
#[cfg(test)]
pub use commit::Changes;
pub use directives::DirectiveCount;
pub use extents::Extents;
pub use holds::{Holder, RootId};
pub use map::{Counting, LinkId, Table};
pub use marks::Mark;
pub use owed::{Lacked, Remedy};
pub use release::Release;
pub use roots::{Root, RootKey, RootKind};
pub use snapshots::{Snapshot, Snapshots};
pub use starts::BlockStarts;
pub use subset::Subset;
pub use vacancies::{ReadLists, Vacancy};
