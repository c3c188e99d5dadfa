//! The judge's yes or no on one move, joined to its explanation.

use super::judge::CandidateMove;
use super::verdict::{Explanation, Ruling, Verdict};
use super::wrong_move::loss;
use super::{miss, praise};
use crate::analysis::{OutOfBudget, material};
use crate::lesson::{Goal, Opponent};
use crate::rules::Move;

impl CandidateMove<'_> {
    /// Passed or missed, and why. The animation of a miss shows the move and then its refutation.
    pub(crate) fn verdict(&self, goal: &Goal) -> Result<Verdict, OutOfBudget> {
        self.verdict_against(goal, Opponent::Best)
    }

    /// As [`CandidateMove::verdict`], in a task whose opponent may stand still and so can take nothing.
    pub(super) fn verdict_against(
        &self,
        goal: &Goal,
        opponent: Opponent,
    ) -> Result<Verdict, OutOfBudget> {
        let Some(unmet) = self.first_unmet(goal.parts())? else {
            return Ok(Verdict::new(Ruling::Passed, praise::explain(self, goal)?));
        };
        let explanation = self
            .why_missed(goal, unmet, opponent)?
            .shown_then_taken_back(self.before(), &[self.mv]);
        Ok(Verdict::missed(miss::mistake_kind(unmet), explanation))
    }

    /// The opponent's best play after a move that missed the goal, from the reply on.
    pub(crate) fn refutation(
        &self,
        goal: &Goal,
        verdict: &Verdict,
    ) -> Result<Vec<Move>, OutOfBudget> {
        // The animation starts with the move itself.
        let shown = verdict.explanation.animation.moves.iter().skip(1);
        let shown: Vec<Move> = shown.map(|&(_, mv)| mv).collect();
        // A learner is not shown the reply to a move that threatens nothing, but there is one.
        if shown.is_empty()
            && let Some(&Goal::Wins(points)) = self.first_unmet(goal.parts())?
        {
            return Ok(material::outcome(self.before(), self.mv, points, self.budget)?.line);
        }
        Ok(shown)
    }

    /// What the move failed to do and what it loses, the more important first.
    fn why_missed(
        &self,
        goal: &Goal,
        unmet: &Goal,
        opponent: Opponent,
    ) -> Result<Explanation, OutOfBudget> {
        let about_goal = miss::explain(self, unmet)?;
        // These explanations already tell what is lost.
        let shows_a_reply = !about_goal.animation.moves.is_empty();
        if shows_a_reply || matches!(unmet, Goal::Safe | Goal::Wins(_)) {
            return Ok(about_goal);
        }
        let parts = goal.parts();
        let is_about_winning = parts
            .iter()
            .any(|part| matches!(part, Goal::Wins(_) | Goal::Fork | Goal::Pin | Goal::Skewer));
        let about_loss = if parts.contains(&&Goal::Safe) && !self.meets(&Goal::Safe)? {
            Some(miss::explain(self, &Goal::Safe)?)
        } else if is_about_winning {
            loss::explain_serious_loss(self, opponent)
        } else {
            loss::explain_immediate_loss(self, opponent)
        };
        let Some(mut explanation) = about_loss else {
            return Ok(about_goal);
        };
        if is_about_winning {
            explanation.lines.extend(about_goal.lines);
        } else {
            explanation.lines = [about_goal.lines, explanation.lines].concat();
        }
        Ok(explanation)
    }
}
