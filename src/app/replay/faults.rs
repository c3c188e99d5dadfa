//! What is wrong with a record, in words.

use super::summary::clipped;
use crate::app::settings::letters_value;
use crate::encoding::LINE_BYTES;
use crate::lesson::fen_fault;
use crate::notation::pgn::{Notice, NoticeKind, PgnError, PgnErrorKind, limits};
use crate::notation::{Alphabet, MoveError, San, pawn_captures_onto};
use crate::phrase::{Phrase, Value};
use crate::rules::Position;
use crate::tutor::{Explanation, explain};

/// Control characters are spelled out, since they may be the very fault.
fn quoted(text: &str) -> String {
    let spelled = |c: char| {
        if c.is_control() && c != '\t' {
            format!("<U+{:04X}>", c as u32)
        } else {
            c.into()
        }
    };
    clipped(text, 60).chars().map(spelled).collect()
}

fn letters(alphabet: Alphabet) -> Phrase {
    letters_value(alphabet.id(), alphabet)
}

fn at_line(line: usize, what: Phrase) -> Phrase {
    phrase!("pgn-at-line", line = line, what = what)
}

/// The line and what is wrong on it.
pub(super) fn headline(fault: &PgnError) -> Phrase {
    at_line(fault.line, cause(&fault.cause))
}

fn cause(cause: &PgnErrorKind) -> Phrase {
    match cause {
        PgnErrorKind::Illegal(written, _) => phrase!("explain-illegal", text = quoted(written)),
        PgnErrorKind::Ambiguous(written, _) => phrase!("pgn-ambiguous", text = quoted(written)),
        PgnErrorKind::UnknownWord(word) => phrase!("pgn-unknown-word", text = quoted(word)),
        PgnErrorKind::OtherAlphabet(written, own) => {
            phrase!(
                "pgn-other-alphabet",
                text = quoted(written),
                letters = letters(*own)
            )
        }
        PgnErrorKind::TwoAlphabets(first, second) => phrase!(
            "pgn-two-alphabets",
            first = first.id(),
            second = second.id()
        ),
        PgnErrorKind::Descriptive(word) => phrase!("pgn-descriptive", text = quoted(word)),
        PgnErrorKind::NullMove(word) => phrase!("pgn-null-move", text = quoted(word)),
        PgnErrorKind::Variant(name) => phrase!("pgn-variant", name = quoted(name)),
        PgnErrorKind::Fen(_) => phrase!("pgn-bad-fen"),
        PgnErrorKind::SecondFen => phrase!("pgn-second-fen"),
        PgnErrorKind::BadTag(text) => phrase!("pgn-bad-tag", text = quoted(text)),
        PgnErrorKind::UnclosedComment => phrase!("pgn-unclosed-comment"),
        PgnErrorKind::StrayBrace => phrase!("pgn-stray-brace"),
        PgnErrorKind::UnclosedVariation => phrase!("pgn-unclosed-variation"),
        PgnErrorKind::StrayParenthesis => phrase!("pgn-stray-parenthesis"),
        PgnErrorKind::LongLine => phrase!("pgn-long-line", kilobytes = LINE_BYTES / 1024),
        PgnErrorKind::LongComment => {
            phrase!("pgn-long-comment", kilobytes = limits::COMMENT_BYTES / 1024)
        }
        PgnErrorKind::LargeGame => phrase!("pgn-large-game", kilobytes = limits::GAME_BYTES / 1024),
        PgnErrorKind::DeepNesting => phrase!("pgn-deep-nesting", limit = limits::NESTING),
        PgnErrorKind::ManyMoves => phrase!("pgn-many-moves", limit = limits::PLIES / 2),
    }
}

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
    [headline(fault)]
        .into_iter()
        .chain(details.lines)
        .chain(article)
        .collect()
}

fn passed_over(what: Phrase) -> Phrase {
    phrase!("pgn-passed-over", what = what)
}

pub(crate) fn notice_in_words(notice: &Notice) -> Phrase {
    let what = match &notice.kind {
        NoticeKind::Letters(alphabet) => {
            return phrase!("pgn-letters", letters = letters(*alphabet));
        }
        NoticeKind::More(count) => return phrase!("pgn-more-notices", count = *count),
        NoticeKind::InVariation(fault) => phrase!("pgn-in-variation", what = cause(fault)),
        NoticeKind::MoveNumber { written, due } => {
            phrase!("pgn-move-number", written = *written, due = *due)
        }
        NoticeKind::TakesNothing(written) => phrase!("pgn-takes-nothing", text = quoted(written)),
        NoticeKind::NotMate(written) => phrase!("pgn-not-mate", text = quoted(written)),
        NoticeKind::NoResult => phrase!("pgn-no-result"),
        NoticeKind::TwoResults { tag, last } => {
            phrase!("pgn-two-results", tag = tag.id(), last = last.id())
        }
        NoticeKind::ResultAgainstBoard { written, due } => {
            phrase!(
                "pgn-result-against-board",
                written = written.id(),
                due = due.id()
            )
        }
        NoticeKind::BraceInComment => phrase!("pgn-brace-in-comment"),
        NoticeKind::StrayBrace => passed_over(phrase!("pgn-lone-brace")),
        NoticeKind::EarlyVariation => passed_over(phrase!("pgn-early-variation")),
        NoticeKind::BadTag(text) => passed_over(phrase!("pgn-bad-tag", text = quoted(text))),
        NoticeKind::MissingFen => phrase!("pgn-usual-start", what = phrase!("pgn-missing-fen")),
        NoticeKind::ImpossibleCastling => phrase!("pgn-impossible-castling"),
        NoticeKind::ImpossibleEnPassant => phrase!("pgn-impossible-en-passant"),
        NoticeKind::PawnLetter(word) => phrase!("pgn-pawn-letter", text = quoted(word)),
        NoticeKind::Lookalikes(word) => phrase!("pgn-lookalikes", text = quoted(word)),
        NoticeKind::Encoding(name) => phrase!("pgn-encoding", name = *name),
        NoticeKind::Garbled => phrase!("pgn-garbled"),
    };
    at_line(notice.line, what)
}
