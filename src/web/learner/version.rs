//! Tells an action that is new from one that is repeated or was made on an older view.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::app::{Action, View};

/// Every view goes out with one, and every action comes back with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Version {
    /// Differs each time that the learner's screens are opened, as after a restart.
    session: u64,
    /// The actions carried out since then. Ticks are not counted, or a clock would void a move.
    actions: u64,
    /// A hash of what is asked and how far the learner has come with it.
    task: u64,
}

impl Version {
    pub(super) fn new(session: u64, actions: u64, view: &View) -> Version {
        let board = view.board.as_ref().map(|board| (board.board, board.bottom));
        let progress = (view.misses, view.solved);
        let mut hasher = DefaultHasher::new();
        format!(
            "{:?}",
            (&view.title, &view.place, &view.items, board, progress)
        )
        .hash(&mut hasher);
        Version {
            session,
            actions,
            task: hasher.finish(),
        }
    }

    pub(super) fn parse(text: &str) -> Option<Version> {
        let mut numbers = text
            .split('-')
            .map(|part| u64::from_str_radix(part, 16).ok());
        Some(Version {
            session: numbers.next()??,
            actions: numbers.next()??,
            task: numbers.next()??,
        })
    }

    /// Whether to carry out an action that was made on the view `seen`.
    pub(super) fn accepts(self, action: &Action, seen: Version) -> bool {
        let is_same_task = seen.task == self.task;
        if seen.session != self.session {
            // The count was lost. Had the action been carried out, the task would have moved on.
            return is_same_task && self.actions == 0;
        }
        // A tick may have changed the list, and then the number means another item.
        let needs_same_task = matches!(action, Action::Choose(_));
        seen.actions == self.actions && (is_same_task || !needs_same_task)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}-{:x}-{:x}", self.session, self.actions, self.task)
    }
}
