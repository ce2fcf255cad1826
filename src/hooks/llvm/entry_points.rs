//! The arguments of libomptarget's entry points, in all the forms that it still exports.

use super::list::{Arrays, KINDS, List};
use super::{images, mappers};
use crate::hooks::call::{Call, Handler, of_the_program, or_stop};
use crate::verbs::Construct;

/// Every version of the runtime's record of a launch starts like this.
#[repr(C)]
struct Kernel {
    version: u32,
    count: u32,
    arrays: Arrays,
}

pub fn handler(name: &str) -> Option<Handler> {
    let rest = name.strip_prefix("__tgt_")?;
    let (rest, has_mappers) = rest.strip_suffix("_mapper").map_or((rest, false), |rest| (rest, true));
    let construct = match rest.strip_suffix("_nowait").unwrap_or(rest) {
        "register_lib" | "unregister_lib" => return Some(of_the_program(register)),
        "target_kernel" => return Some(of_the_program(kernel)),
        "target" | "target_teams" => Construct::Launch,
        "target_data_begin" => Construct::Enter,
        "target_data_end" => Construct::Exit,
        "target_data_update" => Construct::Update,
        _ => return mappers::handler(name),
    };
    let blocking = name.replace("_nowait", "");
    Some(of_the_program(move |call| with_arguments(call, construct, has_mappers, &blocking)))
}

fn register(call: &mut Call) -> usize {
    // SAFETY: the compiler made the record, and it lasts as long as its file is loaded.
    let binary = or_stop(|| Ok(unsafe { images::with_type_tables(call.word(0) as *const images::Binary) }));
    call.set(0, binary as usize);
    call.forward()
}

/// A form with mappers starts with a place in the source. The device follows, a launch's kernel, the count and the arrays.
fn with_arguments(call: &mut Call, construct: Construct, has_mappers: bool, blocking: &str) -> usize {
    let device = usize::from(has_mappers);
    let count = device + 1 + usize::from(construct == Construct::Launch);
    let arrays =
        std::array::from_fn(
            |index| if has_mappers || index <= KINDS { call.word(count + 1 + index) } else { 0 },
        );
    // SAFETY: the call has arrays of this length.
    let list = unsafe { List::of(construct, call.word(device), call.int(count) as usize, arrays) };
    list.carry_out(|left, must_block| {
        let given = if has_mappers { left.len() } else { KINDS + 1 };
        (KINDS..given).for_each(|index| call.set(count + 1 + index, left[index]));
        // A directive with `nowait` is inside its task already, whose dependences are met.
        if must_block {
            call.divert_to(blocking);
        }
        call.forward()
    })
}

fn kernel(call: &mut Call) -> usize {
    let kernel = call.word(5) as *mut Kernel;
    // SAFETY: the compiler makes the record for each launch, with arrays of this length.
    unsafe {
        let Kernel { count, arrays, .. } = kernel.read();
        List::of(Construct::Launch, call.word(1), count as usize, arrays).carry_out(|left, _| {
            (*kernel).arrays = left;
            let result = call.forward();
            (*kernel).arrays = arrays;
            result
        })
    }
}
