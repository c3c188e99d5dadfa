//! The built-in opponent. The same game, level and seed always give the same move.

mod evaluate;
mod search;

use fastrand::Rng;

use super::endgame;
use super::ordering::haul;
use crate::rules::{Game, Move, Position};
use search::Search;

/// Levels count from 1.
pub(crate) const LEVELS: u8 = 4;

/// How a level above the first plays.
struct Style {
    plies: i32,
    positions: u32,
    /// The most that chance adds to a move's score, in hundredths of a pawn.
    whim: i32,
    /// In how many moves of a hundred it does not look at the reply.
    lapses: u32,
    knows_endgames: bool,
}

const STYLES: [Style; LEVELS as usize - 1] = [
    Style {
        plies: 1,
        positions: 20_000,
        whim: 40,
        lapses: 15,
        knows_endgames: false,
    },
    Style {
        plies: 2,
        positions: 50_000,
        whim: 20,
        lapses: 0,
        knows_endgames: true,
    },
    Style {
        plies: 12,
        positions: 200_000,
        whim: 6,
        lapses: 0,
        knows_endgames: true,
    },
];

/// The opponent's move, or None if it has none. On a board without kings it plays to promote safely.
pub(crate) fn choose(game: &Game, level: u8, seed: u64) -> Option<Move> {
    let position = game.position();
    // Mixing in the board lets one seed serve a whole game.
    let ply = game.plies().len() as u64;
    let mut rng = Rng::with_seed(
        Rng::with_seed(seed).u64(..) ^ position.board().occupied().0.wrapping_add(ply),
    );
    let Some(style) = level
        .min(LEVELS)
        .checked_sub(2)
        .map(|index| &STYLES[usize::from(index)])
    else {
        let notices_captures = rng.u32(..4) == 0;
        return impulse(position, notices_captures, &mut rng);
    };
    if style.knows_endgames && endgame::covers(position) {
        return endgame::best_move(position);
    }
    if rng.u32(..100) < style.lapses {
        return impulse(position, true, &mut rng);
    }
    let whims = position
        .legal_moves()
        .into_iter()
        .map(|mv| (mv, rng.i32(0..=style.whim)))
        .collect();
    Search::new(game, style.positions).best(position, whims, style.plies)
}

/// A move that looks nice, made with no thought for the reply.
fn impulse(position: &Position, notices_captures: bool, rng: &mut Rng) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let looks = evaluate::placement(position.after(mv).board(), position.turn());
        let prize = if notices_captures || mv.promotion().is_some() {
            200 * haul(mv)
        } else {
            -50 * haul(mv)
        };
        looks + prize + rng.i32(0..120)
    })
}
