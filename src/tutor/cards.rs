//! Which rules and skills an answer is evidence about.

use super::verdict::Verdict;
use crate::lesson::Step;
use crate::rules::Reason;

/// The cards that this verdict counts for or against.
pub(crate) fn of(_step: &Step, verdict: &Verdict) -> Vec<String> {
    verdict.reason.and_then(Reason::from_id).map(|reason| reason.id().to_owned()).into_iter().collect()
}
