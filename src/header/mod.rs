//! Header: Fortran types as C++ structs, for CUDA and HIP kernels. `views.h` has the templates that their members use.

mod fit;
mod members;
mod names;
mod outline;
mod reach;
mod structs;

pub use fit::{check_fit, note_outline};
pub use structs::header;
