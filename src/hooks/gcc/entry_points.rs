//! The arguments of libgomp's entry points, and the order of its work and fmirror's.

use super::deep_map;
use super::list::{List, NOWAIT};
use crate::backend::runtime::seen;
use crate::backend::symbols::{Symbols, function_table};
use crate::error::error;
use crate::hooks::call::{Call, Handler, WORDS, array, of_the_program, or_stop};
use crate::hooks::directives;
use crate::run::context;
use crate::verbs::{Construct, Directive, EntryPoints, Role};
use std::sync::LazyLock;

/// OpenACC's flags come inverted: an `if` clause is false, or a `self` clause is true.
const ON_HOST: i32 = 1;
const ON_LOCAL_DEVICE: i32 = 2;
/// OpenMP's flag for an exit, and its number for the host. Any other negative number means the default device.
const EXIT_DATA: usize = 2;
const HOST_DEVICE: i32 = -2;

function_table!(TaskApi {
    GOMP_taskwait_depend: unsafe extern "C" fn(usize),
});

pub fn handler(name: &str) -> Option<Handler> {
    let handler: fn(&mut Call) -> usize = match name {
        "GOACC_parallel_keyed" => |call| openacc(call, Construct::Launch),
        "GOACC_data_start" => |call| openacc(call, Construct::Region),
        "GOACC_update" => |call| openacc(call, Construct::Update),
        "GOACC_enter_data" => |call| openacc(call, Construct::Enter),
        "GOACC_exit_data" => |call| openacc(call, Construct::Exit),
        "GOACC_enter_exit_data" => |call| openacc(call, enter_or_exit(call)),
        "GOACC_declare" => declare,
        "GOMP_target_ext" => |call| openmp(call, Construct::Launch),
        "GOMP_target_data_ext" => |call| openmp(call, Construct::Region),
        "GOMP_target_update_ext" => |call| openmp(call, Construct::Update),
        "GOMP_target_enter_exit_data" => |call| {
            openmp(call, if call.word(5) & EXIT_DATA == 0 { Construct::Enter } else { Construct::Exit })
        },
        "GOACC_data_end" | "GOMP_target_end_data" => directives::end_region,
        _ => return None,
    };
    Some(of_the_program(handler))
}

/// Objects from before GCC 12 have one entry point for both, and tell by their kinds.
fn enter_or_exit(call: &Call) -> Construct {
    const OF_AN_EXIT: [u8; 6] = [0x02, 0x07, 0x17, 0x51, 0x82, 0xd1];
    // SAFETY: the call has this many kinds.
    let kinds = unsafe { array::<u16>(call.word(4), call.word(1)) };
    if kinds.iter().any(|&kind| OF_AN_EXIT.contains(&(kind as u8))) {
        Construct::Exit
    } else {
        Construct::Enter
    }
}

/// C's `declare` in a function. Its entry and its exit look alike, so libgomp only gets to find the mirrors.
fn declare(call: &mut Call) -> usize {
    // SAFETY: the list follows the flags.
    let mut list = unsafe { List::of(call, 1, bare(Construct::Query, EntryPoints::OpenAcc, None), false) };
    directives::before_runtime(&mut list.directive, |_| {});
    let result = call.forward();
    directives::finish(&Directive { construct: Construct::Associate, ..list.directive }, None);
    result
}

fn bare(construct: Construct, entry_points: EntryPoints, device: Option<usize>) -> Directive {
    Directive { construct, entry_points, device, clauses: Vec::new() }
}

fn openacc(call: &mut Call, construct: Construct) -> usize {
    check_argument_count(call, construct);
    let first = if construct == Construct::Launch { 2 } else { 1 };
    let is_on_host = !call.int(0) & (ON_HOST | ON_LOCAL_DEVICE) != 0;
    // SAFETY: the list follows the flags, and a launch's kernel.
    unsafe { List::of(call, first, bare(construct, EntryPoints::OpenAcc, None), is_on_host) }
        .carry_out(call, None)
}

/// The queues to wait for come as further arguments. A launch has tags, each followed by its operands.
fn check_argument_count(call: &Call, construct: Construct) {
    const DIMENSIONS: u32 = 1;
    const ASYNC: u32 = 2;
    const IN_NEXT_ARGUMENT: u32 = 0xffff;
    let mut last = 6;
    match construct {
        Construct::Region => {}
        Construct::Launch => {
            while last < WORDS && call.int(last) != 0 {
                let (code, operand) = (call.int(last) as u32 >> 28, call.int(last) as u32 & 0xffff);
                last += 1 + match code {
                    DIMENSIONS => operand.count_ones(),
                    ASYNC => (operand == IN_NEXT_ARGUMENT).into(),
                    _ => operand,
                } as usize;
            }
        }
        _ => last += call.int(6).max(0) as usize,
    }
    if last >= WORDS {
        or_stop::<()>(|| {
            Err(error!(
                Limit,
                "a directive waits for too many queues at once; put a wait directive before it"
            ))
        });
    }
}

fn openmp(call: &mut Call, construct: Construct) -> usize {
    let first = if construct == Construct::Launch { 2 } else { 1 };
    let device = call.int(0);
    let directive = bare(construct, EntryPoints::OpenMp, usize::try_from(device).ok());
    let (flags, dependences) = (first + 4, first + 5);
    // The tasks that a region depends on may yet change the mirrors.
    let is_due = construct == Construct::Launch && device != HOST_DEVICE && call.word(dependences) == 0;
    // SAFETY: the list follows the device, and a launch's kernel.
    let _narrowed = is_due.then(|| unsafe { deep_map::narrow(call, first, directive.device) });
    // SAFETY: as above.
    let mut list = unsafe { List::of(call, first, directive, device == HOST_DEVICE) };
    if construct == Construct::Region {
        return list.carry_out(call, None);
    }
    let mut _private = Vec::new();
    if call.word(dependences) != 0 {
        if call.word(flags) & NOWAIT != 0 && can_be_deferred(&list.directive) {
            let named = list.directive.clauses.iter().filter(|clause| clause.role == Role::Data);
            seen::note_deferred(named.map(|clause| clause.range.clone()));
        } else {
            // The tasks that it waits for may change the mirrors or their values, so fmirror's part comes after them.
            _private = list.capture_private_values();
            wait_for(call.word(dependences));
        }
    }
    list.carry_out(call, Some(flags))
}

/// Whether fmirror has nothing to do before the runtime, but to publish.
fn can_be_deferred(directive: &Directive) -> bool {
    let only_publishes = match directive.construct {
        Construct::Launch => {
            directive.clauses.iter().all(|clause| !clause.always)
                && !context::all().any(|context| context.is_coherent())
        }
        construct => construct == Construct::Update,
    };
    only_publishes || !or_stop(|| Ok(directives::may_concern_a_mirror(directive)))
}

fn wait_for(dependences: usize) {
    static API: LazyLock<Option<TaskApi>> =
        LazyLock::new(|| TaskApi::load(&Symbols::of_loaded("libgomp.so.1")?).ok());
    // SAFETY: the compiler made this list for the directive, in the form that the function takes.
    API.iter().for_each(|api| unsafe { (api.GOMP_taskwait_depend)(dependences) });
}
