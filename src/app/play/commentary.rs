//! Which of the coach's remarks are made, and when.

use super::contest::GameSession;
use crate::analysis::race::is_race;
use crate::marks::Marks;
use crate::rules::{Attempt, Move, Position, Status};
use crate::tutor::{Explanation, coach, explain};

/// `displaces` when the profile has another unfinished game.
pub(super) fn opening(contest: &GameSession, displaces: bool) -> Explanation {
    if contest.ending.is_some() {
        return Explanation::default();
    }
    let lines = [
        is_race(contest.game.position()).then(|| phrase!("play-race-rules")),
        contest.terms.club.then(|| phrase!("play-club-rules")),
        contest
            .terms
            .level
            .map(|_| phrase!("play-you-are", side = contest.terms.side)),
        displaces.then(|| phrase!("play-displaces")),
    ];
    Explanation::from(lines.into_iter().flatten().collect::<Vec<_>>()).then(outlook(contest))
}

pub(super) fn after_move(contest: &GameSession, plain: bool) -> Explanation {
    let Some((before, mv)) = contest.game.plies().last().copied() else {
        return Explanation::default();
    };
    // Whoever has just carried a piece to a square need not be told so, unless another piece moved with it.
    let is_obvious = !plain
        && contest.terms.is_human(before.turn())
        && mv.castle().is_none()
        && !mv.is_en_passant();
    let lines = if is_obvious {
        Vec::new()
    } else {
        explain::described(&before, mv)
    };
    let told = Explanation::from(lines).playing(&before, &[mv]);
    if contest.ending.is_some() {
        return told;
    }
    let tactic = (!contest.terms.quiet)
        .then(|| coach::tactic(&before, mv))
        .flatten();
    told.then(tactic.unwrap_or_default()).then(outlook(contest))
}

/// What the person to move should know.
fn outlook(contest: &GameSession) -> Explanation {
    let game = &contest.game;
    if !contest.is_open() {
        return Explanation::default();
    }
    let check = game
        .position()
        .is_check()
        .then(|| explain::status(game.position(), Status::Check));
    let arrival = game
        .last_move()
        .filter(|mv| is_race(game.position()) && mv.promotion().is_some());
    let last_chance = arrival.map(|mv| phrase!("play-race-last-chance", square = mv.to()).into());
    let claims = game.claims().into_iter().map(explain::claim);
    let chances = (!contest.terms.quiet).then(|| coach::chances(game));
    check
        .into_iter()
        .chain(last_chance)
        .chain(claims)
        .chain(chances)
        .fold(Explanation::default(), Explanation::then)
}

pub(super) fn hint(position: &Position, mv: Move) -> Explanation {
    let words = explain::request(position, mv.castle().map_or(mv.attempt(), Attempt::Castle));
    Explanation::new(
        phrase!("play-hint", words = words),
        Marks::default().path(mv.from(), mv.to()),
    )
}
