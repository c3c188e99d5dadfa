//! How well a side's pieces stand, in hundredths of a pawn.

use crate::rules::{Board, Color, Role, Square, SquareSet, attacks};

/// By the ranks that a pawn stands from its own back rank.
const PASSED_PAWN: [i32; 8] = [0, 5, 10, 20, 35, 60, 100, 0];
/// By file: what a king on its back rank gains from having castled.
const SHELTER: [i32; 8] = [20, 35, 30, 0, 5, 0, 40, 25];

/// What the pieces of `color` are worth for where they stand, apart from their material value.
pub(in crate::analysis) fn score(board: &Board, color: Color) -> i32 {
    let enemy_pieces = board.side(!color) & !(board.all(Role::Pawn) | board.all(Role::King));
    let is_ending = enemy_pieces.len() + 2 * board.of(!color, Role::Queen).len() <= 3;
    pawns(board, color, is_ending) + pieces(board, color) + king(board, color, is_ending)
}

fn pawns(board: &Board, color: Color, is_ending: bool) -> i32 {
    let enemies = board.of(!color, Role::Pawn);
    let (west, east) = attacks::pawns(!color, enemies);
    let mut contested = enemies | west | east;
    for _ in 0..5 {
        contested |= attacks::advance(!color, contested);
    }
    // With no king to catch it, a passed pawn decides the race.
    let passed_weight = if board.all(Role::King).is_empty() {
        6
    } else {
        1 + i32::from(is_ending)
    };
    let step_weight = if is_ending { 5 } else { 1 };
    let worth = |pawn: Square| {
        let rank = color.rank(pawn.rank());
        let passed = if contested.contains(pawn) {
            0
        } else {
            passed_weight * PASSED_PAWN[usize::from(rank)]
        };
        let is_central = matches!(pawn.file(), 3 | 4) && !is_ending;
        let steps = i32::from(rank) - 1;
        let advance = if is_central {
            14 * steps.min(2)
        } else {
            steps * step_weight
        };
        passed + advance
    };
    board.of(color, Role::Pawn).iter().map(worth).sum()
}

fn pieces(board: &Board, color: Color) -> i32 {
    let occupied = board.occupied();
    let home = SquareSet::rank(color.rank(0));
    let minors = board.of(color, Role::Knight) | board.of(color, Role::Bishop);
    let knights: i32 = board
        .of(color, Role::Knight)
        .iter()
        .map(|from| 6 * from.centrality())
        .sum();
    let bishops: usize = board
        .of(color, Role::Bishop)
        .iter()
        .map(|from| attacks::bishop(from, occupied).len())
        .sum();
    let rooks: usize = board
        .of(color, Role::Rook)
        .iter()
        .map(|from| attacks::rook(from, occupied).len())
        .sum();
    let queens: i32 = board
        .of(color, Role::Queen)
        .iter()
        .map(Square::centrality)
        .sum();
    knights + 3 * bishops as i32 + 2 * rooks as i32 + queens - 12 * (minors & home).len() as i32
}

fn king(board: &Board, color: Color, is_ending: bool) -> i32 {
    let Some(king) = board.king(color) else {
        return 0;
    };
    if !is_ending {
        let cover = 8 * (attacks::king(king) & board.of(color, Role::Pawn)).len() as i32;
        return cover + SHELTER[usize::from(king.file())] - 25 * i32::from(color.rank(king.rank()));
    }
    let mut score = 6 * king.centrality();
    // Mating takes the king's help, and an enemy king near the edge.
    if board.balance(color) >= 4
        && let Some(enemy) = board.king(!color)
    {
        let gap = king.file().abs_diff(enemy.file()) + king.rank().abs_diff(enemy.rank());
        score += 150 - 8 * i32::from(gap) - 12 * enemy.centrality();
    }
    score
}
