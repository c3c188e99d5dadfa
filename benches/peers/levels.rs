//! Each level of the opponent against the one below, and the first against a beginner.

use std::time::Duration;

use chess_tutor::internals::{LEVELS, opponent_move};
use chess_tutor::rules::{Color, Game, Move, Position, Status};
use fastrand::Rng;

use crate::measure::{Report, Target, median, timed};

const GAMES: u64 = 100;

type Player<'a> = &'a mut dyn FnMut(&Game, u64) -> Option<Move>;

pub fn run(report: &mut Report) {
    let mut rng = Rng::with_seed(0);
    let wins = count_wins(
        &mut |game, _| beginner(game.position(), &mut rng),
        &mut |game, seed| opponent_move(game, 1, seed),
    );
    report.figure(
        &format!("a beginner beats level 1, of {GAMES} games"),
        wins,
        Target::AtLeast(70.0),
    );
    for level in 2..=LEVELS {
        let mut times: Vec<Duration> = Vec::new();
        let mut higher = |game: &Game, seed| {
            let (mv, time) = timed(|| opponent_move(game, level, seed));
            times.push(time);
            mv
        };
        let wins = count_wins(&mut higher, &mut |game, seed| {
            opponent_move(game, level - 1, seed)
        });
        report.figure(
            &format!("level {level} beats level {}, of {GAMES} games", level - 1),
            wins,
            Target::AtLeast(70.0),
        );
        let (usual, slowest) = (median(times.iter().copied()), times.iter().max().unwrap());
        println!("    its median move takes {usual:.1?}, its slowest {slowest:.1?}");
    }
}

/// The games that `first` wins by mate. Colours alternate, and any draw is claimed at once.
fn count_wins(first: Player, second: Player) -> f64 {
    let wins = (0..GAMES).filter(|&seed| {
        let color = if seed % 2 == 0 {
            Color::White
        } else {
            Color::Black
        };
        let mut game = Game::new(Position::initial());
        while matches!(game.status(), Status::Ongoing | Status::Check) && game.claims().is_empty() {
            let mv = if game.position().turn() == color {
                first(&game, seed)
            } else {
                second(&game, seed)
            };
            game.play(mv.unwrap().attempt()).unwrap();
        }
        game.status() == Status::Checkmate && game.position().turn() != color
    });
    wins.count() as f64
}

/// Sees a mate in one and avoids stalemate. Otherwise takes the biggest piece on offer, promotes, or
/// moves at random, and never notices a threat.
fn beginner(position: &Position, rng: &mut Rng) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&mv| {
        let after = position.after(mv);
        let ending = after
            .legal_moves()
            .is_empty()
            .then(|| if after.is_check() { 1 } else { -1 });
        (
            ending.unwrap_or(0),
            mv.capture(),
            mv.promotion(),
            rng.u32(..),
        )
    })
}
