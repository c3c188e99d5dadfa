//! The tutor as lines of text, for screen readers and scripts: it prints what has changed, and
//! reads a line.

mod position;
mod tips;

use std::io::{self, BufRead, Read, Write};

use crate::app::{Action, App, Block, Command, Item, Now, Tone, View, marks_in_words};
use crate::marks::{Animation, Mark};
use crate::phrase::Phrase;
use crate::rules::{Move, Position, SquareSet};
use crate::text::Translator;
use crate::tutor::explain::{Tense, describe_move, describe_move_in};
use position::{KnownPositions, pieces_put_back};
use tips::Tips;

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;
/// A line this long may never end, so it ends the input.
const ENDLESS_LINE: u64 = 1 << 20;

/// `prompts` is for a person at a terminal, who needs to see that it is their turn to type.
pub(crate) fn run(
    app: &mut App,
    mut input: impl BufRead,
    mut output: impl Write,
    prompts: bool,
) -> io::Result<()> {
    let mut shown: Option<View> = None;
    let mut known = KnownPositions::default();
    let mut tips = Tips::default();
    let mut is_answer = true;
    while !app.is_over() {
        let view = app.view();
        known.set_language(app.text().tag());
        for line in changes(shown.as_ref(), &view, is_answer, &known, app.text()) {
            writeln!(output, "{line}")?;
        }
        for tip in tips.for_view(&view, is_answer) {
            writeln!(output, "{}", app.text().say(&tip))?;
        }
        // A menu has no board, and does not make the learner forget the last one.
        if let Some(board) = &view.board {
            known.remember(&board.board);
        }
        let solved = view.solved;
        let pause = if view.busy { view.wake } else { None };
        let wakes = view.wake.is_some();
        let mut prompt = view
            .prompt
            .as_ref()
            .map(|prompt| app.text().say(prompt))
            .unwrap_or_default();
        if let Some(learner) = &view.learner {
            prompt = format!("[{}] {prompt}", app.text().say(learner));
        }
        shown = Some(view);
        is_answer = pause.is_none();
        if prompts && pause.is_none() && !solved {
            write!(output, "{prompt}> ")?;
        }
        output.flush()?;
        if let Some(pause) = pause {
            std::thread::sleep(pause);
            app.act(Action::Tick, Now::read());
        } else if solved {
            app.act(Action::Line(String::new()), Now::read());
        } else {
            let line = match read_line(&mut input)? {
                InputLine::Line(line) => line,
                InputLine::End => break,
                InputLine::Endless => {
                    let refusal = phrase!("input-endless-line", kilobytes = ENDLESS_LINE / 1024);
                    writeln!(output, "{}", app.text().say(&refusal))?;
                    break;
                }
            };
            if wakes {
                app.act(Action::Tick, Now::read());
            }
            app.act(Action::Line(line), Now::read());
        }
    }
    output.flush()
}

enum InputLine {
    Line(String),
    End,
    Endless,
}

fn read_line(input: &mut impl BufRead) -> io::Result<InputLine> {
    let mut bytes = Vec::new();
    let length = input
        .by_ref()
        .take(ENDLESS_LINE)
        .read_until(b'\n', &mut bytes)?;
    match length as u64 {
        0 => return Ok(InputLine::End),
        ENDLESS_LINE => return Ok(InputLine::Endless),
        _ => bytes.truncate(LONGEST_LINE as usize),
    }
    Ok(InputLine::Line(
        String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .trim()
            .to_owned(),
    ))
}

/// What the learner has not been told yet. The feedback to an answer is told even if it is the
/// same as last time.
fn changes(
    shown: Option<&View>,
    view: &View,
    is_answer: bool,
    known: &KnownPositions,
    text: &Translator,
) -> Vec<String> {
    let new_animation = new_animation(shown, view);
    let Some(shown) = shown else {
        return scene(view, new_animation, known, text);
    };
    if shown.scene != view.scene {
        let mut lines = vec![String::new()];
        lines.extend(scene(view, new_animation, known, text));
        return lines;
    }
    let mut lines = if is_answer || shown.feedback != view.feedback {
        blocks(&view.feedback, text)
    } else {
        Vec::new()
    };
    if let Some(animation) = new_animation {
        add_animation(&mut lines, animation, view, text);
    }
    lines.extend(after_undo(shown, view).map(|phrase| text.say(&phrase)));
    let attacked = attacked_squares(view);
    if !attacked.is_empty() && attacked != attacked_squares(shown) {
        lines.push(text.say(&phrase!("words-attacked", squares = attacked)));
    }
    for (before, now) in [(&shown.body, &view.body), (&shown.status, &view.status)] {
        let told = blocks(before, text);
        for line in blocks(now, text) {
            if !told.contains(&line) && !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    if shown.items != view.items {
        lines.extend(items(&view.items, text));
    }
    // A game has just ended.
    let is_new = |command| view.buttons.contains(&command) && !shown.buttons.contains(&command);
    if is_new(Command::Continue) && !view.solved {
        lines.push(text.say(&phrase!("plain-continue")));
    } else if is_new(Command::Review) {
        lines.push(text.say(&phrase!("plain-review")));
    }
    lines
}

pub(crate) fn new_animation<'a>(shown: Option<&View>, view: &'a View) -> Option<&'a Animation> {
    let numbered = view.board.as_ref()?.animation.as_ref()?;
    let old_board = shown.and_then(|shown| shown.board.as_ref());
    if old_board.is_some_and(|board| board.animation.as_ref() == Some(numbered)) {
        return None;
    }
    Some(&numbered.1)
}

/// Where the pieces stand again, if moves that had been played are gone from the game.
fn after_undo(shown: &View, view: &View) -> Option<Phrase> {
    let old = shown.board.as_ref()?.game.as_ref()?;
    let now = view.board.as_ref()?.game.as_ref()?;
    let (rewound, _) = old.plies().get(now.plies().len())?;
    if rewound != now.position() {
        return None;
    }
    pieces_put_back(old.position().board(), now.position().board())
}

fn attacked_squares(view: &View) -> SquareSet {
    match &view.board {
        Some(board) => board.marks.squares_with(Mark::Attacked),
        None => SquareSet::EMPTY,
    }
}

/// All of a screen that has just been opened.
fn scene(
    view: &View,
    animation: Option<&Animation>,
    known: &KnownPositions,
    text: &Translator,
) -> Vec<String> {
    let heading = match (view.title.clone(), view.place.clone()) {
        (Some(title), Some((_, place))) => {
            Some(phrase!("plain-heading", title = title, place = place))
        }
        (title, place) => title.or(place.map(|(_, place)| place)),
    };
    let mut lines: Vec<String> = heading.iter().map(|heading| text.say(heading)).collect();
    lines.extend(blocks(&view.body, text));
    if let Some(animation) = animation {
        lines.push(introduced_moves(
            phrase!("plain-just-played"),
            Tense::Past,
            &animation.moves,
            text,
        ));
    }
    if let Some(board) = &view.board {
        for phrase in known.tell(&board.board) {
            lines.push(text.say(&phrase));
        }
        for phrase in marks_in_words(&board.marks) {
            lines.push(text.say(&phrase));
        }
    }
    lines.extend(blocks(&view.status, text));
    lines.extend(blocks(&view.feedback, text));
    lines.extend(items(&view.items, text));
    if view.buttons.contains(&Command::Continue) && !view.solved {
        lines.push(text.say(&phrase!("plain-continue")));
    }
    lines
}

fn moves_in_words(moves: &[(Position, Move)]) -> Vec<Phrase> {
    moves
        .iter()
        .flat_map(|(before, mv)| describe_move(before, *mv))
        .collect()
}

fn introduced_moves(
    introduction: Phrase,
    tense: Tense,
    moves: &[(Position, Move)],
    text: &Translator,
) -> String {
    let mut phrases = vec![introduction];
    for (index, (before, mv)) in moves.iter().enumerate() {
        let mut sentences = describe_move_in(tense, before, *mv);
        // Thai has no full stop to show where the next move begins.
        if index > 0 {
            sentences[0] = phrase!("told-next", sentence = sentences[0].clone());
        }
        phrases.extend(sentences);
    }
    text.paragraph(&phrases)
}

/// Tells the moves that a sighted learner would have watched, unless the feedback tells them.
pub(crate) fn add_animation(
    lines: &mut Vec<String>,
    animation: &Animation,
    view: &View,
    text: &Translator,
) {
    let is_on_board = |(before, _): &(Position, Move)| {
        view.board
            .as_ref()
            .is_some_and(|now| now.board == *before.board())
    };
    // Of moves that are taken back, those that lead to the position on the board stay played.
    let kept = if animation.marks_before_rewind.is_some() {
        animation.moves.iter().position(is_on_board).unwrap_or(0)
    } else {
        animation.moves.len()
    };
    let (played, supposed) = animation.moves.split_at(kept);
    match (played, supposed) {
        (_, []) => {}
        ([], [_]) => lines.push(text.say(&phrase!("plain-taken-back"))),
        ([], _) => lines.push(introduced_moves(
            phrase!("plain-supposed"),
            Tense::Supposed,
            supposed,
            text,
        )),
        _ => lines.push(introduced_moves(
            phrase!("plain-might-follow"),
            Tense::Supposed,
            supposed,
            text,
        )),
    }
    // A piece that was seen to be taken must be heard to come back.
    if let (Some((first, _)), Some(end)) = (supposed.first(), animation.last_board())
        && supposed.iter().any(|(_, mv)| mv.capture().is_some())
    {
        lines.extend(pieces_put_back(&end, first.board()).map(|phrase| text.say(&phrase)));
    }
    let moves = moves_in_words(played);
    let feedback = &view.feedback;
    let is_told = |phrase: &Phrase| {
        feedback
            .iter()
            .any(|block| matches!(block, Block::Text(_, phrases) if phrases.contains(phrase)))
    };
    let untold: Vec<Phrase> = moves
        .iter()
        .filter(|phrase| !is_told(phrase))
        .cloned()
        .collect();
    // In a writing task, the moves after the praise belong to the next question, so they are told
    // last. Any other moves were made before the verdict, so they are told first.
    let is_next_question = untold.len() == moves.len()
        && matches!(feedback.first(), Some(Block::Text(Tone::Plain, _)));
    if !untold.is_empty() {
        lines.insert(
            if is_next_question { lines.len() } else { 0 },
            text.paragraph(&untold),
        );
    }
}

pub(crate) fn blocks(blocks: &[Block], text: &Translator) -> Vec<String> {
    let lines = |block: &Block| match block {
        Block::Text(_, phrases) => vec![text.paragraph(phrases)],
        Block::Graph(graph) => vec![text.paragraph(&graph.words)],
        Block::Side(_, phrase) => vec![text.say(phrase)],
        Block::Stars(stars) => vec![text.say(&phrase!("plain-stars", stars = *stars))],
        Block::Meter(meter, label) => {
            let amount = phrase!("plain-meter", done = meter.done, total = meter.total);
            vec![text.say(&phrase!(
                "plain-detail",
                label = label.clone(),
                detail = amount
            ))]
        }
        Block::Table(rows) => rows
            .iter()
            .map(|row| {
                row.iter()
                    .map(|cell| text.say(cell))
                    .collect::<Vec<_>>()
                    .join("  ")
            })
            .collect(),
    };
    blocks.iter().flat_map(lines).collect()
}

fn items(items: &[Item], text: &Translator) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let meter = item
            .meter
            .map(|meter| phrase!("plain-meter", done = meter.done, total = meter.total));
        let stars = item
            .stars
            .filter(|&stars| stars > 0)
            .map(|stars| phrase!("plain-stars", stars = stars));
        let details = [item.detail.clone(), meter, stars].into_iter().flatten();
        let label = details.fold(item.label.clone(), |label, detail| {
            phrase!("plain-detail", label = label, detail = detail)
        });
        if let Some(section) = &item.section {
            lines.push(text.say(section));
        }
        lines.push(format!("{}. {}", index + 1, text.say(&label)));
    }
    lines
}
