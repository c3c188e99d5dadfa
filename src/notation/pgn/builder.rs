//! Collects the tokens of one game into a record, and tells where that game ends.

use std::mem::discriminant;

use encoding_rs::{WINDOWS_874, WINDOWS_1252};

use super::error::{Notice, NoticeKind, PgnError, PgnErrorKind};
use super::glyphs::{ends_like_a_move, split_glyph};
use super::lexer::{LocatedToken, PlainToken};
use super::limits::{COMMENT_BYTES, GAME_BYTES, NESTING};
use super::record::{Element, PgnRecord, Tag};
use super::result::GameResult;
use super::syntax;
use super::token::Token;
use crate::notation::{fold, is_filler};

/// A game whose end has not been read yet.
#[derive(Default)]
pub(super) struct RecordBuilder {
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
    /// How many elements there were up to the last comment that has a `{` in it.
    comment_with_brace: Option<usize>,
    /// Counted against the limit for a game.
    bytes: usize,
}

impl RecordBuilder {
    pub(super) fn new() -> RecordBuilder {
        let mut builder = RecordBuilder::default();
        // Room for a game of the usual length.
        builder.record.elements.reserve(256);
        builder.record.text.reserve(1024);
        builder
    }

    /// Whether the moves have begun and no result has ended them.
    pub(super) fn is_in_movetext(&self) -> bool {
        self.has_movetext && self.record.result.is_none()
    }

    pub(super) fn ends_before(&self, located: &LocatedToken) -> bool {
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

    pub(super) fn add_plain(&mut self, token: PlainToken, line: usize) {
        self.last_line = line;
        match token {
            PlainToken::Number(number) => self.push(line, Element::Number(number)),
            PlainToken::Move(word) => self.add_move(word, line),
        }
    }

    pub(super) fn add(&mut self, located: LocatedToken) {
        let line = located.line;
        if self.record.first_line == 0 {
            self.record.first_line = line;
        }
        self.last_line = line;
        if located.is_garbled {
            self.notice_once(line, NoticeKind::Garbled);
        }
        // A guess of any other encoding is wrong often enough to be worth a word.
        if let Some(code_page) = located.code_page
            && ![WINDOWS_1252, WINDOWS_874].contains(&code_page)
        {
            self.notice_once(line, NoticeKind::Encoding(code_page.name()));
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
            Token::BadTag(text) => self.add_broken_tag(text, line),
            Token::Number(number) => self.push(line, Element::Number(number)),
            Token::Word(word) => self.add_word(word, line),
            Token::Glyph(glyph) => self.push(line, Element::Glyph(glyph)),
            Token::Comment(text) if text.len() > COMMENT_BYTES => {
                self.fail(line, PgnErrorKind::LongComment)
            }
            Token::Comment(text) => {
                self.push_text(line, text, Element::Comment);
                if text.contains('{') && !text.contains('}') {
                    self.notice_once(line, NoticeKind::BraceInComment);
                    self.comment_with_brace = Some(self.record.elements.len());
                }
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
            Token::Faulty(PgnErrorKind::StrayBrace) => self.add_stray_brace(line),
            Token::Faulty(cause) => self.fail(line, cause),
            Token::End => {}
        }
    }

    /// A `}` is harmless, unless it ends a comment that has another inside it. All since the inner
    /// comment was then meant as text, and must not be played in the main line.
    fn add_stray_brace(&mut self, line: usize) {
        if self.record.fault.is_some() {
            return;
        }
        match self.comment_with_brace.take() {
            Some(elements) if self.depth == 0 => {
                self.record.elements.truncate(elements);
                self.fail(line, PgnErrorKind::StrayBrace);
            }
            _ => self.notice_once(line, NoticeKind::StrayBrace),
        }
    }

    fn add_broken_tag(&mut self, text: &str, line: usize) {
        let is_harmless = syntax::name_of_broken_tag(text)
            .is_some_and(|name| !Tag::named(name).is_some_and(Tag::bears_on_moves));
        if is_harmless && !self.has_movetext {
            self.notice_once(line, NoticeKind::BadTag(text.into()));
        } else {
            self.fail(line, PgnErrorKind::BadTag(text.into()));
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
        if ends_like_a_move(word) {
            return self.add_move(word, line);
        }
        // A forfeit is written `+/-`, `-:-` or the like, which only the tag tells from an
        // annotation.
        if self.depth == 0 && self.record.tags.get(Tag::Result) == Some(word) {
            self.record.result = Some((line, GameResult::Unfinished));
            return;
        }
        // In `2. N f3` the letter is a piece, not the sign for a novelty.
        let follows_number = matches!(self.record.elements.last(), Some((_, Element::Number(_))));
        if follows_number && matches!(word, "N" | "D") {
            return self.add_move(word, line);
        }
        let mut rest = word;
        let mut glyphs = Vec::new();
        while let (shorter, Some(glyph)) = split_glyph(rest) {
            glyphs.push(glyph);
            rest = shorter;
        }
        if !rest.is_empty() && !is_filler(rest) {
            self.add_move(rest, line);
        }
        for glyph in glyphs.into_iter().rev() {
            self.push(line, Element::Glyph(glyph));
        }
    }

    fn add_move(&mut self, word: &str, line: usize) {
        if self.depth == 0 {
            self.main_words += 1;
        }
        self.push_text(line, word, Element::Word);
    }

    /// `0-0` is castling, but also the result of a game that both players lose. It is taken for the
    /// result where nothing else ends the game, and either the tag agrees or there is no move at
    /// all.
    fn take_double_forfeit(&mut self) {
        let is_zeros = |text: &str| text.chars().filter_map(fold).eq("0-0".chars());
        let elements = &self.record.elements;
        let is_comment = |element: &Element| matches!(element, Element::Comment(_));
        let Some(last) = elements
            .iter()
            .rposition(|(_, element)| !is_comment(element))
        else {
            return;
        };
        let (line, Element::Word(word)) = &elements[last] else {
            return;
        };
        let follows_number = matches!(elements[..last].last(), Some((_, Element::Number(_))));
        let tag_agrees = self.record.tags.get(Tag::Result).is_some_and(is_zeros);
        let is_alone = self.main_words == 1 && self.record.tags.get(Tag::Fen).is_none();
        if is_zeros(self.record.text(word)) && !follows_number && (tag_agrees || is_alone) {
            self.record.result = Some((*line, GameResult::Unfinished));
            self.record.elements.remove(last);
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

    fn notice_once(&mut self, line: usize, kind: NoticeKind) {
        let is_same_kind = |notice: &Notice| discriminant(&notice.kind) == discriminant(&kind);
        if !self.record.notices.iter().any(is_same_kind) {
            self.record.notices.push(Notice { line, kind });
        }
    }

    /// Comments alone are no game.
    pub(super) fn finish(mut self) -> Option<PgnRecord> {
        if self.depth > 0 && self.record.fault.is_none() {
            self.record.elements.truncate(self.variation_start);
            self.fail(self.variation_line, PgnErrorKind::UnclosedVariation);
        }
        if self.record.result.is_none() && self.record.fault.is_none() {
            self.take_double_forfeit();
        }
        if self.has_tags && self.record.result.is_none() && self.record.fault.is_none() {
            self.notice_once(self.last_line, NoticeKind::NoResult);
        }
        let is_game = self.has_tags || self.has_movetext || self.record.fault.is_some();
        is_game.then_some(self.record)
    }
}
