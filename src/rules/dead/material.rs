//! Material that cannot mate wherever it stands.

use crate::rules::board::Board;
use crate::rules::piece::{Color, Role};
use crate::rules::square_set::SquareSet;

/// Whether `color` could never mate with this material, whatever the opponent did to help.
#[inline]
pub(super) fn is_too_little(board: &Board, color: Color) -> bool {
    let men = board.occupied() & !board.all(Role::King);
    let ours = men & board.side(color);
    let theirs = men & board.side(!color);
    let bishops = board.all(Role::Bishop);
    let one_shade =
        || (bishops & SquareSet::LIGHT).is_empty() || (bishops & !SquareSet::LIGHT).is_empty();
    let can_hem_in = !(board.all(Role::Knight) | board.all(Role::Pawn)).is_empty();
    // A queen that hems her own king in can always take the knight.
    let knight_against_queens = || {
        ours == board.of(color, Role::Knight)
            && !ours.has_several()
            && theirs == board.of(!color, Role::Queen)
    };
    let bishops_of_one_shade =
        || ours == board.of(color, Role::Bishop) && !can_hem_in && one_shade();
    ours.is_empty() || knight_against_queens() || bishops_of_one_shade()
}
