//! The reports as CSV. A count is a bare number, since a spreadsheet would take `3/8` for a date.

use super::class::Class;
use super::grid::Grid;
use super::pupil::Pupil;
use super::tally::TaskResult;
use super::text_cell::as_text_cell;
use crate::app::store_messages::name_of;
use crate::phrase::Phrase;
use crate::progress::Time;
use crate::text::Translator;

type Table = Vec<Vec<String>>;

pub(crate) fn write(rows: &[Vec<String>], separator: u8) -> csv::Result<Vec<u8>> {
    // Without a byte-order mark, Excel reads UTF-8 as the system's old code page.
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut table = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    for row in rows {
        table.write_record(row)?;
    }
    table.flush()?;
    drop(table);
    Ok(bytes)
}

fn words(phrase: &Phrase, text: &Translator) -> String {
    as_text_cell(&text.say(phrase))
}

fn list(phrases: &[Phrase], text: &Translator) -> String {
    let items: Vec<String> = phrases.iter().map(|phrase| text.say(phrase)).collect();
    as_text_cell(&items.join(" | "))
}

/// One row a pupil. The details are asked for, because scripts count on the lessons coming last.
pub(crate) fn of_class(class: &Class, with_details: bool, text: &Translator) -> Table {
    let mut headings = vec![
        phrase!("report-column-name"),
        phrase!("report-column-finished"),
        phrase!("report-column-rules"),
        phrase!("report-column-answers"),
    ];
    for lesson in &class.lessons {
        let tasks = lesson.entry.tasks().len();
        headings.push(phrase!(
            "report-column-lesson",
            title = lesson.entry.title(),
            tasks = tasks
        ));
    }
    if with_details {
        headings.extend(detail_headings());
    }
    let mut rows: Table = vec![
        headings
            .iter()
            .map(|heading| words(heading, text))
            .collect(),
    ];
    for pupil in &class.pupils {
        let mut row = vec![
            words(&name_of(&pupil.profile), text),
            pupil.finished_lessons().to_string(),
            list(&pupil.rules(), text),
            list(&pupil.answers, text),
        ];
        for lesson in &class.lessons {
            let begun = pupil
                .lessons
                .iter()
                .find(|begun| begun.key == lesson.entry.key);
            row.push(
                begun
                    .map(|begun| begun.progress.solved.to_string())
                    .unwrap_or_default(),
            );
        }
        if with_details {
            row.extend(details(pupil));
        }
        rows.push(row);
    }
    rows
}

pub(super) fn detail_headings() -> [Phrase; 7] {
    [
        phrase!("report-column-homework"),
        phrase!("report-column-unsolved"),
        phrase!("report-column-hints"),
        phrase!("report-column-drills"),
        phrase!("report-column-exam"),
        phrase!("report-column-games"),
        phrase!("report-column-date"),
    ]
}

/// Numbers and a date, which need no guarding.
pub(super) fn details(pupil: &Pupil) -> [String; 7] {
    let homework_left = pupil.homework.iter().filter(|homework| !homework.is_done);
    let drills_solved: usize = pupil.drills.iter().map(|(_, tally)| tally.passed).sum();
    let best_exam = pupil.exams.iter().map(|exam| exam.right).max();
    [
        homework_left.count().to_string(),
        pupil.unsolved.len().to_string(),
        pupil.hints.to_string(),
        drills_solved.to_string(),
        best_exam.map(|right| right.to_string()).unwrap_or_default(),
        pupil.games.len().to_string(),
        pupil.last_active.map(Time::local_date).unwrap_or_default(),
    ]
}

/// One row a pupil, and then the commonest wrong answers and their reasons.
pub(crate) fn of_grid(grid: &Grid, text: &Translator) -> Table {
    let mut headings = vec![
        phrase!("report-column-name"),
        phrase!("report-column-solved"),
        phrase!("report-column-hints"),
        phrase!("report-column-date"),
    ];
    let row_named = |name: Phrase| {
        let mut row = vec![String::new(); headings.len()];
        row[0] = words(&name, text);
        row
    };
    let mut answers = row_named(phrase!("report-row-commonest"));
    let mut reasons = row_named(phrase!("report-row-reason"));
    for column in &grid.columns {
        headings.push(column.task.name());
        answers.push(match &column.commonest {
            // A move alone, such as `Ra7`, would get an apostrophe as a possible number.
            Some(mistake) => {
                let answer = mistake.answer.written.clone();
                words(
                    &phrase!(
                        "plain-detail",
                        label = answer,
                        detail = mistake.answer.label.clone()
                    ),
                    text,
                )
            }
            None => String::new(),
        });
        reasons.push(as_text_cell(&text.paragraph(&column.reason())));
    }
    let mut rows: Table = vec![
        headings
            .iter()
            .map(|heading| words(heading, text))
            .collect(),
    ];
    for pupil in &grid.rows {
        let mut row = vec![
            words(&name_of(&pupil.profile), text),
            pupil.solved().to_string(),
            pupil.total.hints.to_string(),
            pupil.total.date().unwrap_or_default(),
        ];
        for cell in &pupil.cells {
            row.push(match cell.result() {
                TaskResult::Untried => String::new(),
                result => words(&result.label(), text),
            });
        }
        rows.push(row);
    }
    rows.extend([answers, reasons]);
    rows
}
