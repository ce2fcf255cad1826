//! How far the values of one component are from those that they are compared with.

use super::value;
use crate::host::{Category, Type};
// The C library's has a symbol version that linkers with an older sysroot lack.
use libm::hypot;

/// Without one, values must be equal bit for bit.
#[derive(Clone, Copy, Default)]
pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
}

/// `At` says where an element is.
pub struct Tally<At> {
    pub differing: usize,
    /// The first that differs, and its two values as text.
    pub first: Option<(At, String, String)>,
    absolute: Option<(f64, At)>,
    relative: Option<(f64, At)>,
    nans: Option<(usize, At)>,
}

/// As a complex number. `None` for what is no number, and for reals of 2 or 16 bytes.
fn number(ty: &Type, bytes: &[u8]) -> Option<[f64; 2]> {
    let real = |bytes: &[u8]| {
        let single = bytes.try_into().map(|bytes| f32::from_ne_bytes(bytes).into());
        single.or_else(|_| bytes.try_into().map(f64::from_ne_bytes)).ok()
    };
    match ty.category? {
        Category::Real => Some([real(bytes)?, 0.0]),
        Category::Complex => Some([real(&bytes[..bytes.len() / 2])?, real(&bytes[bytes.len() / 2..])?]),
        Category::Integer => Some([value::integer(bytes) as f64, 0.0]),
        _ => None,
    }
}

impl<At: Copy> Tally<At> {
    pub fn new() -> Self {
        Tally { differing: 0, first: None, absolute: None, relative: None, nans: None }
    }

    /// The tolerance is for real and complex values only. With one, a NaN on either side is a difference.
    pub fn add(&mut self, ty: &Type, tolerance: Option<Tolerance>, at: At, found: &[u8], expected: &[u8]) {
        let errors = number(ty, found).zip(number(ty, expected)).map(|(found, expected)| {
            let error =
                if found == expected { 0.0 } else { hypot(found[0] - expected[0], found[1] - expected[1]) };
            (error, hypot(expected[0], expected[1]))
        });
        let is_true = |bytes: &[u8]| bytes.iter().any(|&byte| byte != 0);
        let is_close = match (tolerance, errors, ty.category) {
            (Some(_), _, Some(Category::Logical)) => is_true(found) == is_true(expected),
            (Some(tolerance), Some((error, size)), Some(Category::Real | Category::Complex)) => {
                error == 0.0 || (error.is_finite() && error <= tolerance.absolute + tolerance.relative * size)
            }
            _ => found == expected,
        };
        if is_close {
            return;
        }
        self.differing += 1;
        self.first.get_or_insert_with(|| (at, value::show(ty, found), value::show(ty, expected)));
        let keep_larger = |largest: &mut Option<(f64, At)>, error: f64| {
            if largest.is_none_or(|(largest, _)| error > largest) {
                *largest = Some((error, at));
            }
        };
        match errors {
            Some((error, _)) if error.is_nan() => self.nans.get_or_insert((0, at)).0 += 1,
            Some((error, size)) => {
                keep_larger(&mut self.absolute, error);
                keep_larger(
                    &mut self.relative,
                    if error == 0.0 || size.is_infinite() { error } else { error / size },
                );
            }
            None => {}
        }
    }

    /// The largest errors and the NaNs, to end a line with.
    pub fn summary(&self, name: impl Fn(At) -> String) -> String {
        let largest = |kind, found: Option<(f64, At)>| {
            found.map(|(error, at)| format!("; largest {kind} error {error:.3e} at {}", name(at)))
        };
        let nans = self.nans.map(|(count, at)| format!("; {count} NaN, the first at {}", name(at)));
        [largest("absolute", self.absolute), largest("relative", self.relative), nans]
            .into_iter()
            .flatten()
            .collect()
    }
}
