//! What a learner who sees no buttons must be told: what to type, and that there are hints.

use crate::app::{Block, Command, Tone, View};
use crate::phrase::Phrase;

/// The hints are mentioned again at this many wrong answers to one task.
const MISSES_BEFORE_REMINDER: usize = 2;

#[derive(Default)]
pub(super) struct Tips {
    has_told_squares: bool,
    has_told_hints: bool,
    scene: u64,
    misses: usize,
}

impl Tips {
    /// `is_answer` tells whether the view's feedback is new.
    pub(super) fn for_view(&mut self, view: &View, is_answer: bool) -> Vec<Phrase> {
        let mut tips = Vec::new();
        if !self.has_told_squares && view.prompt == Some(phrase!("prompt-square")) {
            self.has_told_squares = true;
            tips.push(phrase!("plain-how-to-pick"));
        }
        if self.scene != view.scene {
            self.scene = view.scene;
            self.misses = 0;
        }
        let is_bad = |block: &Block| matches!(block, Block::Text(Tone::Bad, _));
        let is_miss = is_answer && view.feedback.iter().any(is_bad);
        self.misses += usize::from(is_miss);
        let is_stuck = is_miss && self.misses == MISSES_BEFORE_REMINDER;
        if view.buttons.contains(&Command::Hint) && (is_stuck || !self.has_told_hints) {
            self.has_told_hints = true;
            tips.push(phrase!(
                "plain-how-to-get-help",
                hint = Command::Hint.label(),
                help = Command::Help.label()
            ));
        }
        tips
    }
}
