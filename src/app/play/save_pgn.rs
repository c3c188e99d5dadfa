//! Saving a game as PGN.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::record::GameRecord;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::dialogs;
use crate::app::front_end::FileAccess;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::notation::pgn::write_pgn;
use crate::phrase::Phrase;

struct SavePgnScreen {
    files: Rc<dyn FileAccess>,
    pgn: String,
    /// A name that was free when the screen opened.
    default_path: PathBuf,
    /// A file that is in the way, while the learner decides about it.
    taken: Option<PathBuf>,
    error: Option<Phrase>,
}

/// None if the front end does not let files be saved.
pub(crate) fn open(record: &GameRecord, cx: &Context) -> Option<Box<dyn Screen>> {
    let files = cx.front_end.files.clone()?;
    let date = record.local_time().format("%F");
    let numbered = |number: u32| {
        let name = format!("game-{date}-{number}.pgn");
        files.resolve("", Path::new(&name))
    };
    let default_path = (1..10_000)
        .map(numbered)
        .find(|path| !files.is_taken(path))
        .unwrap_or_else(|| numbered(1));
    let header = record.pgn_header(&cx.profile.name);
    Some(Box::new(SavePgnScreen {
        files,
        pgn: write_pgn(&record.game, &header),
        default_path,
        taken: None,
        error: None,
    }))
}

impl SavePgnScreen {
    fn finish(&mut self, path: &Path, result: Result<(), Phrase>) -> Flow {
        self.error = result.err();
        if self.error.is_some() {
            return Flow::Stay;
        }
        let done = Block::new(Tone::Good, phrase!("pgn-save-done", path = path));
        Flow::Replace(dialogs::page(phrase!("pgn-save-title"), vec![done]))
    }
}

impl Screen for SavePgnScreen {
    fn view(&self, _: &Context) -> View {
        let title = phrase!("pgn-save-title");
        let Some(path) = &self.taken else {
            let asked = phrase!("pgn-save-name", path = &self.default_path);
            return dialogs::question(title, asked, phrase!("prompt-file"), self.error.as_ref());
        };
        View {
            scene: 1,
            title: Some(title),
            body: vec![Block::new(
                Tone::Warning,
                phrase!("pgn-save-exists", path = path),
            )],
            items: [phrase!("pgn-save-other-name"), phrase!("pgn-save-replace")]
                .map(Item::new)
                .into(),
            buttons: vec![Command::Close],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if let Some(path) = self.taken.clone() {
            let Action::Choose(index) = action else {
                return Flow::Stay;
            };
            self.taken = None;
            let wants_other_name = index == 0;
            if wants_other_name {
                return Flow::Stay;
            }
            let result = self.files.replace(&path, self.pgn.as_bytes());
            return self.finish(&path, result);
        }
        let Some(name) = dialogs::answer(&action) else {
            return Flow::Stay;
        };
        let path = self.files.resolve(name, &self.default_path);
        if self.files.has_file(&path) {
            self.taken = Some(path);
            self.error = None;
            return Flow::Stay;
        }
        let result = self.files.create(&path, self.pgn.as_bytes());
        self.finish(&path, result)
    }
}
