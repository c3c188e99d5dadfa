//! The transposition table: what is already known about positions that the search has met.

use crate::rules::{Color, Move, Position, Role};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub(super) hash: u64,
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i16,
    pub(super) best: Option<Move>,
}

/// Each bucket keeps the deepest entry that it has been given, and the newest.
#[derive(Clone, Copy, Default)]
struct Bucket {
    deepest: Option<TableEntry>,
    newest: Option<TableEntry>,
}

pub(super) struct TranspositionTable(Vec<Bucket>);

impl TranspositionTable {
    /// A table that suits a search of so many positions. Most of them are never stored.
    pub(super) fn for_positions(positions: u64) -> TranspositionTable {
        let buckets = (positions / 32).clamp(1, 1 << 14).next_power_of_two();
        TranspositionTable(vec![Bucket::default(); buckets as usize])
    }

    #[inline]
    fn index(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, hash: u64) -> Option<TableEntry> {
        let bucket = &self.0[self.index(hash)];
        let mut entries = [bucket.deepest, bucket.newest].into_iter().flatten();
        entries.find(|entry| entry.hash == hash)
    }

    #[inline]
    pub(super) fn put(&mut self, entry: TableEntry) {
        let index = self.index(entry.hash);
        let bucket = &mut self.0[index];
        let replaces = |old: TableEntry| old.hash == entry.hash || old.depth <= entry.depth;
        if bucket.deepest.is_none_or(replaces) {
            bucket.deepest = Some(entry);
        } else {
            bucket.newest = Some(entry);
        }
    }
}

/// The same on every machine and with every compiler, as a verdict must be. The standard
/// library's hashers do not promise that.
#[inline]
pub(super) fn hash(position: &Position) -> u64 {
    let board = position.board();
    let en_passant = position.en_passant().map_or(0, |square| square.index());
    let state = position.turn() as u64 | (en_passant as u64) << 1;
    let mut hash = mix(state | u64::from(position.castling().bits()) << 8);
    hash = mix(hash ^ board.side(Color::White).0);
    for role in Role::ALL {
        hash = mix(hash ^ board.all(role).0);
    }
    hash
}

/// Multiplies, and folds the upper half of the product onto the lower.
#[inline]
fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
