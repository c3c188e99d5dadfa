//! What a motif is called, and the hint that points to it.

use crate::analysis::tactic::Motif;
use crate::phrase::Phrase;

/// A heading. A line with no motif just wins material.
pub(crate) fn motif_name(motif: Option<Motif>) -> Phrase {
    phrase!("motif-name", motif = motif.map_or("other", Motif::id))
}

/// What to look for, without a word of where.
pub(crate) fn motif_idea(motif: Option<Motif>, mate: Option<u32>) -> Phrase {
    match mate {
        Some(1) => return phrase!("motif-idea-mate-in-one"),
        Some(moves) => return phrase!("motif-idea-mate", moves = moves),
        None => {}
    }
    phrase!("motif-idea", motif = motif.map_or("other", Motif::id))
}
