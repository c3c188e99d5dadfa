//! One step on the board, with its prompt, hints and verdicts. Lessons and drills show one after another.

mod display;
mod event_log;
mod resume;
mod slow_work;
#[cfg(test)]
mod tests;

use std::task::Poll;

pub(crate) use display::author_marks;

use super::activity;
use super::command::Command;
use super::context::Context;
use super::feedback::{self, Feedback};
use super::move_input::MoveInput;
use super::view::{Action, Block, BoardView, Item, Tone, Typing, View};
use crate::lesson::{Step, Task};
use crate::marks::Marks;
use crate::notation::San;
use crate::phrase::Phrase;
use crate::progress::{self, AttemptOutcome};
use crate::rules::Attempt;
use crate::tutor::{Answer, Expects, Explanation, Ruling, StepSession, Verdict, cards, explain};
use event_log::EventLog;
use slow_work::{GivenAnswer, JudgedAnswer, SlowWork, WorkResult};

pub(super) struct TaskPane {
    session: StepSession,
    /// The lesson under which attempts are stored.
    lesson_key: String,
    scene: u64,
    input: MoveInput,
    feedback: Feedback,
    tries: Tries,
    /// There has been a mistake or a hint.
    needed_help: bool,
    misses: u32,
    /// A hint has given the answer away, before or after a retry.
    was_told_answer: bool,
    lists_spellings: bool,
    log: EventLog,
    /// While this is under way it has the real session, and `session` only holds the step.
    slow_work: Option<SlowWork>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tries {
    Unlimited,
    /// As in an exam: no hints, and a wrong answer ends the step.
    One,
    UsedUp,
}

impl TaskPane {
    pub(super) fn new(step: Step, lesson_key: &str, cx: &mut Context) -> TaskPane {
        let input = MoveInput::new(matches!(step.task, Task::Try(_)));
        let session = StepSession::new(step);
        TaskPane {
            feedback: Feedback::new(
                None,
                Explanation {
                    animation: session.opening(),
                    ..Explanation::default()
                },
                cx,
            ),
            log: EventLog::new(&session),
            session,
            lesson_key: lesson_key.into(),
            scene: cx.fresh_number(),
            input,
            tries: Tries::Unlimited,
            needed_help: false,
            misses: 0,
            was_told_answer: false,
            lists_spellings: false,
            slow_work: None,
        }
    }

    pub(super) fn with_one_try(self) -> TaskPane {
        TaskPane {
            tries: Tries::One,
            ..self
        }
    }

    /// Passed with no mistake and no hint.
    pub(super) fn is_clean(&self) -> bool {
        self.is_passed() && !self.needed_help
    }

    /// Passed in a way that shows little: by copying a hint, or by trying until one answer was left.
    pub(super) fn needs_second_try(&self) -> bool {
        let misses_allowed = match self.step().task {
            // These dictate their move, or are too long to play twice.
            Task::Show | Task::Try(_) | Task::Mate | Task::PawnEnding(_) | Task::Claim { .. } => {
                return false;
            }
            // After one wrong answer to "yes or no?" there is no question left.
            Task::Legal(_) => 0,
            Task::Move { .. }
            | Task::Squares(_)
            | Task::Status(_)
            | Task::Place { .. }
            | Task::Write(_)
            | Task::Choice(_)
            | Task::Slip(_)
            | Task::Script(_)
            | Task::Line(_) => 1,
        };
        self.is_passed() && (self.was_told_answer || self.misses > misses_allowed)
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_passed() || self.tries == Tries::UsedUp
    }

    fn expects(&self) -> Expects {
        if self.is_over() {
            Expects::Nothing
        } else {
            self.session.expects()
        }
    }

    pub(super) fn step(&self) -> &Step {
        self.session.step()
    }

    pub(super) fn is_passed(&self) -> bool {
        self.session.is_passed()
    }

    /// Stores what became of the step, other than an answer.
    pub(super) fn record(&self, outcome: AttemptOutcome, cx: &Context) {
        self.store(outcome, String::new(), None, cx);
    }

    fn store(
        &self,
        outcome: AttemptOutcome,
        answer: String,
        verdict: Option<&Verdict>,
        cx: &Context,
    ) {
        // An answer copied from a hint is no evidence of knowing anything.
        let is_copied = outcome == AttemptOutcome::Passed && self.was_told_answer;
        let cards = match verdict {
            Some(verdict) if !is_copied => cards::of(self.step(), verdict),
            _ => Vec::new(),
        };
        let attempt = progress::StepAttempt {
            at: cx.now.time,
            lesson: self.lesson_key.clone(),
            step: self.step().id.clone(),
            outcome,
            answer,
            reason: verdict
                .and_then(|verdict| verdict.reason)
                .map(|reason| reason.id().into()),
            cards,
        };
        cx.store.record(cx.profile.id, &attempt);
    }

    /// The verdict, if the action was an answer. It is stored before it can be shown.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Option<Verdict> {
        if self.slow_work.is_some() {
            return self.finish_slow_work(cx);
        }
        if self.tries == Tries::UsedUp {
            return None;
        }
        let was_a_command = self.run_command(&action, cx);
        if !was_a_command && let Some(judged) = self.judge_action(&action, cx) {
            return Some(self.take_verdict(judged, cx));
        }
        // A hint or a verdict may just have gone to the background, and be done in no time.
        self.finish_slow_work(cx)
    }

    /// The verdict, if one was being worked out and has come.
    fn finish_slow_work(&mut self, cx: &mut Context) -> Option<Verdict> {
        let Poll::Ready(finished) = self.slow_work.as_ref()?.wait(cx) else {
            return None;
        };
        self.slow_work = None;
        let (session, result) = finished?;
        self.session = session;
        match result {
            WorkResult::Verdict(judged) => Some(self.take_verdict(judged, cx)),
            WorkResult::Hint(hint) => {
                self.show_hint(hint);
                None
            }
        }
    }

    /// Gives the session away, for slow work.
    fn take_session(&mut self) -> StepSession {
        let stand_in = StepSession::new(self.step().clone());
        std::mem::replace(&mut self.session, stand_in)
    }

    /// Stores a verdict and shows it.
    fn take_verdict(&mut self, judged: JudgedAnswer, cx: &mut Context) -> Verdict {
        let JudgedAnswer { verdict, given } = judged;
        let text = given.text.clone();
        match verdict.ruling {
            Ruling::Passed => self.store(AttemptOutcome::Passed, text, Some(&verdict), cx),
            Ruling::Illegal | Ruling::Missed => {
                self.store(AttemptOutcome::Wrong, text, Some(&verdict), cx)
            }
            Ruling::RightSoFar | Ruling::Unclear => {}
        }
        self.show_verdict(&verdict, &given, cx);
        verdict
    }

    fn show_verdict(&mut self, verdict: &Verdict, given: &GivenAnswer, cx: &mut Context) {
        self.log
            .note_answers(&given.answers, verdict.is_right(), &self.session);
        self.present(verdict, given, cx);
        self.needed_help |= verdict.is_wrong();
        self.misses = self.misses.saturating_add(verdict.is_wrong().into());
        if self.needed_help && self.tries == Tries::One {
            self.tries = Tries::UsedUp;
            if let Some(answer) = self.right_answer() {
                let line = phrase!("exam-right-answer", answer = answer);
                self.feedback.blocks.push(Block::new(Tone::Plain, line));
            }
        }
    }

    /// Carries out a command that is not an answer. False if the action is no such command.
    fn run_command(&mut self, action: &Action, cx: &mut Context) -> bool {
        match *action {
            Action::Command(Command::Hint) => self.hint(cx),
            Action::Command(Command::Retry) => {
                *self = TaskPane {
                    needed_help: self.needed_help,
                    misses: self.misses,
                    was_told_answer: self.was_told_answer,
                    ..TaskPane::new(self.step().clone(), &self.lesson_key, cx)
                };
            }
            Action::Command(Command::Spellings) => self.lists_spellings = !self.lists_spellings,
            _ => return false,
        }
        true
    }

    /// None if the action completes no answer, as the first click of a move does not, or if the
    /// verdict has become slow work.
    fn judge_action(&mut self, action: &Action, cx: &Context) -> Option<JudgedAnswer> {
        let answer = match (action, self.expects()) {
            (Action::Tick, _) => return None,
            (Action::Line(line), _) => return self.judge_line(line.trim(), cx),
            (Action::Command(Command::Claim), _) => {
                self.input.clear();
                Answer::Claim
            }
            (&Action::Choose(index), Expects::Writing) => {
                let letters = cx.text.letters();
                Answer::Writing(self.session.spellings().get(index)?.write(letters), letters)
            }
            (&Action::Choose(index), Expects::Option) => Answer::Option(index),
            (&Action::Square(square), Expects::Squares | Expects::Touch(_)) => {
                Answer::Square(square)
            }
            (_, Expects::Move) => {
                let attempt = self.input.act(action, self.session.game());
                if attempt.is_none() && self.input.selected().is_some() {
                    // The marks of the last verdict would hide where the selected piece can go.
                    self.feedback.marks = Marks::default();
                }
                Answer::Move(self.as_asked(attempt?))
            }
            _ => return None,
        };
        let given = GivenAnswer {
            text: answer.line(),
            answers: vec![answer.clone()],
            before: self.session.game().clone(),
            was_dragged: matches!(action, Action::Drag { .. }),
        };
        self.submit(answer, given, cx)
    }

    /// None if the verdict takes long, and is left to come later.
    fn submit(&mut self, answer: Answer, given: GivenAnswer, cx: &Context) -> Option<JudgedAnswer> {
        if let Some(verdict) = self.session.answer_at_once(&answer) {
            return Some(JudgedAnswer { verdict, given });
        }
        let view = self.view(cx);
        self.slow_work = Some(SlowWork::verdict(self.take_session(), answer, given, view));
        None
    }

    /// Reads a typed line and judges it. None while the verdict is worked out in the background.
    fn judge_line(&mut self, line: &str, cx: &Context) -> Option<JudgedAnswer> {
        let reading = self.session.read_line(line, &cx.text);
        match reading {
            Ok(_) => self.input.clear(),
            Err(_) => self.input.note_slip(),
        }
        let mut given = GivenAnswer {
            text: line.to_owned(),
            answers: Vec::new(),
            before: self.session.game().clone(),
            was_dragged: false,
        };
        let verdict = match reading {
            Err(why) => Verdict::new(Ruling::Unclear, why),
            Ok(_) if self.only_copies_the_goal(line, cx) => {
                Verdict::new(Ruling::Unclear, phrase!("read-by-squares"))
            }
            Ok(answers) if self.opens_picker(&answers) => {
                Verdict::new(Ruling::Unclear, phrase!("promotion-question"))
            }
            Ok(answers) => match answers[..] {
                [Answer::Move(attempt)] => {
                    // A move is stored by its squares, which read the same in every alphabet.
                    if matches!(attempt, Attempt::Step { .. } | Attempt::Castle(_)) {
                        given.text = answers[0].line();
                    }
                    given.answers = answers;
                    return self.submit(Answer::Move(attempt), given, cx);
                }
                _ => {
                    given.answers = answers;
                    self.session.answer_each(&given.answers)
                }
            },
        };
        Some(JudgedAnswer { verdict, given })
    }

    /// Built-in tasks refuse a copy of the move that the goal shows. A teacher's lessons accept it.
    fn only_copies_the_goal(&self, line: &str, cx: &Context) -> bool {
        let is_built_in = !activity::is_lesson(&self.lesson_key)
            || cx
                .catalog
                .course()
                .iter()
                .any(|entry| entry.key == self.lesson_key);
        is_built_in && self.session.only_copies_the_goal(line, cx.text.letters())
    }

    fn opens_picker(&mut self, answers: &[Answer]) -> bool {
        // In a `try` step, leaving the new piece out may be the very thing to try.
        if self.expects() != Expects::Move || matches!(self.step().task, Task::Try(_)) {
            return false;
        }
        match *answers {
            [Answer::Move(attempt)] => self.input.asks_for_piece(attempt, self.session.game()),
            _ => false,
        }
    }

    fn right_answer(&self) -> Option<Phrase> {
        let position = self.session.game().position();
        match self.session.solve().ok()?? {
            Answer::Option(index) => self.session.options().into_iter().nth(index),
            Answer::Move(attempt) => Some(explain::move_label(position, attempt)),
            Answer::Writing(..) => {
                let Task::Write(moves) = &self.step().task else {
                    return None;
                };
                Some(Phrase::verbatim(San::of(position, *moves.first()?)))
            }
            Answer::Square(_) | Answer::Claim => None,
        }
    }

    /// Clicks cannot name a forbidden new piece, so the squares that a `try` step asks for stand for its whole move.
    fn as_asked(&self, attempt: Attempt) -> Attempt {
        if let Task::Try(asked @ Attempt::Step { from, to, .. }) = self.step().task
            && attempt
                == (Attempt::Step {
                    from,
                    to,
                    promotion: None,
                })
        {
            return asked;
        }
        attempt
    }

    fn present(&mut self, verdict: &Verdict, given: &GivenAnswer, cx: &mut Context) {
        let mut explanation = verdict.explanation.clone();
        let task = &self.step().task;
        // A dragged piece has been seen to move, and a written move was shown before it was written.
        let is_seen = given.was_dragged || matches!(task, Task::Write(_));
        if !is_seen
            && let Some(&own_move) = self.session.game().plies().get(given.before.plies().len())
        {
            explanation.animation.moves.insert(0, own_move);
        }
        let is_passed = verdict.ruling == Ruling::Passed;
        let headline = if is_passed && matches!(task, Task::Try(_)) {
            Some(Block::new(Tone::Good, phrase!("verdict-tried")))
        } else {
            feedback::headline(verdict.ruling)
        };
        self.feedback.tell(headline, explanation, cx);
        if is_passed && let Some(done) = if_worded(&self.step().done, cx) {
            self.feedback.blocks.push(Block::new(Tone::Plain, done));
        }
    }

    fn hint(&mut self, cx: &Context) {
        self.log.note_hint();
        self.input.clear();
        if self.session.expects() == Expects::Nothing {
            return self.show_hint(self.session.how_to_answer().into());
        }
        self.record(AttemptOutcome::Hinted, cx);
        self.needed_help = true;
        let has_own_hint = if_worded(&self.step().hint, cx).is_some();
        if let Some(hint) = self.session.hint_at_once(has_own_hint) {
            return self.show_hint(hint);
        }
        let view = self.view(cx);
        self.slow_work = Some(SlowWork::hint(self.take_session(), has_own_hint, view));
    }

    fn show_hint(&mut self, hint: Explanation) {
        self.was_told_answer |= self.session.has_told_answer();
        self.feedback.blocks = feedback::blocks(feedback::hint_headline(), &hint);
        self.feedback.marks = hint.marks;
    }

    /// The caller adds the title, the place and its own commands.
    pub(super) fn view(&self, cx: &Context) -> View {
        if let Some(work) = &self.slow_work {
            return work.view();
        }
        let expects = self.expects();
        let options = match expects {
            Expects::Option => self.session.options(),
            Expects::Writing if self.lists_spellings => self
                .session
                .spellings()
                .into_iter()
                .map(Phrase::verbatim)
                .collect(),
            _ => Vec::new(),
        };
        let mut view = View {
            scene: self.scene,
            board: Some(self.board_view()),
            body: if_worded(&self.step().say, cx)
                .map(|say| Block::new(Tone::Plain, say))
                .into_iter()
                .collect(),
            status: display::status(&self.session),
            feedback: self.input.question_or(&self.feedback.blocks),
            items: self
                .input
                .items(self.session.game())
                .into_iter()
                .chain(options.into_iter().map(Item::new))
                .collect(),
            solved: self.is_over(),
            misses: if self.is_passed() { 0 } else { self.misses },
            ..View::default()
        };
        (view.prompt, view.typing) = match expects {
            Expects::Nothing => (None, Typing::Words),
            Expects::Move | Expects::Writing => (Some(phrase!("prompt-move")), Typing::Moves),
            Expects::Squares | Expects::Touch(_) => (Some(phrase!("prompt-square")), Typing::Moves),
            Expects::Option => (Some(phrase!("prompt-option")), Typing::Words),
        };
        if expects == Expects::Nothing {
            view.buttons = vec![Command::Continue];
            view.commands = vec![Command::Hint, Command::Retry];
        } else {
            if self.session.accepts_claims() {
                view.buttons.push(Command::Claim);
            }
            view.buttons.push(Command::Hint);
            if expects == Expects::Writing {
                view.buttons.push(Command::Spellings);
            }
            view.commands.push(Command::Retry);
        }
        if self.tries != Tries::Unlimited {
            view.buttons.retain(|&button| button != Command::Hint);
            view.commands.clear();
        }
        view
    }

    fn board_view(&self) -> BoardView {
        let answered = self
            .feedback
            .marks
            .clone()
            .and(&self.input.marks(self.session.game()));
        let marks = display::marks(&self.session, &answered);
        let takes_squares = matches!(
            self.expects(),
            Expects::Move | Expects::Squares | Expects::Touch(_)
        );
        // While pieces are being placed, the board is not the game's.
        let game = self.session.game();
        let is_game_board = self.session.board() == *game.position().board();
        BoardView {
            game: is_game_board.then(|| game.clone()),
            tells_reach: matches!(self.expects(), Expects::Move | Expects::Nothing),
            cursor: display::cursor(&self.session, &marks),
            marks,
            animation: self.feedback.animation.clone(),
            interactive: takes_squares && !self.input.has_picker(),
            ..BoardView::new(self.session.board(), self.step().view)
        }
    }
}

/// The phrase, if any language has words for it.
fn if_worded(phrase: &Option<Phrase>, cx: &Context) -> Option<Phrase> {
    phrase.clone().filter(|phrase| cx.text.has(phrase))
}
