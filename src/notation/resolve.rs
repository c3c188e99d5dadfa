//! Finds which piece a typed move means, even when that piece cannot make it.

use std::fmt;

use super::alphabet::Alphabet;
use super::san::San;
use super::typed::TypedMove;
use crate::rules::{Attempt, Game, Move, Position, Role, Square, SquareSet, attacks};

/// Why text names no single attempt.
///
/// ```
/// use chess_tutor::notation::{Alphabet, MoveError, read_fen, read_move};
/// use chess_tutor::rules::Game;
///
/// let game = Game::new(read_fen("4k3/8/8/8/8/5N2/8/1N2K3 w")?);
/// let read = |text| read_move(&game, text, Alphabet::English);
/// assert_eq!(read("hello"), Err(MoveError::Unreadable));
/// assert_eq!(read("Sc3"), Err(MoveError::OtherAlphabet("Nc3".into())));
/// assert!(matches!(read("Nd2"), Err(MoveError::Ambiguous(moves)) if moves.len() == 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not a move.
    Unreadable,
    /// It is a move in another alphabet. This is that move in the alphabet in force.
    OtherAlphabet(String),
    /// It fits all of these legal moves.
    Ambiguous(Vec<Move>),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MoveError::Unreadable => write!(f, "not a move"),
            MoveError::OtherAlphabet(meant) => {
                write!(f, "piece letter of another alphabet; write {meant}")
            }
            MoveError::Ambiguous(moves) => write!(f, "ambiguous between {moves:?}"),
        }
    }
}

impl std::error::Error for MoveError {}

/// Reads a move in any common form: `Nf3`, `g1-f3`, `ed5`, `0-0`, `a8(Q)`, `3...exf3 e.p.`. A move
/// number and the signs for capture, check and mate are allowed, but need not be true.
///
/// The attempt may be illegal. It then names the piece that comes closest to making the move, so
/// that the referee gives the reason that the player needs.
///
/// # Errors
///
/// The text is not a move in this alphabet, or fits several legal ones. A later release may read
/// more forms.
///
/// ```
/// use chess_tutor::notation::{Alphabet, read_move};
/// use chess_tutor::rules::{Game, Position, Reason};
///
/// let game = Game::new(Position::initial());
/// let judge = |text| read_move(&game, text, Alphabet::English).map(|attempt| game.referee(attempt));
/// assert_eq!(judge("1. nf3!")??.to_string(), "g1f3");
/// assert_eq!(judge("Bc4")?.unwrap_err().reason(), Reason::Blocked);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_move(game: &Game, text: &str, alphabet: Alphabet) -> Result<Attempt, MoveError> {
    if let Some(only) = TypedMove::simple(text.as_bytes(), alphabet) {
        return resolve(game, &only.san);
    }
    let mut readings = TypedMove::readings(text, alphabet).map(|typed| resolve(game, &typed.san));
    let Some(first) = readings.next() else {
        return Err(match in_other_alphabet(game, text) {
            Some(san) => MoveError::OtherAlphabet(san.write(alphabet)),
            None => MoveError::Unreadable,
        });
    };
    match readings.next() {
        Some(second) if reading_closeness(game, &second) > reading_closeness(game, &first) => {
            second
        }
        _ => first,
    }
}

/// The pawn captures that a bare square such as `f6` may have been meant for.
pub(crate) fn pawn_captures_onto(position: &Position, text: &str) -> Vec<Move> {
    let Some(TypedMove { san, .. }) = TypedMove::readings(text, Alphabet::English).next() else {
        return Vec::new();
    };
    if san.role.is_some() || san.file.is_some() {
        return Vec::new();
    }
    let mut moves = position.legal_moves();
    moves.retain(|mv| {
        mv.role() == Role::Pawn
            && mv.capture().is_some()
            && Some(mv.to()) == san.to
            && mv.promotion() == san.promotion
    });
    moves
}

/// The reading, in any alphabet, that comes closest to a legal move.
fn in_other_alphabet(game: &Game, text: &str) -> Option<San> {
    // Reversed, because `max_by_key` takes the last of equals and English should win a tie.
    Alphabet::NAMED
        .into_iter()
        .rev()
        .filter_map(|other| TypedMove::readings(text, other).next())
        .map(|typed| typed.san)
        .max_by_key(|san| reading_closeness(game, &resolve(game, san)))
}

/// An ambiguous reading counts as legal, since it fits several legal moves.
fn reading_closeness(game: &Game, reading: &Result<Attempt, MoveError>) -> u8 {
    reading
        .as_ref()
        .map_or(LEGAL, |&attempt| closeness(game, attempt))
}

/// Closer than any [`Reason`](crate::rules::Reason).
const LEGAL: u8 = u8::MAX;

/// How far through the rules an attempt gets before one stops it.
pub(crate) fn closeness(game: &Game, attempt: Attempt) -> u8 {
    game.referee(attempt)
        .map_or_else(|illegal| illegal.reason() as u8, |_| LEGAL)
}

/// The attempt that a written move stands for in this game.
pub(crate) fn resolve(game: &Game, san: &San) -> Result<Attempt, MoveError> {
    if let Some(side) = san.castle {
        return Ok(Attempt::Castle(side));
    }
    let board = game.position().board();
    let us = game.position().turn();
    let to = san.to.ok_or(MoveError::Unreadable)?;
    let step = |from: Square| Attempt::Step {
        from,
        to,
        promotion: san.promotion,
    };
    let role = san.role.unwrap_or(Role::Pawn);
    if let (Some(file), Some(rank)) = (san.file, san.rank) {
        let from = Square::new(file, rank);
        let is_there = san.role.is_none() || board.all(role).contains(from);
        return Ok(if is_there {
            step(from)
        } else {
            Attempt::Absent(role)
        });
    }
    let files = match san.file {
        Some(file) => SquareSet::file(file),
        None if role != Role::Pawn => SquareSet::ALL,
        // `xd5` is a capture from another file, if a pawn stands on any.
        None if san.capture && !(board.of(us, role) & !SquareSet::file(to.file())).is_empty() => {
            !SquareSet::file(to.file())
        }
        None => SquareSet::file(to.file()),
    };
    let candidates = board.of(us, role) & files & san.rank.map_or(SquareSet::ALL, SquareSet::rank);
    if !candidates.has_several() {
        return Ok(candidates.first().map_or(Attempt::Absent(role), step));
    }
    // If only one of them attacks the square, it comes closest, and the referee need not be asked.
    let attackers = candidates & attacks::of(us.piece(role), to, board.occupied());
    if let Some(only) = attackers.first()
        && !attackers.has_several()
        && role != Role::Pawn
    {
        return Ok(step(only));
    }
    let mut legal = candidates
        .iter()
        .filter_map(|from| game.referee(step(from)).ok());
    match (legal.next(), legal.next()) {
        (Some(only), None) => Ok(step(only.from())),
        (Some(first), Some(second)) => Err(MoveError::Ambiguous(
            [first, second].into_iter().chain(legal).collect(),
        )),
        (None, _) => {
            // Of those that get equally far through the rules, blame the nearest that would move at
            // all.
            let nearness = |from: Square| if from == to { 0 } else { 8 - from.distance(to) };
            let closest = candidates
                .iter()
                .max_by_key(|&from| (closeness(game, step(from)), nearness(from)));
            Ok(closest.map_or(Attempt::Absent(role), step))
        }
    }
}
