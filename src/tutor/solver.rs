//! Finds the moves that keep a task of several moves solvable, and the opponent's best answers.

use std::collections::HashMap;

use super::judge::{Played, is_drawn};
use crate::analysis::{Allowance, OutOfBudget};
use crate::lesson::{Goal, Opponent};
use crate::rules::{Board, Color, Game, Move, PositionKey, Role, SquareSet};

/// For one question, with all the searches for mate and material that it starts.
const POSITIONS: u64 = 5_000_000;

// What the solver's own work is charged, in positions of those searches that take as long.
const PER_TEST: u64 = 3;
const PER_DRAW_TEST: u64 = 500;
/// Behind locked pawns, the search for a dead position may run to its end.
const PER_LOCKED_DRAW_TEST: u64 = 20_000;
const MOVES_LISTED_PER_POSITION: usize = 8;
const PLIES_COMPARED_PER_POSITION: usize = 16;

#[derive(Clone, Debug)]
pub(super) enum Aim {
    Goal(Goal),
    /// A position in which a draw may be claimed.
    Claim,
}

pub(super) struct Solver<'a> {
    aim: &'a Aim,
    opponent: Opponent,
    stars: SquareSet,
    /// Whether the moves that led to a position bear on the aim, so that positions cannot be remembered.
    needs_history: bool,
    /// The most moves with which a position is known to fail.
    failures: HashMap<(PositionKey, SquareSet), u32>,
    allowance: Allowance,
}

/// What it costs to test the aim once, apart from searches for mate and material.
fn cost(aim: &Aim, game: &Game) -> u64 {
    match aim {
        Aim::Goal(goal) => cost_of_goal(goal, game),
        Aim::Claim => PER_TEST + (game.plies().len() / PLIES_COMPARED_PER_POSITION) as u64,
    }
}

fn cost_of_goal(goal: &Goal, game: &Game) -> u64 {
    match goal {
        Goal::All(parts) | Goal::Any(parts) => {
            parts.iter().map(|part| cost_of_goal(part, game)).sum()
        }
        Goal::Not(avoided) => cost_of_goal(avoided, game),
        Goal::Draw if looks_locked(game.position().board()) => PER_LOCKED_DRAW_TEST,
        Goal::Draw => PER_DRAW_TEST,
        _ => PER_TEST,
    }
}

/// Pawns stand head to head, and no rook or queen has the run of the board.
fn looks_locked(board: &Board) -> bool {
    let pawns = |color: Color| (board.all(Role::Pawn) & board.side(color)).0;
    let roams = |from| (board.attacks_from(from) & !board.occupied()).len() >= 7;
    (pawns(Color::White) << 8) & pawns(Color::Black) != 0
        && !board.straight_sliders().iter().any(roams)
}

fn mentions(goal: &Goal, wanted: fn(&Goal) -> bool) -> bool {
    match goal {
        Goal::All(parts) | Goal::Any(parts) => parts.iter().any(|part| mentions(part, wanted)),
        Goal::Not(avoided) => mentions(avoided, wanted),
        _ => wanted(goal),
    }
}

/// The squares that a goal certainly needs visited.
pub(super) fn stars(goal: &Goal) -> SquareSet {
    goal.parts()
        .into_iter()
        .flat_map(|part| {
            if let Goal::Visit(squares) = part {
                *squares
            } else {
                SquareSet::EMPTY
            }
        })
        .collect()
}

impl<'a> Solver<'a> {
    pub(super) fn new(aim: &'a Aim, opponent: Opponent) -> Solver<'a> {
        let (stars, needs_history) = match aim {
            Aim::Claim => (SquareSet::EMPTY, true),
            Aim::Goal(goal) => {
                let optional_stars = goal.parts().into_iter().any(|part| {
                    !matches!(part, Goal::Visit(_))
                        && mentions(part, |inner| matches!(inner, Goal::Visit(_)))
                });
                (
                    stars(goal),
                    optional_stars || mentions(goal, |part| *part == Goal::Draw),
                )
            }
        };
        let needs_history = needs_history || opponent == Opponent::Repeats;
        Solver {
            aim,
            opponent,
            stars,
            needs_history,
            failures: HashMap::new(),
            allowance: Allowance::new(POSITIONS),
        }
    }

    /// Whether this move achieves the aim at once.
    pub(super) fn finishes(
        &mut self,
        game: &mut Game,
        mv: Move,
        visited: SquareSet,
    ) -> Result<bool, OutOfBudget> {
        self.allowance.spend(cost(self.aim, game))?;
        match self.aim {
            Aim::Goal(goal) => self
                .allowance
                .cover(|| Played::new(game, mv).having_visited(visited).meets(goal)),
            Aim::Claim => {
                game.push(mv);
                let claimable = !game.claims().is_empty();
                game.undo();
                Ok(claimable)
            }
        }
    }

    /// Whether the opponent's own move has brought the aim about.
    pub(super) fn is_handed_over(&self, game: &Game) -> bool {
        match self.aim {
            Aim::Claim => !game.claims().is_empty(),
            Aim::Goal(goal) => *goal == Goal::Draw && is_drawn(game),
        }
    }

    /// Whether this move achieves the aim within `moves`, itself included, against every defence.
    pub(super) fn leads_there(
        &mut self,
        game: &mut Game,
        mv: Move,
        visited: SquareSet,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        if (self.stars & !visited.with(mv.to())).len() >= moves as usize {
            return Ok(false);
        }
        if self.finishes(game, mv, visited)? {
            return Ok(true);
        }
        if moves == 1 && matches!(self.aim, Aim::Goal(_)) {
            return Ok(false);
        }
        game.push(mv);
        let holds = self.holds_against_all(game, visited.with(mv.to()), moves - 1);
        game.undo();
        holds
    }

    fn holds_against_all(
        &mut self,
        game: &mut Game,
        visited: SquareSet,
        moves: u32,
    ) -> Result<bool, OutOfBudget> {
        let replies = self.replies(game);
        if replies.is_empty() {
            if self.opponent != Opponent::Still
                && game
                    .position()
                    .board()
                    .king(game.position().turn())
                    .is_some()
            {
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

    /// The first of these numbers of moves with which the aim is achieved after the reply.
    fn moves_needed(
        &mut self,
        game: &mut Game,
        reply: Move,
        visited: SquareSet,
        lengths: std::ops::RangeInclusive<u32>,
    ) -> Result<Option<u32>, OutOfBudget> {
        let may_be_handed_over = matches!(self.aim, Aim::Claim | Aim::Goal(Goal::Draw));
        self.allowance.spend(if may_be_handed_over {
            cost(self.aim, game)
        } else {
            1
        })?;
        game.push(reply);
        let mut needed = Ok(self.is_handed_over(game).then_some(0));
        for moves in lengths {
            if needed == Ok(None) {
                needed = self
                    .first_move(game, visited, moves)
                    .map(|found| found.map(|_| moves));
            }
        }
        game.undo();
        needed
    }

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
        let legal = game.position().legal_moves();
        self.allowance
            .spend((legal.len() / MOVES_LISTED_PER_POSITION) as u64)?;
        for mv in legal {
            if self.leads_there(game, mv, visited, moves)? {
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
        allowed: impl Fn(Move) -> bool,
    ) -> Result<Option<Move>, OutOfBudget> {
        let mut game = game.clone();
        for length in 1..=moves {
            for mv in game.position().legal_moves() {
                if allowed(mv) && self.leads_there(&mut game, mv, visited, length)? {
                    return Ok(Some(mv));
                }
            }
        }
        Ok(None)
    }

    /// The reply that spoils the aim, or else the one that puts it off longest.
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
            let merit = (needed, reply.capture().map(|role| role.value()));
            if best.is_none_or(|(_, highest)| merit > highest) {
                best = Some((reply, merit));
            }
        }
        Ok(best.map(|(reply, _)| reply))
    }

    fn replies(&self, game: &Game) -> Vec<Move> {
        if self.opponent == Opponent::Still {
            return Vec::new();
        }
        let mut replies = game.position().legal_moves();
        if self.opponent == Opponent::Repeats {
            let own_last = game
                .plies()
                .iter()
                .rfind(|(before, _)| before.turn() == game.position().turn());
            let undoes = |mv: &&Move| {
                own_last.is_some_and(|(_, last)| (mv.from(), mv.to()) == (last.to(), last.from()))
            };
            let quiet = || replies.iter().find(|mv| !mv.is_irreversible());
            replies = replies
                .iter()
                .find(undoes)
                .or_else(quiet)
                .or(replies.first())
                .copied()
                .into_iter()
                .collect();
        }
        replies
    }
}
