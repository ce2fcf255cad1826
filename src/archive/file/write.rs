//! Writes a new file beside the old one, and then puts it in that one's place.

use super::datasets::{self, Dataset};
use super::read::{INDEX, Stored, WINDOW, first_line, open_file, reading};
use crate::archive::export::{Content, Export};
use crate::archive::index::{Kind, Table, path_of};
use crate::archive::mirror::Mirror;
use crate::archive::runs::Run;
use crate::error::{Error, Result, bail, error};
use crate::host::Category;
use rust_hdf5::{H5File, LibverBound};
use rustc_hash::FxHashSet;
use std::fmt::Display;
use std::fs::{self, Metadata, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

/// A download of this many bytes repays its fixed costs.
const DEVICE_WINDOW: usize = 8 * WINDOW;

struct Writer<'a> {
    file: H5File,
    origin: &'a str,
    /// The groups and datasets so far.
    paths: FxHashSet<String>,
}

fn failed(origin: &str, cause: impl Display) -> Error {
    error!(
        File,
        "{origin} cannot be written ({cause}); any old file is unchanged, so make room or choose another place"
    )
}

/// The other objects of the file stay in it.
pub fn save(path: &Path, name: &str, export: &Export, mirror: &mut Mirror) -> Result<()> {
    let origin = &format!("the file '{}'", path.display());
    let path = &fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .map_err(|cause| failed(origin, cause))?;
    let (folder, old) = (path.parent().unwrap_or(path), fs::metadata(path).ok());
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(failed(origin, "it is no ordinary file"));
    }
    let permissions = old.as_ref().map_or(Permissions::from_mode(0o666), Metadata::permissions);
    let new = tempfile::Builder::new().prefix(".fmirror-").permissions(permissions).tempfile_in(folder);
    let new = new.map_err(|cause| failed(origin, cause))?;
    // From this version on, HDF5 has checksums for its own tables.
    let file = H5File::options().no_locking().libver(LibverBound::V18).track_times(false).create(new.path());
    let mut writer =
        Writer { file: file.map_err(|cause| failed(origin, cause))?, origin, paths: FxHashSet::default() };
    if old.as_ref().is_some_and(|old| old.len() > 0) {
        let remedy =
            |error: Error| Error { message: format!("{error}, or remove it to save there"), ..error };
        writer.copy_others(path, name).map_err(remedy)?;
    }
    writer.write_object(name, export, mirror)?;
    writer.file.close().map_err(|cause| failed(origin, cause))?;

    // The lock only narrows the time in which two savers can miss each other, so a file system may lack it.
    let folder = fs::File::open(folder).inspect(|folder| _ = folder.lock());
    let identity = |file: &Metadata| (file.ino(), file.mtime(), file.mtime_nsec());
    if fs::metadata(path).ok().as_ref().map(identity) != old.as_ref().map(identity) {
        bail!(
            File,
            "{origin} was replaced during this save, whose object is not in it; give each rank and thread a file of its own"
        );
    }
    new.persist(path).map_err(|cause| failed(origin, cause.error))?;
    drop(folder);
    Ok(())
}

/// Arrays of one shape keep it, after a dimension that counts them if there are several. Others follow each other.
fn shape_of(table: &Table, content: &Content, element: &str) -> Vec<u64> {
    let per_unit = table.unit / datasets::size(element);
    let mut shape = match &content.shape {
        Some((extents, arrays)) if table.kind == Kind::Values => Some(*arrays)
            .filter(|&arrays| arrays != 1 || extents.is_empty())
            .into_iter()
            .chain(extents.clone())
            .collect(),
        _ => vec![table.count],
    };
    shape.extend((per_unit != 1).then_some(per_unit));
    shape.into_iter().map(|extent| extent as u64).collect()
}

impl Writer<'_> {
    fn check<T>(&self, outcome: rust_hdf5::Result<T>) -> Result<T> {
        outcome.map_err(|cause| failed(self.origin, cause))
    }

    fn make_groups(&mut self, path: &str) -> Result<()> {
        for (end, _) in path.match_indices('/') {
            if self.paths.insert(path[..end].to_owned()) {
                self.check(self.file.create_group(&path[..end]))?;
            }
        }
        self.paths.insert(path.to_owned());
        Ok(())
    }

    fn create(&mut self, path: &str, element: &str, shape: Vec<u64>) -> Result<Dataset> {
        self.make_groups(path)?;
        self.check(Dataset::create(&self.file, path, element, shape))
    }

    fn write_index(&mut self, name: &str, lines: &[String]) -> Result<()> {
        let path = format!("{name}/{INDEX}");
        self.make_groups(&path)?;
        self.check(self.file.write_vlen_strings(&path, &Vec::from_iter(lines.iter().map(String::as_str))))
            .map(drop)
    }

    fn copy_others(&mut self, old: &Path, replaced: &str) -> Result<()> {
        let (file, len) = open_file(old, self.origin)?;
        for name in
            reading(self.origin, || file.root_group().link_names())?.iter().filter(|name| *name != replaced)
        {
            let (stored, tables) = Stored::open(&file, len, self.origin, name)?;
            for (number, (path, from, _)) in
                stored.data.iter().enumerate().filter_map(|(number, data)| Some((number, data.as_ref()?)))
            {
                let to = self.create(&format!("{name}/{path}"), &from.element, from.shape.clone())?;
                stored.verify(number, tables[number].bytes(), |offset, bytes| {
                    self.check(to.write(offset, bytes))
                })?;
            }
            self.write_index(name, &stored.lines)?;
        }
        Ok(())
    }

    fn write_object(&mut self, name: &str, export: &Export, mirror: &mut Mirror) -> Result<()> {
        let mut lines = Vec::new();
        for (number, (table, content)) in export.tables.iter().zip(&export.contents).enumerate() {
            let mut line = String::new();
            table.write(&mut line);
            if table.bytes() > 0 {
                let (suffix, element) = match table.kind {
                    Kind::Bounds => (".bounds", "i64"),
                    Kind::Aliases => (".aliases", "i64"),
                    _ if number == 0 => ("/values", datasets::element_of(content.ty)),
                    _ => ("", datasets::element_of(content.ty)),
                };
                let mut path = path_of(&export.tables, number, "/") + suffix;
                // A parent type's private component may have the name of an extension's.
                if self.paths.contains(&format!("{name}{path}")) {
                    path += &format!(".{number}");
                }
                let dataset =
                    self.create(&format!("{name}{path}"), element, shape_of(table, content, element))?;
                let checksum = self.write_table(&dataset, table, content, mirror)?;
                line += &format!("\t{element}\t{checksum:08x}\t{}", &path[1..]);
            }
            lines.push(line);
        }
        lines.insert(0, first_line(&lines));
        self.write_index(name, &lines)
    }

    /// Returns the checksum.
    fn write_table(
        &self,
        dataset: &Dataset,
        table: &Table,
        content: &Content,
        mirror: &mut Mirror,
    ) -> Result<u32> {
        let (mut hasher, mut offset) = (crc32fast::Hasher::new(), 0);
        let mut emit = |bytes: &[u8]| {
            hasher.update(bytes);
            offset += bytes.len();
            self.check(dataset.write(offset - bytes.len(), bytes))
        };
        for rows in content.rows.chunks(WINDOW / 8) {
            emit(Vec::from_iter(rows.iter().map(|number| number.to_le_bytes())).as_flattened())?;
        }
        let window = if mirror.is_apart() { DEVICE_WINDOW } else { WINDOW };
        mirror.read_in_windows(content.runs.iter().copied(), window, table.unit, |_: &[Run], bytes| {
            // Compilers differ in what they store for `.true.`.
            for value in
                bytes.chunks_mut(table.unit).take_while(|_| content.ty.category == Some(Category::Logical))
            {
                let is_true = value.iter().any(|&byte| byte != 0);
                value.fill(0);
                value[0] = is_true.into();
            }
            emit(bytes)
        })?;
        Ok(hasher.finalize())
    }
}
