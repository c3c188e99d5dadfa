//! The one reader of moves that a learner types, in tasks, in games and on the free board.

use super::explain;
use super::verdict::Explanation;
use crate::notation::{Alphabet, read_move};
use crate::rules::{Attempt, Game};

/// The attempt that the line names, legal or not, or else why it names none.
pub(crate) fn read_typed_move(
    game: &Game,
    line: &str,
    alphabet: Alphabet,
) -> Result<Attempt, Explanation> {
    read_move(game, line, alphabet)
        .map_err(|error| explain::move_error(game.position(), line, &error))
}
