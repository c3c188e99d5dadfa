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
    /// A move in the old descriptive notation, such as `P-K4`.
    Descriptive(String),
    NullMove(String),
    Variant(String),
    Fen(FenError),
    SecondFen,
    BadTag(String),
    UnclosedComment,
    StrayBrace,
    UnclosedVariation,
    StrayParenthesis,
    LongLine,
    LongComment,
    LargeGame,
    DeepNesting,
    ManyMoves,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) line: usize,
    pub(crate) kind: NoticeKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoticeKind {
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
    /// A `}` that closes no comment was passed over.
    StrayBrace,
    /// A variation with no move before it to stand in for was passed over.
    EarlyVariation,
    /// A broken tag that has no bearing on the moves was passed over.
    BadTag(String),
    /// The SetUp tag promises a FEN, but the game was read from the usual start.
    MissingFen,
    /// These rights in the FEN were dropped.
    ImpossibleCastling,
    ImpossibleEnPassant,
    /// The `P` of this move was read as a pawn, though it is also the Dutch knight.
    PawnLetter(String),
    /// Cyrillic letters in this move were read as the Latin ones that they look like.
    Lookalikes(String),
    /// The text was guessed to be in the encoding of this name.
    Encoding(&'static str),
    /// No one encoding fits the line.
    Garbled,
    /// This many further notices were left out.
    More(usize),
}
