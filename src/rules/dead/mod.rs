//! Positions in which mate is impossible (articles 5.2.2, 5.1.2 and 6.9).
//!
//! Every "impossible" here is a proof. If none is found within the limit, mate counts as possible.

mod blockade;
mod material;
mod search;

use super::piece::Color;
use super::position::Position;

/// This is asked after every move, so it must fit well within one screen refresh.
const POSITIONS_AFTER_A_MOVE: usize = 14_000;
/// This is asked once in a game, when a player resigns or runs out of time.
const POSITIONS_FOR_A_RESULT: usize = 100_000;

/// Dead by material alone. A teaching board that lacks a king is never dead.
#[inline]
pub(crate) fn lacks_mating_material(position: &Position) -> bool {
    let board = position.board();
    Color::ALL
        .into_iter()
        .all(|color| material::is_too_little(board, color))
        && board.has_both_kings()
}

/// False only when it is proved that no legal sequence of moves lets `color` give mate. On a
/// teaching board that lacks a king, only material counts.
pub(crate) fn can_ever_mate(position: &Position, color: Color) -> bool {
    if position.board().has_both_kings() {
        !search::proves_no_mate(position, &[color], POSITIONS_FOR_A_RESULT)
    } else {
        !material::is_too_little(position.board(), color)
    }
}

pub(super) fn is_dead(position: &Position) -> bool {
    position.board().has_both_kings()
        && search::proves_no_mate(position, &Color::ALL, POSITIONS_AFTER_A_MOVE)
}
