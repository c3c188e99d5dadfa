//! This computer's files, as the terminal and plain mode let the screens use them.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::app::replay::text_of;
use crate::app::{FileAccess, FileVersion, SeekableText};
use crate::files;
use crate::phrase::Phrase;

/// The most that is copied to a temporary file, so that an endless pipe cannot fill the disk.
const MAX_COPIED_BYTES: u64 = 256 << 20;

pub(crate) struct Disk;

impl FileAccess for Disk {
    /// No shell has read the name, so quotes and `~` are dealt with here.
    fn resolve(&self, typed: &str, default: &Path) -> PathBuf {
        let name = typed.trim_matches(['"', '\'']);
        let mut path = PathBuf::from(name);
        if let Some(rest) = name.strip_prefix("~/")
            && let Some(home) = std::env::home_dir()
        {
            path = home.join(rest);
        }
        let extension = default.extension().unwrap_or_default();
        let has_extension = path
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension));
        if name.is_empty() {
            path = default.into();
        } else if path.is_dir() || name.ends_with(std::path::is_separator) {
            path.push(default.file_name().unwrap_or_default());
        } else if !has_extension {
            path.add_extension(extension);
        }
        std::path::absolute(&path).unwrap_or(path)
    }

    fn is_taken(&self, path: &Path) -> bool {
        path.exists()
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn version(&self, path: &Path) -> Option<FileVersion> {
        let metadata = path.metadata().ok()?;
        Some(FileVersion {
            modified: metadata.modified().ok()?,
            bytes: metadata.len(),
        })
    }

    fn read(&self, path: &Path, limit_bytes: u64) -> Result<Vec<u8>, Phrase> {
        files::read_bytes(path, limit_bytes)
    }

    fn create(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase> {
        files::create_new(path, contents)
    }

    fn replace(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase> {
        replace(path, contents).map_err(|error| files::trouble(path, &error))
    }

    fn append(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase> {
        append(path, contents).map_err(|error| files::trouble(path, &error))
    }
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut new_file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new_file.write_all(contents)?;
    new_file.as_file().set_permissions(permissions)?;
    new_file.as_file().sync_all()?;
    new_file.persist(&path)?;
    Ok(())
}

fn append(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Not opened for appending, because Windows cannot shorten such a file.
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let result = file.write_all(contents).and_then(|()| file.sync_all());
    if result.is_err() {
        // If the part that was written cannot be cut off, the first error still says why.
        let _ = file.set_len(old_length);
    }
    result
}

struct TextFile {
    file: File,
    length: u64,
}

impl SeekableText for TextFile {
    fn length(&self) -> u64 {
        self.length
    }

    fn read_from(&mut self, offset: u64) -> io::Result<Box<dyn Read>> {
        self.file.seek(SeekFrom::Start(offset))?;
        Ok(Box::new(self.file.try_clone()?))
    }
}

/// Opens a file of games, or a pipe, for the replay screens.
pub(crate) fn open_pgn(path: &Path) -> Result<Box<dyn SeekableText>, Phrase> {
    let describe = |error: io::Error| files::trouble(path, &error);
    let mut file = File::open(path).map_err(describe)?;
    let text = text_of(path, file.try_clone().map_err(describe)?)?;
    // A pipe cannot be read twice, and an offset in decoded UTF-16 is not an offset in its file.
    if text.is_converted || !file.metadata().map_err(describe)?.is_file() {
        file = temporary_copy(path, text.bytes)?;
    }
    let length = file.metadata().map_err(describe)?.len();
    Ok(Box::new(TextFile { file, length }))
}

fn temporary_copy(path: &Path, text: impl Read) -> Result<File, Phrase> {
    let describe = |error: io::Error| files::trouble(&std::env::temp_dir(), &error);
    let mut copy = tempfile::tempfile().map_err(describe)?;
    let copied = io::copy(&mut text.take(MAX_COPIED_BYTES + 1), &mut copy).map_err(describe)?;
    if copied > MAX_COPIED_BYTES {
        let cause = phrase!("file-too-large", kilobytes = MAX_COPIED_BYTES / 1024);
        return Err(files::about(path, cause));
    }
    Ok(copy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_is_completed() {
        let here = std::env::current_dir().unwrap();
        for (typed, meant) in [
            ("", "game.pgn"),
            ("final", "final.pgn"),
            ("'my game.PGN'", "my game.PGN"),
            ("round 1.2", "round 1.2.pgn"),
            ("src", "src/game.pgn"),
        ] {
            assert_eq!(Disk.resolve(typed, Path::new("game.pgn")), here.join(meant));
        }
    }
}
