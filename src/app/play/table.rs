//! The screen of a game in progress.

use std::task::Poll;
use std::time::{Duration, Instant};

use super::contest::GameSession;
use super::terms::GameOptions;
use super::{commentary, export, panel, saved};
use crate::analysis::opponent::{self, LEVELS};
use crate::app::background::{Background, POLL};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::feedback::{self, Reply};
use crate::app::look::Motion;
use crate::app::move_input::MoveInput;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, BoardView, Tone, Typing, View};
use crate::app::{dialogs, ledger};
use crate::marks::Marks;
use crate::progress::{self, AttemptOutcome};
use crate::rules::{Attempt, Move, Position};
use crate::tutor::coach::{self, Ending};
use crate::tutor::{Answer, Explanation, Ruling, explain};

/// The opponent lets the learner's piece land before it moves its own.
const COURTESY: Duration = Duration::from_millis(300);
/// A running clock is ticked every second, so after a longer gap the game was out of sight, and the clock stood.
const LONGEST_TICK: Duration = Duration::from_secs(2);

/// Opens the choice of the next game. It is passed in, because that choice opens a table in its turn.
type NextGame = fn(GameOptions, &mut Context) -> Box<dyn Screen>;

pub(super) struct GameScreen {
    contest: GameSession,
    next_game: NextGame,
    input: MoveInput,
    /// The move that the coach has warned of.
    doubted: Option<Move>,
    /// The move of the last hint, in its position. The coach does not warn of its own advice.
    advised: Option<(Position, Move)>,
    /// At work on the opponent's move, or on a person's turn on a hint. It is not heard before the instant.
    thinker: Option<(Background<Move>, Instant)>,
    /// What the learner did before the opponent had moved.
    early: Vec<Action>,
    /// Whether this is the game that the profile keeps. A new one takes that place with the learner's first move.
    is_kept: bool,
    last_tick: Instant,
    reply: Reply,
}

impl GameScreen {
    pub(super) fn start(
        contest: GameSession,
        next_game: NextGame,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        let opening = commentary::opening(&contest, saved::load(cx).is_some());
        GameScreen::open(contest, next_game, opening, false, cx)
    }

    pub(super) fn resume(
        contest: GameSession,
        next_game: NextGame,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        let opening =
            Explanation::from(phrase!("play-resumed")).then(commentary::opening(&contest, false));
        GameScreen::open(contest, next_game, opening, true, cx)
    }

    fn open(
        contest: GameSession,
        next_game: NextGame,
        opening: Explanation,
        is_kept: bool,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        let mut table = GameScreen {
            contest,
            next_game,
            input: MoveInput::default(),
            doubted: None,
            advised: None,
            thinker: None,
            early: Vec::new(),
            is_kept,
            last_tick: cx.now.instant,
            reply: Reply::new(None, opening, cx),
        };
        table.prompt_opponent(cx);
        Box::new(table)
    }

    fn prompt_opponent(&mut self, cx: &Context) {
        let contest = &self.contest;
        let level = contest
            .terms
            .level
            .filter(|_| contest.ending.is_none() && !contest.is_open());
        let pause = if cx.plain || cx.preferences.look.motion == Motion::Off {
            Duration::ZERO
        } else {
            COURTESY
        };
        self.thinker = level.map(|level| (think(contest, level), cx.now.instant + pause));
    }

    fn run_clock(&mut self, cx: &Context) {
        let gap = cx
            .now
            .instant
            .saturating_duration_since(std::mem::replace(&mut self.last_tick, cx.now.instant));
        if cx.plain || gap <= LONGEST_TICK {
            self.contest.spend(gap);
        }
    }

    fn hear_thinker(&mut self, cx: &mut Context) {
        let ready = self
            .thinker
            .as_ref()
            .filter(|(_, from)| cx.now.instant >= *from && self.contest.ending.is_none());
        let Some(Poll::Ready(found)) = ready.map(|(thinker, _)| thinker.poll()) else {
            return;
        };
        self.thinker = None;
        let Some(mv) = found else { return };
        if self.contest.is_open() {
            self.advised = Some((*self.contest.game.position(), mv));
            let hint = commentary::hint(self.contest.game.position(), mv);
            return self.reply.tell(feedback::hint_headline(), hint, cx);
        }
        self.contest.let_opponent_claim();
        if self.contest.ending.is_none() {
            // What was said of the learner's move has been on the screen for only a moment.
            let said = if cx.plain {
                Vec::new()
            } else {
                std::mem::take(&mut self.reply.blocks)
            };
            self.play(mv, cx);
            self.reply.blocks.splice(..0, said);
        }
        for action in std::mem::take(&mut self.early) {
            self.take_input(action, cx);
        }
    }

    fn take_input(&mut self, action: Action, cx: &mut Context) {
        if self.contest.ending.is_some() {
            return self.reply.tell(None, phrase!("play-over").into(), cx);
        }
        if !self.contest.is_open() {
            return self.early.push(action);
        }
        let game = &self.contest.game;
        let attempt = match &action {
            Action::Line(line) => self.input.read(line, game, cx.text.letters()),
            _ => Ok(self.input.act(&action, game)),
        };
        if let Some(square) = self.input.selected() {
            self.contest.touch(square);
            self.reply.marks = Marks::default();
        }
        match attempt {
            Ok(Some(attempt)) => self.judge(attempt, cx),
            Ok(None) => {}
            Err(unclear) => self.reply.tell(None, *unclear, cx),
        }
    }

    fn judge(&mut self, attempt: Attempt, cx: &mut Context) {
        let (doubted, duty) = (self.doubted.take(), self.contest.duty());
        let (game, terms) = (&self.contest.game, &self.contest.terms);
        let (reason, refusal) = match game.referee(attempt) {
            Ok(mv) if duty.allows(mv) => {
                let is_meant = doubted == Some(mv) || self.advised == Some((*game.position(), mv));
                let is_final = is_meant || terms.quiet || terms.club || self.contest.is_claiming;
                let Some(warning) = (!is_final).then(|| coach::warning(game, mv)).flatten() else {
                    return self.play(mv, cx);
                };
                self.doubted = Some(mv);
                let headline = Block::new(Tone::Warning, phrase!("coach-careful"));
                return self.reply.tell(
                    Some(headline),
                    warning.then(phrase!("coach-how-to-insist")),
                    cx,
                );
            }
            Ok(_) => {
                // The panel already says what must be done, and only a listener needs it again.
                let mut refusal = explain::obligation(game.position(), duty);
                refusal.lines.retain(|_| cx.plain);
                ("touch-move", refusal)
            }
            Err(illegal) => {
                self.contest.touch_in_vain(attempt, &illegal);
                (illegal.reason().id(), explain::illegal(&illegal))
            }
        };
        record(attempt, reason, cx);
        self.reply
            .tell(feedback::headline(Ruling::Illegal), refusal, cx);
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.is_kept |= self.contest.is_open();
        let wrong_claim = self.contest.play(mv);
        let said = commentary::after_move(&self.contest, cx.plain);
        self.reply
            .tell(None, said.then(wrong_claim.unwrap_or_default()), cx);
        self.input.clear();
        self.prompt_opponent(cx);
    }

    fn obey(&mut self, command: Command, cx: &mut Context) -> Flow {
        let (contest, doubted) = (&mut self.contest, self.doubted.take());
        let answer: Option<Explanation> = match command {
            Command::Leave => return Flow::Close,
            Command::NewGame => return Flow::Replace((self.next_game)(contest.terms, cx)),
            Command::Save if contest.game.start().board().has_both_kings() => {
                return Flow::Open(export::open(contest, cx));
            }
            Command::Save => Some(phrase!("pgn-save-needs-kings").into()),
            Command::Sheet => match feedback::scoresheet(&contest.game, usize::MAX) {
                None => Some(phrase!("play-no-moves").into()),
                Some(sheet) if cx.plain => {
                    self.reply.blocks = vec![sheet];
                    return Flow::Stay;
                }
                Some(sheet) => {
                    return Flow::Open(dialogs::page(phrase!("play-sheet-title"), vec![sheet]));
                }
            },
            Command::Undo => Some(self.take_back(cx)),
            // The flag may have fallen since the command was offered.
            _ if contest.ending.is_some() => Some(phrase!("play-over").into()),
            Command::Anyway => {
                doubted.into_iter().for_each(|mv| self.play(mv, cx));
                return Flow::Stay;
            }
            Command::Hint if contest.terms.club => Some(phrase!("play-hint-club").into()),
            Command::Hint if contest.is_open() => {
                self.thinker = Some((think(contest, LEVELS), cx.now.instant));
                None
            }
            Command::Claim => contest.claim(),
            Command::Offer => contest.offer_draw(),
            Command::Accept => {
                contest.ending = Some(Ending::Agreed);
                None
            }
            Command::Decline => contest
                .offer
                .take()
                .map(|side| phrase!("play-offer-declined", side = !side).into()),
            Command::Resign => {
                contest.resign();
                None
            }
            Command::Quiet | Command::Coach => {
                contest.terms.quiet = command == Command::Quiet;
                Some(phrase!("coach-voice", quiet = command == Command::Quiet).into())
            }
            _ => None,
        };
        // An open picker would hide the answer.
        self.input.clear();
        self.reply.tell(None, answer.unwrap_or_default(), cx);
        Flow::Stay
    }

    fn take_back(&mut self, cx: &Context) -> Explanation {
        let before = self.contest.game.clone();
        let undone = match self.contest.take_back() {
            Ok(count) => &before.plies()[before.plies().len() - count..],
            Err(refusal) => return *refusal,
        };
        self.early.clear();
        self.reply.animation = None;
        self.prompt_opponent(cx);
        if undone.is_empty() {
            phrase!("play-reopened")
        } else {
            feedback::taken_back(undone)
        }
        .into()
    }

    fn board_view(&self) -> BoardView {
        let mut board = panel::board(&self.contest);
        board.marks = board
            .marks
            .and(&self.reply.marks)
            .and(&self.input.marks(&self.contest.game));
        board.interactive &= !self.input.has_picker();
        BoardView {
            animation: self.reply.animation.clone(),
            ..board
        }
    }
}

fn think(contest: &GameSession, level: u8) -> Background<Move> {
    let (game, seed) = (contest.game.clone(), contest.terms.seed);
    Background::start(std::iter::once_with(move || opponent::choose(&game, level, seed)).flatten())
}

/// An illegal try brings its rule forward in the practice schedule.
fn record(attempt: Attempt, reason: &str, cx: &Context) {
    let attempt = progress::StepAttempt {
        at: cx.now.time,
        lesson: ledger::PLAY.into(),
        step: "game".into(),
        outcome: AttemptOutcome::Wrong,
        answer: Answer::Move(attempt).line(),
        reason: Some(reason.into()),
        cards: vec![reason.into()],
    };
    cx.store.record(cx.profile.id, &attempt);
}

impl Screen for GameScreen {
    fn view(&self, cx: &Context) -> View {
        let contest = &self.contest;
        let (mut buttons, commands) = panel::commands(contest);
        buttons.splice(..0, self.doubted.map(|_| Command::Anyway));
        let clock = contest.clock.filter(|_| contest.ending.is_none());
        View {
            title: Some(panel::title(contest)),
            board: Some(self.board_view()),
            status: if self.input.has_picker() {
                Vec::new()
            } else {
                panel::status(contest, cx.plain)
            },
            feedback: self.input.question_or(&self.reply.blocks),
            items: self.input.items(&contest.game),
            prompt: contest.ending.is_none().then(|| phrase!("prompt-move")),
            typing: Typing::Moves,
            buttons,
            commands,
            wake: self
                .thinker
                .as_ref()
                .map(|_| POLL)
                .or(clock.map(|clock| clock.next_tick(contest.turn()))),
            busy: self.thinker.is_some(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        // All that is saved, except the clock.
        let stage = |it: &GameSession| {
            (
                it.game.plies().len(),
                it.ending,
                it.terms,
                it.touched.len(),
                it.offer,
                it.is_claiming,
            )
        };
        let (before, is_tick) = (stage(&self.contest), action == Action::Tick);
        self.run_clock(cx);
        let mut flow = Flow::Stay;
        match action {
            Action::Tick => self.hear_thinker(cx),
            Action::Command(command) => flow = self.obey(command, cx),
            input => self.take_input(input, cx),
        }
        if self.contest.ending.is_some() {
            (self.thinker, self.doubted) = (None, None);
            self.input.clear();
        }
        if self.is_kept
            && (before != stage(&self.contest) || !is_tick && self.contest.clock.is_some())
        {
            saved::keep(&self.contest, cx);
        }
        flow
    }
}
