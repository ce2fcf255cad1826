//! Layout: which components of a type hold addresses, and how to read them.

pub mod argument;
pub mod descriptor;
pub mod dwarf;
pub mod explicit;
mod flang;
pub mod loaded;
pub mod memory;
pub mod probe;
pub mod registry;
mod token;
mod types;
mod view;

pub use descriptor::Format;
pub use registry::{Key, TypeRef};
pub use types::{Body, Category, Element, Indirect, Member, Type};
pub use view::{Dim, MAX_RANK, Object, View};
