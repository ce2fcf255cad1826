//! Layout: which components of a type hold addresses, and how to read them.

pub mod argument;
mod component;
pub mod descriptor;
mod drafts;
pub mod dwarf;
pub mod example;
pub mod explicit;
mod flang;
mod format;
mod key;
pub mod loaded;
pub mod measured;
pub mod memory;
mod namesakes;
mod object;
pub mod parts;
pub mod probe;
pub mod registry;
mod token;
pub mod type_descriptor;
mod types;
pub mod unload;
mod view;

pub use component::PlainArray;
pub use drafts::{Component, Descriptor, Form};
pub use format::Format;
pub use key::{Category, Key};
pub use memory::HostMemory;
pub use object::Object;
pub use types::{Body, Element, Indirect, Member, Resolver, Slot, Type, TypeRef};
pub use view::{Dim, MAX_RANK, View};
