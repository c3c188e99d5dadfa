//! Seeded random keys, clicks and resizes through the whole tutor.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use fastrand::Rng;
use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

use super::harness::*;
use crate::app::{App, Route, Typing};
use crate::ui::terminal::capabilities::{Capabilities, ColourDepth};
use crate::ui::terminal::session::TerminalSession;

fn event(random: &mut Rng, window: Size) -> Event {
    use KeyCode::*;
    use MouseEventKind as Mouse;
    const KEYS: [KeyCode; 14] = [
        Enter, Enter, Enter, Up, Down, Down, Left, Right, Tab, Esc, Backspace, PageUp, PageDown,
        End,
    ];
    const LEFT: MouseButton = MouseButton::Left;
    const MOUSE: [Mouse; 6] = [
        Mouse::Down(LEFT),
        Mouse::Down(LEFT),
        Mouse::Drag(LEFT),
        Mouse::Up(LEFT),
        Mouse::Moved,
        Mouse::ScrollDown,
    ];
    match random.u8(..20) {
        0 => Event::Key(F(random.u8(1..=12)).into()),
        1 => Event::Paste(
            random
                .choice([
                    "e2e4",
                    "\x1b[2J\n",
                    "น้ำ้ำ",
                    "棋🙂\u{200d}",
                    "O-O-O-O-O-O-O-O-O-O-O-O-O",
                ])
                .unwrap()
                .into(),
        ),
        2 => Event::Key(
            Char(
                random
                    .choice("ae1248N ĉำภ\u{e49}".chars().collect::<Vec<_>>())
                    .unwrap(),
            )
            .into(),
        ),
        3..11 => Event::Key(random.choice(KEYS).unwrap().into()),
        _ => Event::Mouse(MouseEvent {
            kind: random.choice(MOUSE).unwrap(),
            column: random.u16(..window.width + 2),
            row: random.u16(..window.height + 2),
            modifiers: crossterm::event::KeyModifiers::NONE,
        }),
    }
}

/// The emulator has been sent nothing but changes, and must show the frame all the same.
fn assert_shows_its_frame(emulator: &Emulator, seed: u64) {
    let cells = &emulator.frame.as_ref().unwrap().cells;
    for (row, shown) in cells
        .content
        .chunks(cells.area.width.into())
        .zip(emulator.rows())
    {
        let mut meant = String::new();
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            meant.push_str(cell.symbol());
            x += cell.symbol().width().max(1);
        }
        assert_eq!(shown, meant.trim_end(), "seed {seed}");
    }
}

#[test]
fn no_input_panics_or_leaves_a_stale_cell() {
    let lessons = lessons();
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let lesson = random.choice(&lessons).unwrap().clone();
        let step = Some(random.usize(..lesson.steps.len()));
        let route = match seed % 8 {
            0 | 1 => Route::Home,
            2 => Route::Settings,
            3 => random.choice([Route::Course, Route::Glossary]).unwrap(),
            _ => Route::Lesson { lesson, step },
        };
        let mut app = App::for_test(random.choice(LANGUAGES).unwrap(), route);
        let capabilities = [
            FULL,
            FULL,
            NO_COLOUR,
            CONSOLE,
            Capabilities {
                colours: ColourDepth::Sixteen,
                ..FULL
            },
        ];
        let mut session = TerminalSession::new(&mut app, random.choice(capabilities).unwrap());
        let (mut window, mut now, mut emulator) =
            (Size::new(80, 24), Instant::now(), Emulator::new());
        for _ in 0..250 {
            window = match random.u8(..60) {
                0 => Size::new(random.u16(2..40), random.u16(1..16)),
                1 => Size::new(random.u16(26..210), random.u16(8..64)),
                2 | 3 => Size::new(random.u16(50..90), random.u16(12..30)),
                _ => window,
            };
            now += Duration::from_millis(random.u64(..200));
            emulator.show(session.draw(window, now));
            assert_shows_its_frame(&emulator, seed);
            let event = event(&mut random, window);
            // A line sent there may be the name of a file to write.
            if event != Event::Key(KeyCode::Enter.into())
                || session.app.view().typing != Typing::Free
            {
                session.handle(event);
            }
            if session.app.is_over() {
                break;
            }
        }
    }
}
