//! Tells when the procedure that has a local variable has returned: the word with its return address has changed.

use super::loaded;
use super::memory::own_stack;
use std::ops::Range;
use std::sync::LazyLock;

/// One activation of a procedure.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Activation {
    /// Where its thread's stack ends.
    stack_end: usize,
    /// Its frame lies below this address.
    pub frame_end: usize,
    word: usize,
    return_address: usize,
}

#[inline(always)]
fn stack_pointer() -> usize {
    let here = 0u8;
    std::hint::black_box(&raw const here) as usize
}

/// The part of this thread's stack that its callers use.
pub fn in_use() -> Range<usize> {
    let (stack, here) = (own_stack(), stack_pointer());
    if stack.contains(&here) { here..stack.end } else { 0..0 }
}

impl Activation {
    /// `None` on any thread but its own. A later call from the same place, at the same depth, passes for this one.
    pub fn is_running(&self) -> Option<bool> {
        let in_use = Some(in_use()).filter(|in_use| in_use.end == self.stack_end)?;
        // SAFETY: the word lies in the part of this thread's stack that is in use.
        Some(
            in_use.contains(&self.word)
                && unsafe { (self.word as *const usize).read_volatile() } == self.return_address,
        )
    }
}

/// The program's procedures that are running, innermost first, up to the one whose frame holds `address`.
/// The list ends early at a frame that cannot be unwound.
pub fn activations_up_to(address: usize) -> Vec<Activation> {
    static LIBRARY: LazyLock<Range<usize>> = LazyLock::new(|| {
        loaded::containing(in_use as *const () as usize).map_or(0..0, |library| library.span)
    });
    let stack = in_use();
    let mut found = Vec::new();
    // The start of the frame before, if it is the program's.
    let mut inner = None;
    backtrace::trace(|caller| {
        let (return_address, frame_end) = (caller.ip() as usize, caller.sp() as usize);
        if !stack.contains(&frame_end) {
            return found.is_empty() && inner.is_none();
        }
        if let Some(start) = inner {
            // SAFETY: the words lie in the part of this thread's stack that is in use.
            let holds_it =
                |&word: &usize| unsafe { (word as *const usize).read_volatile() } == return_address;
            let Some(word) = (start..frame_end).step_by(8).rfind(holds_it) else { return false };
            found.push(Activation { stack_end: stack.end, frame_end, word, return_address });
        }
        inner = (inner.is_some() || !LIBRARY.contains(&return_address)).then_some(frame_end);
        found.is_empty() || frame_end <= address
    });
    found
}
