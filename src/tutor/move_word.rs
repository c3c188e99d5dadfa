//! The meanings of the words in a typed move, and the one order in which they are interpreted.

use crate::rules::{CastleSide, Color, Role, Square};

/// What a word, or a few together, says about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveWord {
    Square(Square),
    /// Counted from 0, as are ranks.
    File(u8),
    Rank(u8),
    Piece(Role),
    /// "With the knight": this piece moves, wherever in the sentence it is named.
    Mover(Role),
    Side(Color),
    From,
    To,
    /// An ending that follows its square, as in the Finnish "g1:stä f3:een".
    FromEnding,
    ToEnding,
    /// "With the c pawn".
    With,
    Takes,
    Becomes,
    Castles(Option<CastleSide>),
    Wing(CastleSide),
    EnPassant,
    /// "The", "goes", "and": it may stand in a move and changes nothing.
    Filler,
}

/// The words with "from" and "to" before their squares, and with no endings or "with" left.
pub(super) fn in_usual_order(words: &[MoveWord]) -> Vec<MoveWord> {
    use MoveWord::{File, From, FromEnding, Mover, Piece, Rank, To, ToEnding, With};

    // A last "from" or "to" can only belong to the square before it, and then so do the others.
    let marks_follow = matches!(words, [.., MoveWord::Square(_), From | To]);
    let mut ordered = Vec::new();
    for &word in words {
        let (replaced, new) = match (&ordered[..], word) {
            // "Knight f 3".
            (&[.., File(file)], Rank(rank)) => (1, vec![MoveWord::Square(Square::new(file, rank))]),
            (&[.., square @ MoveWord::Square(_)], FromEnding) => (1, vec![From, square]),
            (&[.., square @ MoveWord::Square(_)], ToEnding) => (1, vec![To, square]),
            (&[.., square @ MoveWord::Square(_)], From | To) if marks_follow => {
                (1, vec![word, square])
            }
            (&[.., With, square @ MoveWord::Square(_)], Piece(role)) => {
                (2, vec![Mover(role), From, square])
            }
            (&[.., With, file @ File(_)], Piece(role)) => (2, vec![Mover(role), file]),
            _ => (0, vec![word]),
        };
        ordered.truncate(ordered.len() - replaced);
        ordered.extend(new);
    }
    ordered.retain(|word| !matches!(word, With | FromEnding | ToEnding));
    ordered
}
