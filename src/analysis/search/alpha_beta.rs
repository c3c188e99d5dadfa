//! The search itself: fail-soft negamax alpha-beta, and the quiescence search at its leaves.

use super::move_order::{MoveQueue, capture_rank, is_losing_capture};
use super::node::{MAX_PLY, Node};
use super::scoring::{PAWN, is_decisive, win_after};
use super::table::{self, Bound, TableEntry};
use super::{INFINITY, Method, Search};
use crate::analysis::budget::{Budget, OutOfBudget};
use crate::analysis::check_filter::CheckFilter;
use crate::analysis::endgame;
use crate::analysis::exchange::material_gain;
use crate::analysis::race::{has_come_home, is_race};
use crate::rules::{Move, Position, Role, lacks_mating_material};

/// How much less deep the search after a passed turn is.
const NULL_MOVE_REDUCTION: i32 = 2;

/// With fewer moves than this, having to move may itself be the trouble (zugzwang).
const FEWEST_MOVES_TO_PASS: usize = 8;

/// After so many captures only recaptures are tried, or a crowded board would never settle.
const FREE_CAPTURES: i32 = 6;

impl Search {
    pub(super) fn alpha_beta(
        &mut self,
        node: &Node,
        mut depth: i32,
        mut alpha: i32,
        beta: i32,
        budget: &Budget,
    ) -> Result<i32, OutOfBudget> {
        let position = &node.position;
        let in_check = position.is_check();
        if self.method == Method::Selective
            && node.ply < self.last_extended_ply
            && node.is_forcing()
        {
            depth += 1;
        }
        if depth <= 0 || node.ply + 1 >= MAX_PLY {
            return self.quiescence(node, 0, alpha, beta, budget);
        }
        budget.spend(1)?;
        // At the start of the search a best move is wanted, even if the score is known.
        if node.ply > 0
            && let Some(score) = self.known_result(node)
        {
            return Ok(score);
        }
        let hash = table::hash(position);
        if self.is_repetition(node, hash) {
            return Ok(self.scoring.draw(position, node.lead));
        }
        let stored = self.table.get(hash);
        if let Some(score) = stored.and_then(|entry| usable_score(entry, node, depth, alpha, beta))
        {
            return Ok(score);
        }

        let standing = self.scoring.evaluate(position, node.lead);
        if !in_check
            && standing >= beta
            && let Some(score) = self.score_after_passing(node, depth, beta, budget)?
            && score >= beta
        {
            // A mate after a passed turn proves nothing.
            return Ok(score.min(standing));
        }

        // Futility pruning: after a last quiet move the other side would simply stand pat.
        let at_most = standing + self.scoring.margin();
        let skips_quiet_moves = depth == 1 && !in_check && at_most <= alpha && !is_race(position);
        let check_filter = if skips_quiet_moves {
            CheckFilter::new(position)
        } else {
            None
        };
        let best_before = stored.and_then(|entry| entry.best);
        let mut moves = MoveQueue::new();
        let mut has_moves = false;
        let mut best_score = -INFINITY;
        position.for_each_move(|mv| {
            has_moves = true;
            let may_check = || check_filter.as_ref().is_some_and(|it| it.passes(mv));
            if skips_quiet_moves && material_gain(mv) == 0 && !may_check() {
                best_score = at_most;
            } else {
                let rank = self.refutations.rank(position, mv, node.ply, best_before);
                moves.push(rank, mv);
            }
        });
        if !has_moves {
            return Ok(self.score_without_moves(node));
        }

        let first_alpha = alpha;
        let mut best = best_before;
        self.path.push(hash);
        while let Some(mv) = moves.pop() {
            let score = -self.alpha_beta(&node.after(mv), depth - 1, -beta, -alpha, budget)?;
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(mv);
            }
            if alpha >= beta {
                if material_gain(mv) == 0 {
                    self.refutations.record(position, mv, node.ply, depth);
                }
                break;
            }
        }
        self.path.pop();

        let bound = if best_score >= beta {
            Bound::Lower
        } else if best_score <= first_alpha {
            Bound::Upper
        } else {
            Bound::Exact
        };
        self.table.put(TableEntry {
            hash,
            score: shifted(best_score, node.ply as i32),
            bound,
            depth: depth as i16,
            best,
        });
        Ok(best_score)
    }

    /// Follows captures, promotions and ways out of check until the position is quiet.
    fn quiescence(
        &mut self,
        node: &Node,
        captures_so_far: i32,
        mut alpha: i32,
        beta: i32,
        budget: &Budget,
    ) -> Result<i32, OutOfBudget> {
        budget.spend(1)?;
        if let Some(score) = self.known_result(node) {
            return Ok(score);
        }
        let position = &node.position;
        let standing = self.scoring.evaluate(position, node.lead);
        if node.ply + 1 >= MAX_PLY {
            return Ok(standing);
        }
        let mut moves = MoveQueue::new();
        let mut best_score = -INFINITY;
        if position.is_check() {
            if position.count_moves() == 0 {
                return Ok(self.score_without_moves(node));
            }
            position.for_each_move(|mv| moves.push(capture_rank(mv), mv));
        } else {
            if !has_officers(position) && position.count_moves() == 0 {
                return Ok(self.score_without_moves(node));
            }
            // Stand pat: the side to move need not capture.
            if standing >= beta {
                return Ok(standing);
            }
            best_score = standing;
            alpha = alpha.max(standing);
            position.for_each_capture_or_promotion(|mv| {
                if self.is_worth_trying(node, mv, captures_so_far) {
                    moves.push(capture_rank(mv), mv);
                }
            });
        }
        while let Some(mv) = moves.pop() {
            let next = node.after(mv);
            let score = -self.quiescence(&next, captures_so_far + 1, -beta, -alpha, budget)?;
            best_score = best_score.max(score);
            alpha = alpha.max(score);
            if alpha >= beta {
                break;
            }
        }
        Ok(best_score)
    }

    #[inline]
    fn is_worth_trying(&self, node: &Node, capture: Move, captures_so_far: i32) -> bool {
        let is_recapture = node.last.is_some_and(|last| last.to() == capture.to());
        if captures_so_far >= FREE_CAPTURES && !is_recapture {
            return false;
        }
        self.method == Method::FixedDepth || !is_losing_capture(&node.position, capture)
    }

    /// Null-move pruning: a side that would reach `beta` even without moving can do so with a move.
    fn score_after_passing(
        &mut self,
        node: &Node,
        depth: i32,
        beta: i32,
        budget: &Budget,
    ) -> Result<Option<i32>, OutOfBudget> {
        let may_pass = self.method == Method::Selective
            && depth > NULL_MOVE_REDUCTION
            && node.last.is_some()
            && !is_decisive(beta)
            && has_officers(&node.position)
            && node.position.count_moves() >= FEWEST_MOVES_TO_PASS;
        if !may_pass {
            return Ok(None);
        }
        // One half-move is always left, so that a threat of mate is seen.
        let reduced = (depth - 1 - NULL_MOVE_REDUCTION).max(1);
        Ok(Some(-self.alpha_beta(
            &node.passed(),
            reduced,
            -beta,
            1 - beta,
            budget,
        )?))
    }

    #[inline]
    fn is_repetition(&self, node: &Node, hash: u64) -> bool {
        let has_moved_quietly = node.last.is_some_and(|last| !last.is_irreversible());
        has_moved_quietly && self.path.contains(&hash)
    }

    /// The score if no search is needed: a race is over, or too little is left on the board.
    #[inline]
    pub(in crate::analysis) fn known_result(&self, node: &Node) -> Option<i32> {
        let position = &node.position;
        let board = position.board();
        if self.scoring.has_races() && board.king(position.turn()).is_none() {
            let loss = -win_after(node.ply);
            if board.side(position.turn()).is_empty() {
                return Some(loss);
            }
            let promotion = node.last.filter(|&last| has_come_home(position, last))?;
            // Any promotion wins the race, but a queen is what the learner expects.
            let is_queen = promotion.promotion() == Some(Role::Queen);
            return Some(if is_queen { loss } else { loss + PAWN - 1 });
        }
        if !(board.all(Role::Rook) | board.all(Role::Queen)).is_empty()
            || board.all(Role::Pawn).has_several()
        {
            return None;
        }
        if lacks_mating_material(position) {
            return Some(self.scoring.draw(position, node.lead));
        }
        if self.method == Method::FixedDepth {
            return None;
        }
        if endgame::pawn_promotes(position)? {
            // The lead is that one pawn, which is as good as a queen.
            Some(PAWN * node.lead * Role::Queen.value())
        } else {
            Some(self.scoring.draw(position, node.lead))
        }
    }

    fn score_without_moves(&self, node: &Node) -> i32 {
        let position = &node.position;
        if position.is_check() {
            -win_after(node.ply)
        } else if position.is_stalemate() || self.scoring.has_races() {
            self.scoring.draw(position, node.lead)
        } else {
            PAWN * node.lead
        }
    }
}

/// Whether the side to move has anything besides its king and pawns.
#[inline]
fn has_officers(position: &Position) -> bool {
    let board = position.board();
    let kings_and_pawns = board.all(Role::King) | board.all(Role::Pawn);
    !(board.side(position.turn()) & !kings_and_pawns).is_empty()
}

/// The stored score, if it is deep enough and answers the question.
#[inline]
fn usable_score(entry: TableEntry, node: &Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
    let score = shifted(entry.score, -(node.ply as i32));
    let answers = match entry.bound {
        Bound::Lower => score >= beta,
        Bound::Upper => score <= alpha,
        Bound::Exact => true,
    };
    (answers && i32::from(entry.depth) >= depth).then_some(score)
}

/// The table counts the way to a mate from the stored position, and the search from its start.
#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if is_decisive(score) {
        score + score.signum() * PAWN * plies
    } else {
        score
    }
}
