//! Finds the moves that keep a task of several moves solvable, and the opponent's best answers.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::judge::{CandidateMove, is_drawn};
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::{Goal, Opponent};
use crate::rules::{Board, Color, Game, Move, PositionKey, Role, SquareSet};

// What the solver's own work is charged, in positions of the material search that take as long.
const PER_TEST: u64 = 3;
const PER_DRAW_TEST: u64 = 500;
/// Behind locked pawns, the search for a dead position may run to its end.
const PER_LOCKED_DRAW_TEST: u64 = 20_000;
const MOVES_LISTED_PER_POSITION: usize = 8;
const PLIES_COMPARED_PER_POSITION: usize = 16;

/// What the learner must achieve.
#[derive(Clone, Copy, Debug)]
pub(super) enum Objective<'a> {
    Goal(&'a Goal),
    /// A position in which a draw may be claimed.
    Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveOutcome {
    /// The move itself achieves the objective.
    Achieved,
    /// The objective can be achieved in the moves that are left, against every defence.
    StillPossible,
    DeadEnd,
}

/// A depth-first search of the learner's moves and the opponent's replies.
pub(super) struct Solver<'a> {
    objective: Objective<'a>,
    opponent: Opponent,
    stars: SquareSet,
    /// Whether the moves that led to a position bear on the objective, so that positions cannot be remembered.
    needs_history: bool,
    /// The most moves with which a position is known to fail.
    failures: HashMap<(PositionKey, SquareSet), u32>,
    /// The fewest moves with which a position is known to succeed, and the first of them.
    successes: HashMap<(PositionKey, SquareSet), (u32, Move)>,
    budget: &'a Budget,
}

/// What it costs to test the objective once, apart from searches for mate and material.
fn cost(objective: Objective, game: &Game) -> u64 {
    match objective {
        Objective::Goal(goal) => cost_of_goal(goal, game),
        Objective::Claim => PER_TEST + (game.plies().len() / PLIES_COMPARED_PER_POSITION) as u64,
    }
}

fn cost_of_goal(goal: &Goal, game: &Game) -> u64 {
    let cost_of_leaf = |leaf: &Goal| {
        if *leaf != Goal::Draw {
            PER_TEST
        } else if looks_locked(game.position().board()) {
            PER_LOCKED_DRAW_TEST
        } else {
            PER_DRAW_TEST
        }
    };
    goal.leaves().into_iter().map(cost_of_leaf).sum()
}

/// Pawns stand head to head, and no rook or queen has many squares to go to.
fn looks_locked(board: &Board) -> bool {
    let pawns = |color: Color| (board.all(Role::Pawn) & board.side(color)).0;
    let roams = |from| (board.attacks_from(from) & !board.occupied()).len() >= 7;
    (pawns(Color::White) << 8) & pawns(Color::Black) != 0
        && !board.straight_sliders().iter().any(roams)
}

/// The squares that a goal certainly needs visited.
pub(super) fn stars(goal: &Goal) -> SquareSet {
    let mut stars = SquareSet::EMPTY;
    for part in goal.parts() {
        if let Goal::Visit(squares) = *part {
            stars |= squares;
        }
    }
    stars
}

/// Draws depend on earlier positions, and stars inside `any` or `not` on where the learner has been.
fn depends_on_history(goal: &Goal) -> bool {
    let count_visits = |goals: Vec<&Goal>| {
        let visits = goals.iter().filter(|goal| matches!(goal, Goal::Visit(_)));
        visits.count()
    };
    goal.leaves().contains(&&Goal::Draw) || count_visits(goal.leaves()) > count_visits(goal.parts())
}

/// Every move that achieves the objective within `moves`.
pub(super) fn solutions(
    objective: Objective,
    opponent: Opponent,
    game: &Game,
    visited: SquareSet,
    moves: u32,
    budget: &Budget,
) -> Result<Vec<Move>, OutOfBudget> {
    let mut game = game.clone();
    let mut solutions = Vec::new();
    let mut solver = Solver::new(objective, opponent, budget);
    for mv in game.position().legal_moves() {
        if solver.succeeds(&mut game, mv, visited, moves)? {
            solutions.push(mv);
        }
    }
    Ok(solutions)
}

impl<'a> Solver<'a> {
    pub(super) fn new(
        objective: Objective<'a>,
        opponent: Opponent,
        budget: &'a Budget,
    ) -> Solver<'a> {
        let stars = match objective {
            Objective::Goal(goal) => stars(goal),
            Objective::Claim => SquareSet::EMPTY,
        };
        let needs_history = match objective {
            Objective::Goal(goal) => depends_on_history(goal) || opponent == Opponent::Repeats,
            Objective::Claim => true,
        };
        Solver {
            objective,
            opponent,
            stars,
            needs_history,
            failures: HashMap::new(),
            successes: HashMap::new(),
            budget,
        }
    }

    /// Whether this move achieves the objective at once.
    fn finishes(
        &mut self,
        game: &mut Game,
        mv: Move,
        visited: SquareSet,
    ) -> Result<bool, OutOfBudget> {
        self.budget.spend(cost(self.objective, game))?;
        match self.objective {
            Objective::Goal(goal) => CandidateMove::new(game, mv, self.budget)
                .having_visited(visited)
                .meets(goal),
            Objective::Claim => {
                game.push(mv);
                let claimable = !game.claims().is_empty();
                game.undo();
                Ok(claimable)
            }
        }
    }

    /// Whether the opponent's own move has brought the objective about.
    pub(super) fn is_achieved_by_reply(&self, game: &Game) -> bool {
        match self.objective {
            Objective::Claim => !game.claims().is_empty(),
            Objective::Goal(goal) => *goal == Goal::Draw && is_drawn(game),
        }
    }

    /// What this move does for the objective, when `moves` are left, itself included.
    pub(super) fn outcome(
        &mut self,
        game: &mut Game,
        mv: Move,
        visited: SquareSet,
        moves: u32,
    ) -> Result<MoveOutcome, OutOfBudget> {
        // Each of the stars that are left takes a move.
        if (self.stars & !visited.with(mv.to())).len() >= moves as usize {
            return Ok(MoveOutcome::DeadEnd);
        }
        if self.finishes(game, mv, visited)? {
            return Ok(MoveOutcome::Achieved);
        }
        // After the last move only a claim can still come, by way of the opponent's reply.
        if moves == 1 && matches!(self.objective, Objective::Goal(_)) {
            return Ok(MoveOutcome::DeadEnd);
        }
        game.push(mv);
        let holds = self.holds_against_all(game, visited.with(mv.to()), moves - 1);
        game.undo();
        Ok(if holds? {
            MoveOutcome::StillPossible
        } else {
            MoveOutcome::DeadEnd
        })
    }

    fn succeeds(
        &mut self,
        game: &mut Game,
        mv: Move,
        visited: SquareSet,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        Ok(self.outcome(game, mv, visited, moves)? != MoveOutcome::DeadEnd)
    }

    /// Whether the objective can be achieved in so many moves, whatever the opponent plays now.
    fn holds_against_all(
        &mut self,
        game: &mut Game,
        visited: SquareSet,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        let replies = self.replies(game);
        if replies.is_empty() {
            // A side with a king and no move has ended the game. A side without one just waits.
            let position = game.position();
            let has_king = position.board().king(position.turn()).is_some();
            if has_king && self.opponent != Opponent::Still {
                return Ok(false);
            }
            game.pass();
            return Ok(self.first_move(game, visited, moves)?.is_some());
        }
        for reply in replies {
            if self
                .moves_needed(game, reply, visited, moves..=moves)?
                .is_none()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The first of these numbers of moves with which the objective is achieved after the reply.
    fn moves_needed(
        &mut self,
        game: &mut Game,
        reply: Move,
        visited: SquareSet,
        lengths: RangeInclusive<u32>,
    ) -> Result<Option<u32>, OutOfBudget> {
        let reply_may_achieve_it = matches!(
            self.objective,
            Objective::Claim | Objective::Goal(Goal::Draw)
        );
        self.budget.spend(if reply_may_achieve_it {
            cost(self.objective, game)
        } else {
            1
        })?;
        game.push(reply);
        let needed = if self.is_achieved_by_reply(game) {
            Ok(Some(0))
        } else {
            self.shortest_length(game, visited, lengths)
        };
        game.undo();
        needed
    }

    /// The first of these numbers of moves in which the objective can be achieved.
    pub(super) fn shortest_length(
        &mut self,
        game: &mut Game,
        visited: SquareSet,
        lengths: RangeInclusive<u32>,
    ) -> Result<Option<u32>, OutOfBudget> {
        for moves in lengths {
            if self.first_move(game, visited, moves)?.is_some() {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// A move that achieves the objective within so many moves.
    fn first_move(
        &mut self,
        game: &mut Game,
        visited: SquareSet,
        moves: u32,
    ) -> Result<Option<Move>, OutOfBudget> {
        let key = (game.position().key(), visited & self.stars);
        if moves == 0
            || self
                .failures
                .get(&key)
                .is_some_and(|&failed| failed >= moves)
        {
            return Ok(None);
        }
        if let Some(&(needed, mv)) = self.successes.get(&key)
            && needed <= moves
        {
            return Ok(Some(mv));
        }
        let legal = game.position().legal_moves();
        self.budget
            .spend((legal.len() / MOVES_LISTED_PER_POSITION) as u64)?;
        for mv in legal {
            if self.succeeds(game, mv, visited, moves)? {
                if !self.needs_history {
                    self.successes.insert(key, (moves, mv));
                }
                return Ok(Some(mv));
            }
        }
        if !self.needs_history {
            self.failures.insert(key, moves);
        }
        Ok(None)
    }

    /// The first move of the shortest way, among those that `allowed` accepts.
    pub(super) fn quickest(
        &mut self,
        game: &Game,
        visited: SquareSet,
        moves: u32,
        allowed: &dyn Fn(Move) -> bool,
    ) -> Result<Option<Move>, OutOfBudget> {
        let mut game = game.clone();
        for length in 1..=moves {
            for mv in game.position().legal_moves() {
                if allowed(mv) && self.succeeds(&mut game, mv, visited, length)? {
                    return Ok(Some(mv));
                }
            }
        }
        Ok(None)
    }

    /// The reply that spoils the objective, or else the one that puts it off longest.
    pub(super) fn best_reply(
        &mut self,
        game: &Game,
        visited: SquareSet,
        moves: u32,
    ) -> Result<Option<Move>, OutOfBudget> {
        let mut game = game.clone();
        let mut best = None;
        for reply in self.replies(&game) {
            let needed = self
                .moves_needed(&mut game, reply, visited, 1..=moves)?
                .unwrap_or(u32::MAX);
            // Of two replies that delay equally, the greater capture is the more natural.
            let merit = (needed, reply.capture().map(|role| role.value()));
            if best.is_none_or(|(_, highest)| merit > highest) {
                best = Some((reply, merit));
            }
        }
        Ok(best.map(|(reply, _)| reply))
    }

    fn replies(&self, game: &Game) -> Vec<Move> {
        match self.opponent {
            Opponent::Best => game.position().legal_moves(),
            Opponent::Still => Vec::new(),
            Opponent::Repeats => Vec::from_iter(repeating_reply(game)),
        }
    }
}

/// The opponent's previous move backwards, or failing that a move that can be taken back later.
fn repeating_reply(game: &Game) -> Option<Move> {
    let position = game.position();
    let moves = position.legal_moves();
    let previous = game
        .plies()
        .iter()
        .rfind(|(before, _)| before.turn() == position.turn());
    let backwards = previous.and_then(|(_, previous)| {
        moves
            .iter()
            .find(|mv| mv.from() == previous.to() && mv.to() == previous.from())
    });
    let reversible = moves.iter().find(|mv| !mv.is_irreversible());
    backwards.or(reversible).or(moves.first()).copied()
}
