//! A lesson whose boards and moves have been read and found valid.

use super::goal::Goal;
use super::kind::StepKind;
use crate::notation::pgn::{AnnotatedLine, Comment};
use crate::notation::{Alphabet, San};
use crate::phrase::{Phrase, Value};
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
    /// If the file is homework: the lessons and skills that are set with it.
    pub(crate) homework: Option<Vec<String>>,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) id: String,
    /// Changes with the board or the task, but not with the words. Only a file's steps have one.
    pub(crate) fingerprint: u32,
    /// As the learner meets it, with `history` and `before` already played.
    pub(crate) game: Game,
    /// How many of the game's last moves the learner sees being played.
    pub(crate) shown: usize,
    pub(crate) opponent: Opponent,
    /// The side at the bottom of the board.
    pub(crate) view: Color,
    pub(crate) display: StepDisplay,
    /// A built-in step always names all three messages. If no locale has its `hint` or `done`,
    /// nothing is said.
    pub(crate) say: Option<Phrase>,
    pub(crate) hint: Option<Phrase>,
    pub(crate) done: Option<Phrase>,
    pub(crate) task: Task,
    pub(crate) drill_form: DrillForm,
}

/// What a generated `move` step asks besides its goal. Lesson files have only the plain form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillForm {
    Plain,
    /// After the tactic, the learner plays on until the points are taken.
    ToPayoff,
    /// The same, but only the points are asked for, so that the motif is not given away.
    UnnamedToPayoff,
    /// The opponent threatens this move, and the learner must first show where it lands.
    Threat(Move),
}

impl Step {
    /// A step with no words, marks or arrows, seen from the side to move.
    pub(crate) fn new(id: &str, game: Game, task: Task) -> Step {
        let view = game.position().turn();
        Step {
            id: id.into(),
            fingerprint: 0,
            game,
            shown: 0,
            opponent: Opponent::Best,
            view,
            display: StepDisplay::default(),
            say: None,
            hint: None,
            done: None,
            task,
            drill_form: DrillForm::Plain,
        }
    }

    pub(crate) fn is_task(&self) -> bool {
        self.task.step_kind() != StepKind::Show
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
    /// A teacher's `line`.
    Script(Script),
    /// Mate a lone king in any number of moves.
    Mate,
    /// Play out king and pawn against king.
    PawnEnding(PawnGoal),
    /// Reach a draw that can be claimed within so many moves, and claim it.
    Claim {
        moves: u32,
    },
}

impl Task {
    /// The value of `kind` in a lesson file.
    pub(crate) const fn kind(&self) -> &'static str {
        self.step_kind().id()
    }

    pub(super) const fn step_kind(&self) -> StepKind {
        match self {
            Task::Show => StepKind::Show,
            Task::Move { .. } | Task::Line(_) | Task::Script(_) => StepKind::Move,
            Task::Try(_) => StepKind::Try,
            Task::Squares(_) => StepKind::Squares,
            Task::Legal(_) => StepKind::Legal,
            Task::Status(_) => StepKind::Status,
            Task::Place { .. } => StepKind::Place,
            Task::Write(_) => StepKind::Write,
            Task::Choice(_) | Task::Slip(_) => StepKind::Choice,
            Task::Mate | Task::PawnEnding(_) | Task::Claim { .. } => StepKind::Play,
        }
    }
}

/// The learner's moves and the replies, in turn, with the teacher's comments and variations.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    /// It starts from the step's game, and has at least one move.
    pub(crate) line: AnnotatedLine,
    /// The letters of the moves inside its comments, if the lesson names them.
    pub(super) letters: Option<Alphabet>,
}

impl Script {
    pub(crate) fn words(&self, comment: &Comment) -> Option<Phrase> {
        if comment.words.is_empty() {
            return None;
        }
        Some(Phrase::verbatim(
            Value::from(&comment.words).with_moves_in(self.letters),
        ))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PawnGoal {
    /// Promote the pawn, with the game still won.
    Win,
    /// Keep the draw with the lone king.
    Hold,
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
    /// The piece that makes this move.
    Mover(Move),
    /// The piece that this move takes.
    Taken(Move),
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
