//! The built-in opponent. The same game, level and seed always give the same move.

use std::cmp::Reverse;

use fastrand::Rng;

use super::budget::{Budget, OutOfBudget};
use super::endgame;
use super::exchange::material_gain;
use super::search::{INFINITY, Method, Node, Scoring, Search, is_decisive, placement};
use crate::rules::{Game, Move, Position};

/// Levels count from 1.
pub(crate) const LEVELS: u8 = 4;

const DEEPEST: i32 = 12;

/// For making sure that a reply which a verdict shows is no blunder.
const POSITIONS_FOR_A_REPLY: u64 = 60_000;
/// In hundredths of a pawn.
const CLEARLY_BETTER: i32 = 60;

/// How a level above the first plays.
struct Strength {
    /// Half-moves searched, its own move included.
    depth: i32,
    method: Method,
    positions: u64,
    /// The most that chance adds to a move's score, in hundredths of a pawn.
    noise: i32,
    /// In how many moves of a hundred it does not look at the reply.
    careless_percent: u32,
    knows_endgames: bool,
}

const STRENGTHS: [Strength; LEVELS as usize - 1] = [
    Strength {
        depth: 1,
        method: Method::FixedDepth,
        positions: 20_000,
        noise: 40,
        careless_percent: 15,
        knows_endgames: false,
    },
    Strength {
        depth: 2,
        method: Method::FixedDepth,
        positions: 50_000,
        noise: 20,
        careless_percent: 0,
        knows_endgames: true,
    },
    Strength {
        depth: DEEPEST,
        method: Method::Selective,
        positions: 150_000,
        noise: 6,
        careless_percent: 0,
        knows_endgames: true,
    },
];

/// A move, with what is added to its score.
#[derive(Clone, Copy)]
struct RootMove {
    mv: Move,
    bonus: i32,
}

/// The opponent's move, or None if it has none. On a board without kings it plays to promote safely.
pub(crate) fn choose(game: &Game, level: u8, seed: u64) -> Option<Move> {
    let position = game.position();
    // Mixing in the board lets one seed serve a whole game.
    let ply = game.plies().len() as u64;
    let mut rng = Rng::with_seed(
        Rng::with_seed(seed).u64(..) ^ position.board().occupied().0.wrapping_add(ply),
    );
    if level <= 1 {
        let notices_captures = rng.u32(..4) == 0;
        return careless_move(position, notices_captures, &mut rng);
    }
    let strength = &STRENGTHS[usize::from(level.min(LEVELS) - 2)];
    if strength.knows_endgames && endgame::covers(position) {
        return endgame::best_move(position);
    }
    if rng.u32(..100) < strength.careless_percent {
        return careless_move(position, true, &mut rng);
    }
    let mut candidates = Vec::new();
    for mv in position.legal_moves() {
        let bonus = rng.i32(0..=strength.noise);
        candidates.push(RootMove { mv, bonus });
    }
    let search = Search::new(Scoring::Placement, strength.method, strength.positions);
    let budget = Budget::new(strength.positions);
    searched_move(
        search.avoiding_repetition(game),
        position,
        candidates,
        strength.depth,
        &budget,
    )
}

/// The natural move, unless a search that also weighs where the pieces stand finds a clearly
/// better one.
pub(super) fn natural_or_better(
    position: &Position,
    natural: Move,
    budget: &Budget,
) -> Result<Move, OutOfBudget> {
    let mut candidates = Vec::new();
    for mv in position.legal_moves() {
        let bonus = if mv == natural { CLEARLY_BETTER } else { 0 };
        candidates.push(RootMove { mv, bonus });
    }
    let search = Search::new(Scoring::Placement, Method::Selective, POSITIONS_FOR_A_REPLY);
    budget.limit(POSITIONS_FOR_A_REPLY, |budget| {
        Ok(searched_move(search, position, candidates, DEEPEST, budget).unwrap_or(natural))
    })
}

/// Iterative deepening, until the depth is reached, a win is found or the budget runs out.
fn searched_move(
    mut search: Search,
    position: &Position,
    mut candidates: Vec<RootMove>,
    deepest: i32,
    budget: &Budget,
) -> Option<Move> {
    let root = Node::root(position);
    candidates.sort_by_key(|candidate| Reverse((material_gain(candidate.mv), candidate.bonus)));
    if candidates.len() > 1 {
        for depth in 1..=deepest {
            match bring_best_to_front(&mut search, &root, &mut candidates, depth, budget) {
                Ok(score) if score > 0 && is_decisive(score) => break,
                Ok(_) => {}
                Err(OutOfBudget) => break,
            }
        }
    }
    candidates.first().map(|candidate| candidate.mv)
}

/// Gives the best score. Even when the budget runs out, the first candidate is the best known.
fn bring_best_to_front(
    search: &mut Search,
    root: &Node,
    candidates: &mut [RootMove],
    depth: i32,
    budget: &Budget,
) -> Result<i32, OutOfBudget> {
    let mut best = -INFINITY;
    for index in 0..candidates.len() {
        let RootMove { mv, bonus } = candidates[index];
        let reply =
            search.score_within(&root.after(mv), depth - 1, -INFINITY, bonus - best, budget)?;
        if bonus - reply > best {
            best = bonus - reply;
            candidates[..=index].rotate_right(1);
        }
    }
    Ok(best)
}

/// A move that looks nice, made with no thought for the reply.
fn careless_move(position: &Position, notices_captures: bool, rng: &mut Rng) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let looks = placement::score(position.after(mv).board(), position.turn());
        let prize = if notices_captures || mv.promotion().is_some() {
            200 * material_gain(mv)
        } else {
            -50 * material_gain(mv)
        };
        looks + prize + rng.i32(0..120)
    })
}
