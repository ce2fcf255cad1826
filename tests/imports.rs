//! Imports run one way: down the layers, and without a circle inside any folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A part may use those in later rows.
const LAYERS: &[&[&str]] = &[
    &["ffi"],
    &["hooks", "header"],
    &["entry", "verbs"],
    &["archive"],
    &["diagnostics"],
    &["run"],
    &["plan"],
    &["table"],
    &["backend"],
    &["host"],
    &["config", "process"],
    &["error"],
];

/// For each file or subfolder of a folder, the others that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(path).iter().flat_map(|entry| files(entry)).collect()
    } else {
        vec![path.into()]
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().to_owned()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The name that follows each `prefix`, or every name of the braced list that follows it.
fn names_after<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in text.split(prefix).skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => names.extend(words(list.split(';').next().unwrap())),
            None => names.extend(words(rest).next()),
        }
    }
    names
}

fn imports_inside(folder: &Path) -> Imports {
    let members: BTreeSet<String> = entries(folder).iter().map(|entry| stem(entry)).collect();
    let facade = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let mut home: BTreeMap<&str, &str> = members.iter().map(|name| (name.as_str(), name.as_str())).collect();
    for member in &members {
        for name in names_after(&facade, &format!("use {member}::")) {
            home.entry(name).or_insert(member);
        }
    }
    let inner_path = folder.strip_prefix(source_folder()).unwrap().to_str().unwrap().replace('/', "::");
    let mut imports = Imports::new();
    for member in entries(folder).into_iter().filter(|entry| stem(entry) != "mod") {
        for file in files(&member) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
            let depth =
                file.strip_prefix(folder).unwrap().components().count() - usize::from(stem(&file) == "mod");
            let mut names = names_after(code, &format!(" {}", "super::".repeat(depth)));
            names.extend(names_after(code, &format!("crate::{inner_path}::")));
            let used = names.iter().filter_map(|name| home.get(name)).filter(|used| **used != stem(&member));
            imports.entry(stem(&member)).or_default().extend(used.map(|used| used.to_string()));
        }
    }
    imports
}

/// Strips members that import nothing or that nothing imports, until only circles remain.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        for used in imports.values_mut() {
            used.retain(|name| before.contains_key(name));
        }
        imports.retain(|name, used| !used.is_empty() && before.values().any(|others| others.contains(name)));
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn imports_run_down_the_layers() {
    let layer = |part: &str| {
        LAYERS.iter().position(|parts| parts.contains(&part)).unwrap_or_else(|| panic!("{part} has no layer"))
    };
    for entry in entries(&source_folder()) {
        let part = stem(&entry);
        for file in files(&entry) {
            for used in names_after(&fs::read_to_string(&file).unwrap(), "crate::") {
                assert!(used == part || layer(used) > layer(&part), "{} uses {used}", file.display());
            }
        }
    }
}

#[test]
fn only_the_table_and_the_walk_know_of_columns() {
    let allowed = ["table", "host/walk", "run/walk.rs", "run/memory/surroundings.rs", "plan/tests.rs"];
    for file in files(&source_folder()).into_iter().filter(|file| file.extension() == Some("rs".as_ref())) {
        let text = fs::read_to_string(&file).unwrap();
        let mut code = text.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(words);
        let name = code.find(|word| word.to_lowercase().contains("column"));
        let is_allowed = allowed.iter().any(|part| file.starts_with(source_folder().join(part)));
        assert!(is_allowed || name.is_none(), "{} uses {name:?}", file.display());
    }
}

#[test]
fn no_folder_has_a_circle() {
    let facades = files(&source_folder()).into_iter().filter(|file| stem(file) == "mod");
    let found: BTreeMap<PathBuf, Imports> = facades
        .map(|facade| facade.parent().unwrap().to_owned())
        .map(|folder| (folder.clone(), circles(imports_inside(&folder))))
        .filter(|(_, circles)| !circles.is_empty())
        .collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_is_noticed() {
    let mut imports = imports_inside(&source_folder().join("table"));
    assert!(imports["map"].contains("block"));
    imports.entry("block".into()).or_default().insert("map".into());
    assert!(circles(imports).contains_key("block"));
}
