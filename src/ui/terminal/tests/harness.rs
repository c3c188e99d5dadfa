//! The terminal front end on an emulated screen, showing views made by hand.

use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Size;

use crate::app::{Action, Block, BoardView, Command, Item, Look, Tone, Typing, View};
use crate::lesson::{Catalog, Lesson};
use crate::notation::read_fen;
use crate::phrase::Phrase;
use crate::rules::{Color, Square};
use crate::text::Translator;
use crate::ui::terminal::capabilities::{Capabilities, ColourDepth};
use crate::ui::terminal::output::{self, ScreenFrame};
use crate::ui::terminal::state::TerminalState;
use crate::ui::terminal::typed_line::LineContext;

pub(super) const FULL: Capabilities = Capabilities {
    colours: ColourDepth::Full,
    rich_font: true,
    light_background: false,
};
pub(super) const NO_COLOUR: Capabilities = Capabilities {
    colours: ColourDepth::None,
    ..FULL
};
pub(super) const CONSOLE: Capabilities = Capabilities {
    colours: ColourDepth::Eight,
    rich_font: false,
    ..FULL
};
pub(super) const LANGUAGES: [&str; 4] = ["en", "fi", "eo", "th"];
const CONTEXT: LineContext = LineContext {
    language: "en",
    is_known_word: &|_| false,
};

pub(super) fn square(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

pub(super) fn lessons() -> Vec<Rc<Lesson>> {
    Catalog::new(None)
        .course()
        .iter()
        .map(|entry| Rc::new(entry.load().unwrap()))
        .collect()
}

pub(super) fn words(text: &str) -> Block {
    Block::new(Tone::Plain, Phrase::verbatim(text))
}

pub(super) fn items(count: usize) -> Vec<Item> {
    (1..=count)
        .map(|number| Item::new(Phrase::verbatim(format!("Choice {number}."))))
        .collect()
}

/// A view with a board whose squares can be chosen.
pub(super) fn playing(fen: &str) -> View {
    let board = BoardView::new(*read_fen(fen).unwrap().board(), Color::White);
    View {
        board: Some(BoardView {
            interactive: true,
            cursor: Some(square("e2")),
            ..board
        }),
        prompt: Some(Phrase::verbatim("Move")),
        typing: Typing::Moves,
        buttons: vec![Command::Hint, Command::Menu],
        ..View::default()
    }
}

/// An emulator that is sent only what changes, as a real terminal is.
pub(super) struct Emulator {
    parser: vt100::Parser,
    pub(super) frame: Option<ScreenFrame>,
}

impl Emulator {
    pub(super) fn new() -> Emulator {
        Emulator {
            parser: vt100::Parser::default(),
            frame: None,
        }
    }

    /// Returns what was sent.
    pub(super) fn show(&mut self, frame: ScreenFrame) -> String {
        let area = frame.cells.area;
        self.parser.screen_mut().set_size(
            area.height.try_into().unwrap(),
            area.width.try_into().unwrap(),
        );
        let sent = output::changes(self.frame.as_ref(), &frame);
        self.parser.process(sent.as_bytes());
        self.frame = Some(frame);
        sent
    }

    pub(super) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(super) fn rows(&self) -> Vec<String> {
        self.screen()
            .rows(0, self.screen().size().1.get())
            .map(|row| row.trim_end().to_owned())
            .collect()
    }

    pub(super) fn text(&self) -> String {
        self.rows().join("\n")
    }

    pub(super) fn find(&self, wanted: &str) -> (u16, u16) {
        use unicode_width::UnicodeWidthStr;
        let found = (0..)
            .zip(self.rows())
            .find_map(|(y, row)| Some((row[..row.find(wanted)?].width() as u16, y)));
        found.unwrap_or_else(|| panic!("no {wanted:?} in\n{}", self.text()))
    }
}

pub(super) struct Harness {
    pub(super) state: TerminalState,
    pub(super) emulator: Emulator,
    pub(super) look: Look,
    pub(super) now: Instant,
    text: Rc<Translator>,
    size: Size,
}

impl Harness {
    pub(super) fn new(view: View) -> Harness {
        Harness::with(view, FULL, Look::default(), (80, 24))
    }

    pub(super) fn with(
        view: View,
        capabilities: Capabilities,
        look: Look,
        size: (u16, u16),
    ) -> Harness {
        Harness::with_language(
            Rc::new(Translator::builtin("en")),
            view,
            capabilities,
            look,
            size,
        )
    }

    pub(super) fn with_language(
        text: Rc<Translator>,
        view: View,
        capabilities: Capabilities,
        look: Look,
        size: (u16, u16),
    ) -> Harness {
        let state = TerminalState::new(capabilities);
        let emulator = Emulator::new();
        let mut harness = Harness {
            state,
            emulator,
            look,
            now: Instant::now(),
            text,
            size: size.into(),
        };
        harness.state.show(view, look, None);
        harness.draw();
        harness
    }

    pub(super) fn draw(&mut self) -> String {
        self.emulator
            .show(self.state.draw(&self.text, CONTEXT, self.size, self.now))
    }

    /// Shows the view that answers a typed line.
    pub(super) fn answer(&mut self, view: View) {
        self.state
            .show(view, self.look, Some(&Action::Line(String::new())));
        self.draw();
    }

    pub(super) fn resize(&mut self, columns: u16, rows: u16) {
        self.size = Size::new(columns, rows);
        self.draw();
    }

    pub(super) fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.draw();
    }

    pub(super) fn shows(&self, wanted: &str) -> bool {
        self.emulator.text().contains(wanted)
    }

    /// The actions that the keys lead to.
    pub(super) fn press(&mut self, keys: &[KeyCode]) -> Vec<Action> {
        let press = |&key: &KeyCode| {
            let action = self.state.press(key.into(), CONTEXT);
            self.draw();
            action
        };
        keys.iter().filter_map(press).collect()
    }

    pub(super) fn type_in(&mut self, text: &str) -> Vec<Action> {
        self.press(&text.chars().map(KeyCode::Char).collect::<Vec<_>>())
    }

    pub(super) fn paste(&mut self, text: &str) -> Option<Action> {
        self.state.paste(text, CONTEXT)
    }

    pub(super) fn mouse(
        &mut self,
        kind: MouseEventKind,
        (column, row): (u16, u16),
    ) -> Option<Action> {
        let action = self.state.handle_mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        });
        self.draw();
        action
    }

    pub(super) fn click(&mut self, at: (u16, u16)) -> Option<Action> {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    pub(super) fn click_on(&mut self, words: &str) -> Option<Action> {
        self.click(self.emulator.find(words))
    }

    /// The symbols in a square, at 80×24 with White below.
    pub(super) fn symbols_in(&self, name: &str) -> String {
        let (x, y) = middle_of(name);
        self.emulator
            .screen()
            .rows(x - 2, 6)
            .skip(usize::from(y) - 1)
            .take(3)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// At 80×24 with White below.
pub(super) fn middle_of(name: &str) -> (u16, u16) {
    (
        6 * u16::from(square(name).file()) + 2,
        3 * (7 - u16::from(square(name).rank())) + 1,
    )
}
