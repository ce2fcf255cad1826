//! Opens a stored object, and verifies all of it.

use super::datasets::{self, Dataset};
use crate::archive::index::{Archive, Source, Table, damaged};
use crate::error::{Result, bail, error};
use rust_hdf5::H5File;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

pub(super) const INDEX: &str = "fmirror.index";
pub(super) const VERSION: u32 = 1;
/// So much of a table is in memory at a time. It stays in the processor's cache.
pub(super) const WINDOW: usize = 1 << 20;

pub(super) struct Stored {
    origin: String,
    /// The index as the file has it.
    pub lines: Vec<String>,
    /// For each table with data: its path in the group, its dataset and its checksum.
    pub data: Vec<Option<(String, Dataset, u32)>>,
}

pub(super) fn first_line(tables: &[String]) -> String {
    format!("fmirror\t{VERSION}\t{:08x}", crc32fast::hash(tables.join("\n").as_bytes()))
}

/// Whatever the HDF5 reader does with a bad file, the fault is the file's.
pub(super) fn reading<T>(origin: &str, work: impl FnOnce() -> rust_hdf5::Result<T>) -> Result<T> {
    let outcome = catch_unwind(AssertUnwindSafe(work)).map_err(|_| damaged(origin, "it cannot be parsed"))?;
    outcome.map_err(|cause| damaged(origin, cause))
}

/// Also returns its length.
pub(super) fn open_file(path: &Path, origin: &str) -> Result<(H5File, usize)> {
    let metadata = std::fs::File::open(path).and_then(|file| file.metadata());
    let len =
        metadata.map_err(|cause| error!(File, "{origin} cannot be opened ({cause}); check its name"))?.len();
    // A save never changes a file in place, and parallel file systems may have no locks.
    Ok((reading(origin, || H5File::options().no_locking().open(path))?, len as usize))
}

impl Stored {
    pub fn open(
        file: &H5File,
        len: usize,
        origin: &str,
        name: &str,
    ) -> Result<(Stored, Vec<Table<'static>>)> {
        let index = reading(origin, || file.dataset(&format!("{name}/{INDEX}")))?;
        if reading(origin, || index.total_elements())? > len as u64 {
            return Err(damaged(origin, "its index is longer than the file"));
        }
        let lines = reading(origin, || index.read_vlen_strings())?;
        let version = lines
            .first()
            .and_then(|line| line.strip_prefix("fmirror\t")?.split('\t').next()?.parse::<u32>().ok());
        if let Some(version) = version.filter(|&version| version > VERSION) {
            bail!(
                Damaged,
                "{origin} has version {version} of the format, and this library reads up to {VERSION}; use a newer fmirror"
            );
        }
        if lines.len() < 2 || lines[0] != first_line(&lines[1..]) {
            return Err(damaged(origin, "the checksum of its index is wrong"));
        }
        let (mut tables, mut data, mut total) = (Vec::new(), Vec::new(), 0);
        for line in &lines[1..] {
            let malformed = || damaged(origin, "its index is malformed");
            let mut fields = line.split('\t');
            let table = Table::parse(tables.len(), &mut fields).ok_or_else(malformed)?;
            total += table.bytes();
            if total > len {
                return Err(damaged(origin, "its index lists more data than the file has"));
            }
            data.push(match Vec::from_iter(fields)[..] {
                [] if table.bytes() == 0 => None,
                [element, checksum, path]
                    if table.bytes() > 0 && table.unit % datasets::size(element) == 0 =>
                {
                    let dataset = reading(origin, || {
                        Dataset::open(file, &format!("{name}/{path}"), element, table.bytes())
                    })?;
                    let dataset = dataset.ok_or_else(|| {
                        damaged(origin, format!("the dataset {path} has another size or type"))
                    })?;
                    Some((
                        path.to_owned(),
                        dataset,
                        u32::from_str_radix(checksum, 16).map_err(|_| malformed())?,
                    ))
                }
                _ => return Err(malformed()),
            });
            tables.push(table.into_owned());
        }
        Ok((Stored { origin: origin.into(), lines, data }, tables))
    }

    /// Shows `visit` the bytes of a table, each window with its offset, and then checks their checksum.
    pub fn verify(
        &self,
        table: usize,
        len: usize,
        mut visit: impl FnMut(usize, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let Some((path, _, checksum)) = &self.data[table] else { return Ok(()) };
        let (mut hasher, mut scratch) = (crc32fast::Hasher::new(), Vec::new());
        for offset in (0..len).step_by(WINDOW) {
            let bytes = self.bytes(table, offset..len.min(offset + WINDOW), &mut scratch)?;
            hasher.update(bytes);
            visit(offset, bytes)?;
        }
        if hasher.finalize() == *checksum {
            Ok(())
        } else {
            Err(damaged(&self.origin, format!("the checksum of {path} is wrong")))
        }
    }
}

impl Source for Stored {
    fn read(&self, table: usize, offset: usize, bytes: &mut [u8]) -> Result<()> {
        let Some((_, dataset, _)) = self.data[table].as_ref().filter(|_| !bytes.is_empty()) else {
            return Ok(());
        };
        reading(&self.origin, || dataset.read(offset, bytes))
    }
}

pub fn open(path: &Path, name: &str) -> Result<Archive<'static>> {
    let origin = format!("the file '{}'", path.display());
    let (file, len) = open_file(path, &origin)?;
    let names = reading(&origin, || file.root_group().group_names())?;
    if !names.iter().any(|other| other == name) {
        bail!(
            File,
            "{origin} has no object '{name}'; give name= one of those that it has: {}",
            names.join(", ")
        );
    }
    let (stored, tables) = Stored::open(&file, len, &origin, name)?;
    tables
        .iter()
        .enumerate()
        .try_for_each(|(number, table)| stored.verify(number, table.bytes(), |_, _| Ok(())))?;
    Ok(Archive::new(tables, Box::new(stored), origin.into(), len))
}
