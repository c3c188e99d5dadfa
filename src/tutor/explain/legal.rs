//! Why a move is allowed.

use crate::analysis::geometry::{self, LineupKind};
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::rules::{CastleSide, Game, Move, Position, Role, attacks};
use crate::tutor::verdict::Explanation;

/// Answers the objection that a learner is most likely to have in this position.
pub(crate) fn why_legal(game: &Game, mv: Move) -> Explanation {
    if let Some(wing) = mv.castle() {
        return why_castling_is_legal(game, wing);
    }
    let position = game.position();
    let piece = position.turn().piece(mv.role());
    let citing = |line: Phrase, article| Explanation::from(line).citing(article);
    if mv.is_en_passant()
        && let Some(square) = mv.capture_square()
    {
        citing(phrase!("legal-en-passant", square = square), "3.7.3.1")
    } else if position.is_check() {
        citing(phrase!("legal-ends-check"), "3.9.2")
    } else if position.pinned().contains(mv.from()) {
        citing(phrase!("legal-along-pin", piece = piece), "3.9.2")
    } else if let Some(far) = relative_pin_target(position, mv) {
        citing(
            phrase!("legal-loose-pin", piece = piece, far = far),
            "3.9.2",
        )
    } else if mv.promotion().is_some() {
        citing(phrase!("legal-promotion"), "3.7.3.3")
    } else if mv.is_double_step() {
        citing(phrase!("legal-double-step"), "3.7.2")
    } else if mv.role() == Role::Pawn && mv.capture().is_some() {
        citing(phrase!("legal-pawn-capture"), "3.7.3")
    } else {
        let line = phrase!("legal-plain", piece = piece, to = mv.to());
        citing(line, mv.role().article())
    }
}

fn why_castling_is_legal(game: &Game, wing: CastleSide) -> Explanation {
    let board = game.position().board();
    let us = game.position().turn();
    let why = Explanation::from(phrase!("legal-castling")).citing("3.8.2");
    let corner = wing.rook_from(us);
    let only_the_rook_touches = attacks::between(wing.king_to(us), corner).with(corner);
    for square in only_the_rook_touches {
        let attackers = board.attackers(square, !us);
        if !attackers.is_empty() {
            return why.then(Explanation::new(
                phrase!("legal-castling-rook-attacked", square = square),
                Marks::default().threats(attackers, square),
            ));
        }
    }
    let was_in_check = game
        .plies()
        .iter()
        .any(|(before, _)| before.turn() == us && before.is_check());
    if was_in_check {
        return why.then(phrase!("legal-castling-earlier-check"));
    }
    why
}

/// The piece to which the moving piece is pinned. Pawns and teaching boards are not worth the remark.
fn relative_pin_target(position: &Position, mv: Move) -> Option<Role> {
    let board = position.board();
    if mv.role() == Role::Pawn || !board.has_both_kings() {
        return None;
    }
    let pin = geometry::lineups(board, !position.turn())
        .into_iter()
        .find(|lineup| lineup.near == mv.from() && lineup.kind == LineupKind::Pin)?;
    board.role_at(pin.far)
}
