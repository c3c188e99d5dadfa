//! What a move attacks, lines up and uncovers. Whether that wins anything is a question for `material`.

use std::cmp::Ordering;

use super::exchange;
use crate::rules::{Board, Color, Move, Position, Role, Square, SquareSet, attacks};

/// The enemy pieces that the moved piece attacks afterwards.
pub(crate) fn fork_targets(position: &Position, mv: Move) -> SquareSet {
    let after = position.after(mv);
    after.board().attacks_from(mv.to()) & after.board().side(after.turn())
}

/// Whether the moved piece attacks two or more enemy pieces, at least one of them newly.
pub(crate) fn is_fork(position: &Position, mv: Move) -> bool {
    let targets = fork_targets(position, mv);
    targets.has_several() && !(targets & !position.board().attacks_from(mv.from())).is_empty()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineupKind {
    /// The nearer piece is worth less.
    Pin,
    /// The nearer piece is worth more.
    Skewer,
    Even,
}

/// Two enemy pieces, one behind the other, on the line of a bishop, rook or queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub(crate) attacker: Square,
    pub(crate) near: Square,
    pub(crate) far: Square,
    pub(crate) kind: LineupKind,
}

/// Every pair that the pieces of `by` have lined up.
pub(crate) fn lineups(board: &Board, by: Color) -> Vec<Lineup> {
    let (occupied, enemies) = (board.occupied(), board.side(!by));
    let sliders = board.side(by) & (board.diagonal_sliders() | board.straight_sliders());
    let value = |square: Square| board.role_at(square).map(Role::value);
    let mut found = Vec::new();
    for (attacker, piece) in board.pieces_on(sliders) {
        let seen = attacks::of(piece, attacker, occupied);
        for near in seen & enemies {
            for far in attacks::of(piece, attacker, occupied.without(near)) & !seen & enemies {
                let kind = match value(near).cmp(&value(far)) {
                    Ordering::Less => LineupKind::Pin,
                    Ordering::Greater => LineupKind::Skewer,
                    Ordering::Equal => LineupKind::Even,
                };
                found.push(Lineup {
                    attacker,
                    near,
                    far,
                    kind,
                });
            }
        }
    }
    found
}

/// The pairs that the move lines up. Sliding along an old pin makes no new one.
pub(crate) fn new_lineups(position: &Position, mv: Move) -> Vec<Lineup> {
    let old = lineups(position.board(), position.turn());
    let mut new = lineups(position.after(mv).board(), position.turn());
    new.retain(|lineup| {
        !old.iter()
            .any(|stood| (stood.near, stood.far) == (lineup.near, lineup.far))
    });
    new
}

/// The pieces that give check because the move uncovered them. Castling's rook has itself moved.
pub(crate) fn discovered_checkers(position: &Position, mv: Move) -> SquareSet {
    let (board, us) = (position.board(), position.turn());
    position.after(mv).checkers() & board.side(us) & !board.checkers_of(!us)
}

/// Each piece that the move uncovers, with the enemy piece that it then attacks.
pub(crate) fn discoveries(position: &Position, mv: Move) -> Vec<(Square, Square)> {
    let before = position.board();
    let after = position.after(mv);
    let us = position.turn();
    let sliders = before.diagonal_sliders() | before.straight_sliders();
    let mut found = Vec::new();
    for attacker in before.side(us) & after.board().side(us) & sliders {
        let uncovered = after.board().attacks_from(attacker) & !before.attacks_from(attacker);
        for target in uncovered & after.board().side(!us) {
            found.push((attacker, target));
        }
    }
    found
}

/// Whether the piece on this square is a king in check, or would be lost for less than it is worth.
pub(crate) fn is_threatened(board: &Board, square: Square) -> bool {
    exchange::at_risk(board, square) > 0
}
