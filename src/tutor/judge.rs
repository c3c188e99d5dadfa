//! Whether one legal move meets a goal.

use crate::analysis::geometry::{self, LineupKind};
use crate::analysis::{Budget, OutOfBudget, mate, material};
use crate::lesson::{Escape, Goal};
use crate::notation::resolve;
use crate::rules::{Game, Move, Position, Role, Square, SquareSet};

/// A legal move that is offered as an answer, with its game. It has not been played there.
///
/// This file says yes or no, and `move_verdict.rs` adds the explanation.
#[derive(Clone, Copy)]
pub(crate) struct CandidateMove<'a> {
    pub(super) game: &'a Game,
    pub(super) mv: Move,
    pub(super) after: Position,
    /// Where the learner has landed in this task, this move included.
    pub(super) visited: SquareSet,
    /// For every search that judging and explaining the move starts.
    pub(super) budget: &'a Budget,
    /// Search only three half-moves for material. Only `corrections.rs` sets it.
    pub(super) is_shallow: bool,
}

impl<'a> CandidateMove<'a> {
    pub(crate) fn new(game: &'a Game, mv: Move, budget: &'a Budget) -> CandidateMove<'a> {
        CandidateMove {
            budget,
            is_shallow: false,
            game,
            mv,
            after: game.position().after(mv),
            visited: SquareSet::of(mv.to()),
        }
    }

    pub(super) fn having_visited(self, earlier: SquareSet) -> CandidateMove<'a> {
        CandidateMove {
            visited: self.visited | earlier,
            ..self
        }
    }

    pub(super) fn before(&self) -> &'a Position {
        self.game.position()
    }

    pub(crate) fn meets(&self, goal: &Goal) -> Result<bool, OutOfBudget> {
        let before = self.before();
        let after = &self.after;
        let mv = self.mv;
        Ok(match *goal {
            Goal::Castle(wing) => is_as_wanted(mv.castle(), wing),
            Goal::EnPassant => mv.is_en_passant(),
            Goal::Promote(role) => is_as_wanted(mv.promotion(), role),
            Goal::Piece(role) => mv.role() == role,
            Goal::From(square) => mv.from() == square,
            Goal::To(square) => mv.to() == square,
            Goal::Capture(role) => is_as_wanted(mv.capture(), role),
            Goal::Move(san) => {
                resolve(self.game, &san).is_ok_and(|attempt| self.game.referee(attempt) == Ok(mv))
            }
            Goal::Visit(squares) => (squares & !self.visited).is_empty(),
            Goal::Attack(square) => {
                after.board().side(after.turn()).contains(square)
                    && !self.new_attackers(square).is_empty()
            }
            Goal::Guard(square) => {
                mv.to() != square
                    && after.board().side(before.turn()).contains(square)
                    && !self.new_attackers(square).is_empty()
            }
            Goal::Check => after.is_check(),
            Goal::DiscoveredCheck => !geometry::discovered_checkers(before, mv).is_empty(),
            Goal::DoubleCheck => after.checkers().has_several(),
            Goal::Checkmate => after.is_checkmate(),
            Goal::Stalemate => after.is_stalemate(),
            Goal::Escape(None) => before.is_check(),
            Goal::Escape(Some(way)) => escapes_by(before, mv, way),
            Goal::MateIn(0 | 1) => after.is_checkmate(),
            Goal::MateIn(moves) => mate::is_unavoidable(after, moves - 1, self.budget)?,
            Goal::Fork => geometry::is_fork(before, mv),
            Goal::Pin => self.lines_up(LineupKind::Pin),
            Goal::Skewer => self.lines_up(LineupKind::Skewer),
            Goal::Wins(points) => self.wins(points)?,
            Goal::Safe => self.wins(0)?,
            Goal::Draw => is_drawn(&self.game.after(&[mv])),
            Goal::All(ref parts) => self.first_unmet(parts)?.is_none(),
            Goal::Any(ref parts) => self.first_met(parts)?.is_some(),
            Goal::Not(ref avoided) => !self.meets(avoided)?,
        })
    }

    fn wins(&self, points: i32) -> Result<bool, OutOfBudget> {
        if self.is_shallow {
            material::seems_to_win(self.before(), self.mv, points, self.budget)
        } else {
            material::wins(self.before(), self.mv, points, self.budget)
        }
    }

    pub(super) fn first_met<'g>(&self, goals: &'g [Goal]) -> Result<Option<&'g Goal>, OutOfBudget> {
        for goal in goals {
            if self.meets(goal)? {
                return Ok(Some(goal));
            }
        }
        Ok(None)
    }

    pub(super) fn first_unmet<'g>(
        &self,
        goals: impl IntoIterator<Item = &'g Goal>,
    ) -> Result<Option<&'g Goal>, OutOfBudget> {
        for goal in goals {
            if !self.meets(goal)? {
                return Ok(Some(goal));
            }
        }
        Ok(None)
    }

    /// The mover's pieces that attack or guard this square now and did not before.
    pub(super) fn new_attackers(&self, square: Square) -> SquareSet {
        let us = self.before().turn();
        let earlier = self.before().board().attackers(square, us);
        // A piece that attacked the square before it moved is no new attacker on its new square.
        let still_there = if earlier.contains(self.mv.from()) {
            earlier.with(self.mv.to())
        } else {
            earlier
        };
        self.after.board().attackers(square, us) & !still_there
    }

    fn lines_up(&self, kind: LineupKind) -> bool {
        geometry::new_lineups(self.before(), self.mv)
            .iter()
            .any(|lineup| lineup.kind == kind)
    }
}

/// Whether the move answers a check in this way.
pub(super) fn escapes_by(before: &Position, mv: Move, way: Escape) -> bool {
    let checkers = before.checkers();
    let takes_checker = mv
        .capture_square()
        .is_some_and(|square| checkers.contains(square));
    !checkers.is_empty()
        && match way {
            Escape::Capture => takes_checker,
            Escape::Block => !takes_checker && mv.role() != Role::King,
            Escape::King => mv.role() == Role::King,
        }
}

/// Whether something was found that fits. If nothing in particular is wanted, anything fits.
fn is_as_wanted<T: PartialEq>(found: Option<T>, wanted: Option<T>) -> bool {
    found.is_some() && (wanted.is_none() || found == wanted)
}

/// Drawn, or a draw may be claimed.
pub(super) fn is_drawn(game: &Game) -> bool {
    !game.claims().is_empty() || game.status().is_draw()
}
