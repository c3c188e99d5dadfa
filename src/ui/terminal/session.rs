//! The tutor behind its face: events go in and frames come out. There is no terminal here.

use std::time::Instant;

use crossterm::event::{Event, KeyEventKind};
use ratatui::layout::Size;

use super::capabilities::Capabilities;
use super::face::TerminalState;
use super::line::Reader;
use super::output::Frame;
use crate::app::{Action, App, Now};

pub(super) struct Session<'a> {
    pub(super) app: &'a mut App,
    face: TerminalState,
    /// When the tutor asked to be woken.
    tick: Option<Instant>,
}

impl<'a> Session<'a> {
    pub(super) fn new(app: &'a mut App, capabilities: Capabilities) -> Session<'a> {
        let mut session = Session {
            app,
            face: TerminalState::new(capabilities),
            tick: None,
        };
        session.refresh(None);
        session
    }

    fn refresh(&mut self, cause: Option<&Action>) {
        let view = self.app.view();
        self.tick = view.wake.and_then(|wait| Instant::now().checked_add(wait));
        self.face.show(view, self.app.look(), cause);
    }

    fn act(&mut self, action: Action) {
        self.app.act(action.clone(), Now::read());
        if !self.app.is_over() {
            self.refresh(Some(&action));
        }
    }

    pub(super) fn handle(&mut self, event: Event) {
        let reader = Reader {
            language: self.app.text().tag(),
            is_command: &|word| self.app.is_command_word(word),
        };
        let action = match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.face.press(key, reader),
            Event::Mouse(mouse) => self.face.point(mouse),
            Event::Paste(text) => self.face.paste(&text, reader),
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

    pub(super) fn draw(&mut self, window: Size, now: Instant) -> Frame {
        let reader = Reader {
            language: self.app.text().tag(),
            is_command: &|word| self.app.is_command_word(word),
        };
        self.face.draw(self.app.text(), reader, window, now)
    }

    /// When something next happens without input, if it ever does.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.tick.into_iter().chain(self.face.next_frame()).min()
    }
}
