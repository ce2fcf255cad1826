//! Programs turn on floating-point traps. The driver, the runtimes and the printing of a NaN would set them off.

use std::ffi::c_int;

/// Room for the `fenv_t` of any processor.
#[repr(C)]
#[derive(Default)]
struct Environment([u64; 8]);

#[link(name = "m")]
unsafe extern "C" {
    safe fn fegetexcept() -> c_int;
    safe fn feholdexcept(saved: &mut Environment) -> c_int;
    fn fesetenv(saved: &Environment) -> c_int;
}

/// While it lives this thread has no traps, and neither have the threads that it starts.
pub struct Masked(Environment);

/// `None` if no trap is on.
#[inline]
pub fn mask() -> Option<Masked> {
    (fegetexcept() > 0).then(|| {
        let mut saved = Environment::default();
        feholdexcept(&mut saved);
        Masked(saved)
    })
}

impl Drop for Masked {
    fn drop(&mut self) {
        // SAFETY: `feholdexcept` filled it in.
        unsafe { fesetenv(&self.0) };
    }
}
