//! What is wrong with PGN, in words: in a step's `line`, in an imported file or in a replayed game.

use crate::encoding::LINE_BYTES;
use crate::files::clipped;
use crate::notation::Alphabet;
use crate::notation::pgn::{Notice, NoticeKind, PgnError, PgnErrorKind, limits};
use crate::phrase::Phrase;

/// An alphabet's name, and its letters from the king down.
pub(crate) fn letters_value(id: &'static str, alphabet: Alphabet) -> Phrase {
    let letters: Vec<String> = alphabet
        .letters()
        .iter()
        .rev()
        .map(char::to_string)
        .collect();
    phrase!(
        "setting-letters-value",
        alphabet = id,
        letters = letters.join(" ")
    )
}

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
pub(crate) fn pgn_fault_at(fault: &PgnError) -> Phrase {
    at_line(fault.line, pgn_fault(&fault.cause))
}

pub(crate) fn pgn_fault(cause: &PgnErrorKind) -> Phrase {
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

fn passed_over(what: Phrase) -> Phrase {
    phrase!("pgn-passed-over", what = what)
}

pub(crate) fn pgn_notice(notice: &Notice) -> Phrase {
    let what = match &notice.kind {
        NoticeKind::Letters(alphabet) => {
            return phrase!("pgn-letters", letters = letters(*alphabet));
        }
        NoticeKind::More(count) => return phrase!("pgn-more-notices", count = *count),
        NoticeKind::InVariation(fault) => phrase!("pgn-in-variation", what = pgn_fault(fault)),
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
