//! Reads a step's task from the keys of its kind.

use super::goal::Goal;
use super::keys;
use super::kind::StepKind;
use super::limits;
use super::model::{Opponent, PawnGoal, PlaceTarget, QuizChoice, StatusAnswer, Task};
use super::node::{TomlNode, TomlValue};
use super::position_faults::setup_fault;
use super::reader::{LessonReader, read_each, shortened, square_named};
use super::words::WordSource;
use crate::files::Problem;
use crate::notation::resolve;
use crate::rules::{Attempt, Board, Color, Game, Piece, Reason, Setup, SetupFault, Square};

pub(super) const STATUS_ANSWERS: [(&str, StatusAnswer); 6] = [
    ("check", StatusAnswer::Check),
    ("checkmate", StatusAnswer::Checkmate),
    ("stalemate", StatusAnswer::Stalemate),
    ("draw", StatusAnswer::Draw),
    ("claim", StatusAnswer::Claim),
    ("none", StatusAnswer::None),
];

pub(super) const TARGETS: [(&str, PlaceTarget); 7] = [
    ("home", PlaceTarget::Home),
    ("check", PlaceTarget::Achieving(Goal::Check)),
    ("checkmate", PlaceTarget::Achieving(Goal::Checkmate)),
    ("stalemate", PlaceTarget::Achieving(Goal::Stalemate)),
    ("fork", PlaceTarget::Achieving(Goal::Fork)),
    ("pin", PlaceTarget::Achieving(Goal::Pin)),
    ("skewer", PlaceTarget::Achieving(Goal::Skewer)),
];

const PLAY_GOALS: [(&str, Task); 4] = [
    ("checkmate", Task::Mate),
    (
        "draw",
        Task::Claim {
            moves: limits::DRAW_MOVES,
        },
    ),
    ("win", Task::PawnEnding(PawnGoal::Win)),
    ("hold", Task::PawnEnding(PawnGoal::Hold)),
];

/// Reads one step's task.
pub(super) struct TaskReader<'a> {
    pub(super) reader: &'a LessonReader<'a>,
    pub(super) step: &'a TomlNode,
    pub(super) id: &'a str,
    pub(super) words: &'a WordSource<'a>,
    pub(super) opponent: Opponent,
    /// None if the board is faulty. What can be checked without it still is.
    pub(super) game: Option<&'a Game>,
}

impl TaskReader<'_> {
    pub(super) fn task(&self, kind: StepKind) -> Option<Task> {
        match kind {
            StepKind::Show => Some(Task::Show),
            StepKind::Move => match self.step.get("line") {
                Some(line) => self.line_task(line),
                None => self.move_task(),
            },
            StepKind::Try | StepKind::Legal => self.try_or_legal_task(kind),
            StepKind::Squares => self
                .reader
                .pick(self.required("pick", "{ reach = \"d4\" }")?, self.game)
                .map(Task::Squares),
            StepKind::Status => self.status_answers().map(Task::Status),
            StepKind::Place => self.place_task(),
            StepKind::Write => self.write_task(),
            StepKind::Choice => match (self.step.get("sheet"), self.step.get("options")) {
                (Some(sheet), None) => self.slip_task(sheet),
                (Some(sheet), Some(_)) => self
                    .reader
                    .refuse(sheet, phrase!("author-sheet-and-options")),
                (None, _) => self.choices().map(Task::Choice),
            },
            StepKind::Play => self.play_task(),
        }
    }

    fn required(&self, key: &str, example: &str) -> Option<&TomlNode> {
        self.reader.required(self.step, key, example)
    }

    fn moves(&self, default: u32, most: u32) -> Option<u32> {
        self.step
            .get("moves")
            .map_or(Some(default), |moves| self.reader.number(moves, 1..=most))
    }

    /// The goal, if the board has the kings that it needs.
    fn with_kings(&self, node: &TomlNode, goal: Goal, mover: Color) -> Option<Goal> {
        match goal.missing_king(self.game?.position().board(), mover) {
            Some(color) => self
                .reader
                .refuse(node, phrase!("author-goal-needs-king", side = color)),
            None => Some(goal),
        }
    }

    fn move_task(&self) -> Option<Task> {
        let reader = self.reader;
        let moves = self.moves(1, limits::MOVES);
        let touched = |node| {
            reader.non_empty(
                node,
                read_each(&reader.list(node)?, |it| reader.occupied(it, self.game))?,
            )
        };
        let touch = self.step.get("touch").map_or(Some(Vec::new()), touched);
        let goal = if self.step.get("touch").is_some() && self.step.get("goal").is_none() {
            Goal::All(Vec::new())
        } else {
            let node = self.required("goal", "\"checkmate\"")?;
            self.with_kings(node, reader.goal(node)?, self.game?.position().turn())?
        };
        Some(Task::Move {
            goal,
            moves: moves?,
            touch: touch?,
        })
    }

    fn line_task(&self, line: &TomlNode) -> Option<Task> {
        for key in ["goal", "moves", "touch", "opponent"] {
            if let Some(node) = self.step.get(key) {
                let message = phrase!("author-line-and-key", key = key);
                self.reader.note(&node.key_span, message, None);
            }
        }
        let script = self.reader.script(line, self.game, self.words.letters())?;
        Some(Task::Script(script))
    }

    /// A move that the learner tries or judges.
    fn try_or_legal_task(&self, kind: StepKind) -> Option<Task> {
        let reader = self.reader;
        let reasons = Reason::ALL
            .iter()
            .map(|&reason| (reason.id(), reason))
            .collect::<Vec<_>>();
        let stated = self
            .step
            .get("reason")
            .and_then(|node| Some((node, reader.word(node, &reasons)?)));
        let node = self.required("move", "\"e1g1\"")?;
        let game = self.game?;
        let attempt = reader.attempt(game, node)?;
        let word = shortened(node.as_text()?);
        match (game.referee(attempt), stated) {
            _ if matches!(attempt, Attempt::Absent(_)) => reader.refuse(
                node,
                phrase!(
                    "author-no-such-piece",
                    word = word,
                    side = game.position().turn()
                ),
            ),
            (Ok(_), _) if kind == StepKind::Try => {
                reader.refuse(node, phrase!("author-try-is-legal", word = word))
            }
            (Ok(_), Some((reason, _))) => {
                reader.refuse(reason, phrase!("author-reason-but-legal", word = word))
            }
            (Err(illegal), Some((reason, stated))) if illegal.reason() != stated => {
                let message = phrase!(
                    "author-other-reason",
                    word = word,
                    reason = illegal.reason().id()
                );
                reader.add(Problem {
                    illegal: Some(illegal.into()),
                    ..reader.problem(&reason.span, message)
                });
                None
            }
            _ => Some(if kind == StepKind::Try {
                Task::Try(attempt)
            } else {
                Task::Legal(attempt)
            }),
        }
    }

    fn status_answers(&self) -> Option<Vec<StatusAnswer>> {
        let Some(node) = self.step.get("options") else {
            return Some(
                STATUS_ANSWERS
                    .iter()
                    .map(|&(_, state)| state)
                    .filter(|&state| state != StatusAnswer::Claim)
                    .collect(),
            );
        };
        let states = read_each(&self.reader.list(node)?, |word| {
            self.reader.word(word, &STATUS_ANSWERS)
        })?;
        if states.len() < 2 || (1..states.len()).any(|at| states[..at].contains(&states[at])) {
            return self.reader.refuse(
                node,
                phrase!("author-option-count", most = STATUS_ANSWERS.len()),
            );
        }
        Some(states)
    }

    fn place_task(&self) -> Option<Task> {
        let reader = self.reader;
        let pieces = self.required("place", "[\"white rook\"]").and_then(|node| {
            let pieces = read_each(&reader.split(node, |c| c == ',')?, |name| {
                match reader.named_pieces(name)? {
                    (Some(color), Some(role)) => Some(Piece { color, role }),
                    _ => reader.refuse(
                        name,
                        phrase!("author-bad-piece-name", word = name.as_text()?),
                    ),
                }
            })?;
            reader.at_most(
                node,
                reader.non_empty(node, pieces)?,
                limits::PIECES_TO_PLACE,
            )
        });
        let node = self.required("target", "\"home\"")?;
        let is_word = |text: &str| square_named(text).is_none() && !text.contains(char::is_numeric);
        let target = match node.as_text() {
            Some(text) if is_word(text) => reader.word(node, &TARGETS)?,
            _ => PlaceTarget::Squares(reader.squares(node)?),
        };
        let pieces = pieces?;
        let target = match (target, &pieces[..]) {
            (PlaceTarget::Squares(squares), _) if squares.len() != pieces.len() => {
                return reader.refuse(node, phrase!("author-target-count", count = pieces.len()));
            }
            (PlaceTarget::Squares(squares), _) => {
                let faults = faults_once_placed(*self.game?.position().board(), &pieces, &squares);
                for fault in &faults {
                    reader.note(&node.span, setup_fault(fault), None);
                }
                PlaceTarget::Squares(squares)
            }
            (PlaceTarget::Achieving(goal), [piece]) => {
                PlaceTarget::Achieving(self.with_kings(node, goal, piece.color)?)
            }
            (PlaceTarget::Achieving(_), _) => {
                return reader.refuse(node, phrase!("author-target-for-one"));
            }
            (target, _) => target,
        };
        Some(Task::Place { pieces, target })
    }

    fn write_task(&self) -> Option<Task> {
        let node = self.required("move", "[\"e4\", \"e5\"]")?;
        self.require_turns(&self.reader.move_list(node)?)?;
        let moves = self
            .reader
            .play(&mut self.game?.clone(), node, self.opponent)?;
        self.reader.non_empty(node, moves).map(Task::Write)
    }

    fn slip_task(&self, node: &TomlNode) -> Option<Task> {
        let reader = self.reader;
        let written = reader.at_most(node, reader.move_list(node)?, limits::SHEET_MOVES)?;
        self.require_turns(&written)?;
        let sheet = read_each(&written, |word| reader.written_move(word))?;
        let mut game = self.game?.clone();
        let is_playable = sheet
            .iter()
            .all(|san| resolve(&game, san).is_ok_and(|attempt| game.play(attempt).is_ok()));
        if is_playable {
            reader.refuse(node, phrase!("author-sheet-without-slip"))
        } else {
            Some(Task::Slip(sheet))
        }
    }

    /// A scoresheet has no way to show that one side moved twice.
    fn require_turns(&self, moves: &[TomlNode]) -> Option<()> {
        match self.step.get("opponent") {
            Some(node) if self.opponent == Opponent::Still && moves.len() > 1 => self
                .reader
                .refuse(node, phrase!("author-sheet-needs-turns")),
            _ => Some(()),
        }
    }

    fn choices(&self) -> Option<Vec<QuizChoice>> {
        let node = self.required(
            "options",
            "[{ say = \"…\", right = true }, { say = \"…\", why = \"…\" }]",
        )?;
        if !(2..=limits::OPTIONS).contains(&node.items().len()) {
            return self
                .reader
                .refuse(node, phrase!("author-option-count", most = limits::OPTIONS));
        }
        let choices = read_each(node.items(), |option| self.choice(option));
        let is_right = |option: &&TomlNode| {
            option
                .get("right")
                .is_some_and(|it| !matches!(it.value, TomlValue::Flag(false)))
        };
        if node.items().iter().filter(is_right).count() != 1 {
            self.reader
                .note(&node.key_span, phrase!("author-one-right-option"), None);
        }
        choices
    }

    fn choice(&self, option: &TomlNode) -> Option<QuizChoice> {
        let reader = self.reader;
        if !matches!(option.value, TomlValue::Table(_)) {
            let fix = phrase!("author-example", example = "{ say = \"…\", right = true }");
            reader.note(&option.span, phrase!("author-bad-option"), fix);
            return None;
        }
        reader.only_keys(option, &keys::OF_OPTION, |_| None);
        let right = option
            .get("right")
            .map_or(Some(false), |right| reader.flag(right))?;
        let id = match self.words {
            WordSource::Builtin(_) => reader.text(reader.required(option, "id", "\"one\"")?)?,
            WordSource::Own { .. } => "",
        };
        let words = |key: &str, attribute: &str| {
            let is_own = matches!(self.words, WordSource::Own { .. });
            let own = if is_own {
                reader.required(option, key, "\"…\"")
            } else {
                None
            };
            self.words
                .of_step(reader, own, self.id, &format!(".{attribute}-{id}"))
        };
        let say = words("say", "option");
        let why = if right && option.get("why").is_none() {
            None
        } else {
            Some(words("why", "why")?)
        };
        Some(QuizChoice {
            say: say?,
            right,
            why,
        })
    }

    fn play_task(&self) -> Option<Task> {
        let node = self.required("goal", "\"checkmate\"")?;
        let task = self.reader.word(node, &PLAY_GOALS)?;
        if let Task::Claim { moves: most } = task {
            let moves = self.moves(most, most)?;
            return Some(Task::Claim { moves });
        }
        let is_mate = matches!(task, Task::Mate);
        if let Some(moves) = self.step.get("moves") {
            let message = if is_mate {
                phrase!("author-mate-has-no-limit")
            } else {
                phrase!("author-pawn-ending-has-no-limit")
            };
            return self.reader.refuse(moves, message);
        }
        if is_mate {
            self.with_kings(node, Goal::Checkmate, self.game?.position().turn())?;
        }
        Some(task)
    }
}

/// Whose turn it will be is not known, so checks are no fault.
fn faults_once_placed(mut board: Board, pieces: &[Piece], squares: &[Square]) -> Vec<SetupFault> {
    for (&square, &piece) in squares.iter().zip(pieces) {
        board.remove(square);
        board.put(square, piece);
    }
    let mut faults = Setup::new(board, Color::White)
        .still_position()
        .err()
        .unwrap_or_default();
    faults.retain(|fault| !matches!(fault, SetupFault::TooManyCheckers(_)));
    faults
}
