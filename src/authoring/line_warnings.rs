//! Doubts about the moves that a teacher's `line` asks the pupil to find.

use crate::analysis::mistake::{self, MistakeEffect};
use crate::analysis::{Budget, OutOfBudget, mate};
use crate::lesson::Script;
use crate::notation::San;
use crate::notation::pgn::AnnotatedMove;
use crate::phrase::Phrase;
use crate::rules::{Game, Position};

const LONGEST_OVERLOOKED_MATE: u32 = 3;

/// Once the budget is spent, the remaining moves are not looked at.
pub(super) fn line_warnings(game: &Game, script: &Script, budget: &Budget) -> Vec<Phrase> {
    let end = *game.after(&script.line.main_line()).position();
    let gives_mate = end.is_checkmate() && end.turn() != game.position().turn();
    let mut warnings = Vec::new();
    let mut position = *game.position();
    for pair in script.line.moves.chunks(2) {
        if let Ok(Some(warning)) = overlooked_mate(&position, &pair[0], budget) {
            warnings.push(warning);
        } else if let Ok(Some(warning)) = loss(&position, pair, gives_mate, budget) {
            warnings.push(warning);
        }
        for annotated in pair {
            position = position.after(annotated.mv);
        }
    }
    warnings
}

fn overlooked_mate(
    position: &Position,
    own: &AnnotatedMove,
    budget: &Budget,
) -> Result<Option<Phrase>, OutOfBudget> {
    let Some(mate) = mate::forced(position, LONGEST_OVERLOOKED_MATE, budget)? else {
        return Ok(None);
    };
    if mate::is_unavoidable(&position.after(own.mv), mate.moves - 1, budget)? {
        return Ok(None);
    }
    Ok(Some(phrase!(
        "checker-line-overlooks-mate",
        number = position.move_number(),
        played = San::of(position, own.mv),
        better = San::of(position, mate.first),
        moves = mate.moves
    )))
}

/// `pair` is the pupil's move, and the reply if there is one.
fn loss(
    position: &Position,
    pair: &[AnnotatedMove],
    gives_mate: bool,
    budget: &Budget,
) -> Result<Option<Phrase>, OutOfBudget> {
    let own = &pair[0];
    let Some(mistake) = mistake::appraise(position, own.mv, budget)?.mistake else {
        return Ok(None);
    };
    let (MistakeEffect::Allows, Some(&reply)) = (mistake.effect, mistake.line.first()) else {
        return Ok(None);
    };
    // A sacrifice that the line accepts and praises may be deeper than the search.
    let is_accepted = pair.get(1).is_some_and(|set| set.mv == reply);
    if is_accepted && mistake.mate.is_none() && (own.is_praised() || gives_mate) {
        return Ok(None);
    }
    Ok(Some(phrase!(
        "checker-line-loses",
        number = position.move_number(),
        played = San::of(position, own.mv),
        reply = San::of(&mistake.start, reply),
        mated = mistake.mate.is_some()
    )))
}
