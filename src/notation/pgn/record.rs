//! One game as it is written, before any move is judged.

use std::ops::Range;

use super::error::{Notice, PgnError};
use super::result::GameResult;

/// The tags that the tutor has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Event,
    Site,
    Date,
    White,
    Black,
    Result,
    Fen,
    SetUp,
    Variant,
    // Those of a Lichess study.
    StudyName,
    ChapterName,
    ChapterMode,
    Orientation,
}

const TAGS: [(&str, Tag); 13] = [
    ("Event", Tag::Event),
    ("Site", Tag::Site),
    ("Date", Tag::Date),
    ("White", Tag::White),
    ("Black", Tag::Black),
    ("Result", Tag::Result),
    ("FEN", Tag::Fen),
    ("SetUp", Tag::SetUp),
    ("Variant", Tag::Variant),
    ("StudyName", Tag::StudyName),
    ("ChapterName", Tag::ChapterName),
    ("ChapterMode", Tag::ChapterMode),
    ("Orientation", Tag::Orientation),
];

impl Tag {
    /// Whether the moves cannot be judged without it.
    pub(super) fn bears_on_moves(self) -> bool {
        matches!(self, Tag::Fen | Tag::SetUp | Tag::Variant)
    }

    pub(super) fn named(name: &str) -> Option<Tag> {
        TAGS.iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|&(_, tag)| tag)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tags([Option<(usize, String)>; TAGS.len()]);

impl Tags {
    /// None if the tag is missing or says that its value is unknown, as `?` and `????.??.??` do.
    pub(crate) fn get(&self, tag: Tag) -> Option<&str> {
        self.written(tag)
            .map(|(_, value)| value)
            .filter(|value| !value.trim_matches(['?', '.', '-']).is_empty())
    }

    /// The line and the value.
    pub(super) fn written(&self, tag: Tag) -> Option<(usize, &str)> {
        self.0[tag as usize]
            .as_ref()
            .map(|(line, value)| (*line, value.trim()))
    }

    pub(super) fn set(&mut self, tag: Tag, line: usize, value: String) {
        self.0[tag as usize] = Some((line, value));
    }
}

/// One item of the movetext. The ranges point into [`PgnRecord::text`].
#[derive(Clone, Debug)]
pub(super) enum Element {
    Number(u32),
    /// A move, unless the record is faulty.
    Word(Range<u32>),
    Comment(Range<u32>),
    Glyph(u16),
    Open,
    Close,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PgnRecord {
    pub(super) first_line: usize,
    pub(super) tags: Tags,
    /// Each with its line. They stop at the fault.
    pub(super) elements: Vec<(usize, Element)>,
    pub(super) text: String,
    /// The result that ends the moves, with its line.
    pub(super) result: Option<(usize, GameResult)>,
    pub(super) fault: Option<PgnError>,
    pub(super) notices: Vec<Notice>,
}

impl PgnRecord {
    pub(super) fn keep(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        start..self.text.len() as u32
    }

    pub(super) fn text(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }

    /// The words of the main line and of the variations.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.words_with_lines().map(|(_, word)| word)
    }

    pub(super) fn words_with_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.elements
            .iter()
            .filter_map(|(line, element)| match element {
                Element::Word(range) => Some((*line, self.text(range))),
                _ => None,
            })
    }
}
