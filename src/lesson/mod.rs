//! The lesson format: what a file may say, what it means, and the catalog of lessons.

mod goal;
mod model;

pub(crate) use goal::{Escape, Goal};
pub(crate) use model::{Choice, Lesson, Opponent, Overlay, Pick, Scenery, State, Step, Target, Task};
