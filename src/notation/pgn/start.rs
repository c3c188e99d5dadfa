//! The position that a recorded game starts from.

use super::error::{Notice, NoticeKind, PgnError, PgnErrorKind};
use super::record::{PgnRecord, Tag};
use crate::notation::{FenError, read_pasted_setup};
use crate::rules::Position;

/// Names that programs give to ordinary chess, in small letters and without spaces.
const ORDINARY_CHESS: [&str; 8] = [
    "standard",
    "normal",
    "regular",
    "chess",
    "classic",
    "classical",
    "orthodox",
    "fromposition",
];

/// Adds a notice for whatever had to be assumed.
pub(super) fn start_position(
    record: &PgnRecord,
    notices: &mut Vec<Notice>,
) -> Result<Position, PgnError> {
    let known_tag = |tag: Tag| {
        record.tags.get(tag)?;
        record.tags.written(tag)
    };
    if let Some((line, name)) = known_tag(Tag::Variant) {
        let plain: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
        if !ORDINARY_CHESS.contains(&plain.to_lowercase().as_str()) {
            let cause = PgnErrorKind::Variant(name.into());
            return Err(PgnError { line, cause });
        }
    }
    // The tag that could not be read may be the one that gives the position.
    if let Some(fault) = &record.fault
        && matches!(
            fault.cause,
            PgnErrorKind::BadTag(_) | PgnErrorKind::SecondFen
        )
        && record.words().next().is_none()
    {
        return Err(fault.clone());
    }
    if let Some((line, fen)) = known_tag(Tag::Fen) {
        return from_fen(fen, line, notices).map_err(|error| PgnError {
            line,
            cause: PgnErrorKind::Fen(error),
        });
    }
    if let Some((line, "1")) = known_tag(Tag::SetUp) {
        let kind = NoticeKind::MissingFen;
        notices.push(Notice { line, kind });
    }
    Ok(Position::initial())
}

/// Position editors often leave `KQkq` or an en passant square in a FEN whose board rules it out.
fn from_fen(fen: &str, line: usize, notices: &mut Vec<Notice>) -> Result<Position, FenError> {
    let written = read_pasted_setup(fen)?;
    let setup = written.without_impossible_rights();
    let position = setup.crowded_position().map_err(FenError::impossible)?;
    if setup.castling != written.castling {
        let kind = NoticeKind::ImpossibleCastling;
        notices.push(Notice { line, kind });
    }
    if setup.en_passant != written.en_passant {
        let kind = NoticeKind::ImpossibleEnPassant;
        notices.push(Notice { line, kind });
    }
    Ok(position)
}
