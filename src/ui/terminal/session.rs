//! Joins the app to the terminal's state: events go in and frames come out. It does no I/O.

use std::time::Instant;

use crossterm::event::{Event, KeyEventKind};
use ratatui::layout::Size;

use super::capabilities::Capabilities;
use super::output::ScreenFrame;
use super::state::TerminalState;
use super::typed_line::LineContext;
use crate::app::{Action, App, Now};

pub(super) struct TerminalSession<'a> {
    pub(super) app: &'a mut App,
    state: TerminalState,
    /// When the tutor asked to be woken.
    tick: Option<Instant>,
}

impl<'a> TerminalSession<'a> {
    pub(super) fn new(app: &'a mut App, capabilities: Capabilities) -> TerminalSession<'a> {
        let mut session = TerminalSession {
            app,
            state: TerminalState::new(capabilities),
            tick: None,
        };
        session.refresh(None);
        session
    }

    pub(super) fn refresh(&mut self, cause: Option<&Action>) {
        let view = self.app.view();
        self.tick = view.wake.and_then(|wait| Instant::now().checked_add(wait));
        self.state.show(view, self.app.look(), cause);
    }

    fn act(&mut self, action: Action) {
        self.app.act(action.clone(), Now::read());
        if !self.app.is_over() {
            self.refresh(Some(&action));
        }
    }

    pub(super) fn handle(&mut self, event: Event) {
        let context = LineContext {
            language: self.app.text().tag(),
            is_known_word: &|word| self.app.understands_as_words(word),
        };
        let action = match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.state.press(key, context),
            Event::Mouse(mouse) => self.state.handle_mouse(mouse),
            Event::Paste(text) => self.state.paste(&text, context),
            _ => None,
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    pub(super) fn tick_if_due(&mut self, now: Instant) {
        if self.tick.is_some_and(|due| due <= now) {
            self.act(Action::Tick);
        }
    }

    pub(super) fn draw(&mut self, window: Size, now: Instant) -> ScreenFrame {
        let context = LineContext {
            language: self.app.text().tag(),
            is_known_word: &|word| self.app.understands_as_words(word),
        };
        self.state.draw(self.app.text(), context, window, now)
    }

    /// When something next happens without input, if it ever does.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.tick.into_iter().chain(self.state.next_frame()).min()
    }
}
