//! Values as text, for messages.

use crate::host::{Category, Type};

const LONGEST: usize = 40;

pub fn show(ty: &Type, bytes: &[u8]) -> String {
    let real = |bytes: &[u8]| {
        let single = bytes.try_into().map(|bytes| format!("{:?}", f32::from_ne_bytes(bytes)));
        single
            .or_else(|_| bytes.try_into().map(|bytes| format!("{:?}", f64::from_ne_bytes(bytes))))
            .unwrap_or_else(|_| hex(bytes))
    };
    match ty.category {
        Some(Category::Real) => real(bytes),
        Some(Category::Complex) => {
            format!("({}, {})", real(&bytes[..bytes.len() / 2]), real(&bytes[bytes.len() / 2..]))
        }
        Some(Category::Integer) if bytes.len() <= 16 => integer(bytes).to_string(),
        Some(Category::Logical) => {
            if bytes.iter().any(|&byte| byte != 0) { ".true." } else { ".false." }.to_owned()
        }
        Some(Category::Character) if ty.size == 1 => {
            format!("'{}'", bytes[..bytes.len().min(LONGEST)].escape_ascii())
        }
        _ => hex(bytes),
    }
}

/// It must have from 1 to 16 bytes.
pub fn integer(bytes: &[u8]) -> i128 {
    let unused = 128 - 8 * bytes.len();
    bytes.iter().rev().fold(0i128, |sum, &byte| sum << 8 | i128::from(byte)) << unused >> unused
}

fn hex(bytes: &[u8]) -> String {
    format!("z'{}'", bytes.iter().take(LONGEST).rev().map(|byte| format!("{byte:02x}")).collect::<String>())
}

pub fn size(bytes: usize) -> String {
    match [("GiB", 30), ("MiB", 20), ("KiB", 10)].into_iter().find(|(_, bits)| bytes >> bits > 0) {
        Some((unit, bits)) => format!("{:.1} {unit}", bytes as f64 / (1u64 << bits) as f64),
        None => format!("{bytes} B"),
    }
}
