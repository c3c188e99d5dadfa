//! Why a move is allowed.

use crate::analysis::motifs::{self, LineupKind};
use crate::marks::Marks;
use crate::rules::{Game, Move, Role, attacks};
use crate::tutor::verdict::Explanation;

/// Meets the doubt that the position invites.
pub(crate) fn why_legal(game: &Game, mv: Move) -> Explanation {
    let position = game.position();
    let (board, us) = (position.board(), position.turn());
    let piece = us.piece(mv.role());
    if let Some(wing) = mv.castle() {
        let corner = wing.rook_from(us);
        let mut why = Explanation::from(phrase!("legal-castling")).citing("3.8.2");
        let rook_only = attacks::between(wing.king_to(us), corner).with(corner);
        if let Some(square) = rook_only
            .iter()
            .find(|&square| !board.attackers(square, !us).is_empty())
        {
            let marks = Marks::default().threats(board.attackers(square, !us), square);
            why = why.then(Explanation::new(
                phrase!("legal-castling-rook-attacked", square = square),
                marks,
            ));
        } else if game
            .plies()
            .iter()
            .any(|(before, _)| before.turn() == us && before.is_check())
        {
            why = why.then(phrase!("legal-castling-earlier-check"));
        }
        return why;
    }
    let loose_pin = motifs::lineups(board, !us)
        .into_iter()
        .find(|lineup| lineup.near == mv.from() && lineup.kind == LineupKind::Pin);
    let shielded = loose_pin
        .filter(|_| piece.role != Role::Pawn)
        .and_then(|lineup| board.role_at(lineup.far));
    let (line, article) = match mv.capture_square() {
        Some(square) if mv.is_en_passant() => {
            (phrase!("legal-en-passant", square = square), "3.7.3.1")
        }
        _ if position.is_check() => (phrase!("legal-ends-check"), "3.9.2"),
        _ if position.pinned().contains(mv.from()) => {
            (phrase!("legal-along-pin", piece = piece), "3.9.2")
        }
        _ if let Some(far) = shielded.filter(|_| board.has_both_kings()) => (
            phrase!("legal-loose-pin", piece = piece, far = far),
            "3.9.2",
        ),
        _ if mv.promotion().is_some() => (phrase!("legal-promotion"), "3.7.3.3"),
        _ if mv.is_double_step() => (phrase!("legal-double-step"), "3.7.2"),
        Some(_) if mv.role() == Role::Pawn => (phrase!("legal-pawn-capture"), "3.7.3"),
        _ => (
            phrase!("legal-plain", piece = piece, to = mv.to()),
            mv.role().article(),
        ),
    };
    Explanation::from(line).citing(article)
}
