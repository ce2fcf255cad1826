//! What differs between nvfortran's versions, or was never seen in its output. The probe measures it in the user's build.

use std::sync::OnceLock;

/// Sizes and offsets are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measures {
    pub class_scalar: usize,
    pub class_scalar_type: usize,
    pub class_array_type: usize,
    pub deferred_string: usize,
    pub deferred_length: usize,
}

/// For a program whose module is older than the measurement: as read from, or inferred for, nvfortran 24.1.
const EXPECTED: Measures = Measures {
    class_scalar: 136,
    class_scalar_type: 80,
    class_array_type: 88,
    deferred_string: 136,
    deferred_length: 32,
};

static MEASURED: OnceLock<Measures> = OnceLock::new();

#[inline]
pub fn get() -> &'static Measures {
    MEASURED.get().unwrap_or(&EXPECTED)
}

pub fn set(measures: Measures) {
    MEASURED.get_or_init(|| measures);
}
