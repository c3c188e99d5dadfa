//! Every sentence in which the coach could tell a move, so that it can be typed back.

use super::{Viewpoint, WinningLine};
use crate::phrase::Phrase;
use crate::rules::{Move, Position};

/// `blank` stands for whatever only a search could tell, such as the targets of a fork.
/// `was_typed` tells whether a part of a sentence is in the typed line, which saves making most of them.
pub(crate) fn ways_to_tell(
    position: &Position,
    mv: Move,
    blank: &str,
    was_typed: impl Fn(&Phrase) -> bool,
) -> Vec<Phrase> {
    let moves = [mv];
    let mut sentences = Vec::new();
    for viewpoint in [Viewpoint::Loser, Viewpoint::Winner] {
        let line = WinningLine {
            start: position,
            moves: &moves,
            counted_from: position.board(),
            viewpoint,
            tactics: Vec::new(),
        };
        sentences.extend([line.capture(0), line.supposed_reply(0), line.mating_move(0)]);
        if position.after(mv).is_checkmate() {
            sentences.extend(line.mate());
        }
        let action = line.verb_phrase(0);
        if !was_typed(&action) {
            continue;
        }
        for when in ["first", "next", "later"] {
            let opening = line.lead_in_when(0, when);
            let check = position.after(mv).is_check();
            sentences.extend(with_motifs(&opening, &action, check, blank));
        }
    }
    sentences
}

/// Each message that has an `$opening` and an `$action`.
fn with_motifs(opening: &Phrase, action: &Phrase, check: bool, blank: &str) -> Vec<Phrase> {
    let (opening, action) = (|| opening.clone(), || action.clone());
    vec![
        phrase!(
            "tactic-move",
            opening = opening(),
            action = action(),
            check = check
        ),
        phrase!(
            "tactic-fork",
            opening = opening(),
            action = action(),
            targets = blank
        ),
        phrase!(
            "tactic-skewer",
            opening = opening(),
            action = action(),
            near = blank,
            far = blank
        ),
        phrase!(
            "tactic-pin",
            opening = opening(),
            action = action(),
            near = blank,
            far = blank
        ),
        phrase!(
            "tactic-attacks-pinned",
            opening = opening(),
            action = action(),
            near = blank,
            far = blank
        ),
        phrase!(
            "tactic-discovered-check",
            opening = opening(),
            action = action(),
            attacker = blank
        ),
        phrase!(
            "tactic-trapped",
            opening = opening(),
            action = action(),
            victim = blank
        ),
        phrase!("tactic-mate-threat", opening = opening(), action = action()),
        phrase!("tactic-mates", opening = opening(), action = action()),
        phrase!(
            "tactic-forces-mate",
            opening = opening(),
            action = action(),
            moves = blank
        ),
    ]
}
