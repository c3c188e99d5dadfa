//! A file with a FEN or an EPD record on each line.

use std::io::{self, Read};

use super::chapter::{Chapter, ChapterContent, tidy_name};
use super::format::has_board;
use super::lesson_builder::LessonBuilder;
use crate::encoding::{LINE_BYTES, LineReader, TextLine};
use crate::lesson::{fen_fault, pgn_fault};
use crate::notation::pgn::{AnnotatedLine, AnnotatedMove, MovetextError};
use crate::notation::read_pasted_position;
use crate::phrase::Phrase;
use crate::rules::{Move, Position};

pub(super) fn read(input: impl Read, builder: &mut LessonBuilder) -> io::Result<()> {
    let mut lines = LineReader::new(input);
    let mut line = TextLine::default();
    // The words since the last position, which introduce the next one.
    let mut words = String::new();
    while builder.wants_more() && lines.read(&mut line)? {
        let text = line.text.trim();
        if text.starts_with('#') || text.starts_with("//") {
            continue;
        }
        let content = if line.is_too_long || words.len() > LINE_BYTES {
            words.clear();
            Err(phrase!("pgn-long-line", kilobytes = LINE_BYTES / 1024))
        } else if has_board(text) {
            content(text, &std::mem::take(&mut words))
        } else {
            words.extend([text, " "]);
            continue;
        };
        let at_line = |what| phrase!("pgn-at-line", line = line.number, what = what);
        builder.add(Chapter {
            name: operand(text, "id").and_then(tidy_name),
            id: None,
            content: content.map_err(at_line),
            faults: Vec::new(),
        });
    }
    if let Some(words) = tidy_name(&words) {
        builder.warn(phrase!("import-last-words", words = words));
    }
    Ok(())
}

fn content(record: &str, words_above: &str) -> Result<ChapterContent, Phrase> {
    let start = read_pasted_position(record).map_err(|error| {
        let faults = error.faults.iter().map(fen_fault);
        faults
            .reduce(Phrase::followed_by)
            .unwrap_or(phrase!("pgn-bad-fen"))
    })?;
    let mut line = solution(record, &start)?;
    line.introduction.add_words(words_above);
    for number in 0..10 {
        let comment = operand(record, &format!("c{number}"));
        line.introduction.add_words(comment.unwrap_or_default());
    }
    Ok(ChapterContent {
        start,
        line,
        is_task: true,
        side: Some(start.turn()),
    })
}

/// `pv` gives a line, `bm` the best moves and `am` the moves to avoid.
fn solution(record: &str, start: &Position) -> Result<AnnotatedLine, Phrase> {
    let read = |movetext: &str| {
        AnnotatedLine::read(movetext, start).map_err(|error| match error {
            MovetextError::Pgn(fault) => pgn_fault(&fault.cause),
            MovetextError::NotOneLine => phrase!("author-line-not-one"),
        })
    };
    let moves_of = |operation: &str| -> Result<Vec<Move>, Phrase> {
        let mut moves = Vec::new();
        for word in operand(record, operation)
            .unwrap_or_default()
            .split_whitespace()
        {
            moves.extend(read(word)?.main_line());
        }
        Ok(moves)
    };
    let mut line = read(operand(record, "pv").unwrap_or_default())?;
    let best = moves_of("bm")?;
    if line.moves.is_empty() {
        line.moves
            .extend(best.first().copied().map(AnnotatedMove::praised));
    }
    let avoided = moves_of("am")?;
    if let Some(first) = line.moves.first_mut() {
        let good = best.into_iter().map(AnnotatedMove::praised);
        for other in good.chain(avoided.into_iter().map(AnnotatedMove::faulted)) {
            if other.mv != first.mv {
                first.variations.push(AnnotatedLine::of_moves([other]));
            }
        }
    }
    Ok(line)
}

/// What follows an EPD operation, up to its semicolon and without quotation marks.
fn operand<'a>(record: &'a str, operation: &str) -> Option<&'a str> {
    let mut is_quoted = false;
    let ends_operation = |c: char| {
        is_quoted ^= matches!(c, '"' | '“' | '”');
        c == ';' && !is_quoted
    };
    let mut parts = record.split(ends_operation);
    let first = parts.next().map(after_position);
    first.into_iter().chain(parts).find_map(|part| {
        let (name, value) = part.trim().split_once(char::is_whitespace)?;
        (name == operation).then(|| value.trim().trim_matches(['"', '“', '”']))
    })
}

/// What follows the board, its three fields and any move counters.
fn after_position(record: &str) -> &str {
    let mut rest = record;
    let mut fields = 0;
    while let Some((word, after)) = rest.trim_start().split_once(char::is_whitespace) {
        if fields >= 4 && word.parse::<u32>().is_err() {
            return rest;
        }
        if fields > 0 || has_board(word) {
            fields += 1;
        }
        rest = after;
    }
    ""
}
