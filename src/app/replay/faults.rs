//! What is wrong with a record, in words.

use super::summary::clipped;
use crate::app::settings::letters_value;
use crate::lesson::fen_fault;
use crate::notation::pgn::{Cause, Fault, Notice, Remark, limits};
use crate::notation::{Alphabet, MoveError};
use crate::phrase::Phrase;
use crate::rules::Position;
use crate::tutor::{Explanation, explain};

/// Control characters are spelled out, since they may be the very fault.
fn quoted(text: &str) -> String {
    let spelled = |c: char| if c.is_control() && c != '\t' { format!("<U+{:04X}>", c as u32) } else { c.into() };
    clipped(text, 60).chars().map(spelled).collect()
}

fn letters(alphabet: Alphabet) -> Phrase {
    letters_value(alphabet.id(), alphabet)
}

fn at_line(line: usize, what: Phrase) -> Phrase {
    phrase!("pgn-at-line", line = line, what = what)
}

/// The line and what is wrong on it.
pub(super) fn headline(fault: &Fault) -> Phrase {
    at_line(fault.line, cause(&fault.cause))
}

fn cause(cause: &Cause) -> Phrase {
    match cause {
        Cause::Illegal(written, _) => phrase!("explain-illegal", text = quoted(written)),
        Cause::Ambiguous(written, _) => phrase!("pgn-ambiguous", text = quoted(written)),
        Cause::UnknownWord(word) => phrase!("pgn-unknown-word", text = quoted(word)),
        Cause::OtherAlphabet(written, own) => {
            phrase!("pgn-other-alphabet", text = quoted(written), letters = letters(*own))
        }
        Cause::TwoAlphabets(first, second) => phrase!("pgn-two-alphabets", first = first.id(), second = second.id()),
        Cause::NullMove(word) => phrase!("pgn-null-move", text = quoted(word)),
        Cause::Variant(name) => phrase!("pgn-variant", name = quoted(name)),
        Cause::Fen(_) => phrase!("pgn-bad-fen"),
        Cause::MissingFen => phrase!("pgn-missing-fen"),
        Cause::SecondFen => phrase!("pgn-second-fen"),
        Cause::BadTag(text) => phrase!("pgn-bad-tag", text = quoted(text)),
        Cause::UnclosedComment => phrase!("pgn-unclosed-comment"),
        Cause::StrayBrace => phrase!("pgn-stray-brace"),
        Cause::UnclosedVariation => phrase!("pgn-unclosed-variation"),
        Cause::StrayParenthesis => phrase!("pgn-stray-parenthesis"),
        Cause::EarlyVariation => phrase!("pgn-early-variation"),
        Cause::LongLine => phrase!("pgn-long-line", kilobytes = limits::LINE_BYTES / 1024),
        Cause::LongComment => phrase!("pgn-long-comment", kilobytes = limits::COMMENT_BYTES / 1024),
        Cause::LargeGame => phrase!("pgn-large-game", kilobytes = limits::GAME_BYTES / 1024),
        Cause::DeepNesting => phrase!("pgn-deep-nesting", limit = limits::NESTING),
        Cause::ManyMoves => phrase!("pgn-many-moves", limit = limits::PLIES / 2),
    }
}

/// What follows the headline. `position` is the one at which the moves stop.
pub(super) fn details(fault: &Fault, position: Option<&Position>) -> Explanation {
    match (&fault.cause, position) {
        (Cause::Illegal(_, illegal), _) => explain::illegal(illegal),
        (Cause::Ambiguous(written, moves), Some(position)) => {
            explain::move_error(position, written, &MoveError::Ambiguous(moves.clone()))
        }
        (Cause::Fen(error), _) => Explanation::from(error.faults.iter().map(fen_fault).collect::<Vec<_>>()),
        _ => Explanation::default(),
    }
}

/// The whole of it, as one paragraph.
pub(crate) fn fault_in_words(fault: &Fault, position: Option<&Position>) -> Vec<Phrase> {
    let details = details(fault, position);
    let article = details.article.map(|article| phrase!("article-sentence", number = article));
    [headline(fault)].into_iter().chain(details.lines).chain(article).collect()
}

pub(crate) fn notice_in_words(notice: &Notice) -> Phrase {
    let what = match &notice.remark {
        Remark::Letters(alphabet) => return phrase!("pgn-letters", letters = letters(*alphabet)),
        Remark::More(count) => return phrase!("pgn-more-notices", count = *count),
        Remark::InVariation(fault) => phrase!("pgn-in-variation", what = cause(fault)),
        Remark::MoveNumber { written, due } => phrase!("pgn-move-number", written = *written, due = *due),
        Remark::TakesNothing(written) => phrase!("pgn-takes-nothing", text = quoted(written)),
        Remark::NotMate(written) => phrase!("pgn-not-mate", text = quoted(written)),
        Remark::NoResult => phrase!("pgn-no-result"),
        Remark::TwoResults { tag, last } => phrase!("pgn-two-results", tag = tag.id(), last = last.id()),
        Remark::ResultAgainstBoard { written, due } => {
            phrase!("pgn-result-against-board", written = written.id(), due = due.id())
        }
        Remark::BraceInComment => phrase!("pgn-brace-in-comment"),
        Remark::Garbled => phrase!("pgn-garbled"),
    };
    at_line(notice.line, what)
}
