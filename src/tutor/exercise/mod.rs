//! A task in progress: one implementation of [`Exercise`] for each kind of step.

mod answer;
mod choice;
mod claim_draw;
mod distractors;
mod forced_mate;
mod hints;
mod interface;
mod legality;
mod lone_king;
mod mating_method;
mod meet_threat;
mod other_move;
mod pawn_ending;
mod payoff;
mod pick_squares;
mod place_pieces;
mod puzzle;
mod quiz;
mod reach_goal;
mod scoresheet;
mod scripted_line;
mod status;
mod touch_move;
mod try_illegal;
mod turn;
mod write_moves;

use crate::lesson::{DrillForm, Goal, Step, Task};
use crate::rules::Square;
pub(crate) use answer::{Answer, Expects};
use claim_draw::ClaimDraw;
use forced_mate::ForcedMate;
pub(super) use interface::Exercise;
use interface::MoveExercise;
use lone_king::MateLoneKing;
use meet_threat::MeetThreat;
use pawn_ending::PawnEnding;
pub(super) use pawn_ending::unsound as unsound_pawn_ending;
use payoff::PlayToPayoff;
use pick_squares::PickSquares;
use place_pieces::PlacePieces;
use puzzle::SolvePuzzle;
use reach_goal::ReachGoal;
use scripted_line::ScriptedLine;
use touch_move::TouchMove;
use try_illegal::TryIllegal;
use write_moves::WriteMoves;

/// A step that only shows something has no exercise.
pub(super) fn start(step: &Step) -> Option<Box<dyn Exercise>> {
    let game = step.game.clone();
    Some(match &step.task {
        Task::Show => return None,
        Task::Move { goal, moves, touch } => match step.drill_form {
            DrillForm::Plain => start_move(step, goal, *moves, touch),
            DrillForm::ToPayoff => Box::new(PlayToPayoff::new(game, goal)),
            DrillForm::UnnamedToPayoff => Box::new(PlayToPayoff::new(game, goal).unnamed()),
            DrillForm::Threat(threat) => Box::new(MeetThreat::new(step, goal, threat)),
        },
        Task::Claim { moves } => Box::new(ClaimDraw::new(step, *moves)),
        Task::Line(moves) => Box::new(SolvePuzzle::new(game, moves.clone())),
        Task::Script(script) => Box::new(ScriptedLine::new(game, script.clone())),
        Task::Mate => Box::new(MateLoneKing::new(game)),
        Task::PawnEnding(goal) => Box::new(PawnEnding::new(game, *goal)),
        Task::Try(attempt) => Box::new(TryIllegal::new(game, *attempt)),
        Task::Squares(pick) => Box::new(PickSquares::new(game, *pick)),
        Task::Place { pieces, target } => {
            Box::new(PlacePieces::new(game, pieces.clone(), target.clone()))
        }
        Task::Write(moves) => Box::new(WriteMoves::new(game, moves.clone())),
        Task::Legal(attempt) => Box::new(legality::quiz(game, *attempt)),
        Task::Status(states) => Box::new(status::quiz(game, states)),
        Task::Choice(choices) => Box::new(choice::quiz(game, choices)),
        Task::Slip(sheet) => Box::new(scoresheet::quiz(game, sheet)),
    })
}

fn start_move(step: &Step, goal: &Goal, moves: u32, touch: &[Square]) -> Box<dyn Exercise> {
    let exercise: Box<dyn MoveExercise> = match forced_mate::moves_to_play_out(goal) {
        Some(moves) => Box::new(ForcedMate::new(step.game.clone(), goal, moves)),
        None => Box::new(ReachGoal::new(step, goal, moves)),
    };
    if touch.is_empty() {
        exercise
    } else {
        Box::new(TouchMove::new(exercise, touch))
    }
}
