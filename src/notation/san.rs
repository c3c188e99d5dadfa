//! Short algebraic notation, apart from the letters that it is written in.

use super::alphabet::Alphabet;
use crate::rules::{CastleSide, Move, Position, Role, Square};

/// The parts of a written move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct San {
    pub(crate) castle: Option<CastleSide>,
    /// The piece letter. A pawn, or a move given as two squares, has none.
    pub(crate) role: Option<Role>,
    pub(crate) file: Option<u8>,
    pub(crate) rank: Option<u8>,
    pub(crate) capture: bool,
    /// Castling has none.
    pub(crate) to: Option<Square>,
    pub(crate) promotion: Option<Role>,
    pub(crate) check: bool,
    pub(crate) mate: bool,
}

impl San {
    /// The standard form of a move made in this position.
    pub(crate) fn of(position: &Position, mv: Move) -> San {
        let after = position.after(mv);
        let mate = after.is_checkmate();
        let signs = San {
            check: after.is_check() && !mate,
            mate,
            ..San::default()
        };
        if mv.castle().is_some() {
            return San {
                castle: mv.castle(),
                ..signs
            };
        }
        let from = mv.from();
        let capture = mv.capture().is_some();
        let plain = San {
            capture,
            to: Some(mv.to()),
            promotion: mv.promotion(),
            ..signs
        };
        if mv.role() == Role::Pawn {
            return San {
                file: capture.then_some(from.file()),
                ..plain
            };
        }
        let is_rival = |other: &Move| {
            other.role() == mv.role() && other.to() == mv.to() && other.from() != from
        };
        let rivals: Vec<Square> = position
            .legal_moves()
            .into_iter()
            .filter(is_rival)
            .map(Move::from)
            .collect();
        let file_shared = rivals.iter().any(|rival| rival.file() == from.file());
        let rank_shared = rivals.iter().any(|rival| rival.rank() == from.rank());
        let file = (!rivals.is_empty() && (!file_shared || rank_shared)).then_some(from.file());
        San {
            role: Some(mv.role()),
            file,
            rank: file_shared.then_some(from.rank()),
            ..plain
        }
    }

    pub(crate) fn write(&self, alphabet: Alphabet) -> String {
        let mut text = String::new();
        match self.castle {
            Some(CastleSide::Short) => text.push_str("O-O"),
            Some(CastleSide::Long) => text.push_str("O-O-O"),
            None => {}
        }
        if let Some(letter) = self.role.and_then(|role| alphabet.letter(role)) {
            text.push(letter);
        }
        if let Some(file) = self.file {
            text.push(char::from(b'a' + file));
        }
        if let Some(rank) = self.rank {
            text.push(char::from(b'1' + rank));
        }
        if self.capture {
            text.push('x');
        }
        if let Some(to) = self.to {
            text.push(to.file_letter());
            text.push(to.rank_digit());
        }
        if let Some(role) = self.promotion {
            text.push('=');
            text.push(alphabet.letter(role).unwrap_or('P'));
        }
        if self.mate {
            text.push('#');
        } else if self.check {
            text.push('+');
        }
        text
    }
}

/// Writes a move in short algebraic notation as PGN has it: `Nbd2`, `exd6`, `O-O`, `a8=Q#`.
///
/// `position` must be the one in which the move is made; with any other the text is meaningless.
///
/// ```
/// use chess_tutor::notation::{Alphabet, read_fen, read_move, write_move};
/// use chess_tutor::rules::Game;
///
/// let game = Game::new(read_fen("7k/8/6K1/8/8/8/8/R7 w")?);
/// let mv = game.referee(read_move(&game, "a1a8", Alphabet::English)?)?;
/// assert_eq!(write_move(game.position(), mv, Alphabet::English), "Ra8#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_move(position: &Position, mv: Move, alphabet: Alphabet) -> String {
    San::of(position, mv).write(alphabet)
}
