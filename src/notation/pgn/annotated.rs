//! A line of play as a tree: each move with its signs, its comment and the lines that replace it.

use super::comment::Comment;
use super::error::{NoticeKind, PgnError, PgnErrorKind};
use super::glyphs::{DRAW_OFFER, NO_MEANING};
use super::lexer::FilePosition;
use super::playback::{Annotation, Playback, Variation};
use super::reader::PgnReader;
use crate::notation::{Alphabet, write_move};
use crate::rules::{Color, Move, Position};

/// The signs of the glyphs from 1 on.
const MOVE_SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

#[derive(Clone, Debug, Default)]
pub(crate) struct AnnotatedLine {
    /// The comment before the first move.
    pub(crate) introduction: Comment,
    pub(crate) moves: Vec<AnnotatedMove>,
}

#[derive(Clone, Debug)]
pub(crate) struct AnnotatedMove {
    pub(crate) mv: Move,
    /// Numeric annotation glyphs.
    pub(crate) glyphs: Vec<u16>,
    pub(crate) comment: Comment,
    /// Each has at least one move, and its first stands in for this one.
    pub(crate) variations: Vec<AnnotatedLine>,
}

/// A piece of a line as it is written.
pub(crate) enum LinePart<'a> {
    /// In English letters, with its number and its sign where it has them: `5... Bxd1??`.
    Move(String),
    /// A glyph that is not a move's sign, such as the one for "White is winning".
    Glyph(u16),
    Comment(&'a Comment),
    OpenVariation,
    CloseVariation,
}

/// Why some movetext is not exactly one sound line.
pub(crate) enum MovetextError {
    Pgn(PgnError),
    /// A PGN reader would pass over something, or find a second game.
    NotOneLine,
}

impl AnnotatedMove {
    pub(crate) fn plain(mv: Move) -> AnnotatedMove {
        AnnotatedMove {
            mv,
            glyphs: Vec::new(),
            comment: Comment::default(),
            variations: Vec::new(),
        }
    }

    /// With `!` after it.
    pub(crate) fn praised(mv: Move) -> AnnotatedMove {
        AnnotatedMove {
            glyphs: vec![1],
            ..AnnotatedMove::plain(mv)
        }
    }

    /// With `?` after it.
    pub(crate) fn faulted(mv: Move) -> AnnotatedMove {
        AnnotatedMove {
            glyphs: vec![2],
            ..AnnotatedMove::plain(mv)
        }
    }

    pub(crate) fn is_praised(&self) -> bool {
        matches!(self.sign(), "!" | "!!")
    }

    pub(crate) fn is_faulted(&self) -> bool {
        self.sign().starts_with('?')
    }

    fn sign(&self) -> &'static str {
        let mut signs = self.glyphs.iter().filter_map(|&glyph| sign_of(glyph));
        signs.next().unwrap_or_default()
    }
}

fn sign_of(glyph: u16) -> Option<&'static str> {
    MOVE_SIGNS.get(usize::from(glyph).checked_sub(1)?).copied()
}

impl AnnotatedLine {
    pub(crate) fn of_moves(moves: impl IntoIterator<Item = AnnotatedMove>) -> AnnotatedLine {
        AnnotatedLine {
            introduction: Comment::default(),
            moves: moves.into_iter().collect(),
        }
    }

    /// A faulty variation is kept as far as it could be played.
    pub(crate) fn of(variation: &Variation) -> AnnotatedLine {
        let mut line =
            AnnotatedLine::of_moves(variation.moves.iter().map(|&mv| AnnotatedMove::plain(mv)));
        for annotation in variation.annotations_after(0) {
            if let Annotation::Comment(text) = annotation {
                line.introduction.add(text);
            }
        }
        for (index, annotated) in line.moves.iter_mut().enumerate() {
            for annotation in variation.annotations_after(index + 1) {
                match annotation {
                    Annotation::Comment(text) => annotated.comment.add(text),
                    Annotation::Glyph(NO_MEANING | DRAW_OFFER) | Annotation::Notice(_) => {}
                    Annotation::Glyph(glyph) => annotated.glyphs.push(*glyph),
                    Annotation::Variation(other) if other.moves.is_empty() => {}
                    // It starts from a position that the line never reaches, so it is drawn.
                    Annotation::Variation(threat) if threat.threat_start.is_some() => {
                        let mv = threat.moves[0];
                        annotated.comment.arrows.push((mv.from(), mv.to()));
                        for comment in AnnotatedLine::of(threat).comments() {
                            annotated.comment.add_words(&comment.words);
                        }
                    }
                    Annotation::Variation(other) => {
                        annotated.variations.push(AnnotatedLine::of(other));
                    }
                }
            }
        }
        line
    }

    /// Reads movetext in English letters. Unlike the reader of files, this forgives no fault.
    pub(crate) fn read(movetext: &str, start: &Position) -> Result<AnnotatedLine, MovetextError> {
        let unreadable = |_| MovetextError::NotOneLine;
        let mut reader =
            PgnReader::new(movetext.as_bytes(), FilePosition::default()).map_err(unreadable)?;
        let Some(record) = reader.next_game().map_err(unreadable)? else {
            return Ok(AnnotatedLine::default());
        };
        let mut playback = Playback::of(&record, *start, Alphabet::English);
        if let Some(fault) = playback.main.fault.take().or(record.fault) {
            return Err(MovetextError::Pgn(fault));
        }
        for notice in playback.take_notices().into_iter().chain(record.notices) {
            let cause = match notice.kind {
                NoticeKind::InVariation(cause) => cause,
                NoticeKind::BraceInComment => PgnErrorKind::UnclosedComment,
                NoticeKind::StrayBrace => PgnErrorKind::StrayBrace,
                // The notices that were left out may be of any kind.
                NoticeKind::EarlyVariation | NoticeKind::More(_) => {
                    return Err(MovetextError::NotOneLine);
                }
                _ => continue,
            };
            let line = notice.line;
            return Err(MovetextError::Pgn(PgnError { line, cause }));
        }
        if reader.next_game().map_err(unreadable)?.is_some() {
            return Err(MovetextError::NotOneLine);
        }
        Ok(AnnotatedLine::of(&playback.main))
    }

    /// The moves without their variations.
    pub(crate) fn main_line(&self) -> Vec<Move> {
        self.moves.iter().map(|annotated| annotated.mv).collect()
    }

    /// Every comment, those of the variations included.
    pub(crate) fn comments(&self) -> Vec<&Comment> {
        let mut comments = vec![&self.introduction];
        for annotated in &self.moves {
            comments.push(&annotated.comment);
            comments.extend(annotated.variations.iter().flat_map(Self::comments));
        }
        comments
    }

    /// In the order of writing.
    pub(crate) fn parts(&self, start: &Position) -> Vec<LinePart<'_>> {
        let mut parts = Vec::new();
        if !self.introduction.is_empty() {
            parts.push(LinePart::Comment(&self.introduction));
        }
        let mut position = *start;
        for annotated in &self.moves {
            let follows_move = matches!(parts.last(), Some(LinePart::Move(_)));
            let number = match position.turn() {
                Color::White => format!("{}. ", position.move_number()),
                Color::Black if follows_move => String::new(),
                Color::Black => format!("{}... ", position.move_number()),
            };
            let written = write_move(&position, annotated.mv, Alphabet::English);
            let sign = annotated.sign();
            parts.push(LinePart::Move(format!("{number}{written}{sign}")));
            for &glyph in &annotated.glyphs {
                if sign_of(glyph).is_none() {
                    parts.push(LinePart::Glyph(glyph));
                }
            }
            if !annotated.comment.is_empty() {
                parts.push(LinePart::Comment(&annotated.comment));
            }
            for variation in &annotated.variations {
                parts.push(LinePart::OpenVariation);
                parts.extend(variation.parts(&position));
                parts.push(LinePart::CloseVariation);
            }
            position = position.after(annotated.mv);
        }
        parts
    }
}

/// `1. e4 e5 2. Nf3`, in English letters. Each move comes with the position before it, so one side
/// may move twice, as on a teaching board.
pub(crate) fn numbered_moves(
    plies: &[(Position, Move)],
    write: impl Fn(&Position, Move) -> String,
) -> String {
    let mut words = Vec::new();
    let mut last_mover = None;
    for (before, mv) in plies {
        match before.turn() {
            Color::White => words.push(format!("{}.", before.move_number())),
            Color::Black if last_mover == Some(Color::White) => {}
            Color::Black => words.push(format!("{}...", before.move_number())),
        }
        words.push(write(before, *mv));
        last_mover = Some(before.turn());
    }
    words.join(" ")
}
