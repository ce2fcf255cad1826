//! The C ABI: pointer checks, and nothing else.
//! `cbindgen.toml` states the rules that every function shares.

mod boundary;
mod fortran;
mod object;
mod options;
mod types;
mod verbs;
mod whole;
/// cbindgen:ignore
mod wrappers;
