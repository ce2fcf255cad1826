//! Mirror: live mirrors and the verbs, as a safe interface. `docs/fortran.md` gives their meaning.

mod batch;
/// cbindgen:ignore
mod block;
mod block_set;
mod books;
mod carry;
mod check;
mod collect;
mod commit;
mod debug;
mod device_only;
mod direct;
mod download;
mod exit;
mod foreign;
mod heap;
mod index;
mod liveness;
mod load;
mod memcpy;
mod options;
mod outline;
mod pairing;
mod park;
mod pin;
mod place;
mod reader;
mod report;
mod resolve;
mod route;
mod section;
mod site;
mod survey;
mod sync;
mod trace;
mod upload;
mod value;
mod verbs;

pub use options::{Access, Options, Publish};
pub use verbs::*;
