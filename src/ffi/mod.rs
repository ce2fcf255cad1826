//! The C ABI: pointer checks and one panic boundary, nothing else.
//! `cbindgen.toml` states the rules that every function shares.

mod boundary;
mod fortran;
mod hooks;
mod object;
mod options;
mod traps;
mod types;
mod verbs;
