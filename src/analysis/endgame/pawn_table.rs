//! Distances to mate for king and pawn against king, worked out backwards from the promotions.
//!
//! The pawn is White's. Each step settles all 64 squares of the lone king at once.

use super::army::Army;
use super::piece_table::PieceTable;
use crate::rules::{Color, Square, SquareSet, attacks};

/// Where the strong side's king and pawn stand.
#[derive(Clone, Copy)]
pub(super) struct KingAndPawn {
    pub(super) king: Square,
    pub(super) pawn: Square,
}

impl KingAndPawn {
    const COUNT: usize = 64 * 64;

    fn all() -> Vec<KingAndPawn> {
        let mut all = Vec::new();
        for pawn in Square::all().filter(|pawn| (1..7).contains(&pawn.rank())) {
            for king in Square::all().filter(|&king| king != pawn) {
                all.push(KingAndPawn { king, pawn });
            }
        }
        all
    }

    fn index(self) -> usize {
        64 * self.king.index() + self.pawn.index()
    }

    /// The squares that the lone king may not step onto.
    fn forbidden(self) -> SquareSet {
        attacks::king(self.king).with(self.king) | attacks::pawn(Color::White, self.pawn)
    }

    /// The square ahead of the pawn, unless its own king is there.
    fn ahead(self) -> Option<Square> {
        self.pawn.offset(0, 1).filter(|&ahead| ahead != self.king)
    }
}

/// By [`KingAndPawn`] and the lone king's square: the moves to mate with White to move, or 0.
pub(super) struct PawnTable(Vec<u8>);

impl PawnTable {
    /// `promoted` are the tables of the pieces that the pawn may become.
    pub(super) fn build(promoted: [&PieceTable; 2]) -> PawnTable {
        let all = KingAndPawn::all();
        let promotions = promotions_by_length(&all, promoted);
        let mut distances = vec![0; KingAndPawn::COUNT * 64];
        // The squares on which the lone king is known to lose, with White and with itself to move.
        let mut won = vec![SquareSet::EMPTY; KingAndPawn::COUNT];
        let mut lost = won.clone();
        for moves in 1.. {
            for &men in &all {
                lost[men.index()] = losing_squares(men, won[men.index()]);
            }
            let mut has_grown = false;
            for &men in &all {
                let mut winning = winning_squares(men, &lost);
                if let Some(promotions) = promotions.get(usize::from(moves)) {
                    winning |= promotions[men.index()];
                }
                let impossible = men.forbidden().with(men.pawn);
                for square in winning & !impossible & !won[men.index()] {
                    distances[men.index() * 64 + square.index()] = moves;
                    won[men.index()] = won[men.index()].with(square);
                    has_grown = true;
                }
            }
            if !has_grown && usize::from(moves) >= promotions.len() {
                break;
            }
        }
        PawnTable(distances)
    }

    pub(super) fn moves_to_mate(&self, men: KingAndPawn, lone_king: Square) -> Option<u32> {
        match self.0[men.index() * 64 + lone_king.index()] {
            0 => None,
            moves => Some(moves.into()),
        }
    }
}

/// By the moves to mate and by [`KingAndPawn`]: where the lone king stands if promoting takes so long.
fn promotions_by_length(all: &[KingAndPawn], promoted: [&PieceTable; 2]) -> Vec<Vec<SquareSet>> {
    let mut by_length: Vec<Vec<SquareSet>> = Vec::new();
    for &men in all {
        let Some(last_rank) = men.ahead().filter(|ahead| ahead.rank() == 7) else {
            continue;
        };
        let army = Army {
            king: men.king,
            pieces: SquareSet::of(last_rank),
        };
        for lone_king in !(army.men() | attacks::king(men.king)) {
            let lengths = promoted.map(|table| table.moves_to_be_mated(army, lone_king));
            let Some(shortest) = lengths.into_iter().flatten().min() else {
                continue;
            };
            let length = 1 + shortest as usize;
            if by_length.len() <= length {
                by_length.resize(length + 1, vec![SquareSet::EMPTY; KingAndPawn::COUNT]);
            }
            by_length[length][men.index()] |= SquareSet::of(lone_king);
        }
    }
    by_length
}

/// Where the lone king, to move, has a move and every move is known to lose.
fn losing_squares(men: KingAndPawn, won: SquareSet) -> SquareSet {
    let steps = !men.forbidden();
    let escapes = steps & !won;
    let may_stand = !attacks::king(men.king).with(men.king).with(men.pawn);
    may_stand & attacks::kings(steps) & !attacks::kings(escapes)
}

/// Where the lone king stands if White has a move, short of promoting, that is known to win.
fn winning_squares(men: KingAndPawn, lost: &[SquareSet]) -> SquareSet {
    let mut winning = SquareSet::EMPTY;
    for king in attacks::king(men.king).without(men.pawn) {
        winning |= lost[KingAndPawn { king, ..men }.index()];
    }
    if let Some(pawn) = men.ahead() {
        let stepped = KingAndPawn { pawn, ..men };
        winning |= lost[stepped.index()];
        if men.pawn.rank() == 1
            && let Some(pawn) = stepped.ahead()
        {
            winning |= lost[KingAndPawn { pawn, ..men }.index()].without(stepped.pawn);
        }
    }
    winning
}
