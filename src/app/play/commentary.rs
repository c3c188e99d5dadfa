//! Which of the coach's remarks are made, and when.

use super::session::GameSession;
use crate::analysis::race::is_race;
use crate::rules::Status;
use crate::tutor::{Explanation, coach, explain};

/// What is said before the first move. `displaces` when this game will replace an unfinished one.
pub(super) fn introduction(session: &GameSession, displaces: bool) -> Explanation {
    if session.ending.is_some() {
        return Explanation::default();
    }
    let mut lines = Vec::new();
    if session.options.is_capture_race() {
        lines.push(phrase!("play-capture-race-rules"));
    } else if is_race(session.game.position()) {
        lines.push(phrase!("play-race-rules"));
        lines.push(phrase!("play-race-far-end"));
    }
    if session.options.club {
        lines.push(phrase!("play-club-rules"));
    }
    if session.options.penalises_illegal_moves() {
        lines.push(phrase!("play-penalty-rules"));
    }
    if session.options.level.is_some() {
        lines.push(phrase!("play-you-are", side = session.options.side));
    }
    if session.options.has_piece_against_pawns() {
        lines.push(phrase!("play-stop-the-pawns"));
    }
    if displaces {
        lines.push(phrase!("play-displaces"));
    }
    Explanation::from(lines).then(before_move(session, true))
}

/// What is said of the move that was just played. A special move that has become possible is pointed
/// out only if `may_tip`.
pub(super) fn after_move(
    session: &GameSession,
    sees_board: bool,
    remark: Option<Explanation>,
    may_tip: bool,
) -> Explanation {
    let Some((before, mv)) = session.game.plies().last().copied() else {
        return Explanation::default();
    };
    // Someone who has just seen their own piece move need not be told, unless a second piece changed.
    let is_obvious = sees_board
        && session.options.is_human(before.turn())
        && mv.castle().is_none()
        && !mv.is_en_passant();
    let mut lines = if is_obvious {
        Vec::new()
    } else {
        explain::describe_move(&before, mv)
    };
    // A race may be played long before the lesson on en passant.
    if is_race(&before) && mv.is_en_passant() && !session.options.is_human(before.turn()) {
        lines.push(phrase!("play-race-en-passant"));
    }
    let said = Explanation::from(lines).playing(&before, &[mv]);
    if session.ending.is_some() {
        return said;
    }
    said.then(remark.unwrap_or_default())
        .then(before_move(session, may_tip))
}

/// What the person to move should know.
fn before_move(session: &GameSession, may_tip: bool) -> Explanation {
    let game = &session.game;
    let mut said = Explanation::default();
    if !session.awaits_person() {
        return said;
    }
    if game.position().is_check() {
        said = said.then(explain::status(game.position(), Status::Check));
    }
    if is_race(game.position())
        && let Some(mv) = game.last_move()
        && mv.promotion().is_some()
    {
        said = said.then(phrase!("play-race-last-chance", square = mv.to()));
    }
    for claim in game.claims() {
        said = said.then(explain::claim(claim));
    }
    if may_tip && !session.options.quiet {
        let chances = coach::chances(game);
        // With no kings, the only such chance is en passant.
        if is_race(game.position()) && !chances.lines.is_empty() {
            said = said.then(phrase!("play-race-en-passant"));
        }
        said = said.then(chances);
    }
    said
}
