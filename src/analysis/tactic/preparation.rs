//! What an earlier move of the line did to prepare a capture.

use std::cmp::Reverse;

use super::pattern::{Pattern, Removal};
use super::trail::Trail;
use crate::analysis::budget::Budget;
use crate::analysis::exchange;
use crate::analysis::geometry::{self, Lineup, LineupKind, is_threatened};
use crate::analysis::mate;
use crate::rules::{Board, Color, Move, Position, Role, Square};

/// A threat of mate in two is looked for with so many positions.
const POSITIONS_FOR_A_THREAT: u64 = 5_000;

/// One of the winner's moves, seen from a capture later in the line.
pub(super) struct Preparation<'a> {
    winner: Color,
    before: &'a Position,
    mv: Move,
    after: &'a Position,
    reply: Move,
    capture: Move,
    /// Whether the capture comes straight after the reply.
    is_next: bool,
    /// Where the piece that is to be captured stands after the move.
    victim: Square,
    /// Where the piece that is to capture it stands after the move.
    captor: Square,
}

impl<'a> Preparation<'a> {
    /// The move at `ply`, seen from the move at `payoff`. None if that one captures nothing.
    pub(super) fn new(trail: &'a Trail, ply: usize, payoff: usize) -> Option<Preparation<'a>> {
        let capture = trail.moves[payoff];
        Some(Preparation {
            winner: trail.winner(),
            before: trail.before(ply),
            mv: trail.moves[ply],
            after: trail.after(ply),
            reply: trail.moves[ply + 1],
            capture,
            is_next: payoff == ply + 2,
            victim: trail.trace_back(capture.capture_square()?, payoff, ply),
            captor: trail.trace_back(capture.from(), payoff, ply),
        })
    }

    fn board(&self) -> &Board {
        self.after.board()
    }

    fn value(&self, square: Square) -> i32 {
        self.board().role_at(square).map_or(0, Role::value)
    }

    /// Whether the victim could have been had for nothing before this move.
    pub(super) fn was_already_lost(&self) -> bool {
        let board = self.before.board();
        self.before.legal_moves().into_iter().any(|mv| {
            mv.to() == self.victim
                && exchange::after_move(board, self.winner, mv) >= self.value(self.victim)
        }) && self.capture.to() == self.victim
    }

    /// Whether the reply takes the moved piece, and the capture takes back.
    fn is_taken_and_taken_back(&self) -> bool {
        self.is_next && self.reply.to() == self.mv.to() && self.capture.to() == self.mv.to()
    }

    /// The ways in which the move attacks more than can be saved, the most telling first.
    pub(super) fn attacks(&self) -> Vec<Pattern> {
        let found = [
            self.discovered_attack(),
            self.fork(),
            self.skewer(),
            self.pin(),
        ];
        found.into_iter().flatten().collect()
    }

    /// The reasons that are named only after those of [`Preparation::attacks`].
    pub(super) fn other_causes(&self) -> Vec<Pattern> {
        let found = [
            self.promotion_threat(),
            self.removed_defender(),
            self.trapped_piece(),
            self.mate_threat(),
        ];
        found.into_iter().flatten().collect()
    }

    fn discovered_attack(&self) -> Option<Pattern> {
        let moved_piece_attacks_victim = self
            .board()
            .attacks_from(self.mv.to())
            .contains(self.victim);
        let matters = |&(attacker, target): &(Square, Square)| {
            let wins_the_target = target == self.victim && attacker == self.captor;
            let gains_time = is_threatened(self.board(), target)
                && (moved_piece_attacks_victim
                    || target == self.victim
                    || self.is_king(target) && self.is_next);
            wins_the_target || gains_time
        };
        let discoveries = geometry::discoveries(self.before, self.mv);
        let (attacker, target) = discoveries.into_iter().find(matters)?;
        Some(Pattern::DiscoveredAttack { attacker, target })
    }

    fn is_king(&self, square: Square) -> bool {
        self.board().role_at(square) == Some(Role::King)
    }

    fn fork(&self) -> Option<Pattern> {
        let forker = self.mv.to();
        if !geometry::is_fork(self.before, self.mv) {
            return None;
        }
        let attacked = geometry::fork_targets(self.before, self.mv);
        let wins_a_target = attacked.contains(self.victim) && self.captor == forker;
        let is_target = |&square: &Square| {
            wins_a_target && square == self.victim
                || is_threatened(self.board(), square) && self.value(square) > Role::Pawn.value()
        };
        let mut targets: Vec<Square> = attacked.iter().filter(is_target).collect();
        // The loser may also give up a bigger piece to be rid of the forker.
        let pays = wins_a_target || self.is_taken_and_taken_back();
        if targets.len() < 2 || !pays {
            return None;
        }
        // The two that are named are the victim and the most valuable of the others.
        targets.sort_by_key(|&square| Reverse((square == self.victim, self.value(square))));
        let mut named = [targets[0], targets[1]];
        named.sort_by_key(|&square| Reverse(self.value(square)));
        Some(Pattern::Fork(named))
    }

    fn skewer(&self) -> Option<Pattern> {
        let is_skewer = |lineup: &Lineup| {
            let wins_the_far_piece = lineup.far == self.victim && lineup.attacker == self.captor;
            let is_given_up = lineup.kind == LineupKind::Skewer
                && lineup.near == self.victim
                && self.value(lineup.far) > Role::Pawn.value()
                && self.is_taken_and_taken_back();
            lineup.attacker == self.mv.to()
                && lineup.kind != LineupKind::Pin
                && (wins_the_far_piece || is_given_up)
        };
        let lineups = geometry::lineups(self.board(), self.winner);
        lineups.into_iter().find(is_skewer).map(Pattern::Skewer)
    }

    fn pin(&self) -> Option<Pattern> {
        for lineup in geometry::lineups(self.board(), self.winner) {
            if lineup.kind != LineupKind::Pin {
                continue;
            }
            let attacks_near = self
                .board()
                .attacks_from(self.mv.to())
                .contains(lineup.near);
            let near_is_lost = lineup.near == self.victim && self.is_binding(&lineup);
            let far_is_lost = lineup.far == self.victim
                && lineup.attacker == self.captor
                && self.reply.from() == lineup.near;
            if far_is_lost && self.reply.to() == self.mv.to() {
                return Some(Pattern::PinnedGuard(lineup));
            }
            if attacks_near && (near_is_lost || far_is_lost) {
                return Some(Pattern::PinnedTarget(lineup));
            }
        }
        None
    }

    /// Whether the far piece would be in danger if the near one stepped aside.
    fn is_binding(&self, pin: &Lineup) -> bool {
        let mut opened = *self.board();
        opened.remove(pin.near);
        is_threatened(&opened, pin.far)
    }

    fn removed_defender(&self) -> Option<Pattern> {
        if self.capture.to() != self.victim {
            return None;
        }
        let loser = !self.winner;
        let removed = |guard: Square, removal: Removal| {
            Some(Pattern::RemovedDefender {
                guard,
                guarded: self.victim,
                removal,
            })
        };
        let guards_before = self.before.board().attackers(self.victim, loser);
        if guards_before.contains(self.mv.to()) {
            return removed(self.mv.to(), Removal::Taken);
        }
        let guards = self.board().attackers(self.victim, loser);
        let answered = self.after.after(self.reply);
        let guards_left = answered.board().attackers(self.victim, loser);
        if !guards.contains(self.reply.from()) || guards_left.contains(self.reply.to()) {
            return None;
        }
        if self.reply.to() == self.mv.to() {
            removed(self.reply.from(), Removal::Lured)
        } else if self.after.is_check()
            || self
                .board()
                .attacks_from(self.mv.to())
                .contains(self.reply.from())
        {
            removed(self.reply.from(), Removal::Chased)
        } else {
            None
        }
    }

    fn trapped_piece(&self) -> Option<Pattern> {
        let board = self.board();
        let value = self.value(self.victim);
        if self.after.is_check()
            || self.after.pinned().contains(self.victim)
            || value <= Role::Pawn.value()
            || !is_threatened(board, self.victim)
        {
            return None;
        }
        let is_escape = |mv: &Move| {
            mv.from() == self.victim && exchange::after_move(board, !self.winner, *mv) >= 0
        };
        if self.after.legal_moves().iter().any(is_escape) {
            return None;
        }
        Some(Pattern::TrappedPiece(self.victim))
    }

    /// A pawn comes so far that the victim is given up for it.
    fn promotion_threat(&self) -> Option<Pattern> {
        let is_far = self.mv.role() == Role::Pawn && self.winner.rank(self.mv.to().rank()) >= 6;
        let takes_the_pawn = self.reply.from() == self.victim && self.reply.to() == self.mv.to();
        let is_queening_square = self.capture.promotion().is_some();
        if is_far && (takes_the_pawn || is_queening_square) {
            return Some(Pattern::Promotion(self.mv.to()));
        }
        None
    }

    fn mate_threat(&self) -> Option<Pattern> {
        let budget = Budget::new(POSITIONS_FOR_A_THREAT);
        let can_mate =
            |position: &Position| matches!(mate::forced(position, 2, &budget), Ok(Some(_)));
        let is_threat = if self.after.is_check() {
            // The victim is thrown in because every other answer is mated.
            let mut others = self.after.legal_moves();
            others.retain(|other| other.from() != self.victim);
            self.reply.from() == self.victim
                && others
                    .into_iter()
                    .all(|other| can_mate(&self.after.after(other)))
        } else {
            can_mate(&self.after.pass())
        };
        is_threat.then_some(Pattern::MateThreat)
    }
}
