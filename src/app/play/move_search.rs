//! The searches of a game. All run in the background, so that input never waits for one.

use std::task::Poll;
use std::time::Instant;

use super::session::GameSession;
use crate::analysis::opponent;
use crate::app::background::Background;
use crate::app::context::Context;
use crate::rules::Move;
use crate::tutor::Explanation;
use crate::tutor::coach::{self, Advice, AdviceOptions, GameHints};

pub(super) enum SearchResult {
    /// With the tactic that it makes, if that is to be named.
    OpponentMove(Move, Option<Explanation>),
    Hints(Box<GameHints>),
    Advice(Move, Advice),
}

pub(super) struct MoveSearch {
    result: Background<SearchResult>,
    /// The result is not used before this moment, even if it is ready.
    not_before: Option<Instant>,
    /// The person's move that waits for the coach's advice.
    pub(super) waiting_move: Option<Move>,
}

impl MoveSearch {
    fn start(search: impl FnOnce() -> Option<SearchResult> + Send + 'static) -> MoveSearch {
        MoveSearch {
            result: Background::start(std::iter::once_with(search).flatten()),
            not_before: None,
            waiting_move: None,
        }
    }

    pub(super) fn for_opponent(
        session: &GameSession,
        level: u8,
        not_before: Instant,
    ) -> MoveSearch {
        let game = session.game.clone();
        let options = session.options;
        let is_lost = game.position().board().balance(options.side) <= -coach::LOST_BY;
        let mut search = MoveSearch::start(move || {
            let mv = opponent::choose(&game, level, options.seed)?;
            let mut tactic = None;
            if !options.quiet && !is_lost {
                tactic = coach::tactic(&game, mv);
            }
            Some(SearchResult::OpponentMove(mv, tactic))
        });
        search.not_before = Some(not_before);
        search
    }

    pub(super) fn for_hints(session: &GameSession) -> MoveSearch {
        let game = session.game.clone();
        let seed = session.options.seed;
        MoveSearch::start(move || Some(SearchResult::Hints(Box::new(coach::hints(&game, seed)?))))
    }

    pub(super) fn for_advice(
        session: &GameSession,
        mv: Move,
        options: AdviceOptions,
    ) -> MoveSearch {
        let game = session.game.clone();
        let mut search = MoveSearch::start(move || {
            Some(SearchResult::Advice(mv, coach::advise(&game, mv, options)))
        });
        search.waiting_move = Some(mv);
        search
    }

    /// `Ready(None)` if the position has no move.
    pub(super) fn poll(&self, cx: &Context) -> Poll<Option<SearchResult>> {
        if self
            .not_before
            .is_some_and(|moment| cx.now.instant < moment)
        {
            return Poll::Pending;
        }
        // Most moves are looked at within the frame, and so are played with no delay to be seen.
        if self.waiting_move.is_some() {
            return self.result.wait(cx);
        }
        self.result.poll()
    }
}
