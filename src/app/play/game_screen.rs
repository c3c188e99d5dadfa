//! The screen of a game in progress.

use std::task::Poll;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::coaching::Coaching;
use super::levels::{self, Wins};
use super::move_search::{MoveSearch, SearchResult};
use super::options::GameOptions;
use super::record::GameRecord;
use super::saved::{SavedState, UnfinishedGame};
use super::session::GameSession;
use super::{commentary, panel, resume, save_pgn, saved};
use crate::app::background::POLL;
use crate::app::bookmark::{Bookmark, GameBookmark, GamePlace};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::feedback::{self, Feedback};
use crate::app::look::Motion;
use crate::app::move_input::MoveInput;
use crate::app::move_list::legal_move;
use crate::app::next_activity::GAME_TO_REVIEW;
use crate::app::review::GameToReview;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, BoardView, Tone, Typing, View};
use crate::app::{activity, dialogs, review};
use crate::marks::Marks;
use crate::progress::{self, AttemptOutcome, StoredGame, Time};
use crate::rules::{Attempt, Move};
use crate::tutor::coach::{self, Advice, CoachComment};
use crate::tutor::{Answer, Explanation, Ruling, explain};

/// The opponent lets the learner's piece land before it moves its own.
const OPPONENT_PAUSE: Duration = Duration::from_millis(300);
/// A running clock ticks every second. A longer gap means that another screen covered the game,
/// and that time is not counted.
const LONGEST_TICK: Duration = Duration::from_secs(2);

/// Of the clicks and lines that come while the coach or the opponent thinks, so many are kept.
const MOST_EARLY_INPUTS: usize = 16;

/// Opens the choice of the next game, given the options to offer and any game that it will replace.
/// It is passed in, because the lobby imports this file.
type NextGame = fn(GameOptions, Option<StoredGame>, &mut Context) -> Box<dyn Screen>;

pub(super) struct GameScreen {
    session: GameSession,
    next_game: NextGame,
    input: MoveInput,
    coaching: Coaching,
    search: Option<MoveSearch>,
    /// What the learner did while the coach or the opponent was thinking.
    early_input: Vec<Action>,
    /// What the next save replaces: this game's last copy, or the game that was left for this one.
    stored: Option<StoredGame>,
    is_resumed: bool,
    /// A person has moved on this screen. A new game is not saved before that.
    has_moved: bool,
    /// Counted when the learner wins a game that counts towards the next level.
    wins: Option<Wins>,
    last_tick: Instant,
    reply: Feedback,
}

impl GameScreen {
    /// `replaces` is an unfinished game that is given up with the first move of this one.
    pub(super) fn start(
        session: GameSession,
        replaces: Option<StoredGame>,
        next_game: NextGame,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        let introduction = commentary::introduction(&session, replaces.is_some());
        let mut screen = GameScreen::new(session, next_game, introduction, cx);
        screen.stored = replaces;
        Box::new(screen)
    }

    pub(super) fn resume(
        game: UnfinishedGame,
        next_game: NextGame,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        let introduction = Explanation::from(phrase!("play-resumed"))
            .then(commentary::introduction(&game.session, false));
        let mut screen = GameScreen::new(game.session, next_game, introduction, cx);
        screen.stored = Some(game.stored);
        screen.is_resumed = true;
        Box::new(screen)
    }

    pub(super) fn reopen(
        bookmark: &GameBookmark,
        next_game: NextGame,
        cx: &mut Context,
    ) -> Option<Box<dyn Screen>> {
        let (session, stored) = resume::find_game(bookmark, cx)?;
        let introduction = match bookmark.place {
            _ if session.ending.is_some() => Explanation::default(),
            GamePlace::New { .. } => commentary::introduction(&session, stored.is_some()),
            _ => Explanation::from(phrase!("play-resumed"))
                .then(commentary::introduction(&session, false)),
        };
        let mut screen = GameScreen::new(session, next_game, introduction, cx);
        if let Some(StoredGame::Finished(game)) = &stored
            && levels::is_fair_win(game)
        {
            screen.wins = Some(Wins::of_profile(cx));
        }
        screen.stored = stored;
        screen.is_resumed = bookmark.is_resumed;
        screen.has_moved = bookmark.has_moved;
        screen.coaching.offers_take_back = bookmark.offers_take_back;
        if screen.session.awaits_person() {
            screen.resume_coach(bookmark, cx);
        }
        Some(Box::new(screen))
    }

    /// A move that waited for the coach goes on waiting, and one that it warned of is not played.
    fn resume_coach(&mut self, bookmark: &GameBookmark, cx: &mut Context) {
        let position = *self.session.game.position();
        let legal = |uci: &Option<String>| legal_move(&position, uci.as_ref()?);
        if let Some(mv) = legal(&bookmark.waiting_move) {
            self.start_advice_search(mv);
        } else if let Some(mv) = legal(&bookmark.warned_move) {
            let options = self.coaching.options(&self.session, mv);
            let advice = coach::advise(&self.session.game, mv, options);
            if matches!(advice.comment, Some(CoachComment::Warning(_))) {
                self.warn_or_play(mv, advice, cx);
            }
        }
    }

    fn place_in_store(&self) -> GamePlace {
        match &self.stored {
            Some(StoredGame::Finished(stored)) => GamePlace::Finished {
                game: saved::write(&self.session),
                id: stored.id,
            },
            _ if self.is_resumed || self.has_moved => GamePlace::Unfinished {
                seed: self.session.options.seed,
            },
            replaces => {
                let mut session = self.session.clone();
                // A running clock would change the bookmark every second.
                if session.ending.is_none()
                    && let Some(clock) = &mut session.clock
                {
                    let running = self.session.turn() as usize;
                    clock.left[running] = Clock::new(clock.control).left[running];
                }
                GamePlace::New {
                    game: saved::write(&session),
                    replaces: saved::text_of(replaces.as_ref()),
                }
            }
        }
    }

    fn new(
        session: GameSession,
        next_game: NextGame,
        introduction: Explanation,
        cx: &mut Context,
    ) -> GameScreen {
        let mut screen = GameScreen {
            session,
            next_game,
            input: MoveInput::default(),
            coaching: Coaching::new(cx),
            search: None,
            early_input: Vec::new(),
            stored: None,
            is_resumed: false,
            has_moved: false,
            wins: None,
            last_tick: cx.now.instant,
            reply: Feedback::new(None, introduction, cx),
        };
        screen.start_opponent_search(cx);
        screen
    }

    fn save(&mut self, cx: &Context) {
        if !self.is_resumed && !self.has_moved {
            return;
        }
        let stored = saved::save(&self.session, self.stored.as_ref(), cx);
        self.wins = match &stored {
            StoredGame::Finished(game) if levels::is_fair_win(game) => Some(Wins::of_profile(cx)),
            _ => None,
        };
        match (&self.stored, &stored) {
            (_, StoredGame::Finished(game)) if game.mini.is_none() => {
                cx.remember(GAME_TO_REVIEW, Some(&game.at.to_string()));
            }
            (Some(StoredGame::Unfinished(_)), _) => {}
            // Another game has begun, or this one's end was taken back.
            _ => cx.remember(GAME_TO_REVIEW, None),
        }
        self.stored = Some(stored);
    }

    fn to_review(&self, cx: &Context) -> GameToReview {
        let mut record = GameRecord::of(&self.session, cx.now.time);
        // The same time as in the list of games, so that its mistakes are counted only once.
        if let Some(StoredGame::Finished(stored)) = &self.stored {
            record.at = Time(stored.at);
        }
        record.to_review()
    }

    /// Opens the choice of the next game, at the next level if the learner has just earned it.
    fn leave_for_new_game(&mut self, cx: &mut Context) -> Flow {
        let mut options = self.session.options;
        if let Some(level) = &mut options.level
            && let Some(wins) = &self.wins
        {
            *level = wins.suggested_level().max(*level);
        }
        let mut replaces = None;
        // A game that was only looked at may be open in another tutor, so it is not given up.
        if self.session.ending.is_none() && (self.has_moved || !self.is_resumed) {
            self.save(cx);
            replaces = self.stored.clone();
        }
        Flow::Replace((self.next_game)(options, replaces, cx))
    }

    /// Drops any search that is under way, and starts the opponent's if it is to move.
    fn start_opponent_search(&mut self, cx: &Context) {
        self.search = None;
        let Some(level) = self.session.options.level else {
            return;
        };
        if self.session.ending.is_some() || self.session.awaits_person() {
            return;
        }
        let is_animated = cx.front_end.draws_board && cx.preferences.look.motion == Motion::On;
        let pause = if is_animated {
            OPPONENT_PAUSE
        } else {
            Duration::ZERO
        };
        self.search = Some(MoveSearch::for_opponent(
            &self.session,
            level,
            cx.now.instant + pause,
        ));
    }

    fn run_clock(&mut self, cx: &Context) {
        let elapsed = cx.now.instant.saturating_duration_since(self.last_tick);
        self.last_tick = cx.now.instant;
        let was_covered = cx.front_end.ticks_while_idle && elapsed > LONGEST_TICK;
        // The time that the coach takes is not the learner's.
        if !was_covered && self.waiting_move().is_none() {
            self.session.spend(elapsed);
        }
    }

    fn poll_search(&mut self, cx: &mut Context) {
        let Some(search) = &self.search else { return };
        if self.session.ending.is_some() {
            return;
        }
        let Poll::Ready(found) = search.poll(cx) else {
            return;
        };
        self.search = None;
        match found {
            Some(SearchResult::OpponentMove(mv, tactic)) => self.play_for_opponent(mv, tactic, cx),
            Some(SearchResult::Hints(hints)) => {
                self.coaching
                    .set_hints(self.session.game.position(), *hints);
                self.show_hint(cx);
            }
            Some(SearchResult::Advice(mv, advice)) => self.warn_or_play(mv, advice, cx),
            None => {}
        }
    }

    /// The person's move that the coach is still looking at.
    fn waiting_move(&self) -> Option<Move> {
        self.search.as_ref()?.waiting_move
    }

    fn show_hint(&mut self, cx: &mut Context) {
        self.input.clear();
        match self.coaching.next_hint(self.session.game.position()) {
            Some(hint) => self.reply.tell(feedback::hint_headline(), hint, cx),
            None => {
                self.search = Some(MoveSearch::for_hints(&self.session));
                self.reply.tell(None, Explanation::default(), cx);
            }
        }
    }

    fn play_for_opponent(&mut self, mv: Move, tactic: Option<Explanation>, cx: &mut Context) {
        self.session.let_opponent_claim();
        if self.session.ending.is_none() {
            let mut earlier = std::mem::take(&mut self.reply.blocks);
            let is_silent = self.coaching.has_spoken || self.session.options.quiet;
            self.play(mv, if is_silent { None } else { tactic }, cx);
            // What was said of the learner's move has been in view for only a moment, so it stays.
            if cx.front_end.redraws {
                earlier.append(&mut self.reply.blocks);
                self.reply.blocks = earlier;
            }
        }
        self.take_early_input(cx);
    }

    fn take_early_input(&mut self, cx: &mut Context) {
        for action in std::mem::take(&mut self.early_input) {
            self.take_input(action, cx);
        }
    }

    fn drop_early_input(&mut self, cx: &mut Context) {
        if !self.early_input.is_empty() {
            self.early_input.clear();
            cx.warnings.push(phrase!("input-too-early"));
        }
    }

    fn take_input(&mut self, action: Action, cx: &mut Context) {
        if self.session.ending.is_some() {
            return self.reply.tell(None, phrase!("play-over").into(), cx);
        }
        if !self.session.awaits_person() || self.waiting_move().is_some() {
            if self.early_input.len() < MOST_EARLY_INPUTS {
                self.early_input.push(action);
            } else {
                cx.warnings.push(phrase!("input-too-early"));
            }
            return;
        }
        if let Action::Line(line) = &action
            && self.coaching.warned_of.is_some()
            && cx.text.vocabulary().read_yes_or_no(line) == Some(false)
        {
            self.coaching.warned_of = None;
            return self
                .reply
                .tell(None, phrase!("coach-choose-again").into(), cx);
        }
        if let Action::Line(line) = &action
            && self.coaching.offers_take_back
            && cx.text.vocabulary().read_yes_or_no(line) == Some(false)
        {
            self.coaching.offers_take_back = false;
            return self.reply.tell(None, phrase!("coach-play-on").into(), cx);
        }
        let game = &self.session.game;
        let attempt = match &action {
            Action::Line(line) => self.input.read(line, game, &cx.text),
            _ => Ok(self.input.act(&action, game)),
        };
        if let Some(square) = self.input.selected() {
            self.reply.marks = Marks::default();
            if let Some(declined) = self.session.touch(square) {
                self.reply.tell(None, declined, cx);
            }
        }
        match attempt {
            Ok(Some(attempt)) => self.judge(attempt, cx),
            Ok(None) => {}
            Err(unclear) => self.reply.tell(None, *unclear, cx),
        }
    }

    fn judge(&mut self, attempt: Attempt, cx: &mut Context) {
        let warned_of = self.coaching.warned_of.take();
        let obligation = self.session.obligation();
        match self.session.game.referee(attempt) {
            Ok(mv) if !obligation.allows(mv) => {
                let mut refusal = explain::obligation(self.session.game.position(), obligation);
                // Where the panel stays in view, it already says what must be done.
                if cx.front_end.redraws {
                    refusal.lines.clear();
                }
                self.refuse(attempt, "touch-move", refusal, cx);
            }
            Ok(mv) => match warned_of {
                Some((warned, advice)) if warned == mv => self.play_for_person(mv, advice, cx),
                _ => self.ask_coach(mv, cx),
            },
            Err(illegal) => {
                let declined = self.session.touch_for_illegal_move(attempt, &illegal);
                let penalty = self.session.penalise(&illegal);
                self.refuse(
                    attempt,
                    illegal.reason().id(),
                    explain::illegal(&illegal),
                    cx,
                );
                for consequence in [penalty, declined].iter().flatten() {
                    self.reply
                        .blocks
                        .extend(feedback::blocks(None, consequence));
                }
            }
        }
    }

    fn refuse(&mut self, attempt: Attempt, reason: &str, why: Explanation, cx: &mut Context) {
        self.session.note_broken_rule(attempt, reason);
        record(attempt, reason, cx);
        self.reply
            .tell(feedback::headline(Ruling::Illegal), why, cx);
    }

    fn ask_coach(&mut self, mv: Move, cx: &mut Context) {
        // In a capture race every capture counts the same, whatever it costs.
        let scores = self.session.options.is_capture_race() && mv.capture().is_some();
        if self.session.options.quiet || scores {
            return self.play_for_person(mv, Advice::default(), cx);
        }
        self.start_advice_search(mv);
        self.poll_search(cx);
    }

    fn start_advice_search(&mut self, mv: Move) {
        let options = self.coaching.options(&self.session, mv);
        self.search = Some(MoveSearch::for_advice(&self.session, mv, options));
        self.reply.blocks.clear();
        self.reply.marks = Marks::default().path(mv.from(), mv.to());
    }

    fn warn_or_play(&mut self, mv: Move, advice: Advice, cx: &mut Context) {
        let Some(CoachComment::Warning(warning)) = advice.comment.clone() else {
            self.play_for_person(mv, advice, cx);
            return self.take_early_input(cx);
        };
        // It was meant to follow the move, and would wipe the warning out unread.
        self.drop_early_input(cx);
        self.coaching.offers_take_back = false;
        self.coaching.warned_of = Some((mv, advice));
        let headline = Block::new(Tone::Warning, phrase!("coach-careful"));
        let warning = warning.then(phrase!("coach-how-to-insist"));
        self.reply.tell(Some(headline), warning, cx);
    }

    fn play_for_person(&mut self, mv: Move, advice: Advice, cx: &mut Context) {
        self.has_moved = true;
        self.coaching.passed_over[self.session.turn() as usize] = advice.oversight;
        self.coaching.has_spoken = advice.comment.is_some();
        self.coaching.offers_take_back = false;
        match advice.comment {
            Some(CoachComment::Remark(remark)) => self.play(mv, Some(remark), cx),
            Some(CoachComment::Warning(_)) | None => self.play(mv, None, cx),
            Some(CoachComment::MissedWin(missed)) => {
                self.play(mv, None, cx);
                self.coaching.offers_take_back = true;
                let question = vec![missed, phrase!("coach-take-back")];
                self.reply.blocks.push(Block::Text(Tone::Warning, question));
            }
        }
    }

    fn play(&mut self, mv: Move, remark: Option<Explanation>, cx: &mut Context) {
        let may_tip = !self.coaching.has_spoken && remark.is_none();
        let wrong_claim = self.session.play(mv);
        let said = commentary::after_move(&self.session, cx.front_end.draws_board, remark, may_tip);
        self.reply
            .tell(None, said.then(wrong_claim.unwrap_or_default()), cx);
        self.input.clear();
        self.start_opponent_search(cx);
    }

    fn run_command(&mut self, command: Command, cx: &mut Context) -> Flow {
        // A command does not wait for the coach: the move that came before it is played unseen.
        if let Some(mv) = self.waiting_move() {
            self.drop_early_input(cx);
            self.play_for_person(mv, Advice::default(), cx);
        }
        let warned_of = self.coaching.warned_of.take();
        let session = &mut self.session;
        let answer: Option<Explanation> = match command {
            Command::Leave => return Flow::Close,
            Command::Continue => return Flow::Onward,
            Command::Review | Command::ReviewRecord => {
                return Flow::Open(review::open(self.to_review(cx), cx));
            }
            Command::NewGame => return self.leave_for_new_game(cx),
            Command::Save if session.game.start().board().has_both_kings() => {
                let record = GameRecord::of(session, cx.now.time);
                return save_pgn::open(&record, cx).map_or(Flow::Stay, Flow::Open);
            }
            Command::Save => Some(phrase!("pgn-save-needs-kings").into()),
            Command::Sheet => match feedback::scoresheet(&session.game, usize::MAX) {
                None => Some(phrase!("play-no-moves").into()),
                Some(sheet) if !cx.front_end.redraws => {
                    self.reply.blocks = vec![sheet];
                    return Flow::Stay;
                }
                Some(sheet) => {
                    return Flow::Open(scoresheet_page(sheet));
                }
            },
            Command::Undo | Command::AgreeToUndo => Some(self.take_back(cx)),
            // The flag may have fallen since the command was offered.
            _ if session.ending.is_some() => Some(phrase!("play-over").into()),
            Command::Anyway => {
                if let Some((mv, advice)) = warned_of {
                    self.play_for_person(mv, advice, cx);
                }
                return Flow::Stay;
            }
            Command::Hint if session.options.club => Some(phrase!("play-hint-club").into()),
            Command::Hint if session.awaits_person() => {
                self.show_hint(cx);
                return Flow::Stay;
            }
            Command::Claim => session.claim(),
            Command::Offer => session.offer_draw(),
            Command::Accept => {
                session.accept_draw();
                None
            }
            Command::Decline => session
                .offer
                .take()
                .map(|side| phrase!("play-offer-declined", side = !side).into()),
            Command::Resign => {
                session.resign();
                None
            }
            Command::Quiet | Command::Coach => {
                session.options.quiet = command == Command::Quiet;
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
        let before = self.session.game.clone();
        let undone = match self.session.take_back() {
            Ok(count) => &before.plies()[before.plies().len() - count..],
            Err(refusal) => return *refusal,
        };
        self.early_input.clear();
        self.coaching.offers_take_back = false;
        self.coaching.passed_over = [None; 2];
        self.reply.animation = None;
        self.start_opponent_search(cx);
        if undone.is_empty() {
            phrase!("play-reopened").into()
        } else {
            feedback::taken_back(undone, cx).into()
        }
    }

    fn next_wake(&self) -> Option<Duration> {
        if self.search.is_some() {
            return Some(POLL);
        }
        if self.session.ending.is_some() {
            return None;
        }
        Some(self.session.clock?.next_tick(self.session.turn()))
    }

    fn board_view(&self) -> BoardView {
        let mut board = panel::board(&self.session);
        board.marks = board
            .marks
            .and(&self.reply.marks)
            .and(&self.input.marks(&self.session.game));
        board.interactive &= !self.input.has_picker();
        BoardView {
            animation: self.reply.animation.clone(),
            ..board
        }
    }
}

fn scoresheet_page(sheet: Block) -> Box<dyn Screen> {
    dialogs::bookmarked_page(
        phrase!("play-sheet-title"),
        vec![sheet],
        Bookmark::Scoresheet,
    )
}

/// An illegal try brings its rule forward in the practice schedule.
fn record(attempt: Attempt, reason: &str, cx: &Context) {
    let attempt = progress::StepAttempt {
        at: cx.now.time,
        lesson: activity::PLAY.into(),
        step: "game".into(),
        outcome: AttemptOutcome::Wrong,
        answer: Answer::Move(attempt).line(),
        reason: Some(reason.into()),
        cards: vec![reason.into()],
    };
    cx.store.record(cx.profile.id, &attempt);
}

impl Screen for GameScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        let warned_of = self.coaching.warned_of.as_ref();
        Some(Bookmark::Game(GameBookmark {
            place: self.place_in_store(),
            ending: self.session.ending.and_then(resume::off_board),
            is_resumed: self.is_resumed,
            has_moved: self.has_moved,
            waiting_move: self.waiting_move().map(|mv| mv.to_string()),
            warned_move: warned_of.map(|(mv, _)| mv.to_string()),
            offers_take_back: self.coaching.offers_take_back,
        }))
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
        match bookmark {
            Bookmark::Review(saved) => Some(review::reopen(self.to_review(cx), saved)),
            Bookmark::Scoresheet => {
                feedback::scoresheet(&self.session.game, usize::MAX).map(scoresheet_page)
            }
            _ => None,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let session = &self.session;
        let mut buttons = panel::buttons(session);
        let mut commands = panel::commands(session);
        commands.retain(|command| !buttons.contains(command));
        if self.coaching.warned_of.is_some() {
            buttons.insert(0, Command::Anyway);
        }
        if self.coaching.offers_take_back {
            commands.push(Command::AgreeToUndo);
        }
        View {
            title: Some(session.options.title()),
            board: Some(self.board_view()),
            status: if self.input.has_picker() {
                Vec::new()
            } else {
                panel::status(
                    session,
                    self.wins.as_ref(),
                    cx.front_end.draws_board,
                    self.has_moved || self.reply.animation.is_some(),
                )
            },
            clocks: panel::clocks(session),
            feedback: self.input.question_or(&self.reply.blocks),
            items: self.input.items(&session.game),
            prompt: session.ending.is_none().then(|| phrase!("prompt-move")),
            typing: Typing::Moves,
            buttons,
            commands,
            wake: self.next_wake(),
            busy: self.search.is_some(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let before = SavedState::of(&self.session);
        let is_tick = action == Action::Tick;
        self.run_clock(cx);
        let mut flow = Flow::Stay;
        match action {
            Action::Tick => self.poll_search(cx),
            Action::Command(command) => flow = self.run_command(command, cx),
            input => self.take_input(input, cx),
        }
        if self.session.ending.is_some() {
            self.search = None;
            self.coaching.warned_of = None;
            self.input.clear();
        }
        let has_changed = before != SavedState::of(&self.session);
        // The clock is saved with each input, not every second.
        let saves_clock = !is_tick && self.session.clock.is_some() && self.session.ending.is_none();
        if has_changed || saves_clock {
            self.save(cx);
        }
        flow
    }
}
