//! Finds the variable that a mirrored object is, or lies in, so that its path can start with the user's own name.
//! That takes the debug information and a look at the stack, so it is for messages only.

use super::{Format, Type, Variable, View, callers, dwarf, modules, probe, registry};
use std::cell::RefCell;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone)]
pub struct Named {
    pub name: String,
    pub view: View,
    pub ty: &'static Type,
}

thread_local!(static ANSWERS: RefCell<Vec<(Range<usize>, Option<Named>)>> = const { RefCell::new(Vec::new()) });

/// Until the first message, calls are spared the look at their thread's answers.
static IS_IN_USE: AtomicBool = AtomicBool::new(false);

/// One message may name thousands of components of a few objects.
const MOST_ANSWERS: usize = 16;

/// Call it when a call ends: the next has another stack.
#[inline]
pub fn forget() {
    if IS_IN_USE.load(Ordering::Relaxed) {
        _ = ANSWERS.try_with(|answers| answers.borrow_mut().clear());
    }
}

/// The variable that holds an object of type `ty`: the innermost procedure's, or else a module's.
pub fn holding(object: Range<usize>, ty: &'static Type) -> Option<Named> {
    let format = probe::compiler().filter(|compiler| compiler.names_variables)?.format;
    let known = ANSWERS
        .try_with(|answers| answers.borrow().iter().find(|(range, _)| *range == object).cloned())
        .ok()?;
    if let Some((_, answer)) = known {
        return answer;
    }
    let answer =
        if format == Format::Flang { by_flangs_symbol(&object, ty) } else { described(&object, ty, format) };
    IS_IN_USE.store(true, Ordering::Relaxed);
    ANSWERS.with_borrow_mut(|answers| {
        answers.truncate(MOST_ANSWERS);
        answers.insert(0, (object, answer.clone()));
    });
    answer
}

fn described(object: &Range<usize>, inner: &Type, format: Format) -> Option<Named> {
    let holds_it = |variable: &Variable| {
        let (view, ty) = variable.values().ok()??;
        let span = view.span().filter(|span| span.start <= object.start && object.end <= span.end)?;
        // A pointer that was never set, or a variable that is not live yet, may seem to lie anywhere.
        let fits = if inner.is_intrinsic() {
            ty.signature == inner.signature || !ty.is_intrinsic()
        } else {
            ty.has_record_at(view.locate(object.start.max(span.start)).1, inner)
        };
        fits.then(|| Named { name: variable.name.clone(), view, ty })
    };
    let in_frames = callers::frames().into_iter().find_map(|frame| {
        dwarf::variables_of(&frame, format, registry::resolve).ok()?.iter().find_map(holds_it)
    });
    in_frames.or_else(|| modules::described().ok()?.values().flatten().find_map(holds_it))
}

/// flang's debug information lacks the types. A static variable of the object's size has a symbol such as `_QMgridEmesh`.
fn by_flangs_symbol(object: &Range<usize>, ty: &'static Type) -> Option<Named> {
    let (symbol, _) =
        dwarf::symbol_at(object.start).filter(|(_, size)| *size == ty.size && *size == object.len())?;
    let name = symbol.strip_prefix("_Q")?.rsplit_once('E')?.1;
    Some(Named { name: name.to_owned(), view: View::scalar(object.start, ty.size), ty })
}
