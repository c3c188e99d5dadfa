//! Whether a mistake changed the game enough to belong in its review.
//!
//! The search counts only material, so it finds much to blame in a game that is already decided.

use crate::analysis::tactic::Motif;
use crate::analysis::{PAWN, chances};
use crate::tutor::coach::Opinion;

/// Two points lost in an even game are just enough.
const LEAST_LOST_CHANCE: f64 = 0.1;
/// The end of a longer line is less sure, so it must matter more.
const LONGEST_SURE_LINE: usize = 6;
const LEAST_LOST_CHANCE_BY_A_LONG_LINE: f64 = 0.2;
/// So many points behind, mate is only a matter of time.
const HOPELESS: i32 = 12;

pub(super) fn is_significant(opinion: &Opinion) -> bool {
    let Some(finding) = &opinion.finding else {
        return false;
    };
    if finding.motifs.contains(&Motif::Stalemate) {
        return true;
    }
    if finding.mistake.mate.is_some() {
        return opinion.best > -HOPELESS * PAWN;
    }
    let lost = chances::of_lead(opinion.best) - chances::of_lead(opinion.played);
    if finding.mistake.line.len() > LONGEST_SURE_LINE {
        lost >= LEAST_LOST_CHANCE_BY_A_LONG_LINE
    } else {
        lost >= LEAST_LOST_CHANCE
    }
}
