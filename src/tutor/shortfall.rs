//! Why a move wins less than its task asks, or is not safe. Animations start after the move.

use super::coach::{Viewpoint, WinningLine};
use super::explain::{self, describe_move, opponent_answers};
use super::judge::CandidateMove;
use super::verdict::Explanation;
use super::wrong_move::attack;
use crate::analysis::material::{self, MaterialOutcome};
use crate::analysis::{OutOfBudget, endgame, line};
use crate::phrase::Phrase;
use crate::rules::lacks_mating_material;

/// Why the move does not win so many points. With 0 points, why it is not safe.
pub(super) fn explain(played: &CandidateMove, points: i32) -> Result<Explanation, OutOfBudget> {
    let status = played.game.after(&[played.mv]).quick_status();
    if status.is_draw() {
        return Ok(explain::status(&played.after, status));
    }
    let outcome = material::outcome(played.before(), played.mv, points, played.budget)?;
    if let Some(loss) = explain_losing_line(played, &outcome) {
        return Ok(loss);
    }
    let mut explanation = opponent_answers(&played.after, &outcome.line);
    // A reply that takes nothing may be no answer at all, but only a move.
    if outcome.gain == 0
        && line::gain_of(&outcome.line) == 0
        && outcome.line.len() == 1
        && !threatens(played)
    {
        if let Some(harmless) = attack::no_threat(played) {
            return Ok(harmless);
        }
        explanation = Explanation::default();
    }
    let is_mated = outcome.mated == Some(played.before().turn());
    if is_mated
        && let Some((before, mate)) = explanation.animation.moves.last()
        && outcome.line.len() > 1
    {
        explanation.lines.extend(describe_move(before, *mate));
    }
    Ok(explanation.then(summary(played, &outcome, points)))
}

/// What the move loses, told by its motif. None if it loses nothing that a settled line shows.
pub(super) fn explain_any_loss(played: &CandidateMove) -> Result<Option<Explanation>, OutOfBudget> {
    if played.after.count_moves() == 0
        || material::wins(played.before(), played.mv, 0, played.budget)?
    {
        return Ok(None);
    }
    let outcome = material::outcome(played.before(), played.mv, 0, played.budget)?;
    Ok(explain_losing_line(played, &outcome))
}

fn explain_losing_line(played: &CandidateMove, outcome: &MaterialOutcome) -> Option<Explanation> {
    let before = played.before();
    let us = before.turn();
    let end = line::end_of(&played.after, &outcome.line);
    let is_mated = end.is_checkmate() && end.turn() == us;
    let is_poorer = end.board().balance(us) < before.board().balance(us);
    let is_proven_loss = outcome.is_settled && outcome.gain < 0 && (is_mated || is_poorer);
    if !is_proven_loss {
        return None;
    }
    Some(
        WinningLine::new(
            &played.after,
            &outcome.line,
            before.board(),
            Viewpoint::Loser,
        )
        .explain(),
    )
}

/// Whether the move gives check, captures, or would win something if it were not answered.
fn threatens(played: &CandidateMove) -> bool {
    if played.after.is_check() || played.mv.capture().is_some() {
        return true;
    }
    line::can_win(&played.after.pass(), 1)
}

fn summary(played: &CandidateMove, outcome: &MaterialOutcome, points: i32) -> Phrase {
    let end = line::end_of(&played.after, &outcome.line);
    let is_drawn = lacks_mating_material(&end)
        || end.is_stalemate()
        || endgame::pawn_promotes(&end) == Some(false);
    if !outcome.is_settled {
        phrase!("miss-unsettled", safe = points == 0)
    } else if outcome.mated.is_some() && outcome.line.len() == 1 {
        phrase!("miss-gets-mated")
    } else if outcome.mated.is_some() {
        phrase!("miss-mated-later")
    } else if outcome.gain < 0 && points == 0 {
        phrase!("miss-unsafe")
    } else if outcome.gain < 0 {
        phrase!("miss-loses", points = -outcome.gain)
    } else if is_drawn {
        phrase!("miss-only-draws")
    } else if outcome.gain == 0 {
        phrase!("miss-wins-nothing")
    } else {
        phrase!("miss-wins-little", points = outcome.gain, wanted = points)
    }
}
