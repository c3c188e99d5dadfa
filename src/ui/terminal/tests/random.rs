//! Random keys, clicks and resizes through the whole tutor, starting from each kind of screen.

use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

use super::harness::*;
use crate::app::play::{self, GameOptions};
use crate::app::practice::{DRILLS_PER_ROUND, PracticeRequest, Topic};
use crate::app::{Action, App, Context, Now, Route, Typing, free_board};
use crate::tutor::cards::Card;
use crate::ui::terminal::capabilities::{Capabilities, ColourDepth};
use crate::ui::terminal::session::TerminalSession;

#[derive(Clone, Debug)]
enum Input {
    Key(KeyCode),
    Paste(&'static str),
    /// The column and row are picked from those of the window as it is then.
    Mouse(MouseEventKind, Index, Index),
    Resize(u16, u16),
    WaitMilliseconds(u64),
}

/// One learner's terminal, and all that they do at it.
#[derive(Clone, Debug)]
struct Scenario {
    language: &'static str,
    capabilities: Capabilities,
    inputs: Vec<Input>,
}

fn any_input() -> impl Strategy<Value = Input> {
    use KeyCode::*;
    let keys = vec![
        Enter, Enter, Enter, Up, Down, Down, Left, Right, Tab, Esc, Backspace, PageUp, PageDown,
        End,
    ];
    let letters: Vec<char> = "ae1248N ĉำภ\u{e49}".chars().collect();
    let pastes = vec![
        "e2e4",
        "\x1b[2J\n",
        "น้ำ้ำ",
        "棋🙂\u{200d}",
        "O-O-O-O-O-O-O-O-O-O-O-O-O",
    ];
    let mouse = vec![
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::Up(MouseButton::Left),
        MouseEventKind::Moved,
        MouseEventKind::ScrollDown,
    ];
    prop_oneof![
        24 => select(keys).prop_map(Input::Key),
        3 => (1..=12u8).prop_map(|number| Input::Key(F(number))),
        3 => select(letters).prop_map(|letter| Input::Key(Char(letter))),
        3 => select(pastes).prop_map(Input::Paste),
        27 => (select(mouse), any::<Index>(), any::<Index>())
            .prop_map(|(kind, column, row)| Input::Mouse(kind, column, row)),
        10 => (0..1000u64).prop_map(Input::WaitMilliseconds),
        1 => (2..40u16, 1..16u16).prop_map(|(columns, rows)| Input::Resize(columns, rows)),
        1 => (26..210u16, 8..64u16).prop_map(|(columns, rows)| Input::Resize(columns, rows)),
        2 => (50..90u16, 12..30u16).prop_map(|(columns, rows)| Input::Resize(columns, rows)),
    ]
}

fn any_scenario() -> impl Strategy<Value = Scenario> {
    let sixteen = Capabilities {
        colours: ColourDepth::Sixteen,
        ..FULL
    };
    let terminals = vec![FULL, FULL, NO_COLOUR, CONSOLE, sixteen];
    let inputs = prop::collection::vec(any_input(), 0..600);
    (select(LANGUAGES.to_vec()), select(terminals), inputs).prop_map(
        |(language, capabilities, inputs)| Scenario {
            language,
            capabilities,
            inputs,
        },
    )
}

/// The emulator has been sent nothing but changes, and must show the frame all the same.
fn assert_shows_its_frame(emulator: &Emulator) {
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
        assert_eq!(shown, meant.trim_end());
    }
}

fn assert_no_panic_and_no_stale_cell(mut app: App, scenario: &Scenario) {
    let mut session = TerminalSession::new(&mut app, scenario.capabilities);
    let mut emulator = Emulator::new();
    let mut window = Size::new(80, 24);
    let mut now = Instant::now();
    emulator.show(session.draw(window, now));
    for input in &scenario.inputs {
        match *input {
            // A line sent there may be the name of a file to write.
            Input::Key(KeyCode::Enter) if session.app.view().typing == Typing::Free => {}
            Input::Key(key) => session.handle(Event::Key(key.into())),
            Input::Paste(text) => session.handle(Event::Paste(text.into())),
            Input::Mouse(kind, column, row) => session.handle(Event::Mouse(MouseEvent {
                kind,
                column: column.index(usize::from(window.width) + 2) as u16,
                row: row.index(usize::from(window.height) + 2) as u16,
                modifiers: KeyModifiers::NONE,
            })),
            Input::Resize(columns, rows) => window = Size::new(columns, rows),
            Input::WaitMilliseconds(time) => {
                now += Duration::from_millis(time);
                session.tick_if_due(now);
            }
        }
        if session.app.is_over() {
            return;
        }
        emulator.show(session.draw(window, now));
        assert_shows_its_frame(&emulator);
    }
}

/// Waits until the background work of the first screen is done, and checks that it has a board.
fn with_board_ready(mut app: App) -> App {
    while app.view().busy {
        std::thread::sleep(Duration::from_millis(5));
        app.act(Action::Tick, Now::read());
    }
    assert!(app.view().board.is_some());
    app
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn random_input_in_a_lesson(scenario in any_scenario(), lesson: Index, step: Index) {
        let lesson = lesson.get(&lessons()).clone();
        let step = Some(step.index(lesson.steps.len()));
        let app = App::for_test(scenario.language, Route::Lesson { lesson, step });
        assert_no_panic_and_no_stale_cell(app, &scenario);
    }
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn random_input_in_the_menus(scenario in any_scenario()) {
        for route in [Route::Home, Route::Settings, Route::Course, Route::Glossary] {
            assert_no_panic_and_no_stale_cell(App::for_test(scenario.language, route), &scenario);
        }
    }

    #[test]
    fn random_input_in_a_game(scenario in any_scenario(), club: bool) {
        let mut cx = Context::for_test(scenario.language);
        let options = GameOptions { club, seed: 1, ..GameOptions::default() };
        let screen = play::start(options, None, &mut cx);
        assert_no_panic_and_no_stale_cell(with_board_ready(App::new(cx, screen)), &scenario);
    }

    #[test]
    fn random_input_in_a_drill(scenario in any_scenario(), card: Index, seed: u64) {
        let mut cx = Context::for_test(scenario.language);
        let topic = Topic::Card(*card.get(&Vec::from_iter(Card::all())));
        let request = PracticeRequest { topic, seed, count: DRILLS_PER_ROUND, level: None };
        let screen = request.open(&mut cx).unwrap();
        assert_no_panic_and_no_stale_cell(with_board_ready(App::new(cx, screen)), &scenario);
    }

    #[test]
    fn random_input_on_the_free_board(scenario in any_scenario()) {
        let mut cx = Context::for_test(scenario.language);
        let screen = free_board::open(&mut cx);
        assert_no_panic_and_no_stale_cell(with_board_ready(App::new(cx, screen)), &scenario);
    }

    #[test]
    fn random_input_in_a_replay(scenario in any_scenario()) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pgn/annotated.pgn");
        let app = App::for_test(scenario.language, Route::Replay(path));
        assert_no_panic_and_no_stale_cell(with_board_ready(app), &scenario);
    }
}
