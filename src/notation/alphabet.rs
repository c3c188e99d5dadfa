//! The letters that stand for pieces.

use crate::rules::Role;

/// The piece letters in force. Only one set is, because `R` is an English rook, a Finnish knight
/// and an Esperanto king. Figurines are read under every alphabet.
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
    /// The letters for knight, bishop, rook, queen and king, in that order.
    Custom([char; 5]),
}

impl Alphabet {
    pub(crate) const NAMED: [Alphabet; 5] =
        [Alphabet::English, Alphabet::Finnish, Alphabet::Esperanto, Alphabet::German, Alphabet::Figurine];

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
        Alphabet::NAMED.into_iter().find(|alphabet| alphabet.id().eq_ignore_ascii_case(id))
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
        (role as usize).checked_sub(1).map(|index| self.letters()[index])
    }

    /// The piece that a capital letter or a figurine stands for. `P` is read as a pawn.
    pub(crate) fn role(self, letter: char) -> Option<Role> {
        if let '♔'..='♟' = letter {
            // Unicode runs from king to pawn, for White and then for Black.
            return Some(Role::ALL[5 - (letter as usize - '♔' as usize) % 6]);
        }
        match (self, self.letters().iter().position(|&own| own == letter)) {
            (_, Some(index)) => Some(Role::ALL[index + 1]),
            (Alphabet::Figurine, _) => Alphabet::English.role(letter),
            (Alphabet::Esperanto, _) if letter == 'C' => Some(Role::Knight),
            _ => (letter == 'P').then_some(Role::Pawn),
        }
    }
}
