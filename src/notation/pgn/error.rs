//! What stops a game from being read further, and what is only worth a remark.

use super::result::GameResult;
use crate::notation::{Alphabet, FenError};
use crate::rules::{Illegal, Move};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PgnError {
    pub(crate) line: usize,
    pub(crate) cause: PgnErrorKind,
}

/// Where a variant holds a `String`, that is the text at fault. A move is quoted with its number.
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
    /// The game was found to be written in this alphabet.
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
    /// No one encoding fits the line.
    Garbled,
    /// This many further notices were left out.
    More(usize),
}
