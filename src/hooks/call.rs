//! An intercepted call, and the functions that take the place of the intercepted ones.
//!
//! Many entry points are variadic, and no header declares NVIDIA's. So a hook takes more words than any call has,
//! and passes them all on. The words beyond the real arguments are the caller's own stack, and are never looked at.

use super::patch::see_installation;
use crate::diagnostics::warnings;
use crate::entry::catch;
use crate::error::Result;
use crate::process;
use parking_lot::Mutex;
use seq_macro::seq;
use std::cell::Cell;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicPtr, Ordering};

pub const WORDS: usize = 72;
pub const MOST_HOOKS: usize = 512;

type Word = MaybeUninit<usize>;
type Float = MaybeUninit<f64>;

/// It gets the calls of the one function that it was made for, and returns that function's result.
pub type Handler = Box<dyn Fn(&mut Call) -> usize + Sync>;

/// Given where to call the original, it sets up a hook and returns its address.
pub type Maker = Box<dyn FnMut(usize) -> usize>;

pub struct Hook {
    pub name: String,
    /// What the program would have called.
    pub original: usize,
    /// The bias of the object that defines it.
    pub home: usize,
    pub handler: Handler,
}

pub struct Call {
    words: [Word; WORDS],
    floats: [Float; 7],
    hook: &'static Hook,
    original: usize,
}

static HOOKS: [AtomicPtr<Hook>; MOST_HOOKS] = [const { AtomicPtr::new(std::ptr::null_mut()) }; MOST_HOOKS];

thread_local!(static IS_IN_RUNTIME: Cell<bool> = const { Cell::new(false) });

pub fn hook(number: usize) -> Option<&'static Hook> {
    // SAFETY: each pointer is null or comes from `set_hook`.
    unsafe { HOOKS[number].load(Ordering::Acquire).as_ref() }
}

/// Returns the address of the function that leads to it.
pub fn set_hook(number: usize, hook: Hook) -> usize {
    // A thread may still be in the hook that this one replaces.
    static EVERY_HOOK: Mutex<Vec<&Hook>> = Mutex::new(Vec::new());
    let hook: &Hook = Box::leak(Box::new(hook));
    EVERY_HOOK.lock().push(hook);
    HOOKS[number].store(std::ptr::from_ref(hook).cast_mut(), Ordering::Release);
    seq!(N in 0..512 { const FUNCTIONS: [Function; MOST_HOOKS] = [#(numbered::<N>,)*]; });
    FUNCTIONS[number] as usize
}

seq!(N in 0..72 {
    type Function = unsafe extern "C" fn(#(Word,)* Float, Float, Float, Float, Float, Float, Float, f64) -> usize;

    /// Its number travels in the last floating-point register, so it compiles to one load and a jump.
    #[allow(clippy::too_many_arguments)]
    unsafe extern "C" fn numbered<const NUMBER: u64>(
        #(w~N: Word,)* f0: Float, f1: Float, f2: Float, f3: Float, f4: Float, f5: Float, f6: Float, _: f64,
    ) -> usize {
        dispatch(#(w~N,)* f0, f1, f2, f3, f4, f5, f6, f64::from_bits(NUMBER))
    }

    #[inline(never)]
    #[allow(clippy::too_many_arguments)]
    extern "C" fn dispatch(
        #(w~N: Word,)* f0: Float, f1: Float, f2: Float, f3: Float, f4: Float, f5: Float, f6: Float, number: f64,
    ) -> usize {
        see_installation();
        let hook = hook(number.to_bits() as usize).expect("a hook is set before anything leads to it");
        let floats = [f0, f1, f2, f3, f4, f5, f6];
        (hook.handler)(&mut Call { words: [#(w~N,)*], floats, hook, original: hook.original })
    }

    fn call_original(call: &Call) -> usize {
        let [f0, f1, f2, f3, f4, f5, f6] = call.floats;
        // SAFETY: the function gets the registers and the stack words that its caller gave, as the handler has left them.
        unsafe {
            let original = std::mem::transmute::<usize, Function>(call.original);
            original(#(call.words[N],)* f0, f1, f2, f3, f4, f5, f6, 0.0)
        }
    }
});

impl Call {
    /// An argument that is an address or has 64 bits.
    #[inline(always)]
    pub fn word(&self, index: usize) -> usize {
        // SAFETY: a handler asks only for the arguments that its function has.
        unsafe { self.words[index].assume_init() }
    }

    #[inline(always)]
    pub fn int(&self, index: usize) -> i32 {
        self.word(index) as i32
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, value: usize) {
        self.words[index].write(value);
    }

    /// Makes `forward` call another function of the same library, if that is intercepted too.
    pub fn divert_to(&mut self, name: &str) {
        let other =
            (0..MOST_HOOKS).map_while(hook).find(|other| other.home == self.hook.home && other.name == name);
        self.original = other.map_or(self.original, |other| other.original);
    }

    /// Makes the call. The entry points that the runtime calls in turn are not seen a second time.
    #[inline]
    pub fn forward(&self) -> usize {
        let was_in_runtime = IS_IN_RUNTIME.replace(true);
        let result = call_original(self);
        IS_IN_RUNTIME.set(was_in_runtime);
        result
    }
}

/// A handler for directives and routines. It sees only the program's own calls.
pub fn of_the_program(handler: impl Fn(&mut Call) -> usize + Sync + 'static) -> Handler {
    Box::new(move |call| {
        let is_the_programs = process::is_watching() && !process::is_inside() && !IS_IN_RUNTIME.get();
        if is_the_programs { handler(call) } else { call.forward() }
    })
}

/// A hook has no way to return an error.
#[inline(always)]
pub fn or_stop<T>(work: impl FnOnce() -> Result<T>) -> T {
    catch(work).unwrap_or_else(|error| {
        process::set_watching(false);
        warnings::stop(&error)
    })
}

/// # Safety
/// The address must be null or that of `count` values, which nothing else uses meanwhile.
#[inline(always)]
pub unsafe fn array<'a, T>(address: usize, count: usize) -> &'a [T] {
    // SAFETY: passed on to the caller.
    if address == 0 { &[] } else { unsafe { std::slice::from_raw_parts(address as *const T, count) } }
}

/// # Safety
/// As for `array`, and the values must be writable.
#[inline(always)]
pub unsafe fn array_mut<'a, T>(address: usize, count: usize) -> &'a mut [T] {
    // SAFETY: passed on to the caller.
    if address == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(address as *mut T, count) } }
}
