//! One step on the board, with its prompt, hints and verdicts. Lessons and drills are rows of these.

use super::command::{Command, Key};
use super::context::Context;
use super::feedback;
use super::move_input::MoveInput;
use super::scenery::scenery;
use super::view::{Action, Block, BoardView, Item, Tone, Typing, View};
use crate::lesson::{Overlay, Step, Task};
use crate::marks::{Film, Mark, Marks};
use crate::notation::{San, read_move};
use crate::phrase::Phrase;
use crate::progress::{self, Outcome};
use crate::rules::{Attempt, Game, Role};
use crate::tutor::{Answer, Expects, Explanation, Ruling, Run, Verdict, cards, explain};

const SHEET_ROWS: usize = 5;
/// Lets a `write` step be answered by mouse or arrows.
const SPELLINGS: Command = Command::new("command-choose").on(Key::Function(9));

pub(super) struct TaskPane {
    run: Run,
    /// The lesson under which attempts are stored.
    ledger: String,
    scene: u64,
    input: MoveInput,
    feedback: Vec<Block>,
    marks: Marks,
    film: Option<(u64, Film)>,
    tries: Tries,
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
        let mut input = MoveInput::default();
        input.insists = matches!(step.task, Task::Try(_));
        let (run, scene) = (Run::new(step), cx.fresh_number());
        let film = Some((scene, run.opening())).filter(|(_, film)| !film.moves.is_empty());
        let (ledger, feedback, marks) = (ledger.into(), Vec::new(), Marks::default());
        TaskPane {
            run,
            ledger,
            scene,
            input,
            feedback,
            marks,
            film,
            tries: Tries::Unlimited,
            stumbled: false,
            lists_spellings: false,
        }
    }

    pub(super) fn with_one_try(self) -> TaskPane {
        TaskPane { tries: Tries::One, ..self }
    }

    /// Passed with no mistake and no hint.
    pub(super) fn is_clean(&self) -> bool {
        self.is_passed() && !self.stumbled
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_passed() || self.tries == Tries::Spent
    }

    fn expects(&self) -> Expects {
        if self.is_over() { Expects::Nothing } else { self.run.expects() }
    }

    pub(super) fn step(&self) -> &Step {
        self.run.step()
    }

    pub(super) fn is_passed(&self) -> bool {
        self.run.is_passed()
    }

    /// Stores what became of the step, other than an answer.
    pub(super) fn record(&self, outcome: Outcome, cx: &Context) {
        self.store(outcome, String::new(), None, cx);
    }

    fn store(&self, outcome: Outcome, answer: String, verdict: Option<&Verdict>, cx: &Context) {
        let attempt = progress::Attempt {
            at: cx.now.time,
            lesson: self.ledger.clone(),
            step: self.step().id.clone(),
            outcome,
            answer,
            reason: verdict.filter(|verdict| verdict.is_wrong()).and_then(|verdict| verdict.reason).map(Into::into),
            cards: verdict.map(|verdict| cards::of(self.step(), verdict)).unwrap_or_default(),
        };
        cx.store.record(cx.profile.id, &attempt);
    }

    /// The verdict, if the action was an answer. It is stored before it can be shown.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Option<Verdict> {
        let before = self.run.game().clone();
        let (verdict, answer) = match (&action, self.expects()) {
            (Action::Tick, _) => return None,
            _ if self.tries == Tries::Spent => return None,
            (Action::Command(Command::HINT), _) => {
                self.hint(cx);
                return None;
            }
            (Action::Command(Command::RETRY), _) => {
                *self = TaskPane { stumbled: self.stumbled, ..TaskPane::new(self.step().clone(), &self.ledger, cx) };
                return None;
            }
            (Action::Command(SPELLINGS), _) => {
                self.lists_spellings ^= true;
                return None;
            }
            (&Action::Choose(index), Expects::Writing) => {
                let letters = cx.text.letters();
                self.judge(Answer::Writing(self.run.spellings().get(index)?.write(letters), letters))
            }
            (Action::Command(Command::CLAIM), _) => self.judge(Answer::Claim),
            (Action::Line(line), _) => self.judge_line(line.trim(), cx),
            (&Action::Choose(index), Expects::Option) => self.judge(Answer::Option(index)),
            (&Action::Square(square), Expects::Squares | Expects::Touch(_)) => self.judge(Answer::Square(square)),
            (_, Expects::Move) => {
                let attempt = self.input.act(&action, &before);
                if attempt.is_none() && self.input.selected().is_some() {
                    self.marks = Marks::default();
                }
                self.judge(Answer::Move(self.as_asked(attempt?)))
            }
            _ => return None,
        };
        match verdict.ruling {
            Ruling::Passed => self.store(Outcome::Passed, answer, Some(&verdict), cx),
            Ruling::Illegal | Ruling::Missed => self.store(Outcome::Wrong, answer, Some(&verdict), cx),
            Ruling::Onward | Ruling::Unclear => {}
        }
        self.present(&verdict, &before, &action, cx);
        self.stumbled |= verdict.is_wrong();
        if self.stumbled && self.tries == Tries::One {
            self.tries = Tries::Spent;
            let right = self.right_answer().map(|answer| phrase!("exam-right-answer", answer = answer));
            self.feedback.extend(right.map(|right| Block::new(Tone::Plain, right)));
        }
        Some(verdict)
    }

    fn right_answer(&self) -> Option<Phrase> {
        let position = self.run.game().position();
        match (self.run.solve().ok()??, &self.step().task) {
            (Answer::Option(index), _) => self.run.options().into_iter().nth(index),
            (Answer::Move(attempt), _) => explain::requested(position, attempt).lines.into_iter().next(),
            (Answer::Writing(..), Task::Write(moves)) => Some(Phrase::verbatim(San::of(position, *moves.first()?))),
            _ => None,
        }
    }

    /// A click cannot name a forbidden new piece, so the move that a `try` step asks for gets its own.
    fn as_asked(&self, attempt: Attempt) -> Attempt {
        match self.step().task {
            Task::Try(asked @ Attempt::Step { from, to, .. })
                if attempt == (Attempt::Step { from, to, promotion: None }) =>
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
        match read_move(game, line, cx.text.letters()).ok().filter(|_| self.run.expects() == Expects::Move) {
            _ if line.is_empty() => (Verdict::new(Ruling::Unclear, self.run.how_to_answer()), String::new()),
            Some(attempt) if !self.input.insists && self.input.asks_for_piece(attempt, game) => {
                (Verdict::new(Ruling::Unclear, phrase!("promotion-question")), String::new())
            }
            Some(attempt @ (Attempt::Step { .. } | Attempt::Castle(_))) => self.judge(Answer::Move(attempt)),
            _ => (self.run.answer_line(line, cx.text.letters()), line.chars().take(80).collect()),
        }
    }

    fn present(&mut self, verdict: &Verdict, before: &Game, action: &Action, cx: &mut Context) {
        let mut film = verdict.explanation.film.clone();
        // A dragged piece has been seen to move, and a written move was shown before it was written.
        let is_seen = matches!(action, Action::Drag { .. }) || matches!(self.step().task, Task::Write(_));
        if let Some(&own) = self.run.game().plies().get(before.plies().len()).filter(|_| !is_seen) {
            film.moves.insert(0, own);
        }
        if !film.moves.is_empty() {
            self.film = Some((cx.fresh_number(), film));
        }
        self.feedback = feedback::of_verdict(verdict);
        self.marks = verdict.explanation.marks.clone();
        if verdict.ruling == Ruling::Passed {
            if matches!(self.step().task, Task::Try(_)) {
                self.feedback[0] = Block::new(Tone::Good, phrase!("verdict-tried"));
            }
            self.feedback.extend(said(&self.step().done, cx).map(|done| Block::new(Tone::Plain, done)));
        }
    }

    fn hint(&mut self, cx: &Context) {
        let hint: Explanation = match self.run.expects() {
            Expects::Nothing => self.run.how_to_answer().into(),
            _ => {
                self.record(Outcome::Hinted, cx);
                self.stumbled = true;
                self.run.hint(said(&self.step().hint, cx).is_some())
            }
        };
        self.input.clear();
        self.feedback = feedback::blocks(Some(Block::new(Tone::Hint, phrase!("verdict-hint"))), &hint);
        self.marks = hint.marks;
    }

    /// The caller adds the title, the place and its own commands.
    pub(super) fn view(&self, cx: &Context) -> View {
        let (expects, game) = (self.expects(), self.run.game());
        let picker = self.input.items(game);
        let options = match expects {
            Expects::Option => self.run.options(),
            Expects::Writing if self.lists_spellings => {
                self.run.spellings().into_iter().map(Phrase::verbatim).collect()
            }
            _ => Vec::new(),
        };
        let mut view = View {
            scene: self.scene,
            board: Some(self.board_view(picker.is_empty())),
            body: said(&self.step().say, cx).map(|say| Block::new(Tone::Plain, say)).into_iter().collect(),
            status: self.status(),
            feedback: if picker.is_empty() {
                self.feedback.clone()
            } else {
                vec![Block::new(Tone::Goal, phrase!("promotion-question"))]
            },
            items: picker.into_iter().chain(options.into_iter().map(Item::new)).collect(),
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
            (view.buttons, view.commands) = (vec![Command::CONTINUE], vec![Command::HINT, Command::RETRY]);
        } else {
            view.buttons.extend(self.run.accepts_claims().then_some(Command::CLAIM).into_iter().chain([Command::HINT]));
            view.buttons.extend((expects == Expects::Writing).then_some(SPELLINGS));
            view.commands.push(Command::RETRY);
        }
        if self.tries != Tries::Unlimited {
            view.buttons.retain(|&button| button != Command::HINT);
            view.commands.clear();
        }
        view
    }

    fn status(&self) -> Vec<Block> {
        let (step, game) = (self.step(), self.run.game());
        let shows = |overlay: Overlay| step.scenery.overlays.contains(&overlay);
        let has_turn = match step.task {
            Task::Status(_) | Task::Legal(_) => !self.is_passed(),
            Task::Show | Task::Choice(_) => {
                (game.position().is_check() || shows(Overlay::Counts)) && game.position().count_moves() > 0
            }
            _ => matches!(self.run.expects(), Expects::Move | Expects::Touch(_)),
        };
        let counts = shows(Overlay::Counts) || matches!(step.task, Task::Claim { .. });
        [
            has_turn.then(|| feedback::turn(game.position().turn())),
            shows(Overlay::Sheet).then(|| feedback::scoresheet(game, SHEET_ROWS)).flatten(),
            counts.then(|| Block::Text(Tone::Plain, explain::counts(game).into())),
            Some(self.run.goal()).filter(|goal| !goal.is_empty()).map(|goal| Block::Text(Tone::Goal, goal)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn board_view(&self, is_free: bool) -> BoardView {
        let (step, game, board) = (self.step(), self.run.game(), self.run.board());
        let mut marks = self.run.marks().and(&self.marks).and(&self.input.marks(game));
        if board == *game.position().board() {
            marks = marks.and(&feedback::game_marks(game));
            if matches!(step.task, Task::Status(_) | Task::Legal(_)) && !self.is_passed() {
                // Whether the king is in check is, or decides, the question.
                marks
                    .squares
                    .retain(|&(square, mark)| mark != Mark::Check || self.marks.squares.contains(&(square, mark)));
            }
        }
        if self.run.is_at_start() {
            marks = marks.and(&scenery(step));
        }
        let own_piece = board
            .side(game.position().turn())
            .iter()
            .max_by_key(|&square| board.role_at(square).filter(|&role| role != Role::King));
        let cursor =
            marks.arrows.first().map(|arrow| arrow.from).or(own_piece).filter(|_| self.run.expects() == Expects::Move);
        let interactive = is_free && matches!(self.expects(), Expects::Move | Expects::Squares | Expects::Touch(_));
        BoardView { marks, film: self.film.clone(), interactive, cursor, ..BoardView::new(board, step.view) }
    }
}

/// The phrase, if any language has words for it.
fn said(phrase: &Option<Phrase>, cx: &Context) -> Option<Phrase> {
    phrase.clone().filter(|phrase| cx.text.has(phrase))
}
