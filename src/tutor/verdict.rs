//! What the tutor makes of an answer. Words, marks and moves travel together, so they cannot disagree.

use super::mistake_kind::MistakeKind;
use crate::marks::{Animation, Marks, Stroke};
use crate::phrase::Phrase;
use crate::rules::{Move, Position};

/// Sentences, with the article of the Laws, the marks and the moves that go with them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Explanation {
    pub(crate) lines: Vec<Phrase>,
    pub(crate) article: Option<&'static str>,
    pub(crate) marks: Marks,
    pub(crate) animation: Animation,
}

impl From<Phrase> for Explanation {
    fn from(line: Phrase) -> Explanation {
        vec![line].into()
    }
}

impl From<Vec<Phrase>> for Explanation {
    fn from(lines: Vec<Phrase>) -> Explanation {
        Explanation {
            lines,
            ..Explanation::default()
        }
    }
}

impl Explanation {
    pub(crate) fn new(line: Phrase, marks: Marks) -> Explanation {
        Explanation {
            marks,
            ..line.into()
        }
    }

    /// Names the article of the Laws that says so.
    pub(crate) fn citing(self, article: &'static str) -> Explanation {
        Explanation {
            article: Some(article),
            ..self
        }
    }

    /// Appends more sentences, marks and moves.
    pub(crate) fn then(mut self, more: impl Into<Explanation>) -> Explanation {
        let more = more.into();
        self.lines.extend(more.lines);
        self.animation.moves.extend(more.animation.moves);
        self.animation.marks_before_rewind = more
            .animation
            .marks_before_rewind
            .or(self.animation.marks_before_rewind);
        Explanation {
            article: self.article.or(more.article),
            marks: self.marks.and(&more.marks),
            ..self
        }
    }

    /// These moves are played in view, and stay played.
    pub(crate) fn playing(self, position: &Position, line: &[Move]) -> Explanation {
        Explanation {
            animation: Animation::of(position, line),
            ..self
        }
    }

    /// Plays `line` before any moves that are already here, and then rewinds.
    ///
    /// On the first call the marks move to the last position of the animation. On later calls they
    /// stay on the real board. Arrows for the first two moves are drawn there too.
    pub(crate) fn shown_then_taken_back(self, position: &Position, line: &[Move]) -> Explanation {
        let mut animation = Animation::of(position, line);
        animation.moves.extend(self.animation.moves);
        let mut marks = Marks::default();
        match self.animation.marks_before_rewind {
            Some(held) => {
                animation.marks_before_rewind = Some(held);
                marks = self.marks;
                marks.arrows.retain(|arrow| arrow.stroke != Stroke::Path);
            }
            None => animation.marks_before_rewind = Some(Box::new(self.marks)),
        }
        for (_, mv) in animation.moves.iter().take(2) {
            marks = marks.path(mv.from(), mv.to());
        }
        Explanation {
            marks,
            animation,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Passed,
    /// The task goes on.
    RightSoFar,
    /// The rules forbid it.
    Illegal,
    /// It does not do what the task asks.
    Missed,
    /// It is no answer to the task, and is not held against the learner.
    Unclear,
}

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) ruling: Ruling,
    /// What went wrong, where the store tells it apart from other mistakes.
    pub(crate) reason: Option<MistakeKind>,
    pub(crate) explanation: Explanation,
}

impl Verdict {
    pub(crate) fn new(ruling: Ruling, explanation: impl Into<Explanation>) -> Verdict {
        Verdict {
            ruling,
            reason: None,
            explanation: explanation.into(),
        }
    }

    pub(super) fn missed(reason: MistakeKind, explanation: impl Into<Explanation>) -> Verdict {
        Verdict {
            reason: Some(reason),
            ..Verdict::new(Ruling::Missed, explanation)
        }
    }

    pub(super) fn illegal(reason: MistakeKind, explanation: impl Into<Explanation>) -> Verdict {
        Verdict {
            reason: Some(reason),
            ..Verdict::new(Ruling::Illegal, explanation)
        }
    }

    /// Passed, or right so far.
    pub(crate) fn is_right(&self) -> bool {
        matches!(self.ruling, Ruling::Passed | Ruling::RightSoFar)
    }

    pub(crate) fn is_wrong(&self) -> bool {
        matches!(self.ruling, Ruling::Illegal | Ruling::Missed)
    }
}
