//! What the coach says of a learner's move in a game. It is one thing at most.

use super::finding::{Finding, opinion};
use super::{opening, remarks};
use crate::analysis::mistake::{Mistake, MistakeEffect};
use crate::analysis::tactic::Motif;
use crate::analysis::{Budget, PAWN, chances};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Role, Square};
use crate::tutor::verdict::Explanation;

/// So many points behind even after the best move, the learner is left in peace.
pub(crate) const LOST_BY: i32 = 6;

/// A missed win is mentioned only if the learner could hope to find it, and if it mattered.
const LONGEST_MISSED_MATE: u32 = 2;
const LONGEST_MISSED_LINE: usize = 3;
const LEAST_MISSED_POINTS: i32 = 3;
const LEAST_MISSED_CHANCE: f64 = 0.05;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AdviceOptions {
    /// Mistakes are not looked for, as under club rules.
    pub(crate) only_remarks: bool,
    /// The learner has done the lesson on the opening.
    pub(crate) knows_opening: bool,
    /// What the learner's last move overlooked. It is not brought up again.
    pub(crate) passed_over: Option<Oversight>,
}

/// Tells one mistake from another, by the move that would win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Oversight {
    kind: MistakeEffect,
    to: Square,
    capture: Option<Role>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Advice {
    pub(crate) comment: Option<CoachComment>,
    pub(crate) oversight: Option<Oversight>,
}

#[derive(Clone, Debug)]
pub(crate) enum CoachComment {
    /// Said before the move is played.
    Warning(Explanation),
    /// Said after the move, with an offer to take it back. It does not give the better move away.
    MissedWin(Phrase),
    /// Said after the move.
    Remark(Explanation),
}

/// Looks at a move that is about to be played. This can take a while.
pub(crate) fn advise(game: &Game, mv: Move, options: AdviceOptions) -> Advice {
    if options.only_remarks {
        return Advice {
            comment: remarks::tactic(game, mv).map(CoachComment::Remark),
            oversight: None,
        };
    }
    let Ok(opinion) = opinion(game, mv, &Budget::unlimited()) else {
        return Advice::default();
    };
    let is_lost = opinion.best <= -LOST_BY * PAWN;
    let Some(finding) = opinion.finding else {
        let mut remark = remarks::tactic(game, mv);
        if remark.is_none() && options.knows_opening && !is_lost {
            remark = opening::remark(game, mv);
        }
        return Advice {
            comment: remark.map(CoachComment::Remark),
            oversight: None,
        };
    };
    let oversight = oversight_of(&finding.mistake);
    let is_old_news = oversight.is_some() && oversight == options.passed_over;
    let comment = if is_lost || is_old_news {
        None
    } else if finding.mistake.effect == MistakeEffect::Allows {
        Some(CoachComment::Warning(finding.explanation))
    } else {
        let lost_chance = chances::of_lead(opinion.best) - chances::of_lead(opinion.played);
        missed_win(&finding, lost_chance).map(CoachComment::MissedWin)
    };
    Advice { comment, oversight }
}

fn oversight_of(mistake: &Mistake) -> Option<Oversight> {
    let first = mistake.line.first()?;
    Some(Oversight {
        kind: mistake.effect,
        to: first.to(),
        capture: first.capture(),
    })
}

fn missed_win(finding: &Finding, lost_chance: f64) -> Option<Phrase> {
    let mistake = &finding.mistake;
    if let Some(moves) = mistake.mate {
        return (moves <= LONGEST_MISSED_MATE).then(|| phrase!("coach-had-mate", moves = moves));
    }
    if mistake.points? < LEAST_MISSED_POINTS
        || mistake.line.len() > LONGEST_MISSED_LINE
        || lost_chance < LEAST_MISSED_CHANCE
    {
        return None;
    }
    let motif = finding.motifs.first().copied();
    Some(phrase!(
        "coach-had-win",
        motif = motif.map_or("other", Motif::id)
    ))
}
