//! What stops a game from being read further, and what is only worth a remark.

use super::outcome::GameResult;
use crate::notation::{Alphabet, FenError};
use crate::rules::{Illegal, Move};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PgnError {
    pub(crate) line: usize,
    pub(crate) cause: PgnErrorKind,
}

/// A `String` is the text as it is written, with its move number if it is a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PgnErrorKind {
    Illegal(String, Box<Illegal>),
    Ambiguous(String, Vec<Move>),
    UnknownWord(String),
    /// A move, but not in the alphabet that the game is read in.
    OtherAlphabet(String, Alphabet),
    /// The game is legal in both alphabets, with different moves.
    TwoAlphabets(Alphabet, Alphabet),
    NullMove(String),
    Variant(String),
    Fen(FenError),
    MissingFen,
    SecondFen,
    BadTag(String),
    UnclosedComment,
    StrayBrace,
    UnclosedVariation,
    StrayParenthesis,
    /// A variation with no move before it to stand in for.
    EarlyVariation,
    LongLine,
    LongComment,
    LargeGame,
    DeepNesting,
    ManyMoves,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) line: usize,
    pub(crate) remark: Remark,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    /// Nobody asked for this alphabet, but the game is written in it.
    Letters(Alphabet),
    /// A variation stops short. The game itself goes on.
    InVariation(PgnErrorKind),
    /// Often the first sign that a scoresheet has lost a move.
    MoveNumber {
        written: u32,
        due: u32,
    },
    TakesNothing(String),
    NotMate(String),
    /// The file may have been cut off.
    NoResult,
    TwoResults {
        tag: GameResult,
        last: GameResult,
    },
    ResultAgainstBoard {
        written: GameResult,
        due: GameResult,
    },
    /// A comment that lacks its closing brace swallows the moves up to the next one.
    BraceInComment,
    Garbled,
    /// So many notices were left out.
    More(usize),
}
