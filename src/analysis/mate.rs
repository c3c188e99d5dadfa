//! Forced mates: an exhaustive search, so both "yes" and "no" are proofs.

use std::cmp::Reverse;

use super::budget::{Budget, OutOfBudget};
use super::material;
use super::ordering::{self, MoveList};
use crate::rules::{Move, Position, Role, SquareSet, attacks};

/// The longest mate that a goal may ask for.
pub(crate) const MAX_MOVES: u32 = 4;

const POSITIONS: u32 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mate {
    pub(crate) moves: u32,
    pub(crate) first: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Defence {
    pub(crate) reply: Move,
    /// The moves that the other side still needs after the reply. None if the reply escapes.
    pub(crate) mate_in: Option<u32>,
}

/// The shortest mate that the side to move can force within `max_moves`.
pub(crate) fn forced(position: &Position, max_moves: u32) -> Result<Option<Mate>, OutOfBudget> {
    Search::new().shortest(position, max_moves)
}

/// The most telling reply that escapes mate within `max_moves`, or else the longest resistance.
/// None if the side to move has no legal move.
pub(crate) fn defence(position: &Position, max_moves: u32) -> Result<Option<Defence>, OutOfBudget> {
    let mut replies = position.legal_moves();
    let checkers = position.checkers();
    replies.sort_by_cached_key(|&reply| {
        let takes_checker = reply
            .capture_square()
            .is_some_and(|square| checkers.contains(square));
        Reverse((
            takes_checker,
            material::gain_at_a_glance(position, reply),
            ordering::haul(reply),
        ))
    });
    let mut search = Search::new();
    let mut longest: Option<Defence> = None;
    for reply in replies {
        let mate_in = search
            .shortest(&position.after(reply), max_moves)?
            .map(|mate| mate.moves);
        if mate_in.is_none() {
            return Ok(Some(Defence { reply, mate_in }));
        }
        if longest.is_none_or(|so_far| mate_in > so_far.mate_in) {
            longest = Some(Defence { reply, mate_in });
        }
    }
    Ok(longest)
}

/// A quick test that no checking move fails, and few others pass.
struct CheckFilter {
    /// By role: the squares from which it attacks the enemy king.
    posts: [SquareSet; 6],
    /// Pieces that may uncover a check.
    screens: SquareSet,
}

impl CheckFilter {
    fn new(position: &Position) -> Option<CheckFilter> {
        let (board, us) = (position.board(), position.turn());
        let king = board.king(!us)?;
        let (diagonal, straight) = (
            attacks::bishop(king, board.occupied()),
            attacks::rook(king, board.occupied()),
        );
        let aimed = attacks::diagonals(king) & board.diagonal_sliders()
            | attacks::straights(king) & board.straight_sliders();
        let mut screens = SquareSet::EMPTY;
        for slider in aimed & board.side(us) {
            let in_the_way = attacks::between(king, slider) & board.occupied();
            if !in_the_way.has_several() {
                screens |= in_the_way;
            }
        }
        // A teaching board may have left the king in check already, and then any move might mate.
        if !board.checkers_of(!us).is_empty() {
            screens = SquareSet::ALL;
        }
        let pawn = attacks::pawn(!us, king) | SquareSet::rank(us.rank(7));
        let posts = [
            pawn,
            attacks::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            SquareSet::EMPTY,
        ];
        Some(CheckFilter { posts, screens })
    }

    #[inline]
    fn passes(&self, mv: Move) -> bool {
        self.posts[mv.role() as usize].contains(mv.to())
            || self.screens.contains(mv.from())
            || mv.is_en_passant()
            || mv.castle().is_some()
    }
}

struct Search {
    budget: Budget,
    /// By the number of moves left: the attack and the defence that last worked. They often work again.
    attacks: [Option<Move>; MAX_MOVES as usize],
    defences: [Option<Move>; MAX_MOVES as usize],
}

impl Search {
    fn new() -> Search {
        Search {
            budget: Budget::new(POSITIONS),
            attacks: Default::default(),
            defences: Default::default(),
        }
    }

    fn shortest(
        &mut self,
        position: &Position,
        max_moves: u32,
    ) -> Result<Option<Mate>, OutOfBudget> {
        for moves in 1..=max_moves.min(MAX_MOVES) {
            if let Some(first) = self.attack(position, moves)? {
                return Ok(Some(Mate { moves, first }));
            }
        }
        if max_moves > MAX_MOVES {
            Err(OutOfBudget)
        } else {
            Ok(None)
        }
    }

    /// A move that forces mate within `moves`.
    fn attack(&mut self, position: &Position, moves: u32) -> Result<Option<Move>, OutOfBudget> {
        self.budget.spend()?;
        let Some(filter) = CheckFilter::new(position) else {
            return Ok(None);
        };
        if moves == 1 {
            let mut mating = None;
            position.for_each_move(|mv| {
                if filter.passes(mv) && mating.is_none() && position.after(mv).is_checkmate() {
                    mating = Some(mv);
                }
            });
            return Ok(mating);
        }
        let slot = moves as usize - 1;
        let mut list = MoveList::new();
        ordering::list(position, self.attacks[slot], |_| true, &mut list);
        for checks in [true, false] {
            for &mv in list.iter().filter(|&&mv| filter.passes(mv) == checks) {
                if !self.escapes(&position.after(mv), moves - 1)? {
                    self.attacks[slot] = Some(mv);
                    return Ok(Some(mv));
                }
            }
        }
        Ok(None)
    }

    /// Whether the side to move can avoid being mated within `moves`.
    fn escapes(&mut self, position: &Position, moves: u32) -> Result<bool, OutOfBudget> {
        self.budget.spend()?;
        let slot = moves as usize;
        let mut list = MoveList::new();
        ordering::list(position, self.defences[slot], |_| true, &mut list);
        if list.is_empty() {
            return Ok(!position.is_check());
        }
        if moves > 1
            && let Some(filter) = CheckFilter::new(position)
        {
            // A check in return leaves the attacker few moves, so it is quick to try and often enough.
            list.sort_by_key(|&mv| !(filter.passes(mv) || mv.capture() > Some(Role::Pawn)));
        }
        for &reply in &list {
            if self.attack(&position.after(reply), moves)?.is_none() {
                self.defences[slot] = Some(reply);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
