//! Why a move is not the castling, en passant capture or promotion that was asked for.

use crate::marks::{Mark, Marks};
use crate::rules::{Attempt, CastleSide, Move, Role, attacks};
use crate::tutor::explain;
use crate::tutor::judge::CandidateMove;
use crate::tutor::verdict::Explanation;

pub(in crate::tutor) fn not_en_passant(mv: Move) -> Explanation {
    let fact = if mv.role() != Role::Pawn {
        phrase!("miss-en-passant-piece", piece = mv.role())
    } else if mv.capture().is_some() {
        phrase!("miss-en-passant-ordinary", to = mv.to())
    } else {
        phrase!("miss-en-passant-straight", to = mv.to())
    };
    Explanation::from(fact)
        .then(phrase!("miss-en-passant"))
        .citing("3.7.3.1")
}

/// For a move that promotes nothing.
pub(in crate::tutor) fn no_promotion(played: &CandidateMove) -> Explanation {
    let mv = played.mv;
    if mv.role() != Role::Pawn {
        return Explanation::from(phrase!(
            "miss-piece",
            piece = mv.role(),
            wanted = Role::Pawn
        ))
        .then(phrase!("miss-promote"));
    }
    let last_rank = played.before().turn().rank(7);
    phrase!("miss-promote-far", square = mv.to(), rank = last_rank + 1).into()
}

/// What would still prevent castling after the move, if the opponent stood still.
pub(in crate::tutor) fn castling_obstacle(
    played: &CandidateMove,
    wanted: Option<CastleSide>,
) -> Option<Explanation> {
    let us = played.before().turn();
    let mut wings = wanted.map_or(CastleSide::ALL.to_vec(), |wing| vec![wing]);
    wings.retain(|&wing| played.after.castling().has(us, wing));
    if wings.is_empty() {
        let line = phrase!("miss-castle-spoiled", piece = played.mv.role());
        return Some(Explanation::from(line).citing("3.8.2.1"));
    }
    let mut game = played.game.after(&[played.mv]);
    game.pass();
    // The referee tests the rules in the order of `Reason`, so the latest is the wing that is most nearly free.
    let mut refusals = Vec::new();
    for wing in wings {
        refusals.push(game.referee(Attempt::Castle(wing)).err()?);
    }
    let refusal = refusals
        .into_iter()
        .max_by_key(|illegal| illegal.reason() as u8)?;

    let board = played.after.board();
    let wing = refusal.castle?;
    let gap = attacks::between(CastleSide::king_from(us), wing.rook_from(us));
    for (square, blocker) in board.pieces_on(gap & board.side(us)) {
        let is_shut_in = game.position().reach(square).is_empty();
        if is_shut_in && played.before().reach(square).contains(played.mv.to()) {
            let line = phrase!(
                "miss-castle-shut-in",
                piece = played.mv.role(),
                to = played.mv.to(),
                blocker = blocker,
                square = square
            );
            let marks = Marks::default()
                .with(Mark::Culprit, [played.mv.to()])
                .with(Mark::Victim, [square]);
            return Some(Explanation::new(line, marks));
        }
    }
    Some(Explanation::from(phrase!("miss-castle-not-yet")).then(explain::illegal(&refusal)))
}
