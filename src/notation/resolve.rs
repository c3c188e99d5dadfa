//! Finds which piece a typed move means, even when that piece cannot make it.

use std::fmt;

use super::alphabet::Alphabet;
use super::san::San;
use super::typed::Typed;
use crate::rules::{Attempt, Game, Move, Role, Square, SquareSet, attacks};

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

/// Reads a move in any common form: `Nf3`, `g1-f3`, `ed5`, `0-0`, `a8(Q)`, `3...exf3 e.p.`. A move number
/// and the signs for capture, check and mate are allowed, but need not be true.
///
/// The attempt may be illegal. It then names the piece that comes closest to making the move, so
/// that the referee gives the reason that the player needs.
///
/// # Errors
///
/// The text is not a move in this alphabet, or fits several legal ones. A later release may read more forms.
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
    let mut readings = Typed::readings(text, alphabet).map(|typed| resolve(game, &typed.san));
    match (readings.next(), readings.next()) {
        (Some(first), Some(second)) if rate(game, &second) > rate(game, &first) => second,
        (Some(first), _) => first,
        (None, _) => {
            let foreign = Alphabet::NAMED
                .into_iter()
                .rev()
                .filter_map(|other| Typed::readings(text, other).next());
            let meant = foreign.max_by_key(|typed| rate(game, &resolve(game, &typed.san)));
            Err(meant.map_or(MoveError::Unreadable, |typed| {
                MoveError::OtherAlphabet(typed.san.write(alphabet))
            }))
        }
    }
}

/// How close a reading comes to a legal move. An ambiguous one has several.
fn rate(game: &Game, reading: &Result<Attempt, MoveError>) -> u8 {
    reading
        .as_ref()
        .map_or(LEGAL, |&attempt| closeness(game, attempt))
}

/// Closer than any [`Reason`](crate::rules::Reason).
const LEGAL: u8 = u8::MAX;

/// How far through the rules an attempt gets before one stops it.
fn closeness(game: &Game, attempt: Attempt) -> u8 {
    game.referee(attempt)
        .map_or_else(|illegal| illegal.reason() as u8, |_| LEGAL)
}

/// The attempt that a written move stands for in this game.
pub(crate) fn resolve(game: &Game, san: &San) -> Result<Attempt, MoveError> {
    if let Some(side) = san.castle {
        return Ok(Attempt::Castle(side));
    }
    let (board, us) = (game.position().board(), game.position().turn());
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
    // A lone piece that bears on the square gets further through the rules than any that does not.
    let bearing = candidates & attacks::of(us.piece(role), to, board.occupied());
    if let Some(only) = bearing
        .first()
        .filter(|_| !bearing.has_several() && role != Role::Pawn)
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
            let nearest = |&from: &Square| {
                (
                    closeness(game, step(from)),
                    from != to,
                    8 - from.distance(to),
                )
            };
            Ok(candidates
                .iter()
                .max_by_key(nearest)
                .map_or(Attempt::Absent(role), step))
        }
    }
}
