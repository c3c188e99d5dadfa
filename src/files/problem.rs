//! Something wrong at a place in a user's file.

use std::ops::Range;

use super::controls::shown_name;
use crate::phrase::Phrase;
use crate::rules::Illegal;

/// How many characters of a long line are kept on each side of the place.
const CONTEXT: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub(crate) file: String,
    /// Lines and columns count from 1. With 0, the message is about the whole file, and names it.
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The line as three parts: before the place, the place, and after it.
    pub(crate) excerpt: [String; 3],
    pub(crate) message: Phrase,
    pub(crate) fix: Option<Phrase>,
    /// Why a move in the file is illegal. The code that prints the problem puts it in words.
    pub(crate) illegal: Option<Box<Illegal>>,
}

impl Problem {
    /// `span` is in bytes of `text`.
    pub(crate) fn at(file: &str, text: &str, span: Range<usize>, message: Phrase) -> Problem {
        let (earlier, rest) = text.split_at(text.floor_char_boundary(span.start));
        let before = earlier.rsplit('\n').next().unwrap_or_default();
        let rest = rest.split('\n').next().unwrap_or_default();
        let (place, after) = rest.split_at(rest.ceil_char_boundary(span.len()));
        let column = before.chars().count() + 1;
        let head = |part: &str| part.chars().take(CONTEXT).collect::<String>();
        let after = if place.chars().count() > CONTEXT {
            ""
        } else {
            after
        };
        let excerpt = [
            before
                .chars()
                .skip(column.saturating_sub(CONTEXT))
                .collect(),
            head(place),
            head(after),
        ];
        let line = earlier.matches('\n').count() + 1;
        Problem {
            line,
            column,
            excerpt,
            ..Problem::whole(file, message)
        }
    }

    pub(crate) fn whole(file: &str, message: Phrase) -> Problem {
        Problem {
            file: shown_name(file),
            line: 0,
            column: 0,
            excerpt: Default::default(),
            message,
            fix: None,
            illegal: None,
        }
    }

    #[must_use]
    pub(crate) fn with_fix(self, fix: impl Into<Option<Phrase>>) -> Problem {
        Problem {
            fix: fix.into(),
            ..self
        }
    }

    /// The message and the fix.
    pub(crate) fn sentences(&self) -> Phrase {
        match &self.fix {
            Some(fix) => phrase!(
                "problem-with-fix",
                message = self.message.clone(),
                fix = fix.clone()
            ),
            None => self.message.clone(),
        }
    }

    /// `file:line:column: message`, and the fix.
    pub(crate) fn phrase(&self) -> Phrase {
        if self.line == 0 {
            return self.sentences();
        }
        phrase!(
            "problem-at",
            place = format!("{}:{}:{}", self.file, self.line, self.column),
            message = self.sentences()
        )
    }
}
