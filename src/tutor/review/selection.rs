//! Which of a game's moves are worth a learner's time.

use super::moment::Moment;
use super::reviewed_move::{ReviewedMove, Sides};
use super::strengths::{self, GoodMove};
use crate::analysis::chances;
use crate::analysis::mistake::Mistake;
use crate::analysis::tactic::Motif;
use crate::rules::Color;

const MOMENTS_FOR_ONE_SIDE: usize = 3;
/// When both sides are reviewed, so many are shown in all.
const MOMENTS_FOR_BOTH_SIDES: usize = 4;

/// A mistake that changed the chance of winning by less than this is not shown.
const LEAST_WEIGHT: f64 = 0.04;
/// A mate in one or a stalemate is worth seeing, whatever the lead was.
const LEAST_WEIGHT_OF_AN_ENDING: f64 = 0.15;
/// Each half-move of a line beyond this makes it harder to learn from.
const PLAIN_LINE: usize = 3;
const WEIGHT_KEPT_PER_HALF_MOVE: f64 = 0.85;
/// A longer line teaches a beginner nothing, unless it only walks a pawn to its promotion.
const LONGEST_LINE: usize = 7;
/// The same oversight within so many half-moves is one mistake.
const SAME_OVERSIGHT_PLIES: usize = 8;

/// One or two things done well, in the order played.
pub(crate) fn done_well(moves: &[ReviewedMove], sides: Sides) -> Vec<GoodMove> {
    let own_moves = moves.iter().filter(|it| sides.include(it.before.turn()));
    strengths::best_of(own_moves.filter_map(|it| it.praised.clone()).collect())
}

/// The mistakes that changed the winning chances most, in the order played.
pub(crate) fn key_moments(moves: &[ReviewedMove], sides: Sides) -> Vec<Moment> {
    let mut candidates: Vec<(usize, Moment)> = Vec::new();
    for reviewed in moves {
        if sides.include(reviewed.before.turn())
            && let Some(moment) = Moment::of(reviewed)
            && weight(&moment) >= LEAST_WEIGHT
        {
            candidates.push((reviewed.ply, moment));
        }
    }
    candidates.sort_by(|(_, a), (_, b)| weight(b).total_cmp(&weight(a)));

    let most = match sides {
        Sides::Both => MOMENTS_FOR_BOTH_SIDES,
        Sides::Only(_) => MOMENTS_FOR_ONE_SIDE,
    };
    let mut chosen: Vec<(usize, Moment)> = Vec::new();
    for (ply, moment) in candidates {
        let is_repeated = chosen.iter().any(|(other_ply, other)| {
            ply.abs_diff(*other_ply) <= SAME_OVERSIGHT_PLIES
                && is_same_oversight(&moment.finding.mistake, &other.finding.mistake)
        });
        let of_this_side = count_of_side(&chosen, moment.before.turn());
        if !is_repeated && chosen.len() < most && of_this_side < MOMENTS_FOR_ONE_SIDE {
            chosen.push((ply, moment));
        }
    }
    chosen.sort_by_key(|(ply, _)| *ply);
    chosen.into_iter().map(|(_, moment)| moment).collect()
}

fn count_of_side(chosen: &[(usize, Moment)], side: Color) -> usize {
    let moments = chosen.iter().map(|(_, moment)| moment);
    moments.filter(|it| it.before.turn() == side).count()
}

fn weight(moment: &Moment) -> f64 {
    let mistake = &moment.finding.mistake;
    let lost = chances::of_lead(moment.best_score) - chances::of_lead(moment.played_score);
    if mistake.mate == Some(1) || moment.motif() == Some(Motif::Stalemate) {
        return lost.max(LEAST_WEIGHT_OF_AN_ENDING);
    }
    if moment.motif() == Some(Motif::Promotion) {
        return lost;
    }
    if mistake.line.len() > LONGEST_LINE {
        return 0.0;
    }
    let extra_moves = mistake.line.len().saturating_sub(PLAIN_LINE);
    lost * WEIGHT_KEPT_PER_HALF_MOVE.powi(extra_moves as i32)
}

/// A piece left hanging for several moves, or a chance that one side gave and the other missed.
fn is_same_oversight(a: &Mistake, b: &Mistake) -> bool {
    let target = |mistake: &Mistake| {
        let first = mistake.line.first()?;
        Some((mistake.start.turn(), first.to(), first.capture()))
    };
    target(a) == target(b)
}
