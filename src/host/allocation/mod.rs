//! Allocates and deallocates components as their compiler does, so that the program can use and free them as its own.

mod defaults;
mod descriptors;
mod heap;
pub mod ifx;
mod tokens;

pub use defaults::default_value;
pub use descriptors::{Target, describe};
pub use heap::Allocation;
pub use tokens::type_named;
