//! Forced mates: an exhaustive search, so both "yes" and "no" are proofs.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::budget::{Budget, OutOfBudget};
use super::check_filter::CheckFilter;
use super::exchange::material_gain;
use super::glance;
use crate::rules::{Move, Position, Role};

/// The longest mate that a goal may ask for.
pub(crate) const MAX_MOVES: u32 = 4;

const POSITIONS: u64 = 4_000_000;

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
pub(crate) fn forced(
    position: &Position,
    max_moves: u32,
    budget: &Budget,
) -> Result<Option<Mate>, OutOfBudget> {
    budget.limit(POSITIONS, |budget| {
        MateSearch::new(budget).shortest(position, max_moves)
    })
}

/// The most telling reply that escapes mate within `max_moves`, or else the longest resistance.
/// None if the side to move has no legal move.
pub(crate) fn defence(
    position: &Position,
    max_moves: u32,
    budget: &Budget,
) -> Result<Option<Defence>, OutOfBudget> {
    let mut replies = position.legal_moves();
    let checkers = position.checkers();
    replies.sort_by_cached_key(|&reply| {
        let takes_checker = reply
            .capture_square()
            .is_some_and(|square| checkers.contains(square));
        Reverse((
            takes_checker,
            glance::score(position, reply),
            material_gain(reply),
        ))
    });
    budget.limit(POSITIONS, |budget| {
        let mut search = MateSearch::new(budget);
        let mut longest: Option<Defence> = None;
        for reply in replies {
            let mate = search.shortest(&position.after(reply), max_moves)?;
            let mate_in = mate.map(|mate| mate.moves);
            if mate_in.is_none() {
                return Ok(Some(Defence { reply, mate_in }));
            }
            if longest.is_none_or(|so_far| mate_in > so_far.mate_in) {
                longest = Some(Defence { reply, mate_in });
            }
        }
        Ok(longest)
    })
}

/// Whether the side to move is mated within `max_moves` of the other side's, whatever it does.
pub(crate) fn is_unavoidable(
    position: &Position,
    max_moves: u32,
    budget: &Budget,
) -> Result<bool, OutOfBudget> {
    if max_moves == 0 {
        return Ok(position.is_checkmate());
    }
    if max_moves >= MAX_MOVES {
        return Err(OutOfBudget);
    }
    budget.limit(POSITIONS, |budget| {
        Ok(!MateSearch::new(budget).escapes(position, max_moves)?)
    })
}

/// Room for fifteen queens with 27 moves each, and a king.
type MoveList = ArrayVec<Move, 416>;

/// Lists the legal moves: the biggest gain by the smallest piece first, then the `killer`, then the
/// other quiet moves.
#[inline]
fn list_moves(position: &Position, killer: Option<Move>, moves: &mut MoveList) {
    let mut urgent = 0;
    position.for_each_move(|mv| {
        moves.push(mv);
        if material_gain(mv) > 0 || Some(mv) == killer {
            let last = moves.len() - 1;
            moves.swap(urgent, last);
            urgent += 1;
        }
    });
    moves[..urgent].sort_by_key(|&mv| (-material_gain(mv), mv.role()));
}

struct MateSearch<'a> {
    budget: &'a Budget,
    /// Killer moves, by the number of moves left: the attack and the defence that last worked.
    attacks: [Option<Move>; MAX_MOVES as usize],
    defences: [Option<Move>; MAX_MOVES as usize],
}

impl MateSearch<'_> {
    fn new(budget: &Budget) -> MateSearch<'_> {
        MateSearch {
            budget,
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
        self.budget.spend(1)?;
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
        list_moves(position, self.attacks[slot], &mut list);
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
        self.budget.spend(1)?;
        let slot = moves as usize;
        let mut list = MoveList::new();
        list_moves(position, self.defences[slot], &mut list);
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
