//! The limit that keeps any position from making a search hang.

/// The search met more positions than it may, so there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfBudget;

/// How many more positions a search may visit.
pub(super) struct Budget(pub(super) u32);

impl Budget {
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), OutOfBudget> {
        self.0 = self.0.checked_sub(1).ok_or(OutOfBudget)?;
        Ok(())
    }
}
