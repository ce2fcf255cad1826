//! A CUDA context, with the stream and the kernel that fmirror keeps in it.

use super::driver::{Driver, Handle};
use crate::backend::Queue;
use crate::error::Result;
use parking_lot::Mutex;
use std::ffi::CStr;

const COPY_KERNEL: &CStr =
    match CStr::from_bytes_with_nul(concat!(include_str!("moves.ptx"), "\0").as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("moves.ptx holds a zero byte"),
    };

pub struct Context {
    pub driver: &'static Driver,
    handle: Handle,
    /// With one stream, copies follow each other without a pause.
    stream: Mutex<Option<Handle>>,
    kernel: Mutex<Option<Handle>>,
}

fn get_or_make(known: &Mutex<Option<Handle>>, make: impl FnOnce() -> Result<Handle>) -> Result<Handle> {
    let mut known = known.lock();
    match *known {
        Some(handle) => Ok(handle),
        None => Ok(*known.insert(make()?)),
    }
}

impl Context {
    pub fn new(driver: &'static Driver, handle: Handle) -> Self {
        Context { driver, handle, stream: Mutex::default(), kernel: Mutex::default() }
    }

    pub fn set_stream(&self, stream: Handle) {
        *self.stream.lock() = Some(stream);
    }

    /// Makes the context current for the length of `work`.
    #[inline]
    pub fn run<T>(&self, work: impl FnOnce(&Driver) -> Result<T>) -> Result<T> {
        self.driver.in_context(self.handle, || work(self.driver))
    }

    /// The queue's stream, or else fmirror's own. Call it inside `run`.
    pub fn stream(&self, queue: Option<Queue>) -> Result<Handle> {
        match queue {
            Some(queue) => Ok(queue.0),
            None => get_or_make(&self.stream, || self.driver.new_stream()),
        }
    }

    /// Call it inside `run`.
    pub fn copy_kernel(&self) -> Result<Handle> {
        get_or_make(&self.kernel, || self.driver.load_kernel(COPY_KERNEL, c"fmirror_moves"))
    }
}
