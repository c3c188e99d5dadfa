//! A depth-first search of every position that can still arise. It gives up as soon as one looks
//! open.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::blockade::Blockade;
use super::material;
use crate::rules::moves::Move;
use crate::rules::piece::{Color, Role};
use crate::rules::position::{Position, PositionKey};

const PLAYOUT_PLIES: u64 = 200;
/// The multiplier of Fibonacci hashing.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Whether a search of at most `limit` positions proves that none of the `winners` can ever give
/// mate. Both kings must be on the board.
pub(super) fn proves_no_mate(start: &Position, winners: &[Color], limit: usize) -> bool {
    if !start.board().checkers_of(!start.turn()).is_empty() {
        return false;
    }
    if is_mate_ruled_out(start, winners) && !start.is_checkmate() {
        return true;
    }
    if looks_open(start, winners) && looks_open(&start.pass(), winners) {
        return false;
    }
    !opens_in_a_playout(start, winners) && search_all(start, winners, limit)
}

/// Plays one line that hurries the pawns forward. In a real game that soon reaches an open
/// position, for a fraction of what the full search would spend on finding one.
fn opens_in_a_playout(start: &Position, winners: &[Color]) -> bool {
    let mut position = *start;
    for ply in 0..PLAYOUT_PLIES {
        let mut best = None;
        position.for_each_move(|mv| {
            // Equal moves are shuffled, so that the pieces wander instead of going to and fro.
            let squares = (64 * mv.from().index() + mv.to().index()) as u64;
            let shuffled = (squares ^ ply << 12).wrapping_mul(GOLDEN_RATIO);
            let rank = (search_priority(mv, position.turn(), winners), shuffled);
            if best.is_none_or(|(best_rank, _)| rank > best_rank) {
                best = Some((rank, mv));
            }
        });
        let Some((_, mv)) = best else {
            return false;
        };
        position = position.after(mv);
        if looks_open(&position, winners) {
            return !is_mate_ruled_out(&position, winners);
        }
    }
    false
}

fn search_all(start: &Position, winners: &[Color], limit: usize) -> bool {
    let mut seen: HashSet<PositionKey, BuildHasherDefault<KeyHasher>> = HashSet::default();
    let mut pending = vec![*start];
    let mut moves = Vec::new();
    while let Some(position) = pending.pop() {
        moves.clear();
        position.for_each_move(|mv| moves.push(mv));
        if moves.is_empty() && position.is_check() && winners.contains(&!position.turn()) {
            return false;
        }
        if seen.len() > limit || !seen.is_empty() && looks_open(&position, winners) {
            return false;
        }
        moves.sort_by_key(|&mv| search_priority(mv, position.turn(), winners));
        for &mv in &moves {
            let next = position.after(mv);
            if seen.insert(next.key())
                && !(mv.is_irreversible() && is_mate_ruled_out(&next, winners))
            {
                pending.push(next);
            }
        }
    }
    true
}

fn is_mate_ruled_out(position: &Position, winners: &[Color]) -> bool {
    let mut armed = winners
        .iter()
        .filter(|&&color| !material::is_too_little(position.board(), color))
        .peekable();
    armed.peek().is_none()
        || Blockade::of(position)
            .is_some_and(|blockade| !armed.any(|&color| blockade.may_allow_mate(color)))
}

/// A guess that the position is an ordinary live one. A wrong guess only costs a proof.
fn looks_open(position: &Position, winners: &[Color]) -> bool {
    let board = position.board();
    let has_free_rook_or_queen = |color: Color| {
        let heavy = board.side(color) & board.straight_sliders();
        heavy
            .iter()
            .any(|from| (board.attacks_from(from) & !board.occupied()).len() >= 7)
    };
    let has_choice = || position.count_moves() >= 4 && !position.is_check();
    (board.all(Role::Pawn).is_empty() || winners.iter().any(|&color| has_free_rook_or_queen(color)))
        && has_choice()
}

/// The highest is tried first: whatever leads towards a new queen, and so to an early end of the
/// search.
fn search_priority(mv: Move, mover: Color, winners: &[Color]) -> u8 {
    let is_winner = winners.contains(&mover);
    match (mv.promotion(), mv.capture()) {
        (Some(Role::Queen), _) if is_winner => 20,
        (Some(_), _) => 0,
        (_, Some(_)) if !winners.contains(&!mover) => 19,
        (_, Some(Role::Pawn)) if is_winner => 2,
        (_, Some(_)) => 0,
        _ if mv.role() == Role::Pawn => 3 + mover.rank(mv.to().rank()),
        _ => 1,
    }
}

/// The standard hasher would take most of the search's time.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * u128::from(GOLDEN_RATIO);
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
