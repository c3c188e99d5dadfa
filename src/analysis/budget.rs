//! The limits that keep any position from making a search hang.
//!
//! One search has a [`Budget`]. Work that starts many searches, such as proving a lesson, has an
//! [`Allowance`], which all of them draw on however deep in it they start.

use std::cell::Cell;

thread_local! {
    /// What is left of the tightest allowance in force.
    static LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// The search met more positions than it may, so there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfBudget;

/// How many more positions a search may visit.
pub(super) struct Budget {
    granted: u64,
    left: u64,
}

impl Budget {
    pub(super) fn new(positions: u32) -> Budget {
        let granted = LEFT.get().min(positions.into());
        Budget {
            granted,
            left: granted,
        }
    }

    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), OutOfBudget> {
        self.left = self.left.checked_sub(1).ok_or(OutOfBudget)?;
        Ok(())
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        LEFT.set(LEFT.get().saturating_sub(self.granted - self.left));
    }
}

/// How many more positions a number of searches may visit together.
pub(crate) struct Allowance(u64);

impl Allowance {
    pub(crate) fn new(positions: u64) -> Allowance {
        Allowance(positions)
    }

    /// Charges the searches in `work` to this allowance, and to any that the caller is within.
    pub(crate) fn cover<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let outer = LEFT.get();
        let granted = outer.min(self.0);
        LEFT.set(granted);
        let result = work();
        let used = granted - LEFT.get();
        self.0 -= used;
        LEFT.set(outer - used);
        result
    }

    /// Charges for other work that takes as long as so many positions.
    pub(crate) fn spend(&mut self, positions: u64) -> Result<(), OutOfBudget> {
        self.cover(|| {
            let left = LEFT.get().checked_sub(positions);
            LEFT.set(left.unwrap_or(0));
            left.map(drop).ok_or(OutOfBudget)
        })
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many positions an endless search gets to visit.
    fn search(positions: u32) -> usize {
        let mut budget = Budget::new(positions);
        std::iter::from_fn(|| budget.spend().ok()).count()
    }

    #[test]
    fn searches_share_every_allowance_that_they_are_within() {
        let mut outer = Allowance::new(25);
        let visited =
            outer.cover(|| [(); 2].map(|()| Allowance::new(15).cover(|| [search(10), search(10)])));
        assert_eq!(visited, [[10, 5], [10, 0]]);
        assert!(outer.is_spent());
        assert_eq!(search(40), 40);
    }

    #[test]
    fn other_work_is_charged_like_a_search() {
        let mut allowance = Allowance::new(10);
        assert_eq!(
            (allowance.spend(7), allowance.cover(|| search(10))),
            (Ok(()), 3)
        );
        assert_eq!(allowance.spend(1), Err(OutOfBudget));
    }
}
