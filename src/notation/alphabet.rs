//! The letters that stand for pieces.

use crate::rules::Role;

/// The piece letters in force, listed from king to knight. Only one set is, because `R` is an English
/// rook, a Finnish knight and an Esperanto king. Figurines and UCI are read under every alphabet.
///
/// ```
/// use chess_tutor::notation::{Alphabet, read_move, write_move};
/// use chess_tutor::rules::{Game, Position};
///
/// let game = Game::new(Position::initial());
/// let mv = game.referee(read_move(&game, "Rf3", Alphabet::Finnish)?)?;
/// assert_eq!(write_move(game.position(), mv, Alphabet::German), "Sf3");
/// assert_eq!(write_move(game.position(), mv, Alphabet::Figurine), "♘f3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// K Q R B N.
    English,
    /// K D T L R.
    Finnish,
    /// R D T K Ĉ; the knight is also typed C.
    Esperanto,
    /// K D T L S.
    German,
    /// ♔ ♕ ♖ ♗ ♘; English letters are read too.
    Figurine,
    /// A translation's own letters for knight, bishop, rook, queen and king. Nothing here checks
    /// them, so no other crate can make one.
    #[doc(hidden)]
    #[non_exhaustive]
    Custom([char; 5]),
}

impl Alphabet {
    pub(crate) const NAMED: [Alphabet; 5] = [
        Alphabet::English,
        Alphabet::Finnish,
        Alphabet::Esperanto,
        Alphabet::German,
        Alphabet::Figurine,
    ];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Alphabet::English => "en",
            Alphabet::Finnish => "fi",
            Alphabet::Esperanto => "eo",
            Alphabet::German => "de",
            Alphabet::Figurine => "figurine",
            Alphabet::Custom(_) => "custom",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Alphabet> {
        Alphabet::NAMED
            .into_iter()
            .find(|alphabet| alphabet.id().eq_ignore_ascii_case(id))
    }

    pub(crate) const fn letters(self) -> [char; 5] {
        match self {
            Alphabet::English => ['N', 'B', 'R', 'Q', 'K'],
            Alphabet::Finnish => ['R', 'L', 'T', 'D', 'K'],
            Alphabet::Esperanto => ['Ĉ', 'K', 'T', 'D', 'R'],
            Alphabet::German => ['S', 'L', 'T', 'D', 'K'],
            Alphabet::Figurine => ['♘', '♗', '♖', '♕', '♔'],
            Alphabet::Custom(letters) => letters,
        }
    }

    /// A pawn has none.
    pub(crate) fn letter(self, role: Role) -> Option<char> {
        let index = (role as usize).checked_sub(Role::Knight as usize)?;
        Some(self.letters()[index])
    }

    /// The piece that a capital letter or a figurine stands for. `P` is read as a pawn.
    pub(crate) fn role(self, letter: char) -> Option<Role> {
        if let '♔'..='♟' = letter {
            // Unicode runs from king to pawn, for White and then for Black.
            return Some(Role::ALL[5 - (letter as usize - '♔' as usize) % 6]);
        }
        if let Some(index) = self.letters().iter().position(|&own| own == letter) {
            return Some(Role::ALL[Role::Knight as usize + index]);
        }
        match (self, letter) {
            (Alphabet::Figurine, _) => Alphabet::English.role(letter),
            (Alphabet::Esperanto, 'C') => Some(Role::Knight),
            (_, 'P') => Some(Role::Pawn),
            _ => None,
        }
    }
}
