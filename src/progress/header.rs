//! The 100-byte header of an SQLite file, for the faults that SQLite itself does not explain.

use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::Path;

use tempfile::NamedTempFile;

use super::schema::VERSION;

const LENGTH: usize = 100;
const MAGIC: &[u8] = b"SQLite format 3\0";
const WRITE_VERSION: usize = 18;
const USER_VERSION: Range<usize> = 60..64;

/// `None` if the file is not SQLite's.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut header = Vec::new();
    File::open(path)?
        .take(LENGTH as u64)
        .read_to_end(&mut header)?;
    let is_sqlite = header.len() == LENGTH && header.starts_with(MAGIC);
    Ok(is_sqlite.then_some(header))
}

/// Whether a later release wrote the file. The version is read straight from the header, because
/// merely opening the file in SQLite may change it.
pub(super) fn is_newer(path: &Path) -> io::Result<bool> {
    let Some(header) = read(path)? else {
        return Ok(false);
    };
    let version = header[USER_VERSION]
        .try_into()
        .expect("the range has four bytes");
    Ok(i32::from_be_bytes(version) > VERSION as i32)
}

/// SQLite refuses to write to such a file with the same error as to a write-protected one.
pub(super) fn has_bad_write_version(path: &Path) -> bool {
    matches!(read(path), Ok(Some(header)) if header[WRITE_VERSION] > 2)
}

/// A copy of the file, beside it, with the header that every store has. One wrong byte in a
/// header can otherwise make all the rows unreadable.
pub(super) fn copy_with_standard_header(path: &Path) -> io::Result<NamedTempFile> {
    let mut original = File::open(path)?;
    let mut old = [0; LENGTH];
    original.read_exact(&mut old)?;
    // The layout is in section 1.3 of https://sqlite.org/fileformat2.html. Where the number of
    // pages is zero, SQLite works it out from the size of the file.
    let mut header = [0; LENGTH];
    header[..16].copy_from_slice(MAGIC);
    header[16..18].copy_from_slice(&4096_u16.to_be_bytes()); // Page size
    header[18..24].copy_from_slice(&[1, 1, 0, 64, 32, 32]); // The same in any such file
    header[47] = 4; // Schema format
    header[59] = 1; // UTF-8
    header[USER_VERSION].copy_from_slice(&old[USER_VERSION]);
    let mut copy = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    copy.write_all(&header)?;
    io::copy(&mut original, &mut copy)?;
    Ok(copy)
}
