//! The cores that the process was given. A new thread would inherit the one core that OpenMP has bound its maker to.

use crate::config::MAX_THREADS;
use crate::device::symbols::{Symbols, function_table};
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

/// `None` if the system does not tell.
static GIVEN: LazyLock<Option<libc::cpu_set_t>> = LazyLock::new(|| {
    // SAFETY: an empty set is all zeros, the call fills a set of the size given, and each number lies within it.
    unsafe {
        let mut set: libc::cpu_set_t = std::mem::zeroed();
        (libc::sched_getaffinity(libc::getpid(), size_of_val(&set), &mut set) == 0).then_some(())?;
        let cores = in_openmp_places().into_iter().filter(|core| (0..libc::CPU_SETSIZE).contains(core));
        cores.for_each(|core| libc::CPU_SET(core as usize, &mut set));
        Some(set)
    }
});

fn set_free_thread(thread: libc::pthread_t) {
    // SAFETY: the thread is alive or joinable, and the call reads a set of the size given. If it fails, nothing changes.
    GIVEN.iter().for_each(|set| _ = unsafe { libc::pthread_setaffinity_np(thread, size_of_val(set), set) });
}

/// Lets a new thread run on all of these cores. It cannot do so itself while its maker keeps their one core busy.
pub fn set_free(thread: &JoinHandle<()>) {
    set_free_thread(thread.as_pthread_t());
}

/// How many threads should pack, given the number of MPI ranks on the node.
pub fn for_this_rank(local_ranks: usize) -> usize {
    LazyLock::force(&GIVEN);
    // The standard library looks at the asking thread's mask, and at the container's quota.
    let count = || {
        // SAFETY: this only names the calling thread.
        set_free_thread(unsafe { libc::pthread_self() });
        std::thread::available_parallelism().map_or(1, usize::from)
    };
    let cores =
        std::thread::Builder::new().spawn(count).ok().and_then(|thread| thread.join().ok()).unwrap_or(1);
    // SAFETY: sysconf only reads a system setting.
    let node_cores = unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }.max(1) as usize;
    cores.min(node_cores / local_ranks).clamp(1, MAX_THREADS)
}
