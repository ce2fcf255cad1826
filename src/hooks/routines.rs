//! The routines of OpenACC and OpenMP that use the present table. Each is carried out as the directive that does the same.

use super::call::{Call, Handler, array, of_the_program, or_stop};
use super::directives;
use crate::run::context;
use crate::verbs::{self, Clause, Construct, Directive, EntryPoints, Fate, IfAbsent, Role};

/// How a routine is given its memory.
#[derive(Clone, Copy)]
enum Form {
    /// The first argument is the address, and this one the number of bytes.
    Bytes(usize),
    /// The first argument is an address, or that of a link.
    Address,
    Link,
    /// gfortran's module `openacc` passes the length by reference, or else a descriptor.
    Length32,
    Length64,
    Descriptor,
}

pub fn handler(name: &str) -> Option<Handler> {
    let openmp = |construct, form, device| {
        let clause = Clause::new(Role::Data, 0, 0);
        Some(of_the_program(move |call| carry_out(call, construct, &clause, form, Some(device))))
    };
    match name {
        "omp_target_is_present" | "omp_get_mapped_ptr" => openmp(Construct::Query, Form::Address, 1),
        "omp_target_associate_ptr" => openmp(Construct::Associate, Form::Bytes(2), 4),
        "omp_target_disassociate_ptr" => openmp(Construct::Associate, Form::Address, 1),
        "acc_hostptr" => Some(of_the_program(host_address)),
        _ => openacc(name.strip_prefix("acc_")?),
    }
}

fn openacc(name: &str) -> Option<Handler> {
    let fortran = [("_32_h_", Form::Length32), ("_64_h_", Form::Length64), ("_array_h_", Form::Descriptor)];
    let fortran = fortran.into_iter().find_map(|(ending, form)| Some((name.strip_suffix(ending)?, form)));
    let (name, form) = fortran.unwrap_or((name, Form::Bytes(1)));
    // The queue is left to the runtime.
    let name = name.strip_suffix("_async").unwrap_or(name);
    let (name, finalize) = name.strip_suffix("_finalize").map_or((name, false), |name| (name, true));
    let plain = Clause { finalize, ..Clause::new(Role::Data, 0, 0) };
    let (construct, clause, form) = match name {
        "copyin" | "pcopyin" | "present_or_copyin" => (Construct::Enter, Clause { to: true, ..plain }, form),
        "create" | "pcreate" | "present_or_create" => (Construct::Enter, plain, form),
        "copyout" => (Construct::Exit, Clause { from: true, ..plain }, form),
        "delete" => (Construct::Exit, plain, form),
        "update_device" => (Construct::Update, Clause { to: true, if_absent: IfAbsent::Fail, ..plain }, form),
        "update_self" => (Construct::Update, Clause { from: true, if_absent: IfAbsent::Fail, ..plain }, form),
        "attach" => (Construct::Enter, plain, Form::Link),
        "detach" => (Construct::Exit, plain, Form::Link),
        "is_present" => (Construct::Query, plain, form),
        "deviceptr" => (Construct::Query, plain, Form::Address),
        "map_data" => (Construct::Associate, plain, Form::Bytes(2)),
        "unmap_data" => (Construct::Associate, plain, Form::Address),
        _ => return None,
    };
    Some(of_the_program(move |call| carry_out(call, construct, &clause, form, None)))
}

impl Form {
    fn read(self, call: &Call) -> Clause {
        let data = |len| Clause::new(Role::Data, call.word(0), len);
        // SAFETY: the routine's name says what its arguments point at.
        unsafe {
            match self {
                Form::Bytes(argument) => data(call.word(argument)),
                Form::Address => data(1),
                Form::Link => Clause::new(Role::Link, call.word(0), 8),
                Form::Length32 => data(array::<i32>(call.word(1), 1)[0].max(0) as usize),
                Form::Length64 => data(array::<i64>(call.word(1), 1)[0].max(0) as usize),
                Form::Descriptor => contiguous_array(call.word(0)),
            }
        }
    }
}

/// # Safety
/// The address must be that of one of gfortran's descriptors.
unsafe fn contiguous_array(descriptor: usize) -> Clause {
    // SAFETY: passed on to the caller. Each dimension has a stride and two bounds.
    unsafe {
        let [address, _, element_len, version_and_rank, _] = array::<[usize; 5]>(descriptor, 1)[0];
        let dimensions = array::<[isize; 3]>(descriptor + 40, version_and_rank >> 32 & 0xff);
        let extents = dimensions
            .iter()
            .map(|[_, lower, upper]| upper.wrapping_sub(*lower).wrapping_add(1).max(0) as usize);
        Clause::new(Role::Data, address, extents.fold(element_len, usize::saturating_mul))
    }
}

/// `meaning` is the clause but for its memory. `device` is the number of the argument in which OpenMP has it.
fn carry_out(
    call: &mut Call,
    construct: Construct,
    meaning: &Clause,
    form: Form,
    device: Option<usize>,
) -> usize {
    let Clause { role, range, .. } = form.read(call);
    let mut routine = Directive {
        construct,
        entry_points: if device.is_some() { EntryPoints::OpenMp } else { EntryPoints::OpenAcc },
        device: device.and_then(|argument| usize::try_from(call.int(argument)).ok()),
        clauses: vec![Clause { role, range, ..meaning.clone() }],
    };
    let taken = directives::before_runtime(&mut routine, |_| {});
    let is_taken = taken.as_ref().is_some_and(|(fates, _)| fates[0] == Fate::Dropped);
    let result = if is_taken { 0 } else { call.forward() };
    directives::finish(&routine, taken);
    // In C, an enter returns the device address.
    if is_taken && construct == Construct::Enter {
        return or_stop(|| Ok(verbs::device_address(&routine.clauses[0].range)));
    }
    result
}

fn host_address(call: &mut Call) -> usize {
    let mirrored = context::first().and_then(|_| or_stop(|| verbs::host_address(call.word(0))));
    mirrored.unwrap_or_else(|| call.forward())
}
