//! Finds a move on another thread, so that the screen never waits for it.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::analysis::opponent;
use crate::rules::{Game, Move};

/// Dropping it abandons the search, which is bounded and ends by itself.
pub(super) struct Thinker {
    answer: Receiver<Option<Move>>,
    level: u8,
    seed: u64,
}

impl Thinker {
    pub(super) fn start(game: &Game, level: u8, seed: u64) -> Thinker {
        let ((sender, answer), game) = (channel(), game.clone());
        // If no thread can be had, the sender is dropped and `poll` does the work.
        drop(std::thread::Builder::new().spawn(move || sender.send(opponent::choose(&game, level, seed))));
        Thinker { answer, level, seed }
    }

    /// The move, once it is found.
    pub(super) fn poll(&self, game: &Game) -> Option<Move> {
        match self.answer.try_recv() {
            Ok(found) => found,
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => opponent::choose(game, self.level, self.seed),
        }
    }
}
