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
        let (from, capture) = (mv.from(), mv.capture().is_some());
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
        let mut text = String::from(
            self.castle
                .map_or("", |side| ["O-O", "O-O-O"][side as usize]),
        );
        text.extend(self.role.and_then(|role| alphabet.letter(role)));
        text.extend(self.file.map(|file| char::from(b'a' + file)));
        text.extend(self.rank.map(|rank| char::from(b'1' + rank)));
        text.extend(self.capture.then_some('x'));
        text.extend(
            self.to
                .iter()
                .flat_map(|to| [to.file_letter(), to.rank_digit()]),
        );
        text.extend(
            self.promotion
                .iter()
                .flat_map(|&role| ['=', alphabet.letter(role).unwrap_or('P')]),
        );
        text.extend(if self.mate {
            Some('#')
        } else {
            self.check.then_some('+')
        });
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
