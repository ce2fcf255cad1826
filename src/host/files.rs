//! The files behind the loaded objects, for what the loader does not map: sections, symbols and debug information.
//!
//! Each is mapped when its object is loaded, so it can still be read after an installer has replaced it.

use super::loaded::{self, Loaded};
use super::memory::mapped_range;
use memmap2::Mmap;
use parking_lot::Mutex;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct File {
    pub path: PathBuf,
    pub image: Mmap,
}

static MAPPED: Mutex<Vec<(Loaded, Option<Arc<File>>)>> = Mutex::new(Vec::new());

/// Maps the files of those objects that are new, and forgets the objects that are no longer among them.
pub fn follow(objects: &[Loaded]) {
    let mut mapped = MAPPED.lock();
    mapped.retain(|(known, _)| objects.contains(known));
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap_or_default();
    for object in objects {
        if mapped.iter().all(|(known, _)| known != object) {
            mapped.push((object.clone(), open(object, &maps).map(Arc::new)));
        }
    }
}

/// `None` if the file was replaced before fmirror was loaded, or there is none.
pub fn of(object: &Loaded) -> Option<Arc<File>> {
    let find = || MAPPED.lock().iter().find(|(known, _)| known == object).map(|(_, file)| file.clone());
    find().or_else(|| {
        follow(&loaded::all());
        find()
    })?
}

fn open(object: &Loaded, maps: &str) -> Option<File> {
    let line =
        maps.lines().find(|line| mapped_range(line).is_some_and(|at| at.contains(&object.span.start)))?;
    let path = Path::new(&line[line.find('/')?..]);
    let running = Path::new("/proc/self/exe");
    let path = if line.ends_with(" (deleted)") {
        (running.read_link().ok()? == path).then_some(running)?
    } else {
        path
    };
    Some(File { path: path.to_owned(), image: loaded::map_file(path)? })
}
