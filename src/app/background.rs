//! Work that may take longer than a screen refresh. It is done on a thread of its own, so that input never waits.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::task::Poll;
use std::time::Duration;

use super::context::Context;
use super::view::{Block, Tone, Typing, View};

/// How often a screen that waits for a result looks for it.
pub(super) const POLL: Duration = Duration::from_millis(5);
/// Half a refresh. Most work is done by then, and no notice of waiting flashes by.
const GRACE: Duration = Duration::from_millis(8);
/// How many results wait ready.
const AHEAD: usize = 5;

/// Dropping it ends the thread after the result in hand.
pub(super) struct Background<T>(Receiver<T>);

impl<T: Send + 'static> Background<T> {
    pub(super) fn start(mut work: impl Iterator<Item = T> + Send + 'static) -> Background<T> {
        let (sender, receiver) = sync_channel(AHEAD);
        std::thread::spawn(move || work.all(|result| sender.send(result).is_ok()));
        Background(receiver)
    }

    /// The next result if it is ready, and `Ready(None)` after the last.
    pub(super) fn poll(&self) -> Poll<Option<T>> {
        self.next_within(Duration::ZERO)
    }

    /// As [`Background::poll`], for a screen that has nothing to show without the result. Plain mode waits for it:
    /// lines typed meanwhile keep, and a script's output must not depend on the machine's speed.
    pub(super) fn wait(&self, cx: &Context) -> Poll<Option<T>> {
        self.next_within(if cx.plain { Duration::MAX } else { GRACE })
    }

    fn next_within(&self, patience: Duration) -> Poll<Option<T>> {
        match self.0.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => Poll::Pending,
            received => Poll::Ready(received.ok()),
        }
    }
}

/// What a screen shows until its result has come.
pub(super) fn waiting_view() -> View {
    View {
        body: vec![Block::new(Tone::Faint, phrase!("one-moment"))],
        // A typed line then reaches the screen, and is not refused as no item's number.
        typing: Typing::Moves,
        wake: Some(POLL),
        busy: true,
        ..View::default()
    }
}
