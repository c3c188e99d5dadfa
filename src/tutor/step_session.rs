//! One learner's way through one step.

use super::exercise::{self, Answer, Exercise, Expects};
use super::picks;
use super::typed_move::{TypingLanguage, read_attempt, read_typed_move};
use super::verdict::{Explanation, Ruling, Verdict};
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::{Goal, Step, Task};
use crate::marks::{Animation, Marks};
use crate::notation::keyboards::latin_move;
use crate::notation::{Alphabet, San, TypedMove, fold};
use crate::phrase::Phrase;
use crate::rules::{Board, Game, Move, Square};

/// For one verdict or one hint, with all the searches that it starts.
pub(super) const POSITIONS_FOR_A_QUESTION: u64 = 10_000_000;

/// Less than one screen refresh. What needs more is worked out in the background.
const POSITIONS_AT_ONCE: u64 = 80_000;

pub(crate) struct StepSession {
    step: Step,
    exercise: Option<Box<dyn Exercise>>,
    /// The board that the passing answer left, where that is not the exercise's own.
    final_board: Option<Board>,
    passed: bool,
    /// How many hints have been given since the last right answer.
    hints_given: usize,
    /// Whether any answer has been right so far. The step's own hint is only about the first.
    has_advanced: bool,
    /// The last hint, which gives the answer, has been shown.
    has_told_answer: bool,
}

impl StepSession {
    pub(crate) fn new(step: Step) -> StepSession {
        StepSession {
            exercise: exercise::start(&step),
            step,
            final_board: None,
            passed: false,
            hints_given: 0,
            has_advanced: false,
            has_told_answer: false,
        }
    }

    pub(crate) fn step(&self) -> &Step {
        &self.step
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.passed
    }

    pub(crate) fn has_told_answer(&self) -> bool {
        self.has_told_answer
    }

    /// Whether the goal is a written move, and the line only writes it again. A line that names
    /// the square from which the piece starts shows that the move was read.
    pub(crate) fn only_copies_the_goal(&self, line: &str, alphabet: Alphabet) -> bool {
        let Task::Move {
            goal: Goal::Move(written),
            ..
        } = &self.step.task
        else {
            return false;
        };
        TypedMove::readings(line, alphabet).any(|TypedMove { san, .. }| {
            let names_start = san.file.is_some() && san.rank.is_some();
            let is_same = san.role == written.role && san.to == written.to;
            !names_start && is_same && san.castle == written.castle
        })
    }

    /// Whether the board is still the step's own, so that the author's marks and arrows apply.
    pub(crate) fn is_at_start(&self) -> bool {
        self.board() == *self.step.game.position().board()
    }

    /// The exercise, while it still waits for answers.
    fn open(&self) -> Option<&dyn Exercise> {
        if self.passed {
            None
        } else {
            self.exercise.as_deref()
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.exercise
            .as_ref()
            .map_or(&self.step.game, |exercise| exercise.game())
    }

    pub(crate) fn board(&self) -> Board {
        match (self.final_board, &self.exercise) {
            (Some(board), _) => board,
            (None, Some(exercise)) => exercise.board(),
            (None, None) => *self.step.game.position().board(),
        }
    }

    pub(crate) fn marks(&self) -> Marks {
        let mut marks = self
            .exercise
            .as_ref()
            .map(|exercise| exercise.marks())
            .unwrap_or_default();
        if self.passed {
            marks.arrows.clear();
        }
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
        let mut moves = plies[plies.len().saturating_sub(self.step.shown)..].to_vec();
        if let Some(exercise) = self.open() {
            moves.extend(exercise.opening().moves);
        }
        Animation {
            moves,
            marks_before_rewind: None,
        }
    }

    pub(crate) fn answer(&mut self, answer: &Answer) -> Verdict {
        self.answer_within(answer, &Budget::new(POSITIONS_FOR_A_QUESTION))
            .unwrap_or_else(|OutOfBudget| Verdict::new(Ruling::Unclear, phrase!("too-deep")))
    }

    /// The verdict that [`StepSession::answer`] gives, if it takes little searching.
    pub(crate) fn answer_at_once(&mut self, answer: &Answer) -> Option<Verdict> {
        let budget = Budget::new(POSITIONS_AT_ONCE);
        let verdict = self.answer_within(answer, &budget).ok()?;
        // The explanation may have been cut short, so the caller must ask again with the full
        // budget. That is safe, because a wrong answer leaves the task as it was.
        if budget.is_spent() && verdict.is_wrong() {
            return None;
        }
        Some(verdict)
    }

    /// If the budget runs out, the task stays as it was.
    pub(super) fn answer_within(
        &mut self,
        answer: &Answer,
        budget: &Budget,
    ) -> Result<Verdict, OutOfBudget> {
        let exercise = match &mut self.exercise {
            Some(exercise) if !self.passed => exercise,
            _ => return Ok(Verdict::new(Ruling::Unclear, phrase!("answer-nothing"))),
        };
        let verdict = exercise.answer(answer, budget)?;
        if verdict.is_right() {
            self.hints_given = 0;
            self.has_advanced = true;
        }
        if verdict.ruling == Ruling::Passed {
            self.passed = true;
            let animation = &verdict.explanation.animation;
            if animation.marks_before_rewind.is_none() {
                self.final_board = animation.last_board();
            }
        }
        Ok(verdict)
    }

    /// Reads a typed line and judges it.
    pub(crate) fn answer_line(&mut self, line: &str, alphabet: Alphabet) -> Verdict {
        match self.read_line(line, alphabet) {
            Ok(answers) => self.answer_each(&answers),
            Err(why) => Verdict::new(Ruling::Unclear, why),
        }
    }

    /// Judges answers in turn, until one is wrong or the step is passed.
    pub(crate) fn answer_each(&mut self, answers: &[Answer]) -> Verdict {
        let mut verdict = Verdict::new(Ruling::Unclear, self.how_to_answer());
        for answer in answers {
            verdict = self.answer(answer);
            if self.passed || verdict.is_wrong() {
                break;
            }
        }
        verdict
    }

    /// The answers on a typed line, or why it holds none. Only squares come several to a line.
    pub(crate) fn read_line(
        &self,
        line: &str,
        language: impl TypingLanguage,
    ) -> Result<Vec<Answer>, Explanation> {
        let not_an_answer = || Explanation::from(self.how_to_answer());
        if line.trim().is_empty() {
            return Err(not_an_answer());
        }
        let folded: String = line.chars().filter_map(fold).collect();
        let folded = folded.trim();
        if self.accepts_claims() && folded.eq_ignore_ascii_case(&Answer::Claim.line()) {
            return Ok(vec![Answer::Claim]);
        }
        let answer = match self.expects() {
            Expects::Touch(square) if squares_named(folded, language) == Some(vec![square]) => {
                Answer::Square(square)
            }
            // Here the illegal move is the one that is wanted, so it is no near miss.
            Expects::Move if matches!(self.step.task, Task::Try(_)) => {
                let attempt = read_attempt(self.game(), line, language);
                Answer::Move(attempt.map_err(|unread| unread.explanation)?)
            }
            Expects::Move | Expects::Touch(_) => {
                Answer::Move(read_typed_move(self.game(), line, language)?)
            }
            Expects::Squares => {
                let squares = squares_named(folded, language).ok_or_else(not_an_answer)?;
                return Ok(self.square_answers(squares));
            }
            Expects::Option => match folded.parse::<usize>() {
                Ok(number @ 1..) => Answer::Option(number - 1),
                _ => return Err(not_an_answer()),
            },
            Expects::Writing => {
                let keys = latin_move(line).unwrap_or_else(|| line.into());
                Answer::Writing(keys, language.letters())
            }
            Expects::Nothing => return Err(not_an_answer()),
        };
        Ok(vec![answer])
    }

    fn square_answers(&self, mut squares: Vec<Square>) -> Vec<Answer> {
        if let Task::Squares(pick) = self.step.task {
            // Wrong squares go first, or a list of all 64 would pass before any was reached.
            let wanted = picks::squares(&self.step.game, pick);
            squares.sort_by_key(|&square| wanted.contains(square));
        }
        squares.into_iter().map(Answer::Square).collect()
    }

    pub(crate) fn how_to_answer(&self) -> Phrase {
        self.expects()
            .how_to_answer(self.game().position(), self.options().len())
    }

    /// The next hint. The last one gives the answer, and is repeated.
    ///
    /// `has_own_hint` says whether the step's own hint has words in any language. If so, it comes first.
    pub(crate) fn hint(&mut self, has_own_hint: bool) -> Explanation {
        let hints = self.hints(&Budget::new(POSITIONS_FOR_A_QUESTION));
        self.next_hint(hints.unwrap_or_default(), has_own_hint)
    }

    /// The hint that [`StepSession::hint`] gives, if it takes little searching.
    pub(crate) fn hint_at_once(&mut self, has_own_hint: bool) -> Option<Explanation> {
        let budget = Budget::new(POSITIONS_AT_ONCE);
        let hints = self.hints(&budget).ok()?;
        if budget.is_spent() {
            return None;
        }
        Some(self.next_hint(hints, has_own_hint))
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        self.open()
            .map_or(Ok(Vec::new()), |exercise| exercise.hints(budget))
    }

    fn next_hint(&mut self, mut hints: Vec<Explanation>, has_own_hint: bool) -> Explanation {
        if has_own_hint
            && !self.has_advanced
            && let Some(own) = self.step.hint.clone()
        {
            // Of three or more hints the first is a general idea, which the step's own replaces.
            if hints.len() > 2 {
                hints.remove(0);
            }
            hints.insert(0, own.into());
        }
        if hints.is_empty() {
            return phrase!("too-deep").into();
        }
        let next = self.hints_given.min(hints.len() - 1);
        self.hints_given = next + 1;
        self.has_told_answer |= self.hints_given == hints.len();
        hints.swap_remove(next)
    }

    /// The next answer on the shortest way to a pass.
    pub(crate) fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        self.solve_within(&Budget::new(POSITIONS_FOR_A_QUESTION))
    }

    pub(super) fn solve_within(&self, budget: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        self.open()
            .map_or(Ok(None), |exercise| exercise.solve(budget))
    }

    pub(super) fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        self.open()
            .map_or(Ok(Vec::new()), |exercise| exercise.solutions(budget))
    }
}

/// Reads `e4`, `e4, e5`, `e4e5` or `e4 and e5`, also from the keys of a Thai keyboard.
fn squares_named(line: &str, language: impl TypingLanguage) -> Option<Vec<Square>> {
    let run_together = |line: &str| {
        let letters: Vec<char> = line.chars().filter(|&c| !" \t,;.".contains(c)).collect();
        letters
            .chunks(2)
            .map(|name| Square::from_name(&String::from_iter(name)))
            .collect::<Option<Vec<_>>>()
    };
    run_together(line)
        .or_else(|| language.vocabulary().read_squares(line))
        .or_else(|| run_together(&latin_move(line)?))
}
