//! Header: Fortran types as C++ structs, for CUDA and HIP kernels. `views.h` has the templates that their members use.

mod members;
mod names;
mod structs;

pub use structs::header;
