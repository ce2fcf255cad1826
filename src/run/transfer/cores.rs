//! The cores that the process was given. A new thread would inherit the one core that OpenMP has bound its maker to.

use crate::backend::symbols::{Symbols, function_table};
use crate::config::MAX_THREADS;
use std::ffi::c_int;
use std::os::unix::thread::JoinHandleExt;
use std::sync::LazyLock;
use std::thread::JoinHandle;

function_table!(PlacesApi {
    omp_get_proc_bind: extern "C" fn() -> c_int,
    omp_get_num_places: extern "C" fn() -> c_int,
    omp_get_place_num_procs: extern "C" fn(c_int) -> c_int,
    omp_get_place_proc_ids: unsafe extern "C" fn(c_int, *mut c_int),
});

/// libgomp binds the first thread before the program starts, so only its places still tell. They lie within the mask that it found.
fn in_openmp_places() -> Vec<c_int> {
    let runtimes = [Some(Symbols::global()), Symbols::of_loaded("libgomp.so.1")];
    let apis = runtimes.iter().flatten().filter_map(|symbols| PlacesApi::load(symbols).ok());
    let mut cores = Vec::new();
    for api in apis.filter(|api| (api.omp_get_proc_bind)() != 0) {
        for place in 0..(api.omp_get_num_places)() {
            let mut ids = vec![-1; (api.omp_get_place_num_procs)(place).max(0) as usize];
            // SAFETY: the list has room for all of that place's cores.
            unsafe { (api.omp_get_place_proc_ids)(place, ids.as_mut_ptr()) };
            cores.extend(ids);
        }
    }
    cores
}

/// The cores that a thread may run on, or with 0 this one; `None` if the system does not tell.
fn affinity(thread: libc::pid_t) -> Option<libc::cpu_set_t> {
    // SAFETY: an empty set is all zeros, and the call fills a set of the size given.
    unsafe {
        let mut set: libc::cpu_set_t = std::mem::zeroed();
        (libc::sched_getaffinity(thread, size_of_val(&set), &mut set) == 0).then_some(set)
    }
}

fn given() -> Option<libc::cpu_set_t> {
    static GIVEN: LazyLock<Option<libc::cpu_set_t>> = LazyLock::new(|| {
        let mut set = affinity(std::process::id() as libc::pid_t)?;
        let cores = in_openmp_places().into_iter().filter(|core| (0..libc::CPU_SETSIZE).contains(core));
        // SAFETY: each number lies within the set.
        cores.for_each(|core| unsafe { libc::CPU_SET(core as usize, &mut set) });
        Some(set)
    });
    *GIVEN
}

fn set_affinity(thread: libc::pthread_t, set: Option<libc::cpu_set_t>) {
    // SAFETY: the thread is alive or joinable, and the call reads a set of the size given. If it fails, nothing changes.
    set.iter().for_each(|set| _ = unsafe { libc::pthread_setaffinity_np(thread, size_of_val(set), set) });
}

/// Lets a new thread run on all of these cores. It cannot do so itself while its maker keeps their one core busy.
pub fn set_free(thread: &JoinHandle<()>) {
    set_affinity(thread.as_pthread_t(), given());
}

/// How many threads should pack, given the number of MPI ranks on the node.
pub fn for_this_rank(local_ranks: usize) -> usize {
    // The standard library looks at the asking thread's mask, and at the container's quota. No other thread can do
    // the asking: under `dlopen`, a new thread waits for the loader's lock.
    // SAFETY: this only names the calling thread.
    let (this_thread, own) = (unsafe { libc::pthread_self() }, affinity(0));
    set_affinity(this_thread, given());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    set_affinity(this_thread, own);
    // SAFETY: sysconf only reads a system setting.
    let node_cores = unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }.max(1) as usize;
    cores.min(node_cores / local_ranks).clamp(1, MAX_THREADS)
}
