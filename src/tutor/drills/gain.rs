//! Whether a drill keeps its promise. It is searched deeper than the judge will search an answer.

use super::natural_play;
use crate::analysis::{Budget, material};
use crate::rules::{Move, Position, Role};

/// A rook for a bishop is the least that counts as winning something.
pub(super) const POINTS: i32 = 2;

/// For confirming one move's gain, and for ruling out a mate.
const POSITIONS_FOR_A_GAIN: u64 = 400_000;
const POSITIONS_FOR_A_MATE: u64 = 100_000;

/// Checks that go on for more moves than this may be perpetual.
const MOST_MOVES: u32 = 3;

/// A quick look, for passing over the many positions that hold no drill.
pub(super) fn seems_to_win(position: &Position, mv: Move, points: i32) -> bool {
    material::seems_to_win(position, mv, points, &Budget::unlimited()) == Ok(true)
}

/// What the judge will say of `wins = POINTS`. None if it has no verdict.
pub(super) fn passes(position: &Position, mv: Move) -> Option<bool> {
    material::wins(position, mv, POINTS, &Budget::unlimited()).ok()
}

/// Whether the points can be taken at once against every reply, and stay won as far as a long search sees.
pub(super) fn lasts(position: &Position, mv: Move, points: i32) -> bool {
    let after = position.after(mv);
    let lead = position.board().balance(position.turn()) + points;
    let budget = Budget::new(POSITIONS_FOR_A_GAIN);
    let is_answered = |reply: Move| secures(&after.after(reply), lead, MOST_MOVES, &budget);
    after.legal_moves().into_iter().all(is_answered)
        && material::surely_wins(position, mv, points, &Budget::new(POSITIONS_FOR_A_GAIN))
}

/// Whether the side to move can secure this lead, with all checks over within so many moves.
fn secures(position: &Position, lead: i32, moves_left: u32, budget: &Budget) -> bool {
    if moves_left == 0 {
        return false;
    }
    let needed = lead - position.board().balance(position.turn());
    let mut moves = position.legal_moves();
    // Putting the capture off would hide what is wrong with it.
    moves.retain(|mv| needed <= 0 || position.is_check() || mv.capture().is_some());
    moves.sort_by_key(|mv| -mv.capture().map_or(0, Role::value));
    moves.into_iter().any(|mv| {
        let after = position.after(mv);
        let is_pending = after.board().balance(position.turn()) < lead;
        let matters = |&reply: &Move| {
            after.is_check()
                || is_pending
                || after.after(reply).is_check() && natural_play::is_sound(&after, reply)
        };
        let is_answered = |reply: Move| secures(&after.after(reply), lead, moves_left - 1, budget);
        material::seems_to_win(position, mv, needed, budget) == Ok(true)
            && after
                .legal_moves()
                .into_iter()
                .filter(matters)
                .all(is_answered)
    })
}

/// A drill must not ask for less than a mate that is there.
pub(super) fn has_mate(position: &Position) -> bool {
    material::finds_mate(position, &Budget::new(POSITIONS_FOR_A_MATE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{Alphabet, read_fen, read_move};
    use crate::rules::Game;

    #[test]
    fn a_gain_that_only_the_horizon_allows_does_not_last() {
        for (fen, typed, points, is_real) in [
            ("r3k3/8/8/3N4/8/8/7P/6K1 w", "Nc7+", 5, true),
            ("4k3/7p/8/4q3/8/8/5K1P/R7 w", "Re1", 4, true),
            // The queen checks for ever.
            (
                "r3kb1r/ppp1pppp/3p4/1N3q2/B7/3PP3/1PP2P1P/R1Q2RK1 w kq",
                "Nxc7+",
                3,
                false,
            ),
            // Whoever takes the piece is mated on the back rank.
            (
                "1r4k1/5ppp/R4b2/3p4/3N4/7P/1rP2PP1/3R2K1 b",
                "Rb1",
                3,
                false,
            ),
            ("b5k1/5p1p/1p3p2/3qr3/8/3Q4/2P1BPPP/R5K1 w", "Bf3", 3, false),
            // A quiet king's move wins the piece back.
            ("1r4k1/8/8/3bNppP/1P1p4/8/4K3/R7 b", "Re8", 2, false),
        ] {
            let game = Game::new(read_fen(fen).unwrap());
            let mv = game
                .referee(read_move(&game, typed, Alphabet::English).unwrap())
                .unwrap();
            assert!(seems_to_win(game.position(), mv, points), "{fen}");
            assert_eq!(lasts(game.position(), mv, points), is_real, "{fen}");
        }
    }
}
