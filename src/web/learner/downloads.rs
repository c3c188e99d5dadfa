//! The files that a learner saves. They wait in memory for the browser, and never reach this computer's disk.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::app::{FileAccess, FileVersion};
use crate::phrase::Phrase;
use crate::web::attachment::bare_name;
use crate::web::limits;

#[derive(Default)]
pub(super) struct Downloads {
    /// The newest is last.
    files: RefCell<VecDeque<(PathBuf, Vec<u8>)>>,
    just_saved: RefCell<Option<String>>,
}

impl Downloads {
    pub(super) fn contents(&self, path: &Path) -> Option<Vec<u8>> {
        let files = self.files.borrow();
        let (_, contents) = files.iter().find(|(own, _)| own == path)?;
        Some(contents.clone())
    }

    /// The name of the file that has been saved since the last call.
    pub(super) fn take_just_saved(&self) -> Option<String> {
        self.just_saved.take()
    }
}

impl FileAccess for Downloads {
    fn resolve(&self, typed: &str, default: &Path) -> PathBuf {
        let mut path = PathBuf::from(bare_name(typed));
        if path.as_os_str().is_empty() {
            return default.into();
        }
        let extension = default.extension().unwrap_or_default();
        if !path
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        {
            path.add_extension(extension);
        }
        path
    }

    fn is_taken(&self, path: &Path) -> bool {
        self.has_file(path)
    }

    fn has_file(&self, path: &Path) -> bool {
        self.files.borrow().iter().any(|(own, _)| own == path)
    }

    /// Nobody else edits these files, so there is nothing to watch.
    fn version(&self, _: &Path) -> Option<FileVersion> {
        None
    }

    fn read(&self, path: &Path, limit_bytes: u64) -> Result<Vec<u8>, Phrase> {
        let contents = self.contents(path).unwrap_or_default();
        if contents.len() as u64 > limit_bytes {
            return Err(phrase!("file-too-large", kilobytes = limit_bytes / 1024));
        }
        Ok(contents)
    }

    fn create(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase> {
        self.replace(path, contents)
    }

    fn replace(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase> {
        let mut files = self.files.borrow_mut();
        files.retain(|(own, _)| own != path);
        files.push_back((path.into(), contents.into()));
        if files.len() > limits::DOWNLOADS {
            files.pop_front();
        }
        self.just_saved.replace(Some(path.display().to_string()));
        Ok(())
    }

    fn append(&self, path: &Path, contents: &[u8]) -> Result<(), Phrase> {
        let mut whole = self.contents(path).unwrap_or_default();
        whole.extend_from_slice(contents);
        self.replace(path, &whole)
    }
}
