//! The procedures of the program that this thread is running, for messages.

use super::{loaded, probe};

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

/// The Fortran module, the wrappers, and a Fortran runtime that frees for the program.
fn is_on_the_way(procedure: &str) -> bool {
    procedure.contains("fmirror_")
        || ["__wrap_", "seen_free", "for_", "do_dealloc", "_FortranA"]
            .iter()
            .any(|prefix| procedure.starts_with(prefix))
}

/// The file and the line of the call that is under way, such as `solver.f90:42`, if the debug information has them.
#[cold]
pub fn call_site() -> Option<String> {
    probe::compiler().filter(|compiler| compiler.names_variables)?;
    for frame in frames() {
        // The innermost of the procedures that are inlined there comes first, and the frame's own last.
        let mut places = Vec::new();
        let mut is_ours = false;
        backtrace::resolve((frame.code + 1) as *mut _, |symbol| {
            let file = symbol.filename().and_then(|path| path.file_name()).map(|name| name.to_string_lossy());
            is_ours = symbol.name().and_then(|name| name.as_str()).is_some_and(is_on_the_way)
                || file.as_ref().is_some_and(|file| file.starts_with("fmirror_"));
            places.extend(file.zip(symbol.lineno()).map(|(file, line)| format!("{file}:{line}")));
        });
        if !is_ours {
            return places.into_iter().next();
        }
    }
    None
}
