//! Lichess puzzles as drills.

use super::spec::Drill;
use crate::analysis::geometry;
use crate::lesson::{Step, Task};
use crate::puzzles::Puzzle;
use crate::rules::{Game, Move, Position};
use crate::tutor::cards::{Card, Skill};

/// Lichess's names for the skill. Most skills about the rules have none.
pub(crate) const fn themes(skill: Skill) -> &'static [&'static str] {
    match skill {
        Skill::Castling => &["castling"],
        Skill::EnPassant => &["enPassant"],
        Skill::Promotion => &["promotion", "underPromotion"],
        Skill::Captures => &["hangingPiece"],
        Skill::MateInOne => &["mateIn1"],
        Skill::MateInTwo => &["mateIn2"],
        Skill::Fork => &["fork"],
        Skill::Pin => &["pin"],
        Skill::Skewer => &["skewer"],
        Skill::DiscoveredCheck => &["discoveredCheck", "doubleCheck", "discoveredAttack"],
        Skill::Coordinates
        | Skill::PieceMoves
        | Skill::EscapeCheck
        | Skill::MateOrStalemate
        | Skill::Threats
        | Skill::Draws
        | Skill::Notation
        | Skill::TouchMove => &[],
    }
}

/// Whether a puzzle with these themes practises the skill. A discovered attack need not be a check, so the
/// moves are asked too.
pub(crate) fn suits(skill: Skill, puzzle: &Puzzle, has_theme: impl Fn(&str) -> bool) -> bool {
    let discovers = |&(position, mv): &(Position, Move)| {
        !geometry::discovered_checkers(&position, mv).is_empty()
    };
    themes(skill).iter().any(|theme| has_theme(theme))
        && (skill != Skill::DiscoveredCheck
            || puzzle.game.plies().iter().skip(1).step_by(2).any(discovers))
}

/// The puzzle rating that goes with a level.
pub(crate) fn rating_at(level: u8) -> u32 {
    600 + 100 * u32::from(level)
}

pub(crate) fn of_puzzle(puzzle: &Puzzle, skill: Option<Skill>) -> Drill {
    let moves: Vec<Move> = puzzle.game.plies().iter().map(|&(_, mv)| mv).collect();
    let game = Game::new(*puzzle.game.start()).after(&moves[..1]);
    let say = Some(phrase!("puzzle-heading", rating = puzzle.rating));
    let step = Step::new(
        skill.map_or("puzzle", Skill::id),
        game,
        Task::Line(moves[1..].to_vec()),
    );
    Drill {
        step: Step {
            shown: 1,
            say,
            ..step
        },
        card: skill.map(Card::Skill),
        lesson: skill.map(Skill::lesson),
    }
}
