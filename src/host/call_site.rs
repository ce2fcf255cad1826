//! Where in the program the call that is under way was made.

use super::callers::frames;
use super::probe;

/// The Fortran module, the wrappers of released link lines, and a Fortran runtime that frees for the program.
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
