//! The games that are part of the course. Each needs only what has been taught before it.

use super::play::{GameOptions, MiniGame, TimeControl};
use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GameKind {
    /// The coach keeps quiet, because its words have not been taught yet.
    QuietMini(MiniGame),
    Mini(MiniGame),
    Whole,
    Club,
}

/// Each game, after the lesson that it follows.
const GAMES: [(&str, GameKind); 12] = [
    ("bishop", GameKind::QuietMini(MiniGame::CaptureRace)),
    ("pawn", GameKind::QuietMini(MiniGame::Queen)),
    ("setup", GameKind::QuietMini(MiniGame::Rook)),
    ("exchanges", GameKind::Mini(MiniGame::BigCaptureRace)),
    ("stalemate", GameKind::Whole),
    ("underpromotion", GameKind::Mini(MiniGame::PawnRace)),
    ("trapped-piece", GameKind::Whole),
    ("king-and-pawn", GameKind::Whole),
    ("dead-position", GameKind::Whole),
    ("special-notation", GameKind::Whole),
    ("first-game", GameKind::Whole),
    ("illegal-moves", GameKind::Club),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct CourseGame {
    lesson: &'static str,
    kind: GameKind,
}

pub(super) fn after(lesson_key: &str) -> Option<CourseGame> {
    let (lesson, kind) = GAMES.into_iter().find(|&(id, _)| id == lesson_key)?;
    Some(CourseGame { lesson, kind })
}

impl CourseGame {
    /// The setting that tells that the learner has opened this game.
    pub(super) fn setting(self) -> String {
        format!("game-after:{}", self.lesson)
    }

    pub(super) fn name(self) -> Phrase {
        match self.kind {
            GameKind::QuietMini(mini) | GameKind::Mini(mini) => {
                phrase!("next-mini-game", game = mini.name())
            }
            GameKind::Whole => phrase!("next-whole-game"),
            GameKind::Club => phrase!("next-club-game"),
        }
    }

    /// `level` is the one that suits the learner in a whole game. A mini-game is played at the first.
    pub(super) fn options(self, level: u8) -> GameOptions {
        let mut options = GameOptions::default();
        match self.kind {
            GameKind::QuietMini(mini) => {
                options.mini = Some(mini);
                options.quiet = true;
            }
            GameKind::Mini(mini) => options.mini = Some(mini),
            GameKind::Whole => options.level = Some(level),
            GameKind::Club => {
                options.level = Some(level);
                options.club = true;
                options.clock = Some(TimeControl::CLUB);
            }
        }
        options
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Catalog;

    #[test]
    fn every_chapter_ends_in_a_game() {
        let catalog = Catalog::new(None);
        for chapter in catalog.course().chunk_by(|a, b| a.chapter == b.chapter) {
            let last = &chapter[chapter.len() - 1].key;
            assert!(after(last).is_some(), "{last}");
        }
    }
}
