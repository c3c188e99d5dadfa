//! One learner's way through one step.

use super::exercise::{self, Answer, Exercise, Expects, how_to_answer};
use super::verdict::{Explanation, Ruling, Verdict};
use super::{explain, picks};
use crate::analysis::OutOfBudget;
use crate::lesson::{Step, Task};
use crate::marks::{Animation, Marks};
use crate::notation::{Alphabet, San, fold, read_move};
use crate::phrase::Phrase;
use crate::rules::{Board, Game, Move, Square};

pub(crate) struct StepSession {
    step: Step,
    exercise: Option<Box<dyn Exercise>>,
    /// The board that the passing answer left, where that is not the exercise's own.
    final_board: Option<Board>,
    passed: bool,
    /// How many hints have been given since the last right answer.
    rung: usize,
    has_advanced: bool,
}

impl StepSession {
    pub(crate) fn new(step: Step) -> StepSession {
        StepSession {
            exercise: exercise::start(&step),
            step,
            final_board: None,
            passed: false,
            rung: 0,
            has_advanced: false,
        }
    }

    pub(crate) fn step(&self) -> &Step {
        &self.step
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.passed
    }

    /// Whether the board is still the step's own, so that its scenery applies.
    pub(crate) fn is_at_start(&self) -> bool {
        self.board() == *self.step.game.position().board()
    }

    fn open(&self) -> Option<&dyn Exercise> {
        self.exercise.as_deref().filter(|_| !self.passed)
    }

    pub(crate) fn game(&self) -> &Game {
        self.exercise
            .as_ref()
            .map_or(&self.step.game, |exercise| exercise.game())
    }

    pub(crate) fn board(&self) -> Board {
        let own = || {
            self.exercise
                .as_ref()
                .map_or(*self.step.game.position().board(), |exercise| {
                    exercise.board()
                })
        };
        self.final_board.unwrap_or_else(own)
    }

    pub(crate) fn marks(&self) -> Marks {
        let mut marks = self
            .exercise
            .as_ref()
            .map(|exercise| exercise.marks())
            .unwrap_or_default();
        marks.arrows.retain(|_| !self.passed);
        marks
    }

    pub(crate) fn expects(&self) -> Expects {
        self.open().map_or(Expects::Nothing, Exercise::expects)
    }

    pub(crate) fn goal(&self) -> Vec<Phrase> {
        self.open().map(Exercise::goal).unwrap_or_default()
    }

    pub(crate) fn options(&self) -> Vec<Phrase> {
        self.open().map(Exercise::options).unwrap_or_default()
    }

    pub(crate) fn spellings(&self) -> Vec<San> {
        self.open().map(Exercise::spellings).unwrap_or_default()
    }

    pub(crate) fn accepts_claims(&self) -> bool {
        matches!(self.step.task, Task::Claim { .. }) && !self.passed
    }

    /// The moves to watch as the step opens.
    pub(crate) fn opening(&self) -> Animation {
        let plies = self.step.game.plies();
        let own = self.open().map(Exercise::opening).unwrap_or_default();
        Animation {
            moves: [
                &plies[plies.len().saturating_sub(self.step.shown)..],
                &own.moves,
            ]
            .concat(),
            taken_back: None,
        }
    }

    pub(crate) fn answer(&mut self, answer: &Answer) -> Verdict {
        self.try_answer(answer)
            .unwrap_or_else(|OutOfBudget| Verdict::new(Ruling::Unclear, phrase!("too-deep")))
    }

    fn try_answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget> {
        let Some(exercise) = self.exercise.as_mut().filter(|_| !self.passed) else {
            return Ok(Verdict::new(Ruling::Unclear, phrase!("answer-nothing")));
        };
        let verdict = exercise.answer(answer)?;
        if verdict.is_right() {
            (self.rung, self.has_advanced) = (0, true);
        }
        if verdict.ruling == Ruling::Passed {
            let animation = &verdict.explanation.animation;
            (self.passed, self.final_board) = (
                true,
                animation
                    .last_board()
                    .filter(|_| animation.taken_back.is_none()),
            );
        }
        Ok(verdict)
    }

    /// Judges a typed line. A list of squares is judged up to its first wrong one.
    pub(crate) fn answer_line(&mut self, line: &str, alphabet: Alphabet) -> Verdict {
        let mut answers = match self.read(line, alphabet) {
            Ok(answers) => answers,
            Err(unclear) => return Verdict::new(Ruling::Unclear, unclear),
        };
        if let Task::Squares(pick) = self.step.task {
            // Wrong squares go first, or a list of all 64 would pass before any was reached.
            let wanted = picks::squares(&self.step.game, pick);
            answers.sort_by_key(
                |answer| matches!(answer, Answer::Square(square) if wanted.contains(*square)),
            );
        }
        let mut verdict = self.answer(&answers[0]);
        for answer in &answers[1..] {
            if !self.passed && !verdict.is_wrong() {
                verdict = self.answer(answer);
            }
        }
        verdict
    }

    /// The answers on a line; there is at least one.
    fn read(&self, line: &str, alphabet: Alphabet) -> Result<Vec<Answer>, Explanation> {
        let plain: String = line.chars().filter_map(fold).collect();
        let answers = match self.expects() {
            _ if self.accepts_claims()
                && plain.trim().eq_ignore_ascii_case(&Answer::Claim.line()) =>
            {
                Some(vec![Answer::Claim])
            }
            Expects::Touch(square) if Square::from_name(plain.trim()) == Some(square) => {
                Some(vec![Answer::Square(square)])
            }
            Expects::Move | Expects::Touch(_) => match read_move(self.game(), line, alphabet) {
                Ok(attempt) => Some(vec![Answer::Move(attempt)]),
                Err(error) => {
                    return Err(explain::move_error(self.game().position(), line, &error));
                }
            },
            Expects::Squares => read_squares(&plain),
            Expects::Option => plain
                .trim()
                .parse::<usize>()
                .ok()
                .and_then(|number| Some(vec![Answer::Option(number.checked_sub(1)?)])),
            Expects::Writing => Some(vec![Answer::Writing(line.into(), alphabet)]),
            Expects::Nothing => None,
        };
        answers.ok_or_else(|| self.how_to_answer().into())
    }

    pub(crate) fn how_to_answer(&self) -> Phrase {
        how_to_answer(self.expects(), self.options().len())
    }

    /// The next hint. The last one gives the answer, and is repeated. `own_idea` says whether the
    /// step's own hint exists, to stand first in place of the general one.
    pub(crate) fn hint(&mut self, own_idea: bool) -> Explanation {
        let mut ladder = self
            .open()
            .and_then(|exercise| exercise.hints().ok())
            .unwrap_or_default();
        if let Some(idea) = self
            .step
            .hint
            .clone()
            .filter(|_| own_idea && !self.has_advanced)
        {
            // A ladder of one or two hints has no general one to give way.
            ladder.splice(..usize::from(ladder.len() > 2), [idea.into()]);
        }
        self.rung = (self.rung + 1).min(ladder.len());
        ladder.truncate(self.rung);
        ladder.pop().unwrap_or_else(|| phrase!("too-deep").into())
    }

    /// The next answer on the shortest way to a pass.
    pub(crate) fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        self.open().map_or(Ok(None), Exercise::solve)
    }

    pub(super) fn solutions(&self) -> Result<Vec<Move>, OutOfBudget> {
        self.open().map_or(Ok(Vec::new()), Exercise::solutions)
    }
}

/// Reads `e4`, `e4 e5`, `e4, e5` or `e4e5`.
fn read_squares(line: &str) -> Option<Vec<Answer>> {
    let letters: Vec<u8> = line
        .bytes()
        .filter(|byte| !b" \t,;.".contains(byte))
        .collect();
    let square =
        |name: &[u8]| Square::from_name(std::str::from_utf8(name).ok()?).map(Answer::Square);
    letters
        .chunks(2)
        .map(square)
        .collect::<Option<Vec<_>>>()
        .filter(|squares| !squares.is_empty())
}
