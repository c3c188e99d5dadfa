//! Tokens to records: where one game ends and the next begins.

use std::io::{self, Read};

use super::fault::{Notice, PgnError, PgnErrorKind, Remark};
use super::glyphs::{is_plainly_ended, split_glyph};
use super::lexer::{Lexeme, Lexer, Token};
use super::limits::{COMMENT_BYTES, GAME_BYTES, NESTING};
use super::lines::{CodePages, FilePosition};
use super::record::{Part, PgnRecord, Tag};
use super::words;
use crate::notation::is_filler;

pub(crate) struct PgnReader<R>(Lexer<R>);

impl<R: Read> PgnReader<R> {
    /// `input` must stand at the offset of `place`. The default place is the start.
    pub(crate) fn new(
        input: R,
        place: FilePosition,
        code_pages: CodePages,
    ) -> io::Result<PgnReader<R>> {
        Lexer::new(input, place, code_pages).map(PgnReader)
    }

    /// Where the next game begins.
    pub(crate) fn place(&self) -> FilePosition {
        self.0.place()
    }

    pub(crate) fn next_game(&mut self) -> io::Result<Option<PgnRecord>> {
        let mut draft = Draft::default();
        loop {
            let lexeme = self.0.next()?;
            if draft.ends_before(&lexeme) {
                self.0.unread();
                return Ok(draft.finish());
            }
            let is_long_line = matches!(lexeme.token, Token::Faulty(PgnErrorKind::LongLine));
            draft.add(lexeme);
            if is_long_line {
                self.0.pass_long_line();
            }
        }
    }
}

#[derive(Default)]
struct Draft {
    record: PgnRecord,
    has_tags: bool,
    has_movetext: bool,
    main_words: usize,
    depth: usize,
    /// The line of the outermost open variation, and its place among the parts.
    opened: (usize, usize),
    last_line: usize,
    bytes: usize,
}

impl Draft {
    fn ends_before(&self, lexeme: &Lexeme) -> bool {
        match lexeme.token {
            Token::End => true,
            // Comments after a result belong to the game that it ends.
            Token::Comment(_)
            | Token::Faulty(PgnErrorKind::UnclosedComment | PgnErrorKind::LongComment) => false,
            _ if self.record.outcome.is_some() => true,
            Token::Tag { name, .. } => {
                let repeated =
                    Tag::named(name).filter(|&tag| self.record.tags.written(tag).is_some());
                self.has_movetext
                    || repeated.is_some_and(|tag| tag == Tag::Event || lexeme.opens_paragraph)
            }
            Token::BadTag(text) => self.has_movetext && lexeme.opens_line && text.contains('"'),
            // Scoresheets typed one after another have neither tags nor results.
            Token::Number(1) => lexeme.opens_paragraph && self.depth == 0 && self.main_words >= 2,
            _ => false,
        }
    }

    fn add(
        &mut self,
        Lexeme {
            token,
            line,
            is_garbled,
            ..
        }: Lexeme,
    ) {
        if self.record.first_line == 0 {
            self.record.first_line = line;
        }
        self.last_line = line;
        if is_garbled {
            self.remark_once(line, Remark::Garbled);
        }
        self.has_tags |= matches!(token, Token::Tag { .. } | Token::BadTag(_));
        self.has_movetext |= !matches!(
            token,
            Token::Tag { .. } | Token::BadTag(_) | Token::Comment(_)
        ) && !matches!(token, Token::Faulty(PgnErrorKind::LongLine) if self.has_tags);
        match token {
            Token::Tag { name, value } => self.add_tag(name, value, line),
            Token::BadTag(text) => self.fail(line, PgnErrorKind::BadTag(text.into())),
            Token::Number(number) => self.push(line, Part::Number(number)),
            Token::Word(word) => self.add_word(word, line),
            Token::Glyph(glyph) => self.push(line, Part::Glyph(glyph)),
            Token::Comment(text) if text.len() > COMMENT_BYTES => {
                self.fail(line, PgnErrorKind::LongComment)
            }
            Token::Comment(text) => {
                if text.contains('{') && !text.contains('}') {
                    self.remark_once(line, Remark::BraceInComment);
                }
                self.push_text(line, text, Part::Comment);
            }
            Token::Open => self.open(line),
            Token::Close if self.depth == 0 => self.fail(line, PgnErrorKind::StrayParenthesis),
            Token::Close => {
                self.depth -= 1;
                self.push(line, Part::Close);
            }
            // Some programs end a variation with its result.
            Token::Outcome(_) if self.depth > 0 => {}
            Token::Outcome(outcome) => self.record.outcome = Some((line, outcome)),
            Token::Faulty(PgnErrorKind::StrayBrace) if self.record.fault.is_none() => {
                // All since the last comment was meant to be inside it.
                let comment = self
                    .record
                    .parts
                    .iter()
                    .rposition(|(_, part)| matches!(part, Part::Comment(_)));
                self.record
                    .parts
                    .truncate(comment.map_or(usize::MAX, |at| at + 1));
                self.fail(line, PgnErrorKind::StrayBrace);
            }
            Token::Faulty(cause) => self.fail(line, cause),
            Token::End => {}
        }
    }

    fn add_tag(&mut self, name: &str, value: &str, line: usize) {
        let Some(tag) = Tag::named(name) else { return };
        if tag == Tag::Fen
            && self
                .record
                .tags
                .written(tag)
                .is_some_and(|(_, first)| first != value.trim())
        {
            self.fail(line, PgnErrorKind::SecondFen);
        }
        self.record.tags.set(tag, line, words::unescaped(value));
    }

    fn add_word(&mut self, word: &str, line: usize) {
        let (word, glyph) = split_glyph(word);
        if is_plainly_ended(word) || !(word.is_empty() || is_filler(word)) {
            self.main_words += usize::from(self.depth == 0);
            self.push_text(line, word, Part::Word);
        }
        if let Some(glyph) = glyph {
            self.push(line, Part::Glyph(glyph));
        }
    }

    fn open(&mut self, line: usize) {
        if self.depth == 0 {
            self.opened = (line, self.record.parts.len());
        }
        self.depth += 1;
        if self.depth > NESTING {
            self.fail(line, PgnErrorKind::DeepNesting);
        }
        self.push(line, Part::Open);
    }

    fn push_text(&mut self, line: usize, text: &str, part: fn(std::ops::Range<u32>) -> Part) {
        if self.record.fault.is_none() {
            self.bytes += text.len().saturating_sub(1);
            let range = self.record.keep(text);
            self.push(line, part(range));
        }
    }

    fn push(&mut self, line: usize, part: Part) {
        // Each part is charged as the shortest that can be written: one character and a space.
        self.bytes += 2;
        if self.bytes > GAME_BYTES {
            self.fail(line, PgnErrorKind::LargeGame);
        }
        if self.record.fault.is_none() {
            self.record.parts.push((line, part));
        }
    }

    fn fail(&mut self, line: usize, cause: PgnErrorKind) {
        self.record.fault.get_or_insert(PgnError { line, cause });
    }

    fn remark_once(&mut self, line: usize, remark: Remark) {
        if !self
            .record
            .notices
            .iter()
            .any(|notice| notice.remark == remark)
        {
            self.record.notices.push(Notice { line, remark });
        }
    }

    /// Comments alone are no game.
    fn finish(mut self) -> Option<PgnRecord> {
        if self.depth > 0 && self.record.fault.is_none() {
            self.record.parts.truncate(self.opened.1);
            self.fail(self.opened.0, PgnErrorKind::UnclosedVariation);
        }
        if self.has_tags && self.record.outcome.is_none() && self.record.fault.is_none() {
            self.remark_once(self.last_line, Remark::NoResult);
        }
        (self.has_tags || self.has_movetext || self.record.fault.is_some()).then_some(self.record)
    }
}
