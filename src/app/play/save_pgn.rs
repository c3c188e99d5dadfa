//! Saving a game as PGN.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use chrono::{DateTime, Local};

use super::session::GameSession;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::dialogs;
use crate::app::front_end::FileAccess;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::notation::pgn::{PgnHeader, write_pgn};
use crate::phrase::Phrase;
use crate::rules::Color;
use crate::tutor::coach::Ending;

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
pub(super) fn open(session: &GameSession, cx: &Context) -> Option<Box<dyn Screen>> {
    let files = cx.front_end.files.clone()?;
    let today = DateTime::from_timestamp(cx.now.time.0, 0)
        .unwrap_or_default()
        .with_timezone(&Local);
    let numbered = |number: u32| {
        let name = format!("game-{}-{number}.pgn", today.format("%F"));
        files.resolve("", Path::new(&name))
    };
    let default_path = (1..10_000)
        .map(numbered)
        .find(|path| !files.is_taken(path))
        .unwrap_or_else(|| numbered(1));
    let date = today.format("%Y.%m.%d").to_string();
    let header = header(session, &cx.profile.name, date);
    Some(Box::new(SavePgnScreen {
        files,
        pgn: write_pgn(&session.game, &header),
        default_path,
        taken: None,
        error: None,
    }))
}

fn header(session: &GameSession, learner: &str, date: String) -> PgnHeader {
    let options = &session.options;
    let players = Color::ALL.map(|side| match options.level {
        Some(_) if side == options.side => learner.into(),
        Some(level) => format!("chess-tutor level {level}"),
        None => String::new(),
    });
    let mut more = Vec::new();
    if let Some(control) = options.clock {
        let value = match control.increment {
            0 => control.seconds.to_string(),
            increment => format!("{}+{increment}", control.seconds),
        };
        more.push(("TimeControl", value));
    }
    match session.ending {
        Some(Ending::OutOfTime { .. }) => more.push(("Termination", "time forfeit".into())),
        Some(Ending::IllegalMoves { .. }) => more.push(("Termination", "rules infraction".into())),
        _ => {}
    }
    let result = session
        .ending
        .map_or("*", |ending| ending.result(session.game.position()));
    PgnHeader {
        event: "chess-tutor game".into(),
        date,
        players,
        result,
        more,
    }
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
