//! Practice: rounds of drills, the review of what is due, the exam, and how strong each rule is.

mod mastery;
mod memory;
mod menu;
mod request;
mod round;
mod summary;
#[cfg(test)]
mod tests;

use super::context::Context;
pub(crate) use mastery::open as open_mastery;
pub(crate) use memory::Memory;
pub(crate) use menu::open;
pub(crate) use request::{ROUND, Request, Topic, open_puzzles};

pub(super) fn due_count(cx: &Context) -> usize {
    Memory::of(cx).due().len()
}
