//! A lesson whose boards and moves have been read and found valid.

use super::goal::Goal;
use crate::notation::San;
use crate::phrase::Phrase;
use crate::rules::{Attempt, Color, Game, Move, Piece, Role, Square, SquareSet};

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// The file's stem.
    pub(crate) id: String,
    /// What progress is stored under: the id, or `own/` and the id for a teacher's lesson.
    pub(crate) key: String,
    pub(crate) title: Phrase,
    pub(crate) recap: Option<Phrase>,
    pub(crate) articles: Vec<String>,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) id: String,
    /// As the learner meets it, with `history` and `before` already played.
    pub(crate) game: Game,
    /// How many of the game's last moves are played in view.
    pub(crate) shown: usize,
    pub(crate) opponent: Opponent,
    /// The side at the bottom of the board.
    pub(crate) view: Color,
    pub(crate) display: StepDisplay,
    /// A built-in step names all three messages, and a `hint` or `done` that no locale has is left unsaid.
    pub(crate) say: Option<Phrase>,
    pub(crate) hint: Option<Phrase>,
    pub(crate) done: Option<Phrase>,
    pub(crate) task: Task,
}

impl Step {
    /// A step with no words or scenery, seen from the side to move.
    pub(crate) fn new(id: &str, game: Game, task: Task) -> Step {
        let (view, opponent, display) = (
            game.position().turn(),
            Opponent::Best,
            StepDisplay::default(),
        );
        Step {
            id: id.into(),
            game,
            shown: 0,
            opponent,
            view,
            display,
            say: None,
            hint: None,
            done: None,
            task,
        }
    }

    pub(crate) fn is_task(&self) -> bool {
        !matches!(self.task, Task::Show)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Best,
    Still,
    Repeats,
}

/// What the author draws on and beside the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct StepDisplay {
    pub(crate) marks: SquareSet,
    pub(crate) arrows: Vec<(Square, Square)>,
    pub(crate) reach: Option<Square>,
    pub(crate) overlays: Vec<Overlay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    Attacks,
    Guards,
    Counts,
    Sheet,
}

#[derive(Clone, Debug)]
pub(crate) enum Task {
    Show,
    /// `moves` is the file's key; `mate-in` allows its own number of moves whatever that says.
    Move {
        goal: Goal,
        moves: u32,
        touch: Vec<Square>,
    },
    /// The attempt is illegal.
    Try(Attempt),
    Squares(Pick),
    /// The attempt is never [`Attempt::Absent`].
    Legal(Attempt),
    Status(Vec<StatusAnswer>),
    Place {
        pieces: Vec<Piece>,
        target: PlaceTarget,
    },
    /// Legal moves in a row, from the step's game.
    Write(Vec<Move>),
    Choice(Vec<QuizChoice>),
    /// A scoresheet from the step's game, one of whose moves is illegal or ambiguous.
    Slip(Vec<San>),
    /// A puzzle's solution from the step's game: the learner's moves and the replies, in turn.
    Line(Vec<Move>),
    /// Mate a lone king in any number of moves.
    Mate,
    /// Reach a draw that can be claimed within so many moves, and claim it.
    Claim {
        moves: u32,
    },
}

impl Task {
    pub(crate) const fn kind(&self) -> &'static str {
        match self {
            Task::Show => "show",
            Task::Move { .. } | Task::Line(_) => "move",
            Task::Try(_) => "try",
            Task::Squares(_) => "squares",
            Task::Legal(_) => "legal",
            Task::Status(_) => "status",
            Task::Place { .. } => "place",
            Task::Write(_) => "write",
            Task::Choice(_) | Task::Slip(_) => "choice",
            Task::Mate | Task::Claim { .. } => "play",
        }
    }
}

/// Which squares a `squares` step wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Reach(Square),
    Captures(Square),
    Attacks(Square),
    Attackers(Square),
    Defenders(Square),
    /// Files and ranks count from 0.
    File(u8),
    Rank(u8),
    /// The whole diagonal through both.
    Diagonal(Square, Square),
    Pieces(Option<Color>, Option<Role>),
    Pinned,
    Checkers,
    Movable,
    Hanging,
    Named(SquareSet),
    These(SquareSet),
}

/// An answer to a `status` step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatusAnswer {
    Check,
    Checkmate,
    Stalemate,
    Draw,
    Claim,
    None,
}

/// Where a `place` step wants its pieces.
#[derive(Clone, Debug)]
pub(crate) enum PlaceTarget {
    Home,
    /// One for each piece.
    Squares(Vec<Square>),
    /// Wherever the single piece achieves this: check, checkmate, stalemate, fork, pin or skewer.
    Achieving(Goal),
}

#[derive(Clone, Debug)]
pub(crate) struct QuizChoice {
    pub(crate) say: Phrase,
    pub(crate) right: bool,
    /// Every wrong option has one.
    pub(crate) why: Option<Phrase>,
}
