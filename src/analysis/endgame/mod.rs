//! Perfect play with a queen, a rook or two rooks against a lone king.
//!
//! The tables know nothing of castling or the fifty-move rule, and each is built on first use.

mod army;
mod table;

use std::sync::OnceLock;
use std::thread;

use super::ordering::haul;
use crate::rules::{Color, Move, Position, Role, Square};
use army::Army;
use table::Table;

const ENDINGS: [(Role, usize); 3] = [(Role::Queen, 1), (Role::Rook, 1), (Role::Rook, 2)];
static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];

/// A position that one of the tables covers.
struct Ending {
    index: usize,
    strong: Color,
    army: Army,
    lone_king: Square,
}

impl Ending {
    fn of(position: &Position) -> Option<Ending> {
        let board = position.board();
        let strong = Color::ALL
            .into_iter()
            .find(|&color| !board.side(!color).has_several())?;
        let (king, lone_king) = (board.king(strong)?, board.king(!strong)?);
        let pieces = board.side(strong).without(king);
        let index = ENDINGS
            .iter()
            .position(|&(role, count)| pieces == board.all(role) && pieces.len() == count)?;
        Some(Ending {
            index,
            strong,
            army: Army { king, pieces },
            lone_king,
        })
    }
}

fn table(index: usize) -> &'static Table {
    let (role, count) = ENDINGS[index];
    TABLES[index].get_or_init(|| Table::build(role, count))
}

pub(crate) fn covers(position: &Position) -> bool {
    Ending::of(position).is_some()
}

/// The tables that play from here can need: two rooks may become one.
fn needed(position: &Position) -> impl Iterator<Item = usize> + use<> {
    let ending = Ending::of(position).map(|ending| ENDINGS[ending.index]);
    let is_needed = move |&index: &usize| {
        ending.is_some_and(|(role, count)| ENDINGS[index].0 == role && ENDINGS[index].1 <= count)
    };
    (0..ENDINGS.len()).filter(is_needed)
}

/// Starts to build what this position needs in the background.
pub(crate) fn prepare(position: &Position) {
    if needed(position).any(|index| TABLES[index].get().is_none()) {
        let needed = needed(position);
        // If no thread can be had, the first question builds the table instead.
        let _ = thread::Builder::new().spawn(move || needed.for_each(|index| _ = table(index)));
    }
}

/// The moves that the strong side still needs with best play: 0 once it has mated, None if it cannot.
pub(crate) fn moves_to_mate(position: &Position) -> Option<u32> {
    let ending = Ending::of(position)?;
    if position.turn() == ending.strong {
        return table(ending.index).moves_to_mate(ending.army, ending.lone_king);
    }
    if position.is_stalemate() {
        return None;
    }
    let mut replies = position.legal_moves().into_iter();
    replies.try_fold(0, |longest, reply| {
        Some(longest.max(moves_to_mate(&position.after(reply))?))
    })
}

/// The quickest way to mate for the strong side, and the longest resistance for the lone king.
pub(crate) fn best_move(position: &Position) -> Option<Move> {
    let strong = Ending::of(position)?.strong;
    let length = |mv: Move| moves_to_mate(&position.after(mv)).unwrap_or(u32::MAX);
    let moves = position.legal_moves().into_iter();
    if position.turn() == strong {
        // Of equally quick ways, the one that gives no rook away is the one to learn.
        let offers_piece = |mv: Move| {
            position
                .after(mv)
                .legal_moves()
                .into_iter()
                .any(|reply| haul(reply) > 0)
        };
        moves.min_by_key(|&mv| (length(mv), offers_piece(mv)))
    } else {
        moves.max_by_key(|&mv| (length(mv), haul(mv)))
    }
}
