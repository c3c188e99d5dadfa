//! Saving a game as PGN.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};

use super::contest::GameSession;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::app::{dialogs, file_name};
use crate::files;
use crate::notation::pgn::{PgnHeader, write_pgn};
use crate::phrase::Phrase;
use crate::rules::Color;
use crate::tutor::coach::Ending;

struct Export {
    pgn: String,
    /// A name that was free when the screen opened.
    usual: PathBuf,
    /// A file that is in the way, while the learner decides about it.
    taken: Option<PathBuf>,
    trouble: Option<Phrase>,
}

pub(super) fn open(contest: &GameSession, cx: &Context) -> Box<dyn Screen> {
    let today = DateTime::from_timestamp(cx.now.time.0, 0)
        .unwrap_or_default()
        .with_timezone(&Local);
    let numbered = |number: u32| {
        file_name::path(
            "",
            format!("game-{}-{number}.pgn", today.format("%F")).as_ref(),
        )
    };
    let usual = (1..10_000)
        .map(numbered)
        .find(|path| !path.exists())
        .unwrap_or_else(|| numbered(1));
    let header = header(
        contest,
        &cx.profile.name,
        today.format("%Y.%m.%d").to_string(),
    );
    Box::new(Export {
        pgn: write_pgn(&contest.game, &header),
        usual,
        taken: None,
        trouble: None,
    })
}

fn header(contest: &GameSession, learner: &str, date: String) -> PgnHeader {
    let terms = &contest.terms;
    let players = Color::ALL.map(|side| match terms.level {
        Some(_) if side == terms.side => learner.into(),
        Some(level) => format!("chess-tutor level {level}"),
        None => String::new(),
    });
    let control = terms.clock.map(|control| {
        (
            "TimeControl",
            format!("{}+{}", control.seconds, control.increment),
        )
    });
    let forfeit = matches!(contest.ending, Some(Ending::OutOfTime { .. }))
        .then(|| ("Termination", "time forfeit".into()));
    let result = contest
        .ending
        .map_or("*", |ending| ending.result(contest.game.position()));
    PgnHeader {
        event: "chess-tutor game".into(),
        date,
        players,
        result,
        more: control.into_iter().chain(forfeit).collect(),
    }
}

/// The old file stays whole until the new one is.
fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut fresh = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    fresh.write_all(contents.as_bytes())?;
    fresh.as_file().set_permissions(permissions)?;
    fresh.as_file().sync_all()?;
    fresh
        .persist(&path)
        .map(drop)
        .map_err(|failure| failure.error)
}

impl Screen for Export {
    fn view(&self, _: &Context) -> View {
        let title = phrase!("pgn-save-title");
        let Some(path) = &self.taken else {
            let asked = phrase!("pgn-save-name", path = &self.usual);
            return dialogs::question(title, asked, phrase!("prompt-file"), self.trouble.as_ref());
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
        let (path, outcome) = match (self.taken.clone(), &action, dialogs::answer(&action)) {
            (Some(path), Action::Choose(1), _) => (
                path.clone(),
                replace(&path, &self.pgn).map_err(|error| files::trouble(&path, &error)),
            ),
            (Some(_), Action::Choose(_), _) => {
                self.taken = None;
                return Flow::Stay;
            }
            (None, _, Some(name)) => match file_name::path(name, &self.usual) {
                path if path.is_file() => {
                    (self.taken, self.trouble) = (Some(path), None);
                    return Flow::Stay;
                }
                path => (path.clone(), files::create_new(&path, self.pgn.as_bytes())),
            },
            _ => return Flow::Stay,
        };
        (self.taken, self.trouble) = (None, outcome.err());
        if self.trouble.is_some() {
            return Flow::Stay;
        }
        let done = Block::new(Tone::Good, phrase!("pgn-save-done", path = &path));
        Flow::Replace(dialogs::page(phrase!("pgn-save-title"), vec![done]))
    }
}
