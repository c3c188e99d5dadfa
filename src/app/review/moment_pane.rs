//! One mistake on the board: the learner tries to do better, and then watches what went wrong.

use std::task::Poll;

use crate::app::background::{Background, POLL};
use crate::app::bookmark::{AsText, MomentBookmark, MomentInput};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::feedback::{self, Feedback, numbered_move};
use crate::app::move_input::MoveInput;
use crate::app::view::{Action, Block, BoardView, Tone, Typing, View};
use crate::marks::{Animation, Mark, Marks};
use crate::notation::San;
use crate::rules::{Attempt, Game, Move};
use crate::tutor::coach::motif_name;
use crate::tutor::explain::{Tense, describe_move_in};
use crate::tutor::review::{Moment, TryVerdict};
use crate::tutor::{Explanation, Ruling, explain};

pub(in crate::app) struct MomentPane {
    moment: Moment,
    game: Game,
    stage: MomentStage,
    input: MoveInput,
    reply: Feedback,
    hints_given: u32,
    misses: u32,
    /// What `reply` answers.
    last_input: Option<MomentInput>,
    scene: u64,
}

enum MomentStage {
    Trying,
    /// This try is being searched.
    Judging(Move, Background<TryVerdict>),
    /// This better move stands on the board.
    Solved(Move),
    /// The mistake is played out.
    Explained,
}

/// What the learner has just done, for a caller that keeps count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum MomentEvent {
    Passed(Move),
    Wrong(Move),
    Hinted,
    GaveUp,
}

impl MomentPane {
    pub(in crate::app) fn new(moment: Moment, cx: &mut Context) -> MomentPane {
        let played = moment.played;
        MomentPane {
            game: Game::new(moment.before),
            moment,
            stage: MomentStage::Trying,
            input: MoveInput::default(),
            reply: Feedback {
                marks: Marks::default()
                    .path(played.from(), played.to())
                    .with(Mark::Forbidden, [played.to()]),
                ..Feedback::default()
            },
            hints_given: 0,
            misses: 0,
            last_input: None,
            scene: cx.fresh_number(),
        }
    }

    pub(in crate::app) fn bookmark(&self) -> MomentBookmark {
        MomentBookmark {
            last: self.last_input,
            is_judging: matches!(self.stage, MomentStage::Judging(..)),
            hints_given: self.hints_given,
            misses: self.misses,
        }
    }

    /// A try that was still being judged gives its event later, as it would have done.
    pub(in crate::app) fn reopen(
        moment: Moment,
        saved: &MomentBookmark,
        cx: &mut Context,
    ) -> MomentPane {
        let mut pane = MomentPane::new(moment, cx);
        match saved.last {
            Some(MomentInput::Try(AsText(attempt))) => match pane.referee(attempt, cx) {
                Some(mv) if saved.is_judging => pane.start_judging(mv),
                Some(mv) => {
                    pane.show_verdict(mv, pane.moment.judge(mv), cx);
                }
                None => {}
            },
            Some(MomentInput::Hint) => {
                pane.hints_given = saved.hints_given.saturating_sub(1);
                pane.hint(cx);
            }
            Some(MomentInput::Explain) => pane.explain(cx),
            None => {}
        }
        pane.hints_given = saved.hints_given;
        pane.misses = saved.misses;
        pane
    }

    pub(in crate::app) fn moment(&self) -> &Moment {
        &self.moment
    }

    /// The caller then offers the way on.
    pub(in crate::app) fn is_explained(&self) -> bool {
        matches!(self.stage, MomentStage::Explained)
    }

    pub(in crate::app) fn act(&mut self, action: Action, cx: &mut Context) -> Option<MomentEvent> {
        match (&self.stage, action) {
            (MomentStage::Judging(..), _) => return self.collect_verdict(cx),
            (MomentStage::Solved(_), Action::Command(Command::Continue)) => self.explain(cx),
            (MomentStage::Solved(_) | MomentStage::Explained, _) | (_, Action::Tick) => {}
            (MomentStage::Trying, Action::Command(Command::Hint)) => {
                self.hint(cx);
                return Some(MomentEvent::Hinted);
            }
            (MomentStage::Trying, Action::Command(Command::Reveal)) => {
                self.explain(cx);
                return Some(MomentEvent::GaveUp);
            }
            (MomentStage::Trying, action) => return self.take_input(&action, cx),
        }
        None
    }

    fn take_input(&mut self, action: &Action, cx: &mut Context) -> Option<MomentEvent> {
        let attempt = match action {
            Action::Line(line) => self.input.read(line, &self.game, &cx.text),
            _ => Ok(self.input.act(action, &self.game)),
        };
        if self.input.selected().is_some() {
            // The last marks would hide where the selected piece can go.
            self.reply.marks = Marks::default();
        }
        match attempt {
            Ok(attempt) => self.judge(attempt?, cx),
            Err(unclear) => {
                self.reply.tell(None, *unclear, cx);
                None
            }
        }
    }

    fn judge(&mut self, attempt: Attempt, cx: &mut Context) -> Option<MomentEvent> {
        let mv = self.referee(attempt, cx)?;
        self.start_judging(mv);
        self.collect_verdict(cx)
    }

    /// Explains an illegal try.
    fn referee(&mut self, attempt: Attempt, cx: &mut Context) -> Option<Move> {
        self.last_input = Some(MomentInput::Try(AsText(attempt)));
        match self.game.referee(attempt) {
            Ok(mv) => Some(mv),
            Err(illegal) => {
                self.misses = self.misses.saturating_add(1);
                let headline = feedback::headline(Ruling::Illegal);
                self.reply.tell(headline, explain::illegal(&illegal), cx);
                None
            }
        }
    }

    fn start_judging(&mut self, mv: Move) {
        let moment = self.moment.clone();
        let verdict = Background::start(std::iter::once_with(move || moment.judge(mv)));
        self.stage = MomentStage::Judging(mv, verdict);
    }

    fn collect_verdict(&mut self, cx: &mut Context) -> Option<MomentEvent> {
        let MomentStage::Judging(mv, search) = &self.stage else {
            return None;
        };
        let mv = *mv;
        let Poll::Ready(verdict) = search.wait(cx) else {
            return None;
        };
        self.stage = MomentStage::Trying;
        Some(self.show_verdict(mv, verdict?, cx))
    }

    fn show_verdict(&mut self, mv: Move, verdict: TryVerdict, cx: &mut Context) -> MomentEvent {
        let before = &self.moment.before;
        let san = San::of(before, mv);
        let praise = match verdict {
            TryVerdict::Good => phrase!("review-better", played = san),
            TryVerdict::Safe => phrase!(
                "review-safe",
                played = san,
                best = San::of(before, self.moment.finding.mistake.better)
            ),
            TryVerdict::Wrong(why) => {
                self.reply
                    .tell(feedback::headline(Ruling::Missed), *why, cx);
                self.misses = self.misses.saturating_add(1);
                return MomentEvent::Wrong(mv);
            }
        };
        let praise = Explanation::from(praise).playing(before, &[mv]);
        self.reply
            .tell(feedback::headline(Ruling::Passed), praise, cx);
        self.stage = MomentStage::Solved(mv);
        MomentEvent::Passed(mv)
    }

    fn hint(&mut self, cx: &mut Context) {
        let mut hints = self.moment.hints();
        let hint = hints.swap_remove((self.hints_given as usize).min(hints.len() - 1));
        self.hints_given = self.hints_given.saturating_add(1);
        self.last_input = Some(MomentInput::Hint);
        self.input.clear();
        self.reply.tell(feedback::hint_headline(), hint, cx);
    }

    fn explain(&mut self, cx: &mut Context) {
        let heading = Block::new(Tone::Heading, motif_name(self.moment.motif()));
        let mut explanation = self.moment.explanation();
        if !cx.front_end.draws_board {
            // The first sentence gives the move's notation, and its words are about to follow.
            let Moment { before, played, .. } = &self.moment;
            explanation
                .lines
                .splice(..1, describe_move_in(Tense::Past, before, *played));
        }
        // The words have told a single move already.
        if !cx.front_end.draws_board && explanation.animation.moves.len() == 1 {
            explanation.animation = Animation::default();
        }
        self.reply.tell(Some(heading), explanation, cx);
        self.input.clear();
        self.stage = MomentStage::Explained;
        self.last_input = Some(MomentInput::Explain);
    }

    /// The caller adds the title and the place.
    pub(in crate::app) fn view(&self, cx: &Context) -> View {
        let side = self.moment.before.turn();
        let shown = match self.stage {
            MomentStage::Solved(mv) => self.game.after(&[mv]),
            _ => self.game.clone(),
        };
        let mut board = BoardView::new(*shown.position().board(), side);
        board.marks = feedback::game_marks(&shown)
            .and(&self.reply.marks)
            .and(&self.input.marks(&self.game));
        board.animation = self.reply.animation.clone();
        board.cursor = Some(self.moment.played.from());
        let mut view = View {
            scene: self.scene,
            feedback: self.input.question_or(&self.reply.blocks),
            ..View::default()
        };
        match self.stage {
            MomentStage::Trying => {
                board.interactive = !self.input.has_picker();
                self.add_task(&mut view);
            }
            MomentStage::Judging(..) => {
                self.add_task(&mut view);
                view.feedback.clear();
                view.wake = Some(POLL);
                view.busy = true;
                view.refuses_answers = true;
            }
            MomentStage::Solved(_) => {
                view.buttons = vec![Command::Continue];
                view.solved = true;
            }
            // Above the caller's choices, which would otherwise come first.
            MomentStage::Explained if cx.front_end.redraws => {
                view.body = std::mem::take(&mut view.feedback)
            }
            MomentStage::Explained => {}
        }
        view.board = Some(board);
        view
    }

    fn add_task(&self, view: &mut View) {
        let Moment { before, played, .. } = &self.moment;
        let told = phrase!("review-played", played = numbered_move(before, *played));
        let goal = phrase!("review-goal", missed = self.moment.is_missed_win());
        view.body = vec![Block::new(Tone::Plain, told)];
        view.status = vec![feedback::turn(before.turn()), Block::new(Tone::Goal, goal)];
        view.items = self.input.items(&self.game);
        view.prompt = Some(phrase!("prompt-move"));
        view.typing = Typing::Moves;
        view.misses = self.misses;
        view.buttons = vec![Command::Hint, Command::Reveal];
    }
}
