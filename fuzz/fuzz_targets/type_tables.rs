//! Any of flang's type tables gives a layout or an error.
#![no_main]

use fmirror::host::{Format, Key, registry};

const WORDS: usize = 160;

libfuzzer_sys::fuzz_target!(|edits: Vec<(u8, u8, u16)>| {
    // Layouts last as long as the process, so run this with -fork=1.
    let table = vec![0usize; WORDS].leak();
    let base = table.as_ptr() as usize;
    for (word, kind, value) in edits {
        table[usize::from(word) % WORDS] = match kind % 4 {
            0 => base + 8 * (usize::from(value) % (WORDS / 2)),
            1 => usize::from(value % 300),
            2 => usize::from(value) << (kind / 4),
            // A component's genre, category, kind and rank.
            _ => (0..4).map(|field| usize::from(value >> (4 * field) & 15) << (8 * field)).sum(),
        };
    }
    if let Ok(ty) = registry::resolve(Key::Runtime(Format::Flang, base)) {
        assert!(ty.slots.iter().all(|slot| slot.offset + slot.indirect.size <= ty.size));
    }
});
