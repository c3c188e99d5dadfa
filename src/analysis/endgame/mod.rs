//! Perfect play with a pawn, a queen, a rook or two rooks against a lone king.
//!
//! The tables know nothing of castling or the fifty-move rule, and each is built on first use.

mod army;
mod pawn_table;
mod piece_table;

use std::sync::LazyLock;
use std::thread;

use super::exchange::material_gain;
use crate::rules::{Color, Move, Position, Role, Square};
use army::Army;
use pawn_table::{KingAndPawn, PawnTable};
use piece_table::PieceTable;

static QUEEN: LazyLock<PieceTable> = LazyLock::new(|| PieceTable::build(Role::Queen, 1));
static ROOK: LazyLock<PieceTable> = LazyLock::new(|| PieceTable::build(Role::Rook, 1));
static TWO_ROOKS: LazyLock<PieceTable> = LazyLock::new(|| PieceTable::build(Role::Rook, 2));
static PAWN: LazyLock<PawnTable> = LazyLock::new(|| PawnTable::build([&QUEEN, &ROOK]));

/// What the strong side has, with the table for it.
#[derive(Clone, Copy)]
enum Force {
    Pawn(KingAndPawn),
    Pieces(Army, &'static LazyLock<PieceTable>),
}

/// A position that one of the tables covers.
#[derive(Clone, Copy)]
struct Endgame {
    strong: Color,
    force: Force,
    lone_king: Square,
}

impl Endgame {
    fn of(position: &Position) -> Option<Endgame> {
        let board = position.board();
        let strong = Color::ALL
            .into_iter()
            .find(|&color| !board.side(!color).has_several())?;
        let king = board.king(strong)?;
        let mut lone_king = board.king(!strong)?;
        let pieces = board.side(strong).without(king);
        let first = pieces.first()?;
        let role = board.role_at(first)?;
        if pieces != board.all(role) {
            return None;
        }
        let army = Army { king, pieces };
        let force = match (role, pieces.len()) {
            (Role::Queen, 1) => Force::Pieces(army, &QUEEN),
            (Role::Rook, 1) => Force::Pieces(army, &ROOK),
            (Role::Rook, 2) => Force::Pieces(army, &TWO_ROOKS),
            (Role::Pawn, 1) => {
                // The table's pawn is White's, so Black's board is turned over.
                let turned =
                    |square: Square| Square::new(square.file(), strong.rank(square.rank()));
                lone_king = turned(lone_king);
                Force::Pawn(KingAndPawn {
                    king: turned(king),
                    pawn: turned(first),
                })
            }
            _ => return None,
        };
        Some(Endgame {
            strong,
            force,
            lone_king,
        })
    }

    /// With the strong side to move.
    fn moves_to_mate(self) -> Option<u32> {
        match self.force {
            Force::Pawn(men) => PAWN.moves_to_mate(men, self.lone_king),
            Force::Pieces(army, table) => table.moves_to_mate(army, self.lone_king),
        }
    }
}

pub(crate) fn covers(position: &Position) -> bool {
    Endgame::of(position).is_some()
}

/// Starts to build this position's table in the background.
pub(crate) fn prepare(position: &Position) {
    if let Some(endgame) = Endgame::of(position) {
        // If no thread can be had, the first question builds the table instead.
        let _ = thread::Builder::new().spawn(move || endgame.moves_to_mate());
    }
}

/// The moves that the strong side still needs with best play: 0 once it has mated, None if it cannot.
pub(crate) fn moves_to_mate(position: &Position) -> Option<u32> {
    let endgame = Endgame::of(position)?;
    if position.turn() == endgame.strong {
        return endgame.moves_to_mate();
    }
    if position.is_stalemate() {
        return None;
    }
    let mut longest = 0;
    for reply in position.legal_moves() {
        longest = longest.max(moves_to_mate(&position.after(reply))?);
    }
    Some(longest)
}

/// With king and pawn against king, whether the pawn wins. None for any other material.
pub(crate) fn pawn_promotes(position: &Position) -> Option<bool> {
    match Endgame::of(position)?.force {
        Force::Pawn(_) => Some(moves_to_mate(position).is_some()),
        Force::Pieces(..) => None,
    }
}

/// The quickest way to mate for the strong side, and the longest resistance for the lone king.
/// In a drawn position, a move that keeps the draw.
pub(crate) fn best_move(position: &Position) -> Option<Move> {
    let strong = Endgame::of(position)?.strong;
    let length = |mv: Move| moves_to_mate(&position.after(mv)).unwrap_or(u32::MAX);
    let moves = position.legal_moves().into_iter();
    if position.turn() == strong {
        // Of equally quick ways, the one that gives nothing away is the one to learn.
        let offers_piece = |mv: Move| {
            let replies = position.after(mv).legal_moves();
            replies.iter().any(|reply| reply.capture().is_some())
        };
        moves.min_by_key(|&mv| (length(mv), offers_piece(mv)))
    } else {
        moves.max_by_key(|&mv| (length(mv), material_gain(mv)))
    }
}
