//! The 64 squares.

use std::fmt;

/// A square of the board. It displays as its name. Squares are ordered rank by rank, from a1 to h8.
///
/// ```
/// use chess_tutor::rules::Square;
///
/// let square = Square::from_name("e4").unwrap();
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// assert_eq!(square.to_string(), "e4");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Both coordinates count from 0 and must be below 8.
    pub(crate) const fn new(file: u8, rank: u8) -> Square {
        debug_assert!(file < 8 && rank < 8);
        Square(rank * 8 + file)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Square {
        Square((index & 63) as u8)
    }

    /// Reads a name such as `e4` or `E4`. Any other text gives `None`.
    ///
    /// ```
    /// # use chess_tutor::rules::Square;
    /// assert_eq!(Square::from_name("E4").unwrap().to_string(), "e4");
    /// assert_eq!(Square::from_name("e9"), None);
    /// ```
    pub fn from_name(name: &str) -> Option<Square> {
        let &[file, rank] = name.as_bytes() else {
            return None;
        };
        let file = file.to_ascii_lowercase().wrapping_sub(b'a');
        let rank = rank.wrapping_sub(b'1');
        (file < 8 && rank < 8).then(|| Square::new(file, rank))
    }

    pub(crate) fn all() -> impl Iterator<Item = Square> {
        (0..64).map(Square)
    }

    /// The mask lets the compiler drop the bounds check of a table look-up.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// The file, from 0 for a to 7 for h.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// The rank, from 0 for White's back rank to 7 for Black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 >> 3) & 7
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    pub(crate) const fn is_light(self) -> bool {
        (self.file() + self.rank()) % 2 == 1
    }

    pub(crate) const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        let file = self.file() as i8 + files;
        let rank = self.rank() as i8 + ranks;
        if file < 0 || file > 7 || rank < 0 || rank > 7 {
            None
        } else {
            Some(Square::new(file as u8, rank as u8))
        }
    }

    /// From 0 in a corner to 6 on the four middle squares.
    #[inline]
    pub(crate) fn centrality(self) -> i32 {
        i32::from(self.file().min(7 - self.file()) + self.rank().min(7 - self.rank()))
    }

    /// The number of king steps between two squares.
    pub(crate) fn distance(self, other: Square) -> u8 {
        self.file()
            .abs_diff(other.file())
            .max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
