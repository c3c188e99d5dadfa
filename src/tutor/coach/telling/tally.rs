//! Which pieces change hands in a line, once the even trades are left out.

use std::cmp::Reverse;

use crate::rules::{Board, Move, Position, Role, SquareSet};

/// The winner is the side that starts the line. Lists have the most valuable piece first.
pub(super) struct Tally {
    /// What the winner takes.
    pub(super) won: Vec<Role>,
    /// What the winner gives for it.
    pub(super) given: Vec<Role>,
    /// What a pawn of the winner's becomes, if that is not taken.
    pub(super) new_piece: Option<Role>,
    pub(super) has_loser_promoted: bool,
    /// Whether the last piece that the winner takes only makes up for one of its own.
    pub(super) is_last_capture_traded: bool,
}

impl Tally {
    /// Pieces that the winner has lost between `counted_from` and `start` count as given.
    pub(super) fn of(counted_from: &Board, start: &Position, line: &[Move]) -> Tally {
        let winner = start.turn();
        let mut won = Vec::new();
        let mut given = Vec::new();
        for role in Role::ALL {
            for _ in start.board().of(winner, role).len()..counted_from.of(winner, role).len() {
                given.push(role);
            }
        }
        // A promoted piece that is taken again was only a pawn.
        let mut promoted = SquareSet::EMPTY;
        let pawns = |board: &Board| board.of(!winner, Role::Pawn).len();
        if pawns(start.board()) < pawns(counted_from) {
            // The loser's move just before the line was a promotion.
            promoted = start.board().side(!winner) & !counted_from.side(!winner);
        }
        let mut position = *start;
        for &mv in line {
            if let Some(role) = mv.capture() {
                let taken = if promoted.contains(mv.to()) {
                    Role::Pawn
                } else {
                    role
                };
                if position.turn() == winner {
                    won.push(taken);
                } else {
                    given.push(taken);
                }
            }
            let is_promoted = mv.promotion().is_some() || promoted.contains(mv.from());
            promoted = promoted.without(mv.from()).without(mv.to());
            if is_promoted {
                promoted = promoted.with(mv.to());
            }
            position = position.after(mv);
        }

        let last_capture = won.last().copied();
        cancel_pairs(&mut won, &mut given, |a, b| a == b);
        cancel_pairs(&mut won, &mut given, |a, b| a.value() == b.value());
        won.sort_by_key(|&role| Reverse(role));
        given.sort_by_key(|&role| Reverse(role));
        let end = position.board();
        Tally {
            is_last_capture_traded: last_capture.is_some_and(|role| !won.contains(&role)),
            new_piece: end
                .pieces_on(promoted & end.side(winner))
                .map(|(_, piece)| piece.role)
                .max(),
            has_loser_promoted: !(promoted & end.side(!winner)).is_empty(),
            won,
            given,
        }
    }
}

/// Takes out each pair of a piece won and a piece given that is an even trade.
fn cancel_pairs(won: &mut Vec<Role>, given: &mut Vec<Role>, is_even: fn(Role, Role) -> bool) {
    won.retain(
        |&piece| match given.iter().position(|&other| is_even(piece, other)) {
            Some(index) => {
                given.remove(index);
                false
            }
            None => true,
        },
    );
}
