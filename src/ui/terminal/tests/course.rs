//! Every step of every lesson, with its longest feedback, in every language at 80×24.

use std::rc::Rc;

use crossterm::event::KeyCode;

use super::harness::*;
use crate::analysis::Budget;
use crate::app::{Action, App, Block, Command, Look, Now, Route, View};
use crate::lesson::{Lesson, Step};
use crate::rules::Square;
use crate::text::Translator;
use crate::tutor;
use crate::ui::terminal::panel::for_screen;

/// Moves and squares tried on each step, besides every option, the hints and the right answer.
const TRIES: usize = 16;
const PANEL: u16 = 48;

fn tries(step: &Step, view: &View, random: &mut fastrand::Rng) -> Vec<Action> {
    let mut tries: Vec<Action> = (0..view.items.len()).map(Action::Choose).collect();
    if view.prompt.is_some() && tries.is_empty() {
        let position = step.game.position();
        let board = position.board();
        // Whatever a piece attacks makes a legal move or a telling illegal one.
        let mut lines: Vec<String> = (board.side(position.turn()).iter())
            .flat_map(|from| {
                board
                    .attacks_from(from)
                    .iter()
                    .map(move |to| format!("{from}{to}"))
            })
            .collect();
        random.shuffle(&mut lines);
        lines.truncate(TRIES);
        lines.extend(
            position
                .legal_moves()
                .iter()
                .take(2)
                .map(ToString::to_string),
        );
        lines.extend((0..3).map(|_| Square::from_index(random.usize(..64)).to_string()));
        lines.extend(["O-O", "O-O-O", "what?"].map(String::from));
        tries.extend(lines.into_iter().map(Action::Line));
    }
    tries
}

/// The step as it opens, and then after each answer. Views hold no language, so one run serves all
/// four.
fn views(lesson: &Rc<Lesson>, index: usize) -> Vec<View> {
    let step = &lesson.steps[index];
    let mut app = App::for_test(
        "en",
        Route::Lesson {
            lesson: lesson.clone(),
            step: Some(index),
        },
    );
    let mut views = vec![app.view()];
    if !step.is_task() {
        return views;
    }
    let right = tutor::answer(step, &Budget::unlimited())
        .unwrap_or_else(|_| panic!("{}/{} has no answer", lesson.id, step.id));
    let wrong = tries(step, &views[0], &mut fastrand::Rng::with_seed(index as u64))
        .into_iter()
        .map(|one| vec![one]);
    for run in wrong.chain([
        vec![Action::Command(Command::Hint); 3],
        right.into_iter().map(Action::Line).collect(),
    ]) {
        for action in run {
            app.act(action, Now::read());
            views.push(app.view());
        }
        app.act(Action::Command(Command::Retry), Now::read());
    }
    views
}

fn sayings(blocks: &[Block], text: &Translator) -> Vec<String> {
    let of_block = |block: &Block| match block {
        Block::Text(_, phrases) => vec![text.paragraph(phrases)],
        Block::Side(_, phrase) | Block::Meter(_, phrase) => vec![text.say(phrase)],
        Block::Table(rows) => rows.iter().flatten().map(|cell| text.say(cell)).collect(),
        Block::Stars(_) | Block::Graph(_) => Vec::new(),
    };
    blocks.iter().flat_map(of_block).collect()
}

fn squeezed(words: &str) -> String {
    for_screen(words).replace(char::is_whitespace, "")
}

fn panel(harness: &Harness) -> Vec<String> {
    harness
        .emulator
        .screen()
        .rows(PANEL, 80 - PANEL)
        .map(|row| row.trim().to_owned())
        .collect()
}

fn row_with(rows: &[String], symbol: &str) -> Option<usize> {
    rows.iter().position(|row| row.contains(symbol))
}

/// All that a learner can read by paging from top to bottom, with the rows that two pages share
/// given once.
fn read_through(harness: &mut Harness) -> Vec<String> {
    harness.press(&[KeyCode::Home]);
    let mut read = panel(harness);
    while let Some(end) = row_with(&read, "─ ▼") {
        read.truncate(end);
        harness.press(&[KeyCode::PageDown]);
        let rows = panel(harness);
        let page = &rows[row_with(&rows, "─ ▲").expect("the page says that it has scrolled") + 1..];
        let shared = (1..page.len())
            .rfind(|&count| read.ends_with(&page[..count]))
            .expect("pages overlap");
        read.extend_from_slice(&page[shared..]);
    }
    read
}

fn check(view: &View, text: &Rc<Translator>, name: &str) {
    let mut harness =
        Harness::with_language(text.clone(), view.clone(), FULL, Look::default(), (80, 24));
    let at_once = panel(&harness);
    let screen = harness.emulator.text();
    let feedback = sayings(&view.feedback, text);
    // Feedback longer than the page fills it, from its first line.
    let fills_page = row_with(&at_once, "─ ▲")
        .zip(feedback.first())
        .is_some_and(|(row, first)| {
            squeezed(first).starts_with(&squeezed(
                at_once[row + 1].trim_start_matches(['✓', '✗', '?', '!']),
            ))
        });
    let in_sight = |words: &String| squeezed(&at_once.concat()).contains(&squeezed(words));
    assert!(
        fills_page || feedback.iter().all(in_sight),
        "{name}: the feedback is out of sight in\n{screen}"
    );

    let trim = view
        .title
        .iter()
        .chain(&view.prompt)
        .chain(view.place.iter().map(|place| &place.1))
        .cloned();
    for words in trim
        .chain(view.buttons.iter().map(|button| button.label()))
        .map(|phrase| text.say(&phrase))
    {
        assert!(
            in_sight(&words),
            "{name}: {words:?} is missing from\n{screen}"
        );
    }

    let rows = read_through(&mut harness);
    let all = squeezed(&rows.concat());
    let page = rows.join("\n");
    let options = view
        .items
        .iter()
        .filter(|item| item.picture.is_none())
        .map(|item| text.say(&item.label));
    for words in [
        sayings(&view.body, text),
        sayings(&view.status, text),
        feedback,
        options.collect(),
    ]
    .concat()
    {
        assert!(
            all.contains(&squeezed(&words)),
            "{name}: {words:?} is missing from\n{page}"
        );
        let latin = words
            .split_whitespace()
            .filter(|word| !word.contains(|letter| ('ก'..='๛').contains(&letter)));
        let terms = text
            .unbreakable()
            .iter()
            .map(String::as_str)
            .filter(|term| !term.contains(' ') && words.contains(term));
        for word in latin.chain(terms) {
            assert!(
                page.contains(&for_screen(word)),
                "{name}: {word:?} is split in\n{page}"
            );
        }
    }
}

#[test]
fn nothing_is_lost_on_any_step_in_any_language() {
    let texts = LANGUAGES.map(|language| Rc::new(Translator::builtin(language)));
    let mut answered = 0;
    for lesson in lessons() {
        for (index, step) in lesson.steps.iter().enumerate() {
            let views = views(&lesson, index);
            answered += usize::from(views.iter().any(|view| !view.feedback.is_empty()));
            for text in &texts {
                let name = format!("{}/{} in {}", lesson.id, step.id, text.tag());
                let longest = views
                    .iter()
                    .max_by_key(|view| sayings(&view.feedback, text).concat().chars().count());
                [&views[0]]
                    .into_iter()
                    .chain(longest)
                    .for_each(|view| check(view, text, &name));
            }
        }
    }
    assert!(answered > 300, "only {answered} steps gave feedback");
}
