//! The limit that keeps any position from making a search hang.

use std::cell::Cell;

/// The search met more positions than it may, so there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfBudget;

/// How many more positions may be visited. Every search that is given the budget draws on it.
pub(crate) struct Budget {
    left: Cell<u64>,
    has_run_out: Cell<bool>,
}

impl Budget {
    pub(crate) fn new(positions: u64) -> Budget {
        Budget {
            left: Cell::new(positions),
            has_run_out: Cell::new(false),
        }
    }

    /// For work that needs no limit beyond those of its own searches.
    pub(crate) fn unlimited() -> Budget {
        Budget::new(u64::MAX)
    }

    /// Charges for positions, or for other work that takes as long.
    #[inline]
    pub(crate) fn spend(&self, positions: u64) -> Result<(), OutOfBudget> {
        let left = self.left.get();
        self.left.set(left.saturating_sub(positions));
        if left < positions {
            self.has_run_out.set(true);
            return Err(OutOfBudget);
        }
        Ok(())
    }

    pub(crate) fn left(&self) -> u64 {
        self.left.get()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left.get() == 0
    }

    /// Runs `work` with a part of this budget, of at most so many positions.
    ///
    /// Work that this budget cuts short fails, even if it had an answer of sorts. So an answer
    /// never depends on how much was spent before it.
    pub(crate) fn limit<T>(
        &self,
        positions: u64,
        work: impl FnOnce(&Budget) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        let granted = positions.min(self.left.get());
        let part = Budget::new(granted);
        let result = work(&part);
        self.spend(granted - part.left.get())?;
        if granted < positions && part.has_run_out.get() {
            self.has_run_out.set(true);
            return Err(OutOfBudget);
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many positions an endless search gets to visit.
    fn endless_search(budget: &Budget) -> Result<usize, OutOfBudget> {
        Ok(std::iter::from_fn(|| budget.spend(1).ok()).count())
    }

    #[test]
    fn parts_draw_on_the_whole_and_one_that_is_cut_short_fails() {
        let budget = Budget::new(25);
        assert_eq!(budget.limit(10, endless_search), Ok(10));
        assert_eq!(budget.limit(10, endless_search), Ok(10));
        assert_eq!(budget.limit(10, endless_search), Err(OutOfBudget));
        assert!(budget.is_spent());
    }

    #[test]
    fn work_that_needs_no_search_is_done_on_a_spent_budget() {
        assert_eq!(Budget::new(0).limit(10, |_| Ok("done")), Ok("done"));
    }

    #[test]
    fn a_part_is_charged_only_what_it_used() {
        let budget = Budget::new(10);
        assert_eq!(budget.limit(100, |part| part.spend(7)), Ok(()));
        assert_eq!(endless_search(&budget), Ok(3));
    }
}
