//! Filters that say which kind of move may come next. A list of them is a script for a drill's history.

use crate::rules::{Game, Move};

/// Whether this move will do, after the game so far.
pub(super) type MoveFilter<'a> = &'a dyn Fn(&Game, Move) -> bool;

pub(super) fn any(_: &Game, _: Move) -> bool {
    true
}

pub(super) fn quiet(game: &Game, mv: Move) -> bool {
    quiet_or_check(game, mv) && !checks(game, mv)
}

pub(super) fn checks(game: &Game, mv: Move) -> bool {
    game.position().after(mv).is_check()
}

/// The mover's previous move, backwards.
pub(super) fn returns(game: &Game, mv: Move) -> bool {
    game.plies()
        .iter()
        .rev()
        .nth(1)
        .is_some_and(|(_, out)| (out.from(), out.to()) == (mv.to(), mv.from()))
}

pub(super) fn quiet_or_check(_: &Game, mv: Move) -> bool {
    mv.capture().is_none() && mv.promotion().is_none()
}
