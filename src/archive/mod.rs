//! Whole objects as tables of values, for `mirror_pack`, `mirror_save` and their reverses. `docs/files.md` has the format.
//!
//! `export` lays an object out by its components' paths, and `buffer` or `file` stores that. `matching` pairs what was
//! stored with an object, which `restore` then changes or `compare` checks. Both walk the `parts` of each type.

mod bounds;
pub mod buffer;
mod compare;
mod export;
pub mod file;
mod index;
mod matching;
mod mirror;
mod overlaps;
mod parts;
mod restore;
mod runs;

pub use compare::compare;
pub use export::Export;
pub use index::Archive;
pub use mirror::Mirror;
pub use parts::Subject;
pub use restore::Restore;
pub use runs::Run;
