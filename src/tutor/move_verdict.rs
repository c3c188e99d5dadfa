//! The judge's yes or no on one move, joined to its explanation.

use super::judge::PlayedMove;
use super::verdict::{Ruling, Verdict};
use super::{miss, praise};
use crate::analysis::OutOfBudget;
use crate::lesson::Goal;

impl PlayedMove<'_> {
    /// Passed or missed, and why. The animation of a miss shows the move and then its refutation.
    pub(crate) fn verdict(&self, goal: &Goal) -> Result<Verdict, OutOfBudget> {
        match self.first_unmet(goal.parts())? {
            Some(unmet) => self.missed(goal, unmet),
            None => Ok(Verdict::new(Ruling::Passed, praise::explain(self, goal)?)),
        }
    }

    fn missed(&self, goal: &Goal, unmet: &Goal) -> Result<Verdict, OutOfBudget> {
        let mut explanation = miss::explain(self, unmet)?;
        // What the move costs is worth seeing even when something else was missed first.
        if explanation.animation.moves.is_empty()
            && *unmet != Goal::Safe
            && goal.parts().contains(&&Goal::Safe)
            && !self.meets(&Goal::Safe)?
        {
            explanation = explanation.then(miss::explain(self, &Goal::Safe)?);
        }
        let explanation = explanation.supposing(self.before(), &[self.mv]);
        Ok(Verdict::missed(miss::mistake_kind(unmet), explanation))
    }
}
