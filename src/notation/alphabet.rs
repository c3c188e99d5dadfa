//! The letters that stand for pieces.

use super::lookalikes::latin_lookalike;
use crate::rules::Role;

/// The Russian king has two letters, `Кр`. Here and in a move being read, its figurine stands in
/// for them.
pub(super) const RUSSIAN_KING: char = '♔';

/// The other usual alphabets of Europe: the languages that use each, and its letters for knight,
/// bishop, rook, queen and king. The first language gives it its id.
const EUROPEAN: [(&[&str], [char; 5]); 14] = [
    (&["nl"], ['P', 'L', 'T', 'D', 'K']),
    (&["fr"], ['C', 'F', 'T', 'D', 'R']),
    (&["es", "it", "ca"], ['C', 'A', 'T', 'D', 'R']),
    (&["pt"], ['C', 'B', 'T', 'D', 'R']),
    (&["ro"], ['C', 'N', 'T', 'D', 'R']),
    (&["hu"], ['H', 'F', 'B', 'V', 'K']),
    (&["cs", "sk"], ['J', 'S', 'V', 'D', 'K']),
    (&["pl"], ['S', 'G', 'W', 'H', 'K']),
    (&["et"], ['R', 'O', 'V', 'L', 'K']),
    (&["lv"], ['Z', 'L', 'T', 'D', 'K']),
    (&["lt"], ['Ž', 'R', 'B', 'V', 'K']),
    (&["is"], ['R', 'B', 'H', 'D', 'K']),
    (&["tr"], ['A', 'F', 'K', 'V', 'Ş']),
    (&["ru"], ['К', 'С', 'Л', 'Ф', RUSSIAN_KING]),
];

/// Other languages whose letters are the German ones.
const LIKE_GERMAN: [&str; 5] = ["sv", "no", "da", "hr", "sl"];

/// The piece letters in force, listed from king to knight. Only one set is, because `R` is an
/// English rook, a Finnish knight and an Esperanto king. Figurines and UCI are read under every
/// alphabet.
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
    /// Another language's letters, or a translation's own, for knight, bishop, rook, queen and
    /// king. Nothing here checks them, so no other crate can make one.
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

    /// Those of the table of European alphabets.
    pub(super) fn european() -> impl Iterator<Item = Alphabet> {
        EUROPEAN
            .iter()
            .map(|&(_, letters)| Alphabet::Custom(letters))
    }

    /// All that [`Alphabet::from_id`] knows.
    pub(crate) fn ids() -> Vec<&'static str> {
        let mut ids = Vec::from(Alphabet::NAMED.map(Alphabet::id));
        ids.extend(EUROPEAN.iter().flat_map(|&(languages, _)| languages));
        ids.extend(LIKE_GERMAN);
        ids
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Alphabet::English => "en",
            Alphabet::Finnish => "fi",
            Alphabet::Esperanto => "eo",
            Alphabet::German => "de",
            Alphabet::Figurine => "figurine",
            Alphabet::Custom(own) => EUROPEAN
                .iter()
                .find(|(_, letters)| *letters == own)
                .map_or("custom", |(languages, _)| languages[0]),
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Alphabet> {
        let id = id.to_ascii_lowercase();
        if LIKE_GERMAN.contains(&id.as_str()) {
            return Some(Alphabet::German);
        }
        match EUROPEAN
            .iter()
            .find(|(languages, _)| languages.contains(&id.as_str()))
        {
            Some(&(_, letters)) => Some(Alphabet::Custom(letters)),
            None => Alphabet::NAMED.into_iter().find(|named| named.id() == id),
        }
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

    pub(super) fn is_russian(self) -> bool {
        matches!(self, Alphabet::Custom(['К', .., RUSSIAN_KING]))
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
        let letters = self.letters();
        let exact = letters.iter().position(|&own| own == letter);
        let alike = || {
            letters
                .iter()
                .position(|&own| latin_lookalike(own) == letter)
        };
        if let Some(index) = exact.or_else(alike) {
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
