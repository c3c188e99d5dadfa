//! The opponent's last move threatens something, and most moves do not meet it.

use super::gain::{self, POINTS};
use super::generator::Generator;
use super::move_filters::quiet;
use super::recipe::{Recipe, goal_step, task};
use crate::analysis::{exchange, geometry};
use crate::lesson::{DrillForm, Goal, Step};
use crate::rules::{Game, Move, Position};

pub(super) const RECIPES: &[Recipe] = &[
    task("threats", 3, |m| threat(m, takes_a_piece)),
    task("checkmate", 2, |m| threat(m, mates)),
    task("fork", 2, |m| threat(m, forks)),
];

/// Whether the opponent's move is the kind of threat that is wanted.
type ThreatFilter = fn(&Position, Move) -> bool;

fn takes_a_piece(position: &Position, mv: Move) -> bool {
    mv.capture().is_some() && exchange::after_move(position.board(), position.turn(), mv) >= POINTS
}

fn mates(position: &Position, mv: Move) -> bool {
    position.after(mv).is_checkmate()
}

fn forks(position: &Position, mv: Move) -> bool {
    mv.capture().is_none()
        && exchange::after_move(position.board(), position.turn(), mv) == 0
        && geometry::is_fork(position, mv)
        && gain::seems_to_win(position, mv, POINTS)
}

fn threat(generator: &mut Generator, is_wanted: ThreatFilter) -> Option<Step> {
    generator.piece_count = generator.piece_count.max(12);
    generator.find_in_game(-1..=1, &quiet, |_, game| threat_step(game, is_wanted))
}

fn threat_step(game: &Game, is_wanted: ThreatFilter) -> Option<Step> {
    let position = game.position();
    let their_turn = position.pass();
    let threat = their_turn
        .legal_moves()
        .into_iter()
        .find(|&mv| is_wanted(&their_turn, mv))?;
    let was_there_before = || could_win(game.start(), |_| true);
    let has_a_win_instead = || could_win(position, |_| true);
    let fits = position.board().balance(position.turn()).abs() <= 1
        && !was_there_before()
        && !has_a_win_instead()
        && is_the_only_threat(&their_turn, threat)
        && needs_a_defence_and_has_one(position);
    fits.then(|| Step {
        drill_form: DrillForm::Threat(threat),
        ..goal_step(game, Goal::Safe)
    })
}

/// Whether any of these moves wins something at a quick look.
fn could_win(position: &Position, among: impl Fn(Move) -> bool) -> bool {
    let mut moves = position.legal_moves().into_iter();
    moves.any(|mv| among(mv) && gain::seems_to_win(position, mv, POINTS))
}

/// Whether the threat is real, and no move to another square would be a right answer too.
fn is_the_only_threat(their_turn: &Position, threat: Move) -> bool {
    let is_other = |mv: Move| mv.to() != threat.to();
    let wins_nothing = |mv: Move| gain::passes(their_turn, mv) == Some(false);
    let mut others = their_turn.legal_moves();
    others.retain(|&mv| is_other(mv));
    !could_win(their_turn, is_other)
        && gain::lasts(their_turn, threat, POINTS)
        && others.into_iter().all(wins_nothing)
}

/// Whether at most half of the moves are safe, and a deep search confirms one of them.
fn needs_a_defence_and_has_one(position: &Position) -> bool {
    let mut safe = position.legal_moves();
    safe.retain(|&mv| gain::seems_to_win(position, mv, 0));
    2 * safe.len() <= position.count_moves()
        && safe.into_iter().any(|mv| gain::lasts(position, mv, 0))
}
