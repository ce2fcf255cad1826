//! Tells when the procedure that has a local variable has returned: the word with its return address has changed.

use super::callers::{Frame, visit_frames};
use super::memory::own_stack;
use std::ops::Range;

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
        let is_unchanged = in_use.contains(&self.word) && unsafe { read(self.word) } == self.return_address;
        Some(is_unchanged && self.is_among_callers(&in_use))
    }

    /// On x86-64 the caller's next call overwrites the word.
    #[cfg(not(target_arch = "aarch64"))]
    fn is_among_callers(&self, _: &Range<usize>) -> bool {
        true
    }

    /// On AArch64 the word may lie anywhere in the frame, and outlive it. The chain of frame pointers is quick,
    /// but a procedure without one breaks it, so only the unwinder can say no.
    #[cfg(target_arch = "aarch64")]
    fn is_among_callers(&self, in_use: &Range<usize>) -> bool {
        let mut pointer: usize;
        // SAFETY: this only copies a register.
        unsafe { std::arch::asm!("mov {}, x29", out(reg) pointer, options(nomem, nostack)) };
        let mut lowest = in_use.start;
        while (lowest..self.word - 8).contains(&pointer) && pointer.is_multiple_of(8) {
            // SAFETY: the word lies in the part of this thread's stack that is in use.
            (lowest, pointer) = (pointer + 8, unsafe { read(pointer) });
        }
        let mut is_there = true;
        if pointer != self.word - 8 {
            visit_frames(|frame| {
                is_there = frame.top <= self.word
                    || frame.top == self.frame_end && return_word(&frame) == Some(self.word);
                frame.top <= self.word
            });
        }
        is_there
    }
}

/// Where a frame keeps its return address. On AArch64 only a frame pointer tells.
fn return_word(frame: &Frame) -> Option<usize> {
    // Pointer authentication signs the saved address in its highest bits.
    const ADDRESS_BITS: usize = (1 << 48) - 1;
    let word = if cfg!(target_arch = "aarch64") { frame.pointer.checked_add(8)? } else { frame.top - 8 };
    let holds_it = (frame.bottom..frame.top).contains(&word)
        && word.is_multiple_of(8)
        // SAFETY: the word lies in the frame of a running procedure.
        && (unsafe { read(word) } ^ frame.return_address) & ADDRESS_BITS == 0;
    holds_it.then_some(word)
}

/// # Safety
/// The word must lie in the part of this thread's stack that is in use.
unsafe fn read(word: usize) -> usize {
    // SAFETY: passed on to the caller.
    unsafe { (word as *const usize).read_volatile() }
}

/// The program's procedures that are running, innermost first, up to the one whose frame holds `address`.
/// The list ends early at a frame that cannot be unwound.
pub fn activations_up_to(address: usize) -> Vec<Activation> {
    let stack = in_use();
    let mut found = Vec::new();
    visit_frames(|frame| {
        let is_on_stack = |frame: &&Frame| stack.contains(&frame.bottom) && stack.contains(&frame.top);
        let Some(word) = Some(&frame).filter(is_on_stack).and_then(return_word) else { return false };
        // SAFETY: the word lies in that frame.
        let return_address = unsafe { read(word) };
        found.push(Activation { stack_end: stack.end, frame_end: frame.top, word, return_address });
        frame.top <= address
    });
    found
}
