//! The entry points that GCC 12 to 16 compile directives to.

mod deep_map;
mod entry_points;
mod kinds;
mod list;

pub use entry_points::handler;
