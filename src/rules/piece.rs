//! The two sides and the six kinds of piece.

use std::ops::Not;

/// One of the two sides. `!color` is the other one.
///
/// ```
/// use chess_tutor::rules::{Color, Position};
///
/// assert_eq!(Position::initial().turn(), Color::White);
/// assert_eq!(!Color::White, Color::Black);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// The side that moves first.
    White,
    /// The side that moves second.
    Black,
}

impl Color {
    pub(crate) const ALL: [Color; 2] = [Color::White, Color::Black];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Color::White => "white",
            Color::Black => "black",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Color> {
        Color::ALL.into_iter().find(|color| color.id() == id)
    }

    /// The rank that lies `steps` ahead of this side's back rank.
    pub(crate) const fn rank(self, steps: u8) -> u8 {
        match self {
            Color::White => steps,
            Color::Black => 7 - steps,
        }
    }

    /// The change of rank when one of this side's pawns advances.
    pub(crate) const fn forward(self) -> i8 {
        match self {
            Color::White => 1,
            Color::Black => -1,
        }
    }

    pub(crate) const fn piece(self, role: Role) -> Piece {
        Piece { color: self, role }
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

/// A kind of piece. Kinds are ordered as they are listed, from pawn to king.
///
/// ```
/// use chess_tutor::rules::{Position, Role};
///
/// let moves = Position::initial().legal_moves();
/// assert_eq!(moves.iter().filter(|mv| mv.role() == Role::Knight).count(), 4);
/// assert!(Role::Pawn < Role::Queen);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Role {
    /// Moves straight ahead and captures diagonally (article 3.7).
    Pawn,
    /// Jumps in an L (article 3.6).
    Knight,
    /// Moves along diagonals (article 3.2).
    Bishop,
    /// Moves along ranks and files (article 3.3).
    Rook,
    /// Moves as a rook or a bishop (article 3.4).
    Queen,
    /// Moves one step, or castles (article 3.8).
    King,
}

impl Role {
    pub(crate) const ALL: [Role; 6] = [
        Role::Pawn,
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
        Role::King,
    ];
    pub(crate) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    pub(crate) const fn id(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.id() == id)
    }

    /// The small English letter, as in `a7a8q`.
    pub(crate) const fn uci_letter(self) -> &'static str {
        ["p", "n", "b", "r", "q", "k"][self as usize]
    }

    /// The customary worth in pawns. The king outweighs a whole army.
    pub(crate) const fn value(self) -> i32 {
        [1, 3, 3, 5, 9, 200][self as usize]
    }

    /// The article that says how this piece moves.
    pub(crate) const fn article(self) -> &'static str {
        ["3.7.1", "3.6", "3.2", "3.3", "3.4", "3.8.1"][self as usize]
    }
}

/// A piece of one side.
///
/// ```
/// use chess_tutor::rules::{Color, Piece, Position, Role, Square};
///
/// let d8 = Square::from_name("d8").unwrap();
/// assert_eq!(Position::initial().piece_at(d8), Some(Piece { color: Color::Black, role: Role::Queen }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What kind it is.
    pub role: Role,
}
