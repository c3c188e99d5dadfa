//! Where a learner is on one screen, as plain data from which the screen can be opened again.
//!
//! A bookmark holds no sentence and no verdict, only what was given. Judging is repeatable, so the
//! verdicts are worked out again. It comes from the store, so nothing in it is trusted.

mod as_text;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::command::Command;
use crate::rules::{Attempt, Color, Game, Setup};
use crate::tutor::Answer;
use crate::tutor::cards::Card;
pub(super) use as_text::AsText;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Bookmark {
    Home,
    Course,
    Settings,
    Languages,
    Profiles,
    /// With its commands, so that their numbers stay the same.
    Menu(Vec<Command>),
    Help,
    Glossary {
        query: String,
    },
    Term {
        key: String,
    },
    Lesson(LessonBookmark),
    /// Above its lesson.
    SecondTries {
        steps: Vec<String>,
        seed: u64,
        round: RoundBookmark,
    },
    PracticeMenu,
    Mastery,
    /// Practice, homework or the exam. With every drill done, it is the summary.
    Round(RoundPlan, RoundBookmark),
    Placement {
        seed: u64,
        answers: Vec<bool>,
        task: Option<TaskBookmark>,
    },
    OwnMistakes(MistakesBookmark),
    Lobby {
        /// The options and any game to play on from, in the form of a saved game.
        game: String,
        plays_on: bool,
        replaces: Option<String>,
    },
    Game(GameBookmark),
    /// Above its game.
    Scoresheet,
    FinishedGames {
        first: usize,
    },
    FinishedGame {
        id: i64,
    },
    /// Of the game on the screen below, or else of the one that ended at this time.
    Review(ReviewBookmark),
    Moments {
        /// As the ids of their cards.
        mistakes: Vec<String>,
        index: usize,
        moment: MomentBookmark,
    },
    FreeBoard(FreeBoardBookmark),
    UploadedGames {
        page: usize,
        focus: usize,
    },
    /// An upload that has only one game.
    UploadedGame {
        step: usize,
    },
    /// Of a game on the screen below.
    Replay {
        number: usize,
        step: usize,
    },
    /// Above the line that it branches from.
    Variation {
        index: usize,
        step: usize,
    },
    VariationMenu,
}

impl Bookmark {
    pub(super) fn needs_upload(&self) -> bool {
        match self {
            Bookmark::Lesson(lesson) => lesson.is_upload,
            Bookmark::UploadedGames { .. } | Bookmark::UploadedGame { .. } => true,
            _ => false,
        }
    }

    /// Any screen can open these, and they hold no work.
    pub(super) fn is_dialog(&self) -> bool {
        matches!(
            self,
            Bookmark::Settings | Bookmark::Languages | Bookmark::Menu(_) | Bookmark::Help
        )
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LessonBookmark {
    pub(super) key: String,
    pub(super) is_upload: bool,
    /// The lessons after it in the catalog follow.
    pub(super) has_sequels: bool,
    pub(super) is_on_path: bool,
    pub(super) open_only: bool,
    pub(super) second_tries: Vec<String>,
    /// The step's id. None at the recap.
    pub(super) step: Option<(String, TaskBookmark)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TaskBookmark {
    /// Tells the task from an edited one, to which the answers would not apply.
    pub(super) identity: String,
    pub(super) events: Vec<TaskEvent>,
    /// An answer whose verdict has not come, and so has not been recorded.
    pub(super) pending: Option<AsText<Answer>>,
    pub(super) needed_help: bool,
    pub(super) misses: u32,
    pub(super) was_told_answer: bool,
    pub(super) lists_spellings: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum TaskEvent {
    /// The answers of one line or click, which took the task further.
    Advance(Vec<AsText<Answer>>),
    /// Answers that left the task as it was.
    Try(Vec<AsText<Answer>>),
    Hint,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum RoundTopic {
    Due,
    Mixed,
    Card(AsText<Card>),
    MixedTactics,
    Exam,
}

/// All that decides a round's drills. The learner's progress cannot be asked again, since it
/// changes during the round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RoundPlan {
    pub(super) topic: RoundTopic,
    pub(super) seed: u64,
    pub(super) count: usize,
    pub(super) asked_level: Option<u8>,
    /// By the skill's id. The first level is left out.
    pub(super) levels: BTreeMap<String, u8>,
    /// What is to be reviewed, the most urgent first.
    pub(super) cards: Vec<AsText<Card>>,
    /// The lessons that have been met, by the id of each skill among the cards.
    pub(super) lessons_met: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RoundBookmark {
    pub(super) earlier: Vec<DrillResult>,
    /// The drill on the board, and the rules broken in it so far.
    pub(super) current: Option<(TaskBookmark, Vec<AsText<Card>>)>,
}

/// How one drill went.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct DrillResult {
    pub(super) card: Option<AsText<Card>>,
    pub(super) lesson: Option<String>,
    /// The rules that were broken on the way.
    pub(super) broken: Vec<AsText<Card>>,
    pub(super) is_passed: bool,
    /// Passed with no mistake and no hint.
    pub(super) is_clean: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MistakesBookmark {
    /// As the ids of their cards.
    pub(super) mistakes: Vec<String>,
    pub(super) index: usize,
    pub(super) moment: Option<MomentBookmark>,
    pub(super) needed_help: bool,
    pub(super) passed: Vec<usize>,
    pub(super) results: Vec<DrillResult>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct MomentBookmark {
    pub(super) last: Option<MomentInput>,
    pub(super) is_judging: bool,
    pub(super) hints_given: u32,
    pub(super) misses: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum MomentInput {
    Try(AsText<Attempt>),
    Hint,
    Explain,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GameBookmark {
    pub(super) place: GamePlace,
    pub(super) ending: Option<OffBoardEnding>,
    pub(super) is_resumed: bool,
    pub(super) has_moved: bool,
    /// In UCI form: the move that the coach is looking at, and the one that it has warned of.
    pub(super) waiting_move: Option<String>,
    pub(super) warned_move: Option<String>,
    pub(super) offers_take_back: bool,
}

/// `game` and `replaces` have the form of a saved game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum GamePlace {
    /// Nobody has moved, so it is not in the store yet.
    New {
        game: String,
        replaces: Option<String>,
    },
    /// The store has every move, so the bookmark need not change with each.
    Unfinished {
        seed: u64,
    },
    Finished {
        game: String,
        id: i64,
    },
}

/// An ending that the moves do not show, with the side that brought it about.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum OffBoardEnding {
    Agreed,
    Claimed(AsText<Color>),
    Resigned(AsText<Color>),
    OutOfTime(AsText<Color>),
    IllegalMoves(AsText<Color>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ReviewBookmark {
    pub(super) ended_at: Option<i64>,
    /// None for both.
    pub(super) side: Option<AsText<Color>>,
    pub(super) has_tried: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FreeBoardBookmark {
    pub(super) start: AsText<Setup>,
    pub(super) game: AsText<Game>,
    /// The try whose verdict is shown. Unless it was refused, it is the game's last move.
    pub(super) last_try: Option<AsText<Attempt>>,
    pub(super) was_refused: bool,
    pub(super) editor: Option<EditorBookmark>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EditorBookmark {
    pub(super) setup: AsText<Setup>,
    /// An index into the palette.
    pub(super) piece: usize,
    pub(super) just_chosen: bool,
    pub(super) shows_rights: bool,
}
