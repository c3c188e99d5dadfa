//! Which squares a piece attacks, from tables built at compile time.
//!
//! Sliding pieces use kindergarten bitboards: a multiplication gathers a line's six inner squares
//! into an index. The tables take 8 KB and stay in the cache.

use super::piece::{Color, Piece, Role};
use super::square::Square;
use super::square_set::SquareSet;

const FILE_A: u64 = SquareSet::file(0).0;
const FILE_B: u64 = SquareSet::file(1).0;
const FILE_H: u64 = SquareSet::file(7).0;
/// Multiplying by it brings the six inner squares of the a-file to the top six bits.
const GATHER_FILE: u64 = 0x0080_4020_1008_0400;

const KING_STEPS: [(i8, i8); 8] = [
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
    (0, -1),
    (1, -1),
];
const KNIGHT_JUMPS: [(i8, i8); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

/// Walks in each direction up to and including the first occupied square.
const fn walk(from: Square, directions: &[(i8, i8)], occupied: u64) -> u64 {
    let mut reached = SquareSet::EMPTY;
    let mut i = 0;
    while i < directions.len() {
        let mut at = from;
        while let Some(next) = at.offset(directions[i].0, directions[i].1) {
            reached = reached.with(next);
            if SquareSet(occupied).contains(next) {
                break;
            }
            at = next;
        }
        i += 1;
    }
    reached.0
}

const fn table(directions: &[(i8, i8)], occupied: u64) -> [u64; 64] {
    let mut table = [0; 64];
    let mut i = 0;
    while i < 64 {
        table[i] = walk(Square::from_index(i), directions, occupied);
        i += 1;
    }
    table
}

static KING: [u64; 64] = table(&KING_STEPS, !0);
static KNIGHT: [u64; 64] = table(&KNIGHT_JUMPS, !0);
static PAWN: [[u64; 64]; 2] = [
    table(&[(-1, 1), (1, 1)], !0),
    table(&[(-1, -1), (1, -1)], !0),
];
static DIAGONAL: [u64; 64] = table(&[(1, 1), (-1, -1)], 0);
static ANTI_DIAGONAL: [u64; 64] = table(&[(1, -1), (-1, 1)], 0);
static STRAIGHT: [u64; 64] = table(&[(1, 0), (-1, 0), (0, 1), (0, -1)], 0);

/// By the slider's file and the line's occupancy: its attacks along a rank, copied to every rank.
static RANK_ATTACKS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 512 {
        let from = Square::new((i / 64) as u8, 0);
        table[i / 64][i % 64] = walk(from, &[(1, 0), (-1, 0)], (i as u64 % 64) << 1) * FILE_A;
        i += 1;
    }
    table
};

/// By the slider's rank and the file's occupancy: its attacks along the a-file.
static FILE_ATTACKS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 512 {
        let mut occupied = 0u64;
        let mut bit = 0;
        while bit < 6 {
            occupied |= ((i as u64 >> bit) & 1) << (8 * (bit + 1));
            bit += 1;
        }
        let index = (occupied.wrapping_mul(GATHER_FILE) >> 58) as usize;
        table[i / 64][index] = walk(Square::new(0, (i / 64) as u8), &[(0, 1), (0, -1)], occupied);
        i += 1;
    }
    table
};

/// For each pair of squares on a common line: the whole line.
static LINE: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 64 * 4 {
        let from = Square::from_index(i / 4);
        let (files, ranks) = KING_STEPS[i % 4];
        let others = walk(from, &[(files, ranks), (-files, -ranks)], 0);
        let mut rest = others;
        while rest != 0 {
            table[i / 4][rest.trailing_zeros() as usize] = SquareSet(others).with(from).0;
            rest &= rest - 1;
        }
        i += 1;
    }
    table
};

#[inline]
pub(crate) fn king(from: Square) -> SquareSet {
    SquareSet(KING[from.index()])
}

/// What kings on all of these squares would attack.
#[inline]
pub(crate) fn kings(from: SquareSet) -> SquareSet {
    let beside = (from.0 & !FILE_A) >> 1 | (from.0 & !FILE_H) << 1;
    SquareSet(beside | (beside | from.0) << 8 | (beside | from.0) >> 8)
}

#[inline]
pub(crate) fn knight(from: Square) -> SquareSet {
    SquareSet(KNIGHT[from.index()])
}

#[inline]
pub(crate) fn pawn(color: Color, from: Square) -> SquareSet {
    SquareSet(PAWN[color as usize][from.index()])
}

/// The squares one rank ahead of these, as `color` sees it.
#[inline]
pub(crate) fn advance(color: Color, squares: SquareSet) -> SquareSet {
    SquareSet(if color == Color::White {
        squares.0 << 8
    } else {
        squares.0 >> 8
    })
}

/// What these pawns attack towards the a-file and towards the h-file.
#[inline]
pub(crate) fn pawns(color: Color, from: SquareSet) -> (SquareSet, SquareSet) {
    let ahead = advance(color, from).0;
    (
        SquareSet((ahead & !FILE_A) >> 1),
        SquareSet((ahead & !FILE_H) << 1),
    )
}

#[inline]
pub(crate) fn bishop(from: Square, occupied: SquareSet) -> SquareSet {
    let across = &RANK_ATTACKS[from.file() as usize];
    let diagonal =
        |mask: u64| mask & across[((mask & occupied.0).wrapping_mul(FILE_B) >> 58) as usize];
    SquareSet(diagonal(DIAGONAL[from.index()]) | diagonal(ANTI_DIAGONAL[from.index()]))
}

#[inline]
pub(crate) fn rook(from: Square, occupied: SquareSet) -> SquareSet {
    let file = from.file();
    let rank = from.rank();
    let across = RANK_ATTACKS[file as usize][(occupied.0 >> (8 * rank + 1)) as usize & 63]
        & SquareSet::rank(rank).0;
    let gathered = ((occupied.0 >> file) & FILE_A).wrapping_mul(GATHER_FILE) >> 58;
    SquareSet(across | FILE_ATTACKS[rank as usize][gathered as usize] << file)
}

/// What a bishop attacks on an empty board.
#[inline]
pub(crate) fn diagonals(from: Square) -> SquareSet {
    SquareSet(DIAGONAL[from.index()] | ANTI_DIAGONAL[from.index()])
}

/// What a rook attacks on an empty board.
#[inline]
pub(crate) fn straights(from: Square) -> SquareSet {
    SquareSet(STRAIGHT[from.index()])
}

#[inline]
pub(crate) fn of(piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The whole rank, file or diagonal through both squares; empty if there is none.
#[inline]
pub(crate) fn line(a: Square, b: Square) -> SquareSet {
    SquareSet(LINE[a.index()][b.index()])
}

/// The squares strictly between two on a line; empty if they share none.
#[inline]
pub(crate) fn between(a: Square, b: Square) -> SquareSet {
    let span = line(a, b).0 & ((!0 << a.index()) ^ (!0 << b.index()));
    // The span includes the lower of the two squares, which is its lowest bit.
    SquareSet(span & span.wrapping_sub(1))
}
