//! What a move loses, when the part of the goal that it missed is not `wins` or `safe`.

use crate::lesson::Opponent;
use crate::rules::{Move, Role};
use crate::tutor::judge::CandidateMove;
use crate::tutor::shortfall;
use crate::tutor::verdict::Explanation;

/// A lost pawn would only distract from what the task teaches.
const SERIOUS_LOSS: i32 = 2;

/// The mate or the piece that the move gives away, told by its motif.
///
/// None on a teaching board, and if the search runs out: the move has failed its task in any case.
pub(in crate::tutor) fn explain_serious_loss(
    played: &CandidateMove,
    opponent: Opponent,
) -> Option<Explanation> {
    let before = played.before();
    if opponent != Opponent::Best || !before.board().has_both_kings() {
        return None;
    }
    let loss = shortfall::explain_any_loss(played).ok()??;
    let (position, last) = loss.animation.moves.last()?;
    let end = position.after(*last);
    let lost = before.board().balance(before.turn()) - end.board().balance(before.turn());
    if end.is_checkmate() || lost >= SERIOUS_LOSS {
        Some(loss)
    } else {
        None
    }
}

/// As [`explain_serious_loss`], but only if the very next move mates or takes a piece.
///
/// A learner who is working on a rule or a mate would be lost in a longer combination.
pub(in crate::tutor) fn explain_immediate_loss(
    played: &CandidateMove,
    opponent: Opponent,
) -> Option<Explanation> {
    let after = &played.after;
    let strikes = |reply: Move| {
        reply.capture().is_some_and(|victim| victim != Role::Pawn)
            || after.after(reply).is_checkmate()
    };
    if !after.legal_moves().into_iter().any(strikes) {
        return None;
    }
    let loss = explain_serious_loss(played, opponent)?;
    let (_, reply) = *loss.animation.moves.first()?;
    if strikes(reply) { Some(loss) } else { None }
}
