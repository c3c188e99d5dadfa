//! Positions in which mate is impossible (article 5.2.2).

use super::piece::{Color, Role};
use super::position::Position;
use super::square_set::SquareSet;

/// Whether `color` could never mate with this material, whatever the opponent did to help.
fn has_too_little(position: &Position, color: Color) -> bool {
    let board = position.board();
    let men = board.occupied() & !board.all(Role::King);
    let (ours, theirs) = (men & board.side(color), men & board.side(!color));
    let bishops = board.all(Role::Bishop);
    let one_shade = (bishops & SquareSet::LIGHT).is_empty() || (bishops & !SquareSet::LIGHT).is_empty();
    let can_hem_in = !(board.all(Role::Knight) | board.all(Role::Pawn)).is_empty();
    ours.is_empty()
        || ours == board.of(color, Role::Knight) && !ours.has_several() && theirs == board.of(!color, Role::Queen)
        || ours == board.of(color, Role::Bishop) && one_shade && !can_hem_in
}

/// Dead by material alone. A teaching board that lacks a king is never dead.
pub(crate) fn lacks_mating_material(position: &Position) -> bool {
    position.board().has_both_kings() && Color::ALL.into_iter().all(|color| has_too_little(position, color))
}

/// False only when it is proved that no legal sequence of moves lets `color` give mate.
pub(crate) fn can_ever_mate(position: &Position, color: Color) -> bool {
    !has_too_little(position, color)
}

pub(super) fn is_dead(position: &Position) -> bool {
    lacks_mating_material(position)
}
