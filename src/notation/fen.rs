//! Forsyth-Edwards Notation.

use std::fmt;

use super::alphabet::Alphabet;
use super::lookalikes::fold;
use crate::rules::{
    Board, CastleSide, CastlingRights, Color, Piece, Position, Setup, SetupFault, Square,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FenFault {
    Empty,
    /// Some other text was pasted.
    NotAFen,
    /// A web address was pasted, but it names a game or a page, not a position.
    AddressWithoutPosition,
    RankCount(usize),
    RankLength {
        rank: usize,
        squares: usize,
    },
    Letter(char),
    Turn(String),
    Castling(String),
    EnPassant(String),
    Counter(String),
    Extra(String),
    Position(SetupFault),
}

/// Why a FEN was refused. It displays every fault that was found, in a form meant for programmers.
///
/// ```
/// use chess_tutor::notation::read_fen;
///
/// let error = read_fen("8/8/8/8/8/8/8/P7 w").unwrap_err();
/// assert!(error.to_string().contains("a1"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FenError {
    pub(crate) faults: Vec<FenFault>,
}

impl FenError {
    pub(super) fn impossible(faults: Vec<SetupFault>) -> FenError {
        FenError {
            faults: faults.into_iter().map(FenFault::Position).collect(),
        }
    }

    pub(super) fn only(fault: FenFault) -> FenError {
        FenError {
            faults: vec![fault],
        }
    }
}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid FEN: {:?}", self.faults)
    }
}

impl std::error::Error for FenError {}

/// Past so many, a further unknown letter is not named.
const MOST_FAULTS: usize = 16;

const CASTLING_LETTERS: [(char, Color, CastleSide); 4] = [
    ('K', Color::White, CastleSide::Short),
    ('Q', Color::White, CastleSide::Long),
    ('k', Color::Black, CastleSide::Short),
    ('q', Color::Black, CastleSide::Long),
];

/// Reads a position. Kings are optional, and so is every field after the board: White is then to
/// move, and nobody may castle. Odd spaces and dashes from a word processor are read as plain ones.
///
/// # Errors
///
/// The text is not a FEN, a counter is above 65,535, or the position is plainly impossible: too
/// many kings, pawns, pieces or checkers, a pawn on a back rank, a check to the side that is not to
/// move, or a right to castle or capture en passant that the board belies. Checks are looked at
/// only when both kings are there, and whether play could lead to the position is not asked.
///
/// ```
/// use chess_tutor::notation::{read_fen, write_fen};
///
/// assert_eq!(write_fen(&read_fen("8/8/8/8/8/8/8/R7 w")?), "8/8/8/8/8/8/8/R7 w - - 0 1");
/// assert!(read_fen("8/8/8/8/8/8/8/P7 w").is_err());
/// # Ok::<(), chess_tutor::notation::FenError>(())
/// ```
pub fn read_fen(fen: &str) -> Result<Position, FenError> {
    read_setup(fen)?.position().map_err(FenError::impossible)
}

/// Reads a FEN whose position may be impossible. If its syntax is faulty, the error names the
/// position's faults too.
pub(super) fn read_setup(fen: &str) -> Result<Setup, FenError> {
    let fen: String = fen.chars().filter_map(fold).collect();
    let mut fields = fen.split_whitespace();
    let Some(placement) = fields.next() else {
        return Err(FenError::only(FenFault::Empty));
    };
    let mut faults = Vec::new();
    let mut setup = Setup {
        castling: CastlingRights::default(),
        ..Setup::new(read_board(placement, &mut faults), Color::White)
    };
    let board_is_whole = faults.is_empty();
    match fields.next() {
        None | Some("w" | "W") => {}
        Some("b" | "B") => setup.turn = Color::Black,
        Some(other) => faults.push(FenFault::Turn(other.into())),
    }
    let turn_is_known = faults.is_empty();
    if let Some(field) = fields.next().filter(|&field| field != "-") {
        match read_castling(field) {
            Some(rights) => setup.castling = rights,
            None => faults.push(FenFault::Castling(field.into())),
        }
    }
    if let Some(field) = fields.next().filter(|&field| field != "-") {
        setup.en_passant = Square::from_name(field);
        if setup.en_passant.is_none() {
            faults.push(FenFault::EnPassant(field.into()));
        }
    }
    for (counter, field) in [&mut setup.halfmoves, &mut setup.fullmoves]
        .into_iter()
        .zip(&mut fields)
    {
        match field.parse() {
            Ok(count) => *counter = count,
            Err(_) => faults.push(FenFault::Counter(field.into())),
        }
    }
    setup.fullmoves = setup.fullmoves.max(1);
    if let Some(field) = fields.next() {
        faults.push(FenFault::Extra(field.into()));
    }
    if faults.is_empty() {
        return Ok(setup);
    }
    if board_is_whole {
        for fault in setup.position().err().unwrap_or_default() {
            let depends_on_turn = matches!(
                fault,
                SetupFault::WaitingInCheck(_)
                    | SetupFault::TooManyCheckers(_)
                    | SetupFault::NoDoubleStep(_)
            );
            if turn_is_known || !depends_on_turn {
                faults.push(FenFault::Position(fault));
            }
        }
    }
    Err(FenError { faults })
}

/// None if a letter is unknown or repeated.
fn read_castling(field: &str) -> Option<CastlingRights> {
    let mut rights = CastlingRights::default();
    for letter in field.chars() {
        let &(_, color, side) = CASTLING_LETTERS.iter().find(|(own, ..)| *own == letter)?;
        if rights.has(color, side) {
            return None;
        }
        rights.set(color, side, true);
    }
    Some(rights)
}

fn read_board(placement: &str, faults: &mut Vec<FenFault>) -> Board {
    let mut board = Board::default();
    let count = placement.split('/').count();
    if count != 8 {
        faults.push(FenFault::RankCount(count));
    }
    for (rank, row) in (0..8u8).rev().zip(placement.split('/')) {
        let mut squares = 0;
        for letter in row.chars() {
            if let Some(gap) = letter.to_digit(10).filter(|&gap| gap > 0) {
                squares += gap as usize;
                continue;
            }
            match piece_for(letter) {
                Some(piece) if squares < 8 => board.put(Square::new(squares as u8, rank), piece),
                None if faults.len() < MOST_FAULTS
                    && !faults.contains(&FenFault::Letter(letter)) =>
                {
                    faults.push(FenFault::Letter(letter))
                }
                _ => {}
            }
            squares += 1;
        }
        if squares != 8 {
            let rank = usize::from(rank) + 1;
            faults.push(FenFault::RankLength { rank, squares });
        }
    }
    board
}

fn piece_for(letter: char) -> Option<Piece> {
    if !letter.is_ascii() {
        return None;
    }
    let color = if letter.is_ascii_uppercase() {
        Color::White
    } else {
        Color::Black
    };
    let role = Alphabet::English.role(letter.to_ascii_uppercase())?;
    Some(color.piece(role))
}

/// Writes a position, with all six fields. The en passant square is given only where the capture is
/// legal.
///
/// ```
/// use chess_tutor::notation::{read_fen, write_fen};
///
/// assert_eq!(write_fen(&read_fen("8/8/8/3pP3/8/8/8/8 w - d6")?), "8/8/8/3pP3/8/8/8/8 w - d6 0 1");
/// assert_eq!(write_fen(&read_fen("8/8/8/3p3P/8/8/8/8 w - d6")?), "8/8/8/3p3P/8/8/8/8 w - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_fen(position: &Position) -> String {
    write_setup(&position.setup())
}

pub(crate) fn write_setup(setup: &Setup) -> String {
    let mut fen = String::with_capacity(90);
    for rank in (0..8).rev() {
        let mut gap = 0;
        for file in 0..8 {
            let Some(piece) = setup.board.piece_at(Square::new(file, rank)) else {
                gap += 1;
                continue;
            };
            push_gap(&mut fen, gap);
            gap = 0;
            let letter = Alphabet::English.letter(piece.role).unwrap_or('P');
            fen.push(if piece.color == Color::White {
                letter
            } else {
                letter.to_ascii_lowercase()
            });
        }
        push_gap(&mut fen, gap);
        fen.push(if rank > 0 { '/' } else { ' ' });
    }
    let turn = if setup.turn == Color::White { 'w' } else { 'b' };
    let held = CASTLING_LETTERS
        .iter()
        .filter(|&&(_, color, side)| setup.castling.has(color, side));
    let rights: String = held.map(|&(letter, ..)| letter).collect();
    let rights = if rights.is_empty() { "-" } else { &rights };
    let en_passant = setup
        .en_passant
        .map_or_else(|| "-".into(), |square| square.to_string());
    fen + &format!(
        "{turn} {rights} {en_passant} {} {}",
        setup.halfmoves, setup.fullmoves
    )
}

/// Writes a run of empty squares.
fn push_gap(fen: &mut String, squares: u8) {
    if squares > 0 {
        fen.push(char::from(b'0' + squares));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(fen: &str) -> Vec<FenFault> {
        read_fen(fen).unwrap_err().faults
    }

    #[test]
    fn each_fault_of_syntax_is_named() {
        for (fen, fault) in [
            (" ", FenFault::Empty),
            ("8/8/8/8/8/8/8", FenFault::RankCount(7)),
            (
                "8/8/8/8/8/R8/8/8",
                FenFault::RankLength {
                    rank: 3,
                    squares: 9,
                },
            ),
            ("8/8/8/8/8/8/8/T6T", FenFault::Letter('T')),
            ("8/8/8/8/8/8/8/8 white", FenFault::Turn("white".into())),
            ("8/8/8/8/8/8/8/8 w AH", FenFault::Castling("AH".into())),
            ("8/8/8/8/8/8/8/8 w - e9", FenFault::EnPassant("e9".into())),
            ("8/8/8/8/8/8/8/8 w - - -1 1", FenFault::Counter("-1".into())),
            ("8/8/8/8/8/8/8/8 w - - 0 1 e4", FenFault::Extra("e4".into())),
        ] {
            assert_eq!(faults(fen), [fault], "{fen}");
        }
    }

    #[test]
    fn each_impossible_position_is_named() {
        let square = |name| Square::from_name(name).unwrap();
        for (fen, fault) in [
            ("k6k/8/8/8/8/8/8/K7", SetupFault::TooManyKings(Color::Black)),
            (
                "8/8/8/8/8/P7/PPPPPPPP/8",
                SetupFault::TooManyPawns(Color::White),
            ),
            (
                "8/8/8/8/8/N7/PPPPPPPP/RNBQKBNR",
                SetupFault::TooManyPieces(Color::White),
            ),
            ("P7/8/8/8/8/8/8/8", SetupFault::PawnOnBackRank(square("a8"))),
            ("8/8/8/8/8/8/8/Kk6", SetupFault::KingsTouch),
            (
                "k7/8/8/8/8/8/8/RK6 w",
                SetupFault::WaitingInCheck(Color::Black),
            ),
            (
                "k7/8/1N6/8/8/8/8/RK5B b",
                SetupFault::TooManyCheckers(Color::Black),
            ),
            (
                "4k3/8/8/8/8/8/8/4K3 w Q",
                SetupFault::CastlingWithoutPieces(Color::White, CastleSide::Long),
            ),
            (
                "4k3/8/8/4P3/8/8/8/4K3 w - d6",
                SetupFault::NoDoubleStep(square("d6")),
            ),
        ] {
            assert_eq!(faults(fen), [FenFault::Position(fault)], "{fen}");
        }
    }

    #[test]
    fn all_faults_come_together_but_none_that_rests_on_a_guess() {
        let two_kings = FenFault::Position(SetupFault::TooManyKings(Color::White));
        assert_eq!(
            faults("k7/8/8/8/8/8/8/RK5K x"),
            [FenFault::Turn("x".into()), two_kings]
        );
    }
}
