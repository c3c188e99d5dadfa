//! Keeping the stack of screens in the store, and opening it again from there.

use serde::{Deserialize, Serialize};

use super::bookmark::Bookmark;
use super::context::Context;
use super::drawing::{Drawing, SavedDrawing};
use super::screen::Screen;
use super::stack::{App, MOST_SCREENS};
use super::{
    course, dialogs, finished_games, free_board, glossary, help, home, lesson, open_activity, play,
    practice, profiles, review, settings, upload,
};
use crate::progress::BOOKMARK;

/// A bookmark of another version is passed over. It holds no progress, so it needs no migration.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedStack<Layer> {
    version: u32,
    shows_attacks: bool,
    /// From the bottom up.
    layers: Vec<Layer>,
}

#[derive(Serialize, Deserialize)]
struct SavedLayer {
    screen: Bookmark,
    flipped: bool,
    drawing: Option<SavedDrawing>,
}

impl App {
    /// Stores where the learner is. The store is not touched unless that has changed.
    pub(crate) fn save_bookmark(&mut self) {
        let layers = self.layers.iter().map_while(|layer| {
            Some(SavedLayer {
                screen: layer.screen.bookmark()?,
                flipped: layer.flipped,
                drawing: layer.drawing.saved(),
            })
        });
        let stack = SavedStack {
            version: VERSION,
            shows_attacks: self.shows_attacks,
            layers: layers.collect(),
        };
        let json = serde_json::to_string(&stack).expect("strings and integers always serialise");
        let bookmark = (self.cx.profile.id, json);
        if self.saved_bookmark.as_ref() != Some(&bookmark) {
            self.cx.remember(BOOKMARK, Some(&bookmark.1));
            self.saved_bookmark = Some(bookmark);
            self.collect_store_warnings();
        }
    }

    /// The home screen, and on it as many of the bookmark's screens as can still be opened. This
    /// records no attempt and no game. It may take as long as the verdicts on screen took.
    pub(crate) fn at_bookmark(cx: Context) -> App {
        let json = cx.setting(BOOKMARK).unwrap_or_default();
        let mut app = App::new(cx, home::open());
        // Each layer is read on its own, so that an unreadable one costs only those from it up.
        if let Ok(stack) = serde_json::from_str::<SavedStack<serde_json::Value>>(&json)
            && stack.version == VERSION
        {
            app.shows_attacks = stack.shows_attacks;
            for layer in stack.layers.into_iter().take(MOST_SCREENS) {
                if app.reopen_layer(layer).is_none() {
                    break;
                }
            }
        }
        app.collect_store_warnings();
        app
    }

    fn reopen_layer(&mut self, json: serde_json::Value) -> Option<()> {
        let saved: SavedLayer = serde_json::from_value(json).ok()?;
        if !matches!(saved.screen, Bookmark::Home) {
            let screen = self.reopen_screen(&saved.screen)?;
            self.open(screen);
        }
        let layer = self.layers.last_mut()?;
        layer.flipped = saved.flipped;
        layer.drawing = saved.drawing.map(Drawing::of_saved).unwrap_or_default();
        Some(())
    }

    fn reopen_screen(&mut self, bookmark: &Bookmark) -> Option<Box<dyn Screen>> {
        if matches!(bookmark, Bookmark::Help) {
            return Some(help::open(&self.view(), &self.cx));
        }
        let below = &mut self.layers.last_mut()?.screen;
        below
            .reopen_above(bookmark, &mut self.cx)
            .or_else(|| reopen_alone(bookmark, &mut self.cx))
    }
}

/// None for a screen that only the one below it can open.
fn reopen_alone(bookmark: &Bookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
    match bookmark {
        Bookmark::Menu(commands) => Some(dialogs::menu_of(commands.clone())),
        Bookmark::Course => Some(course::open()),
        Bookmark::Settings => Some(settings::open()),
        Bookmark::Languages => Some(settings::languages()),
        Bookmark::Profiles => cx.front_end.manages_profiles.then(|| profiles::open(cx)),
        Bookmark::Glossary { query } => Some(glossary::open_at(query, cx)),
        Bookmark::Lesson(saved) if saved.is_upload => upload::reopen(bookmark, cx),
        Bookmark::Lesson(saved) => lesson::reopen_in_catalog(saved, cx),
        Bookmark::PracticeMenu => Some(practice::open(cx)),
        Bookmark::Mastery => Some(practice::open_mastery()),
        Bookmark::Round(plan, round) => practice::reopen_round(plan, round, cx),
        Bookmark::Placement {
            seed,
            answers,
            task,
        } => practice::reopen_placement(*seed, answers, task.as_ref(), cx),
        Bookmark::OwnMistakes(saved) => practice::reopen_mistakes(saved, cx),
        Bookmark::Lobby {
            game,
            plays_on,
            replaces,
        } => play::reopen_lobby(game, *plays_on, replaces.clone(), cx),
        Bookmark::Game(saved) => play::reopen_game(saved, cx),
        Bookmark::FinishedGames { first } => finished_games::reopen(*first, cx),
        Bookmark::Review(saved) => {
            let game = open_activity::game_to_review(saved.ended_at?, cx)?;
            Some(review::reopen(game, saved))
        }
        Bookmark::Moments {
            mistakes,
            index,
            moment,
        } => review::reopen_moments(mistakes, *index, moment, cx),
        Bookmark::FreeBoard(saved) => Some(free_board::reopen(saved, cx)),
        Bookmark::UploadedGames { .. } | Bookmark::UploadedGame { .. } => {
            upload::reopen(bookmark, cx)
        }
        Bookmark::Home
        | Bookmark::Help
        | Bookmark::Term { .. }
        | Bookmark::SecondTries { .. }
        | Bookmark::Scoresheet
        | Bookmark::FinishedGame { .. }
        | Bookmark::Replay { .. }
        | Bookmark::Variation { .. }
        | Bookmark::VariationMenu => None,
    }
}
