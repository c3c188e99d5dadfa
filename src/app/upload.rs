//! A file that comes as bytes and a name, as from a browser. The name is never used as a path.

use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::rc::Rc;

use super::bookmark::Bookmark;
use super::context::{Context, Now};
use super::front_end::SeekableText;
use super::replay::{self, Purpose};
use super::screen::Screen;
use super::stack::App;
use super::view::{Block, Tone};
use super::{free_board, lesson, store_messages};
use crate::files;
use crate::lesson::{CatalogEntry, FILE_BYTES, fen_fault};
use crate::notation::read_pasted_setup;
use crate::phrase::{Phrase, Value};
use crate::progress::{ALIAS_PREFIX, UPLOAD};

pub(crate) const MAX_UPLOAD_BYTES: usize = 1 << 20;

const EXTENSIONS: [&str; 5] = [".pgn", ".toml", ".fen", ".epd", ".json"];
/// No file system allows a longer name.
const LONGEST_NAME: usize = 255;
/// The first few of a file's faults are enough to go on with.
const MOST_FAULTS_SHOWN: usize = 5;

/// What to tell the learner, or else the faults of the file.
type UploadResult = Result<Vec<Block>, Vec<Phrase>>;

struct Upload {
    /// Without any folder.
    name: PathBuf,
    bytes: Vec<u8>,
}

impl App {
    /// Opens the file by its extension, or merges it if it is an exported profile. A faulty file
    /// changes nothing, and the feedback says what is wrong with it.
    pub(crate) fn open_upload(&mut self, name: &str, bytes: Vec<u8>, now: Now) {
        self.cx.now = now;
        self.cx.warnings.clear();
        let upload = Upload {
            name: file_name(name),
            bytes,
        };
        self.notice = self.take_upload(&upload).unwrap_or_else(|faults| {
            let shown = faults.into_iter().take(MOST_FAULTS_SHOWN);
            shown.map(|it| Block::new(Tone::Warning, it)).collect()
        });
        self.collect_store_warnings();
    }

    fn take_upload(&mut self, upload: &Upload) -> UploadResult {
        let one = |fault: Phrase| vec![fault];
        upload.check_size(MAX_UPLOAD_BYTES).map_err(one)?;
        let extension = upload.name.extension().unwrap_or_default();
        let screen = match extension.to_ascii_lowercase().to_str() {
            Some("pgn") => {
                let games = upload.games().map_err(one)?;
                replay::open(&upload.name, games, None, Purpose::Replay, &self.cx).map_err(one)?
            }
            Some("toml") => {
                let entry = upload.lesson().map_err(one)?;
                if let Err(problems) = entry.load() {
                    return Err(problems.iter().map(|problem| problem.phrase()).collect());
                }
                lesson::open_upload(entry, &mut self.cx)
            }
            Some("fen" | "epd") => return self.open_position(upload),
            Some("json") => return self.merge_progress(upload).map_err(one),
            _ => {
                let cause = phrase!("upload-unknown-kind", extensions = Value::any(EXTENSIONS));
                return Err(vec![upload.about(cause)]);
            }
        };
        // Only one upload is kept, so the screens of the last one could not be opened again.
        let of_last_upload = self.layers.iter().position(|layer| {
            let bookmark = layer.screen.bookmark();
            bookmark.is_some_and(|it| it.needs_upload())
        });
        if let Some(index) = of_last_upload {
            self.layers.truncate(index);
        }
        upload.keep(&self.cx);
        self.open(screen);
        Ok(Vec::new())
    }

    fn open_position(&mut self, upload: &Upload) -> UploadResult {
        let text = upload.text().map_err(|fault| vec![fault])?;
        let is_position = |line: &&str| !line.is_empty() && !line.starts_with('#');
        let mut lines = text.lines().map(str::trim).filter(is_position);
        let Some(first) = lines.next() else {
            return Err(vec![upload.about(phrase!("upload-no-position"))]);
        };
        let setup = read_pasted_setup(first).map_err(|error| {
            let faults = error.faults.iter().map(fen_fault);
            faults.map(|it| upload.about(it)).collect::<Vec<_>>()
        })?;
        if lines.next().is_some() {
            let warning = upload.about(phrase!("upload-first-position"));
            self.cx.warnings.push(warning);
        }
        let screen = free_board::with_setup(setup, &mut self.cx);
        self.open(screen);
        Ok(Vec::new())
    }

    fn merge_progress(&mut self, upload: &Upload) -> Result<Vec<Block>, Phrase> {
        // An alias would draw other learners' files into this profile, and the last file is a path on this computer.
        let left_out = [ALIAS_PREFIX, free_board::LAST_FILE];
        let merged = self
            .cx
            .store
            .merge_into_profile_except(&upload.text()?, &self.cx.profile, &left_out)
            .map_err(|error| store_messages::merge_error(&error, &upload.name))?;
        self.cx.reload();
        let told = store_messages::merge_summary(&merged, &upload.name);
        Ok(vec![Block::new(Tone::Good, told)])
    }
}

/// Opens the kept upload where the bookmark says.
pub(super) fn reopen(bookmark: &Bookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let upload = Upload::kept(cx)?;
    match bookmark {
        Bookmark::Lesson(saved) => lesson::reopen(vec![upload.lesson().ok()?], saved, cx),
        _ => replay::reopen(&upload.name, upload.games().ok()?, bookmark),
    }
}

/// Some browsers send the whole path. The end of a long name is kept, since it has the extension.
fn file_name(sent: &str) -> PathBuf {
    let name = sent.rsplit(['/', '\\']).next().unwrap_or_default().trim();
    let excess = name.chars().count().saturating_sub(LONGEST_NAME);
    let name: String = name.chars().skip(excess).collect();
    files::shown_name(&name).into()
}

impl Upload {
    /// A setting is text, so the name is followed by a line end and one character for each byte.
    fn keep(&self, cx: &Context) {
        let mut setting = format!("{}\n", self.name.display());
        setting.extend(self.bytes.iter().copied().map(char::from));
        cx.remember(UPLOAD, Some(&setting));
    }

    fn kept(cx: &Context) -> Option<Upload> {
        let setting = cx.setting(UPLOAD)?;
        let (name, characters) = setting.split_once('\n')?;
        let bytes = characters.chars().map(|c| u8::try_from(c).ok());
        Some(Upload {
            name: file_name(name),
            bytes: bytes.collect::<Option<_>>()?,
        })
    }

    fn about(&self, cause: Phrase) -> Phrase {
        files::about(&self.name, cause)
    }

    fn check_size(&self, limit_bytes: usize) -> Result<(), Phrase> {
        if self.bytes.len() > limit_bytes {
            return Err(self.about(phrase!("file-too-large", kilobytes = limit_bytes / 1024)));
        }
        Ok(())
    }

    fn text(&self) -> Result<String, Phrase> {
        files::decode(&self.bytes).map_err(|cause| self.about(cause))
    }

    fn lesson(&self) -> Result<CatalogEntry, Phrase> {
        self.check_size(FILE_BYTES as usize)?;
        Ok(CatalogEntry::imported(&self.name, self.text()?))
    }

    fn games(&self) -> Result<Box<dyn SeekableText>, Phrase> {
        let mut text = replay::text_of(&self.name, Cursor::new(self.bytes.clone()))?;
        let mut bytes = Vec::new();
        // An offset in decoded UTF-16 is not an offset in its file.
        if text.is_converted {
            let read = text.bytes.read_to_end(&mut bytes);
            read.map_err(|error| files::trouble(&self.name, &error))?;
        } else {
            bytes.clone_from(&self.bytes);
        }
        Ok(Box::new(TextInMemory(bytes.into())))
    }
}

struct TextInMemory(Rc<[u8]>);

impl SeekableText for TextInMemory {
    fn length(&self) -> u64 {
        self.0.len() as u64
    }

    fn read_from(&mut self, offset: u64) -> io::Result<Box<dyn Read>> {
        let mut reader = Cursor::new(self.0.clone());
        reader.set_position(offset);
        Ok(Box::new(reader))
    }
}
