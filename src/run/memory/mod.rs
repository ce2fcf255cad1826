//! `DeviceMemory`: gives blocks device memory and entries in the runtime's present table, and takes both back.

mod allocate;
mod declared;
mod foreign;
mod free;
mod heap;
mod lent;
mod lists;
mod owner;
mod pins;
mod publish;
mod slabs;
mod surroundings;
mod type_tables;

pub use allocate::Holes;
pub use owner::DeviceMemory;
pub use slabs::Unplaced;
pub use surroundings::Around;
