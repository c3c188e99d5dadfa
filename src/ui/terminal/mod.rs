//! Draws a view with ratatui, and turns keys and clicks into actions.

mod animator;
mod board;
mod capabilities;
mod layout;
mod output;
mod palette;
mod panel;
mod session;
#[cfg(unix)]
mod signals;
mod state;
#[cfg(test)]
mod tests;
mod tty;
mod typed_line;

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::layout::Size;

use crate::app::App;
use capabilities::Capabilities;
use session::TerminalSession;
use tty::Tty;

/// Runs the tutor on the whole terminal until the learner leaves.
pub(crate) fn run(app: &mut App) -> io::Result<()> {
    run_then(app, |_| {})
}

/// As [`run`], but when the last screen closes, `then` may open another. It is called once.
pub(crate) fn run_then(app: &mut App, then: impl FnOnce(&mut App)) -> io::Result<()> {
    let mut then = Some(then);
    let mut session =
        TerminalSession::new(app, Capabilities::detect(|name| std::env::var(name).ok()));
    let tty = Tty::open(session.draw(window(), Instant::now()))?;
    while !session.app.is_over() {
        let frame = session.draw(window(), Instant::now());
        // Frames that waiting input would replace at once are not sent.
        if !event::poll(Duration::ZERO)? {
            tty.show(frame)?;
        }
        let has_event = match session.deadline() {
            Some(due) => event::poll(due.saturating_duration_since(Instant::now()))?,
            // With nothing else to wait for, `read` blocks until there is input.
            None => true,
        };
        if has_event {
            match event::read()? {
                event if is_control(&event, ['c', 'แ']) => break,
                event if is_control(&event, ['z', 'ผ']) => tty.suspend(),
                event if is_control(&event, ['l', 'ส']) || event.is_resize() => tty.invalidate(),
                event => session.handle(event),
            }
        }
        if session.app.is_over()
            && let Some(then) = then.take()
        {
            then(session.app);
            session.refresh(None);
        }
        session.tick_if_due(Instant::now());
    }
    Ok(())
}

/// A serial line reports no size.
fn window() -> Size {
    let known = crossterm::terminal::size()
        .ok()
        .filter(|&(columns, rows)| columns > 0 && rows > 0);
    known.unwrap_or((80, 24)).into()
}

/// Ctrl with a key, under its Latin or its Thai name.
fn is_control(event: &Event, names: [char; 2]) -> bool {
    let Event::Key(key) = event else {
        return false;
    };
    key.kind == KeyEventKind::Press
        && key.modifiers == KeyModifiers::CONTROL
        && names.map(KeyCode::Char).contains(&key.code)
}
