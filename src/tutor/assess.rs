//! The judge's yes or no on one move, joined to its explanation.

use super::judge::Played;
use super::verdict::{Ruling, Verdict};
use super::{miss, praise};
use crate::analysis::OutOfBudget;
use crate::lesson::Goal;

impl Played<'_> {
    /// Passed or missed, and why. A miss's film starts with the move, and its refutation follows.
    pub(crate) fn verdict(&self, goal: &Goal) -> Result<Verdict, OutOfBudget> {
        for part in goal.parts() {
            if !self.meets(part)? {
                let mut explanation = miss::explain(self, part)?;
                // What the move costs is worth seeing even when something else was missed first.
                if explanation.animation.moves.is_empty()
                    && *part != Goal::Safe
                    && goal.parts().contains(&&Goal::Safe)
                    && !self.meets(&Goal::Safe)?
                {
                    explanation = explanation.then(miss::explain(self, &Goal::Safe)?);
                }
                let explanation = explanation.supposing(self.before(), &[self.mv]);
                return Ok(Verdict::new(Ruling::Missed, explanation).because(miss::reason(part)));
            }
        }
        Ok(Verdict::new(Ruling::Passed, praise::explain(self, goal)?))
    }
}
