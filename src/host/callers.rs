//! The procedures of the program that this thread is running.

use super::loaded;
use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::sync::LazyLock;

/// Outer frames than these hardly name anything, and a deep recursion would take long.
const MOST_FRAMES: usize = 64;

/// DWARF's numbers of the stack pointer and the frame pointer.
pub const STACK_POINTER: gimli::Register =
    if cfg!(target_arch = "aarch64") { gimli::AArch64::SP } else { gimli::X86_64::RSP };
pub const FRAME_POINTER: gimli::Register =
    if cfg!(target_arch = "aarch64") { gimli::AArch64::X29 } else { gimli::X86_64::RBP };

#[derive(Clone, Copy)]
pub struct Frame {
    /// An address within its call of the next.
    pub code: usize,
    /// Its stack pointer, and its caller's.
    pub bottom: usize,
    pub top: usize,
    /// The register of the frame pointer, which it may use for something else.
    pub pointer: usize,
    pub return_address: usize,
}

type Visit<'a> = &'a mut dyn FnMut(*mut c_void) -> bool;

// The crate `backtrace` gives no registers.
unsafe extern "C" {
    fn _Unwind_Backtrace(
        step: unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int,
        visit: *mut c_void,
    ) -> c_int;
    fn _Unwind_GetIP(context: *mut c_void) -> usize;
    fn _Unwind_GetCFA(context: *mut c_void) -> usize;
    fn _Unwind_GetGR(context: *mut c_void, register: c_int) -> usize;
}

/// Shows `visit` each frame, innermost first and without the library's own, until it returns false or one cannot be unwound.
pub fn visit_frames(mut visit: impl FnMut(Frame) -> bool) {
    static LIBRARY: LazyLock<Range<usize>> = LazyLock::new(|| {
        loaded::containing(frames as *const () as usize).map_or(0..0, |library| library.span)
    });
    unsafe extern "C" fn step(context: *mut c_void, visit: *mut c_void) -> c_int {
        // SAFETY: this is the argument that is given below.
        c_int::from(!unsafe { (*visit.cast::<Visit>())(context) })
    }
    let mut inner: Option<Frame> = None;
    let mut on_context = |context| {
        // SAFETY: the context is the unwinder's, and it knows every register that a procedure must preserve.
        let (next, bottom, pointer) = unsafe {
            (_Unwind_GetIP(context), _Unwind_GetCFA(context), _Unwind_GetGR(context, FRAME_POINTER.0.into()))
        };
        let outer = Frame { code: next.wrapping_sub(1), bottom, top: 0, pointer, return_address: 0 };
        let frame = inner.replace(outer).filter(|frame| !LIBRARY.contains(&frame.code));
        frame.is_none_or(|frame| visit(Frame { top: bottom, return_address: next, ..frame }))
    };
    let mut on_context: Visit = &mut on_context;
    // SAFETY: `step` gets the argument back, during this call only.
    unsafe { _Unwind_Backtrace(step, (&raw mut on_context).cast()) };
}

pub fn frames() -> Vec<Frame> {
    let mut frames = Vec::new();
    visit_frames(|frame| {
        frames.push(frame);
        frames.len() < MOST_FRAMES
    });
    frames
}
