//! The back ends: the devices `cuda`, `openmp` and `host`, and the present tables of the runtimes that use them.

mod cuda;
mod device;
mod host;
mod openmp;
mod pool;
pub mod runtime;
pub mod symbols;

pub use cuda::is_device_only;
pub use device::{Device, Direction, MAX_MOVES, Move, Queue, STAGING_BYTES, StagingBuffer, out_of_memory};
pub use pool::Pool;
