//! Work that may take longer than a screen refresh. It is done on a thread of its own, so that input never waits.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::task::Poll;
use std::time::Duration;

use super::context::Context;
use super::view::{Block, Tone, Typing, View};

/// How often a screen that waits for a result looks for it.
pub(super) const POLL: Duration = Duration::from_millis(5);

/// How many results are made before they are asked for.
const AHEAD: usize = 5;

/// Results made on another thread. Dropping this ends the thread once its current result is done.
pub(super) struct Background<T>(Receiver<T>);

impl<T: Send + 'static> Background<T> {
    pub(super) fn start(work: impl Iterator<Item = T> + Send + 'static) -> Background<T> {
        let (sender, receiver) = sync_channel(AHEAD);
        std::thread::spawn(move || {
            for result in work {
                if sender.send(result).is_err() {
                    break;
                }
            }
        });
        Background(receiver)
    }

    /// The next result if it is ready, and `Ready(None)` after the last.
    pub(super) fn poll(&self) -> Poll<Option<T>> {
        self.next_within(Duration::ZERO)
    }

    /// As [`Background::poll`], for a screen that has nothing to show without the result. It blocks for
    /// as long as the front end allows.
    pub(super) fn wait(&self, cx: &Context) -> Poll<Option<T>> {
        self.next_within(cx.front_end.wait_for_result)
    }

    fn next_within(&self, timeout: Duration) -> Poll<Option<T>> {
        match self.0.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) => Poll::Pending,
            Err(RecvTimeoutError::Disconnected) => Poll::Ready(None),
            Ok(result) => Poll::Ready(Some(result)),
        }
    }
}

/// What a screen shows until its result has come.
pub(super) fn waiting_view() -> View {
    View {
        body: vec![Block::new(Tone::Faint, phrase!("one-moment"))],
        typing: Typing::Moves,
        wake: Some(POLL),
        busy: true,
        refuses_answers: true,
        ..View::default()
    }
}
