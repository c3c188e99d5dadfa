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
        depth: 12,
        method: Method::Selective,
        positions: 150_000,
        noise: 6,
        careless_percent: 0,
        knows_endgames: true,
    },
];

/// A move, with what chance adds to its score.
#[derive(Clone, Copy)]
struct NoisyMove {
    mv: Move,
    noise: i32,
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
        let noise = rng.i32(0..=strength.noise);
        candidates.push(NoisyMove { mv, noise });
    }
    searched_move(game, strength, candidates)
}

/// Iterative deepening, until the depth is reached, a win is found or the budget runs out.
fn searched_move(game: &Game, strength: &Strength, mut candidates: Vec<NoisyMove>) -> Option<Move> {
    let mut search = Search::new(Scoring::Placement, strength.method, strength.positions)
        .avoiding_repetition(game);
    let budget = Budget::new(strength.positions);
    let root = Node::root(game.position());
    candidates.sort_by_key(|candidate| Reverse((material_gain(candidate.mv), candidate.noise)));
    if candidates.len() > 1 {
        for depth in 1..=strength.depth {
            match bring_best_to_front(&mut search, &root, &mut candidates, depth, &budget) {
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
    candidates: &mut [NoisyMove],
    depth: i32,
    budget: &Budget,
) -> Result<i32, OutOfBudget> {
    let mut best = -INFINITY;
    for index in 0..candidates.len() {
        let NoisyMove { mv, noise } = candidates[index];
        let reply =
            search.score_within(&root.after(mv), depth - 1, -INFINITY, noise - best, budget)?;
        if noise - reply > best {
            best = noise - reply;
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
