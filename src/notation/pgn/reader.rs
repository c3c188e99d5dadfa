//! Tokens to records: where one game ends and the next begins.

use std::io::{self, Read};

use super::error::{Notice, PgnError, PgnErrorKind, Remark};
use super::glyphs::{ends_like_a_move, split_glyph};
use super::lexer::{FilePosition, Lexer, LocatedToken, Token};
use super::limits::{COMMENT_BYTES, GAME_BYTES, NESTING};
use super::record::{Element, PgnRecord, Tag};
use super::syntax;
use crate::notation::is_filler;

pub(crate) struct PgnReader<R> {
    lexer: Lexer<R>,
}

impl<R: Read> PgnReader<R> {
    /// `input` must stand at the offset of `place`. The default place is the start.
    pub(crate) fn new(input: R, place: FilePosition) -> io::Result<PgnReader<R>> {
        let lexer = Lexer::new(input, place)?;
        Ok(PgnReader { lexer })
    }

    /// Where the next game begins.
    pub(crate) fn place(&self) -> FilePosition {
        self.lexer.place()
    }

    pub(crate) fn next_game(&mut self) -> io::Result<Option<PgnRecord>> {
        let mut builder = RecordBuilder::default();
        loop {
            let located = self.lexer.next()?;
            if builder.ends_before(&located) {
                self.lexer.unread();
                return Ok(builder.finish());
            }
            let is_long_line = matches!(located.token, Token::Faulty(PgnErrorKind::LongLine));
            builder.add(located);
            if is_long_line {
                self.lexer.pass_long_line();
            }
        }
    }
}

/// A game whose end has not been read yet.
#[derive(Default)]
struct RecordBuilder {
    record: PgnRecord,
    has_tags: bool,
    has_movetext: bool,
    /// How many words the main line has.
    main_words: usize,
    /// How many variations are open.
    depth: usize,
    /// Where the outermost open variation begins: its line, and its place among the elements.
    variation_line: usize,
    variation_start: usize,
    last_line: usize,
    /// Counted against the limit for a game.
    bytes: usize,
}

impl RecordBuilder {
    fn ends_before(&self, located: &LocatedToken) -> bool {
        match located.token {
            Token::End => true,
            // Comments after a result belong to the game that it ends.
            Token::Comment(_)
            | Token::Faulty(PgnErrorKind::UnclosedComment | PgnErrorKind::LongComment) => false,
            _ if self.record.result.is_some() => true,
            Token::Tag { name, .. } => {
                let repeats_a_tag = Tag::named(name).is_some_and(|tag| {
                    self.record.tags.written(tag).is_some()
                        && (tag == Tag::Event || located.opens_paragraph)
                });
                self.has_movetext || repeats_a_tag
            }
            Token::BadTag(text) => self.has_movetext && located.opens_line && text.contains('"'),
            // Scoresheets typed one after another have neither tags nor results.
            Token::Number(1) => located.opens_paragraph && self.depth == 0 && self.main_words >= 2,
            _ => false,
        }
    }

    fn add(&mut self, located: LocatedToken) {
        let line = located.line;
        if self.record.first_line == 0 {
            self.record.first_line = line;
        }
        self.last_line = line;
        if located.is_garbled {
            self.remark_once(line, Remark::Garbled);
        }
        match located.token {
            Token::Tag { .. } | Token::BadTag(_) => self.has_tags = true,
            Token::Comment(_) => {}
            // The long line may have been one more tag.
            Token::Faulty(PgnErrorKind::LongLine) if self.has_tags => {}
            _ => self.has_movetext = true,
        }
        match located.token {
            Token::Tag { name, value } => self.add_tag(name, value, line),
            Token::BadTag(text) => self.fail(line, PgnErrorKind::BadTag(text.into())),
            Token::Number(number) => self.push(line, Element::Number(number)),
            Token::Word(word) => self.add_word(word, line),
            Token::Glyph(glyph) => self.push(line, Element::Glyph(glyph)),
            Token::Comment(text) if text.len() > COMMENT_BYTES => {
                self.fail(line, PgnErrorKind::LongComment)
            }
            Token::Comment(text) => {
                if text.contains('{') && !text.contains('}') {
                    self.remark_once(line, Remark::BraceInComment);
                }
                self.push_text(line, text, Element::Comment);
            }
            Token::Open => self.open(line),
            Token::Close if self.depth == 0 => self.fail(line, PgnErrorKind::StrayParenthesis),
            Token::Close => {
                self.depth -= 1;
                self.push(line, Element::Close);
            }
            // Some programs end a variation with its result.
            Token::Result(_) if self.depth > 0 => {}
            Token::Result(result) => self.record.result = Some((line, result)),
            Token::Faulty(PgnErrorKind::StrayBrace) if self.record.fault.is_none() => {
                self.drop_since_last_comment();
                self.fail(line, PgnErrorKind::StrayBrace);
            }
            Token::Faulty(cause) => self.fail(line, cause),
            Token::End => {}
        }
    }

    /// After a stray `}`: all since the last comment was meant to be inside that comment.
    fn drop_since_last_comment(&mut self) {
        let elements = &mut self.record.elements;
        let is_comment = |(_, element): &(usize, Element)| matches!(element, Element::Comment(_));
        if let Some(comment) = elements.iter().rposition(is_comment) {
            elements.truncate(comment + 1);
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
        self.record.tags.set(tag, line, syntax::unescaped(value));
    }

    fn add_word(&mut self, word: &str, line: usize) {
        let (word, glyph) = split_glyph(word);
        if ends_like_a_move(word) || !(word.is_empty() || is_filler(word)) {
            if self.depth == 0 {
                self.main_words += 1;
            }
            self.push_text(line, word, Element::Word);
        }
        if let Some(glyph) = glyph {
            self.push(line, Element::Glyph(glyph));
        }
    }

    fn open(&mut self, line: usize) {
        if self.depth == 0 {
            self.variation_line = line;
            self.variation_start = self.record.elements.len();
        }
        self.depth += 1;
        if self.depth > NESTING {
            self.fail(line, PgnErrorKind::DeepNesting);
        }
        self.push(line, Element::Open);
    }

    fn push_text(&mut self, line: usize, text: &str, element: fn(std::ops::Range<u32>) -> Element) {
        if self.record.fault.is_none() {
            self.bytes += text.len().saturating_sub(1);
            let range = self.record.keep(text);
            self.push(line, element(range));
        }
    }

    fn push(&mut self, line: usize, element: Element) {
        // An element takes at least one character and a space in the file.
        self.bytes += 2;
        if self.bytes > GAME_BYTES {
            self.fail(line, PgnErrorKind::LargeGame);
        }
        if self.record.fault.is_none() {
            self.record.elements.push((line, element));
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
            self.record.elements.truncate(self.variation_start);
            self.fail(self.variation_line, PgnErrorKind::UnclosedVariation);
        }
        if self.has_tags && self.record.result.is_none() && self.record.fault.is_none() {
            self.remark_once(self.last_line, Remark::NoResult);
        }
        let is_game = self.has_tags || self.has_movetext || self.record.fault.is_some();
        is_game.then_some(self.record)
    }
}
