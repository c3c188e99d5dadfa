//! Why a move does not draw.

use crate::marks::{Mark, Marks};
use crate::rules::{Move, Position, Role, Status, lacks_mating_material};
use crate::tutor::explain;
use crate::tutor::judge::CandidateMove;
use crate::tutor::verdict::Explanation;

/// Tells what is lacking for the kind of draw that some other move would have reached.
pub(in crate::tutor) fn no_draw(played: &CandidateMove) -> Explanation {
    let after = &played.after;
    if after.is_checkmate() {
        return explain::status(after, Status::Checkmate);
    }
    let moves = played.before().legal_moves();
    let some_move_gives =
        |fits: fn(&Position) -> bool| moves.iter().any(|&mv| fits(&played.before().after(mv)));
    let allows_claim = |&mv: &Move| !played.game.after(&[mv]).claims().is_empty();
    if some_move_gives(lacks_mating_material) {
        let board = after.board();
        let left = board.occupied() & !board.all(Role::King);
        let line = phrase!(
            "miss-draw-pieces",
            pieces = explain::piece_list(board, left)
        );
        Explanation::new(line, Marks::default().with(Mark::Culprit, left))
    } else if some_move_gives(Position::is_stalemate) {
        explain::not_stalemate(after)
    } else if moves.iter().any(allows_claim) {
        explain::no_claim(&played.game.after(&[played.mv]))
    } else {
        phrase!("miss-draw").into()
    }
}

/// Why no draw can be claimed in the moves that are left. `reply` is the opponent's best.
pub(in crate::tutor) fn no_claim_in_time(
    played: &CandidateMove,
    reply: Option<Move>,
) -> Explanation {
    let resets = |mv: Move| phrase!("miss-claim-reset", pawn = mv.capture().is_none());
    if played.mv.is_irreversible() {
        return resets(played.mv).into();
    }
    if let Some(reply) = reply
        && reply.is_irreversible()
    {
        return explain::opponent_answers(&played.after, &[reply]).then(resets(reply));
    }
    let fact = if played.game.after(&[played.mv]).repetitions() == 1 {
        phrase!(
            "miss-claim-new",
            piece = played.mv.role(),
            to = played.mv.to()
        )
        .into()
    } else {
        explain::opponent_answers(&played.after, reply.as_slice())
    };
    fact.then(phrase!("miss-claim"))
}
