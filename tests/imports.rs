//! Imports run one way, as `src/lib.rs` says.

use std::fs;
use std::path::Path;

/// A part may use those in earlier rows.
const LAYERS: [&[&str]; 7] = [
    &["error"],
    &["config"],
    &["layout"],
    &["plan", "device"],
    &["transfer", "runtime"],
    &["mirror"],
    &["ffi"],
];

fn layer(part: &str) -> usize {
    LAYERS.iter().position(|parts| parts.contains(&part)).unwrap_or_else(|| panic!("{part} has no layer"))
}

fn check(path: &Path, part: &str) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), part));
    }
    for import in fs::read_to_string(path).unwrap().split("crate::").skip(1) {
        let used = import.split(|c: char| !c.is_alphanumeric()).next().unwrap();
        assert!(used == part || layer(used) < layer(part), "{} uses {used}", path.display());
    }
}

#[test]
fn imports_run_one_way() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        check(&path, path.file_stem().unwrap().to_str().unwrap());
    }
}
