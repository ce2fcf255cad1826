//! The procedures of the program that this thread is running, for messages.

use super::loaded;

/// Outer frames than these hardly name anything, and a deep recursion would take long.
const MOST_FRAMES: usize = 64;

pub struct Frame {
    /// An address within its call of the next.
    pub code: usize,
    /// Its stack pointer, and its caller's.
    pub bottom: usize,
    pub top: usize,
}

/// Innermost first, without the library's own.
pub fn frames() -> Vec<Frame> {
    let library = loaded::containing(frames as *const () as usize).map_or(0..0, |library| library.span);
    let mut frames: Vec<Frame> = Vec::new();
    backtrace::trace(|frame| {
        let (code, bottom) = ((frame.ip() as usize).wrapping_sub(1), frame.sp() as usize);
        frames.last_mut().into_iter().filter(|inner| inner.top == 0).for_each(|inner| inner.top = bottom);
        if !library.contains(&code) {
            frames.push(Frame { code, bottom, top: 0 });
        }
        frames.len() < MOST_FRAMES
    });
    frames.pop_if(|outermost| outermost.top == 0);
    frames
}
