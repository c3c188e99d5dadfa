//! The `line` of a step: a hidden solution with set replies and the teacher's comments.

use super::limits;
use super::model::Script;
use super::node::TomlNode;
use super::pgn_faults::pgn_fault;
use super::reader::LessonReader;
use crate::files::Problem;
use crate::notation::Alphabet;
use crate::notation::pgn::{AnnotatedLine, MovetextError, PgnError, PgnErrorKind};
use crate::rules::Game;

impl LessonReader<'_> {
    /// `letters` are those of the moves inside its comments.
    pub(super) fn script(
        &self,
        node: &TomlNode,
        game: Option<&Game>,
        letters: Option<Alphabet>,
    ) -> Option<Script> {
        let movetext = self.text(node)?;
        let line = match AnnotatedLine::read(movetext, game?.position()) {
            Ok(line) => line,
            Err(MovetextError::NotOneLine) => {
                return self.refuse(node, phrase!("author-line-not-one"));
            }
            Err(MovetextError::Pgn(fault)) => {
                self.add(self.fault_in_line(node, movetext, fault));
                return None;
            }
        };
        if line.moves.is_empty() {
            return self.refuse(node, phrase!("author-line-no-moves"));
        }
        self.at_most(node, line.main_line(), limits::LINE_PLIES)?;
        let limit = limits::COMMENT_CHARACTERS;
        let comments = line.comments();
        if comments.iter().any(|it| it.words.chars().count() > limit) {
            return self.refuse(node, phrase!("author-line-long-comment", limit = limit));
        }
        Some(Script { line, letters })
    }

    /// Points at the row of the movetext, and at the move if the fault quotes one.
    fn fault_in_line(&self, node: &TomlNode, movetext: &str, fault: PgnError) -> Problem {
        let mut span = node.span.clone();
        if let Some(row) = movetext.lines().nth(fault.line.saturating_sub(1)) {
            span = self.narrowed(span, row.trim());
        }
        let message = pgn_fault(&fault.cause);
        let mut illegal = None;
        if let PgnErrorKind::Illegal(written, why) = fault.cause {
            span = self.narrowed(span, written.rsplit(' ').next().unwrap_or_default());
            illegal = Some(why);
        }
        Problem {
            illegal,
            ..self.problem(&span, message)
        }
    }
}
