//! One step on the board, with its prompt, hints and verdicts. Lessons and drills are rows of these.

mod display;

use super::command::Command;
use super::context::Context;
use super::feedback::{self, Reply};
use super::move_input::MoveInput;
use super::view::{Action, Block, BoardView, Item, Tone, Typing, View};
use crate::lesson::{Step, Task};
use crate::marks::Marks;
use crate::notation::{San, read_move};
use crate::phrase::Phrase;
use crate::progress::{self, AttemptOutcome};
use crate::rules::{Attempt, Game};
use crate::tutor::{Answer, Expects, Explanation, Ruling, StepSession, Verdict, cards, explain};

/// How much of a typed answer is stored.
const LONGEST_ANSWER: usize = 80;

pub(super) struct TaskPane {
    run: StepSession,
    /// The lesson under which attempts are stored.
    ledger: String,
    scene: u64,
    input: MoveInput,
    reply: Reply,
    tries: Tries,
    /// There has been a mistake or a hint.
    stumbled: bool,
    lists_spellings: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tries {
    Unlimited,
    /// As in an exam: no hints, and a wrong answer ends the step.
    One,
    Spent,
}

impl TaskPane {
    pub(super) fn new(step: Step, ledger: &str, cx: &mut Context) -> TaskPane {
        let input = MoveInput::new(matches!(step.task, Task::Try(_)));
        let run = StepSession::new(step);
        TaskPane {
            reply: Reply::new(
                None,
                Explanation {
                    animation: run.opening(),
                    ..Explanation::default()
                },
                cx,
            ),
            run,
            ledger: ledger.into(),
            scene: cx.fresh_number(),
            input,
            tries: Tries::Unlimited,
            stumbled: false,
            lists_spellings: false,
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
        self.is_passed() && !self.stumbled
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_passed() || self.tries == Tries::Spent
    }

    fn expects(&self) -> Expects {
        if self.is_over() {
            Expects::Nothing
        } else {
            self.run.expects()
        }
    }

    pub(super) fn step(&self) -> &Step {
        self.run.step()
    }

    pub(super) fn is_passed(&self) -> bool {
        self.run.is_passed()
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
        let attempt = progress::StepAttempt {
            at: cx.now.time,
            lesson: self.ledger.clone(),
            step: self.step().id.clone(),
            outcome,
            answer,
            reason: verdict
                .filter(|verdict| verdict.is_wrong())
                .and_then(|verdict| verdict.reason)
                .map(Into::into),
            cards: verdict
                .map(|verdict| cards::of(self.step(), verdict))
                .unwrap_or_default(),
        };
        cx.store.record(cx.profile.id, &attempt);
    }

    /// The verdict, if the action was an answer. It is stored before it can be shown.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Option<Verdict> {
        let before = self.run.game().clone();
        let (verdict, answer) = match (&action, self.expects()) {
            (Action::Tick, _) => return None,
            _ if self.tries == Tries::Spent => return None,
            (Action::Command(Command::Hint), _) => {
                self.hint(cx);
                return None;
            }
            (Action::Command(Command::Retry), _) => {
                *self = TaskPane {
                    stumbled: self.stumbled,
                    ..TaskPane::new(self.step().clone(), &self.ledger, cx)
                };
                return None;
            }
            (Action::Command(Command::Spellings), _) => {
                self.lists_spellings ^= true;
                return None;
            }
            (&Action::Choose(index), Expects::Writing) => {
                let letters = cx.text.letters();
                self.judge(Answer::Writing(
                    self.run.spellings().get(index)?.write(letters),
                    letters,
                ))
            }
            (Action::Command(Command::Claim), _) => {
                self.input.clear();
                self.judge(Answer::Claim)
            }
            (Action::Line(line), _) => self.judge_line(line.trim(), cx),
            (&Action::Choose(index), Expects::Option) => self.judge(Answer::Option(index)),
            (&Action::Square(square), Expects::Squares | Expects::Touch(_)) => {
                self.judge(Answer::Square(square))
            }
            (_, Expects::Move) => {
                let attempt = self.input.act(&action, &before);
                if attempt.is_none() && self.input.selected().is_some() {
                    self.reply.marks = Marks::default();
                }
                self.judge(Answer::Move(self.as_asked(attempt?)))
            }
            _ => return None,
        };
        match verdict.ruling {
            Ruling::Passed => self.store(AttemptOutcome::Passed, answer, Some(&verdict), cx),
            Ruling::Illegal | Ruling::Missed => {
                self.store(AttemptOutcome::Wrong, answer, Some(&verdict), cx)
            }
            Ruling::Onward | Ruling::Unclear => {}
        }
        self.present(&verdict, &before, &action, cx);
        self.stumbled |= verdict.is_wrong();
        if self.stumbled && self.tries == Tries::One {
            self.tries = Tries::Spent;
            let right = self
                .right_answer()
                .map(|answer| phrase!("exam-right-answer", answer = answer));
            self.reply
                .blocks
                .extend(right.map(|right| Block::new(Tone::Plain, right)));
        }
        Some(verdict)
    }

    fn right_answer(&self) -> Option<Phrase> {
        let position = self.run.game().position();
        match (self.run.solve().ok()??, &self.step().task) {
            (Answer::Option(index), _) => self.run.options().into_iter().nth(index),
            (Answer::Move(attempt), _) => Some(explain::request(position, attempt)),
            (Answer::Writing(..), Task::Write(moves)) => {
                Some(Phrase::verbatim(San::of(position, *moves.first()?)))
            }
            _ => None,
        }
    }

    /// A click cannot name a forbidden new piece, so the move that a `try` step asks for gets its own.
    fn as_asked(&self, attempt: Attempt) -> Attempt {
        match self.step().task {
            Task::Try(asked @ Attempt::Step { from, to, .. })
                if attempt
                    == (Attempt::Step {
                        from,
                        to,
                        promotion: None,
                    }) =>
            {
                asked
            }
            _ => attempt,
        }
    }

    fn judge(&mut self, answer: Answer) -> (Verdict, String) {
        (self.run.answer(&answer), answer.line())
    }

    fn judge_line(&mut self, line: &str, cx: &Context) -> (Verdict, String) {
        self.input.clear();
        let game = self.run.game();
        match read_move(game, line, cx.text.letters())
            .ok()
            .filter(|_| self.run.expects() == Expects::Move)
        {
            _ if line.is_empty() => (
                Verdict::new(Ruling::Unclear, self.run.how_to_answer()),
                String::new(),
            ),
            Some(attempt) if !self.input.insists() && self.input.asks_for_piece(attempt, game) => (
                Verdict::new(Ruling::Unclear, phrase!("promotion-question")),
                String::new(),
            ),
            Some(attempt @ (Attempt::Step { .. } | Attempt::Castle(_))) => {
                self.judge(Answer::Move(attempt))
            }
            _ => (
                self.run.answer_line(line, cx.text.letters()),
                line.chars().take(LONGEST_ANSWER).collect(),
            ),
        }
    }

    fn present(&mut self, verdict: &Verdict, before: &Game, action: &Action, cx: &mut Context) {
        let (mut explanation, task) = (verdict.explanation.clone(), &self.step().task);
        // A dragged piece has been seen to move, and a written move was shown before it was written.
        let is_seen = matches!(action, Action::Drag { .. }) || matches!(task, Task::Write(_));
        if let Some(&own) = self
            .run
            .game()
            .plies()
            .get(before.plies().len())
            .filter(|_| !is_seen)
        {
            explanation.animation.moves.insert(0, own);
        }
        let headline = match (verdict.ruling, task) {
            (Ruling::Passed, Task::Try(_)) => {
                Some(Block::new(Tone::Good, phrase!("verdict-tried")))
            }
            (ruling, _) => feedback::headline(ruling),
        };
        self.reply.tell(headline, explanation, cx);
        let done = said(&self.step().done, cx).filter(|_| verdict.ruling == Ruling::Passed);
        self.reply
            .blocks
            .extend(done.map(|done| Block::new(Tone::Plain, done)));
    }

    fn hint(&mut self, cx: &Context) {
        let hint: Explanation = match self.run.expects() {
            Expects::Nothing => self.run.how_to_answer().into(),
            _ => {
                self.record(AttemptOutcome::Hinted, cx);
                self.stumbled = true;
                self.run.hint(said(&self.step().hint, cx).is_some())
            }
        };
        self.input.clear();
        self.reply.blocks = feedback::blocks(feedback::hint_headline(), &hint);
        self.reply.marks = hint.marks;
    }

    /// The caller adds the title, the place and its own commands.
    pub(super) fn view(&self, cx: &Context) -> View {
        let expects = self.expects();
        let options = match expects {
            Expects::Option => self.run.options(),
            Expects::Writing if self.lists_spellings => self
                .run
                .spellings()
                .into_iter()
                .map(Phrase::verbatim)
                .collect(),
            _ => Vec::new(),
        };
        let mut view = View {
            scene: self.scene,
            board: Some(self.board_view()),
            body: said(&self.step().say, cx)
                .map(|say| Block::new(Tone::Plain, say))
                .into_iter()
                .collect(),
            status: display::status(&self.run),
            feedback: self.input.question_or(&self.reply.blocks),
            items: self
                .input
                .items(self.run.game())
                .into_iter()
                .chain(options.into_iter().map(Item::new))
                .collect(),
            solved: self.is_over(),
            ..View::default()
        };
        (view.prompt, view.typing) = match expects {
            Expects::Nothing => (None, Typing::Words),
            Expects::Move | Expects::Writing => (Some(phrase!("prompt-move")), Typing::Moves),
            Expects::Squares | Expects::Touch(_) => (Some(phrase!("prompt-square")), Typing::Moves),
            Expects::Option => (Some(phrase!("prompt-option")), Typing::Words),
        };
        if expects == Expects::Nothing {
            (view.buttons, view.commands) =
                (vec![Command::Continue], vec![Command::Hint, Command::Retry]);
        } else {
            view.buttons.extend(
                self.run
                    .accepts_claims()
                    .then_some(Command::Claim)
                    .into_iter()
                    .chain([Command::Hint]),
            );
            view.buttons
                .extend((expects == Expects::Writing).then_some(Command::Spellings));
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
            .reply
            .marks
            .clone()
            .and(&self.input.marks(self.run.game()));
        let marks = display::marks(&self.run, &answered);
        let takes_squares = matches!(
            self.expects(),
            Expects::Move | Expects::Squares | Expects::Touch(_)
        );
        BoardView {
            cursor: display::cursor(&self.run, &marks),
            marks,
            animation: self.reply.animation.clone(),
            interactive: takes_squares && !self.input.has_picker(),
            ..BoardView::new(self.run.board(), self.step().view)
        }
    }
}

/// The phrase, if any language has words for it.
fn said(phrase: &Option<Phrase>, cx: &Context) -> Option<Phrase> {
    phrase.clone().filter(|phrase| cx.text.has(phrase))
}
