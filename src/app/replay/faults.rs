//! Why a record cannot be played on, with the rule that it breaks.

use crate::lesson::{fen_fault, pgn_fault_at};
use crate::notation::pgn::{PgnError, PgnErrorKind};
use crate::notation::{MoveError, San, pawn_captures_onto};
use crate::phrase::{Phrase, Value};
use crate::rules::Position;
use crate::tutor::{Explanation, explain};

/// What follows the headline. `position` is the one at which the moves stop.
pub(super) fn details(fault: &PgnError, position: Option<&Position>) -> Explanation {
    match (&fault.cause, position) {
        (PgnErrorKind::Illegal(written, illegal), Some(position)) => {
            let mut explanation = explain::illegal(illegal);
            let captures = pawn_captures_onto(position, written);
            if !captures.is_empty() {
                let moves = Value::any(captures.iter().map(|&mv| San::of(position, mv)));
                explanation
                    .lines
                    .push(phrase!("pgn-meant-capture", moves = moves));
            }
            explanation
        }
        (PgnErrorKind::Ambiguous(written, moves), Some(position)) => {
            explain::move_error(position, written, &MoveError::Ambiguous(moves.clone()))
        }
        (PgnErrorKind::Fen(error), _) => {
            Explanation::from(error.faults.iter().map(fen_fault).collect::<Vec<_>>())
        }
        _ => Explanation::default(),
    }
}

/// The whole of it, as one paragraph.
pub(crate) fn fault_in_words(fault: &PgnError, position: Option<&Position>) -> Vec<Phrase> {
    let details = details(fault, position);
    let article = details
        .article
        .map(|article| phrase!("article-sentence", number = article));
    [pgn_fault_at(fault)]
        .into_iter()
        .chain(details.lines)
        .chain(article)
        .collect()
}
