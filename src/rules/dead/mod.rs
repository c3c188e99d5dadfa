//! Positions in which mate is impossible (articles 5.2.2, 5.1.2 and 6.9).
//!
//! Every "impossible" here is a proof. If none is found within the limit, mate counts as possible.

mod blockade;
mod material;
mod search;

use super::piece::Color;
use super::position::Position;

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
        !search::proves_no_mate(position, &[color])
    } else {
        !material::is_too_little(position.board(), color)
    }
}

pub(super) fn is_dead(position: &Position) -> bool {
    position.board().has_both_kings() && search::proves_no_mate(position, &Color::ALL)
}
