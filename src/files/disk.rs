//! Reading, listing and creating files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::decode::decode;
use crate::phrase::Phrase;

/// The whole of a file. No more than the limit is ever read.
pub(crate) fn read_bytes(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, Phrase> {
    let file = File::open(path).map_err(|error| trouble(path, &error))?;
    let mut bytes = Vec::new();
    file.take(limit_bytes.saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(|error| trouble(path, &error))?;
    if bytes.len() as u64 > limit_bytes {
        let cause = phrase!("file-too-large", kilobytes = limit_bytes / 1024);
        return Err(about(path, cause));
    }
    Ok(bytes)
}

/// The whole of a text file. No more than the limit is ever read.
pub(crate) fn read_text(path: &Path, limit_bytes: u64) -> Result<String, Phrase> {
    decode(&read_bytes(path, limit_bytes)?).map_err(|cause| about(path, cause))
}

/// The path and why it could not be read or written.
pub(crate) fn trouble(path: &Path, error: &io::Error) -> Phrase {
    let cause = match error.kind() {
        ErrorKind::NotFound => phrase!("file-not-found"),
        ErrorKind::PermissionDenied => phrase!("file-not-allowed"),
        ErrorKind::AlreadyExists => phrase!("file-exists"),
        ErrorKind::IsADirectory => phrase!("file-is-folder"),
        ErrorKind::NotADirectory => phrase!("file-not-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("file-disk-full"),
        ErrorKind::ReadOnlyFilesystem => phrase!("file-read-only"),
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => phrase!("file-bad-name"),
        _ => phrase!("file-system-error", error = error.to_string()),
    };
    about(path, cause)
}

/// The cause, with the name of the file before it.
pub(crate) fn about(path: &Path, cause: Phrase) -> Phrase {
    phrase!("file-trouble", path = path, cause = cause)
}

/// Writes a file that must not exist yet. If that fails, no half-written file is left.
pub(crate) fn create_new(path: &Path, contents: &[u8]) -> Result<(), Phrase> {
    let mut file = File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => about(path, phrase!("file-no-folder")),
        _ => trouble(path, &error),
    })?;
    if let Err(error) = file.write_all(contents).and_then(|()| file.sync_all()) {
        drop(file);
        let _ = fs::remove_file(path);
        return Err(trouble(path, &error));
    }
    Ok(())
}

/// The files with this extension in a folder and `depth` levels of folders below it, in the order
/// of their paths. Hidden files, which editors and archivers leave about, are passed over.
pub(crate) fn files_in(
    folder: &Path,
    extension: &str,
    depth: usize,
) -> Result<Vec<PathBuf>, Phrase> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| trouble(folder, &error))? {
        let entry = entry.map_err(|error| trouble(folder, &error))?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        // Opening a pipe would wait for ever. A link to nowhere is kept, to be reported.
        let is_file =
            entry.file_type().is_ok_and(|kind| kind.is_file()) || path.is_file() || !path.exists();
        if depth > 0 && path.is_dir() {
            found.extend(files_in(&path, extension, depth - 1)?);
        } else if is_file
            && path
                .extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_existing_file_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.toml");
        create_new(&path, b"first").unwrap();
        assert_eq!(
            create_new(&path, b"second"),
            Err(about(&path, phrase!("file-exists")))
        );
        assert_eq!(read_text(&path, 5).as_deref(), Ok("first"));
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.toml");
        create_new(&path, &[b' '; 1025]).unwrap();
        assert_eq!(
            read_text(&path, 1024),
            Err(about(&path, phrase!("file-too-large", kilobytes = 1)))
        );
    }
}
