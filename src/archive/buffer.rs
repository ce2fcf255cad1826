//! An object as one message: a header, the index as text, then the data of each table.

use super::export::Export;
use super::index::{Archive, Kind, Source, Table, damaged};
use super::mirror::Mirror;
use crate::error::Result;
use crate::host::allocation::ifx;
use crate::run::transfer::Checksums;
use std::ops::Range;
use std::sync::Arc;

const MAGIC: &[u8; 8] = b"fmirror1";
/// After the magic come the checksum of all that follows it, the whole length and the index's length.
const HEADER: usize = 32;
const CHECKED: usize = 16;
const ORIGIN: &str = "the buffer";
/// The first field of the lines that are no tables.
const PATHS: &str = "paths";
const IFX_TYPE: &str = "ifx";

pub struct Message {
    export: Export,
    index: String,
}

impl Message {
    /// `paths` are the call's `skip` and `only`, which the receiver needs too.
    pub fn new(export: Export, paths: [&str; 2], is_ifx: bool) -> Self {
        let [skip, only] = paths.map(|list| list.replace(char::is_whitespace, ""));
        let mut index = String::with_capacity(64 * export.tables.len());
        index.extend([PATHS, "\t", &skip, "\t", &only, "\n"]);
        for table in &export.tables {
            table.write(&mut index);
            index.push('\n');
        }
        for words in export.contents.iter().filter(|_| is_ifx).flat_map(|content| ifx::export(content.ty)) {
            index.extend([IFX_TYPE, "\t", &words, "\n"]);
        }
        Message { export, index }
    }

    pub fn size(&self) -> usize {
        HEADER + self.index.len() + self.export.tables.iter().map(Table::bytes).sum::<usize>()
    }

    /// The buffer must have `size` bytes, and the object must be as it was.
    pub fn write(&self, mirror: &mut Mirror, buffer: &mut [u8]) -> Result<()> {
        assert_eq!(buffer.len(), self.size());
        buffer[HEADER..][..self.index.len()].copy_from_slice(self.index.as_bytes());
        let mut next = HEADER + self.index.len();
        let mut values = Vec::with_capacity(self.export.tables.len());
        for (table, content) in self.export.tables.iter().zip(&self.export.contents) {
            if table.kind == Kind::Values {
                values.push((next, &content.runs));
            }
            let words = buffer[next..].as_chunks_mut::<8>().0;
            words.iter_mut().zip(&content.rows).for_each(|(word, number)| *word = number.to_le_bytes());
            next += table.bytes();
        }
        let start = buffer.as_mut_ptr() as usize;
        let runs = values.into_iter().flat_map(|(offset, runs)| {
            runs.iter().scan(start + offset, |to, run| Some((*run, std::mem::replace(to, *to + run.bytes()))))
        });
        let checksums = Arc::<Checksums>::default();
        // SAFETY: the runs are the caller's object, and the bytes of each table's runs are its part of the buffer.
        unsafe { mirror.read(runs, Some(checksums.clone())) }?;
        let lengths = [buffer.len(), self.index.len()].map(usize::to_le_bytes);
        buffer[CHECKED..HEADER].copy_from_slice(lengths.as_flattened());
        let checksum = match mirror.workers() {
            Some(workers) => checksums.of_whole(&buffer[CHECKED..], workers)?,
            None => crc32fast::hash(&buffer[CHECKED..]),
        };
        let checksum = u64::from(checksum).to_le_bytes();
        buffer[..CHECKED].copy_from_slice([*MAGIC, checksum].as_flattened());
        Ok(())
    }
}

impl Source for Vec<&[u8]> {
    fn read(&self, table: usize, offset: usize, bytes: &mut [u8]) -> Result<()> {
        bytes.copy_from_slice(&self[table][offset..][..bytes.len()]);
        Ok(())
    }

    fn bytes<'a>(&'a self, table: usize, range: Range<usize>, _: &'a mut Vec<u8>) -> Result<&'a [u8]> {
        Ok(&self[table][range])
    }
}

/// Also returns the sender's `skip` and `only`. Bytes after the message are ignored, so a receive buffer may be longer.
pub fn open(buffer: &[u8]) -> Result<(Archive<'_>, [&str; 2])> {
    let Some([_, checksum, len, index_len]) =
        buffer.as_chunks::<8>().0.first_chunk().filter(|words| words[0] == *MAGIC)
    else {
        return Err(damaged(ORIGIN, "it does not start as mirror_pack's do"));
    };
    let [checksum, len, index_len] = [checksum, len, index_len].map(|word| usize::from_le_bytes(*word));
    let Some(checked) = buffer.get(CHECKED..len).filter(|_| len >= HEADER) else {
        return Err(damaged(ORIGIN, format!("it has {} of {len} bytes", buffer.len())));
    };
    if crc32fast::hash(checked) as usize != checksum {
        return Err(damaged(ORIGIN, "its checksum is wrong"));
    }
    parse(&buffer[HEADER..len], index_len).ok_or_else(|| damaged(ORIGIN, "its index is malformed"))
}

fn parse(bytes: &[u8], index_len: usize) -> Option<(Archive<'_>, [&str; 2])> {
    let (index, mut rest) = bytes.split_at_checked(index_len)?;
    let mut lines = std::str::from_utf8(index).ok()?.lines();
    let (skip, only) = lines.next()?.strip_prefix(PATHS)?.strip_prefix('\t')?.split_once('\t')?;
    let (mut tables, mut data) = (Vec::with_capacity(16), Vec::with_capacity(16));
    for line in lines {
        if let Some(words) = line.strip_prefix(IFX_TYPE) {
            ifx::import(words.trim_start());
            continue;
        }
        let table = Table::parse(tables.len(), &mut line.split(['\t']))?;
        data.push(rest.split_off(..table.bytes())?);
        tables.push(table);
    }
    let archive = Archive::new(tables, Box::new(data), ORIGIN.into(), bytes.len());
    (!archive.tables.is_empty()).then_some((archive, [skip, only]))
}
