//! The reports as pages to print.

use std::ops::Range;

use maud::{Markup, html};

use super::class::Class;
use super::grid::Grid;
use super::spreadsheet::{detail_headings, details};
use super::tally::TaskResult;
use crate::app::store_messages::name_of;
use crate::app::{author_marks, position_in_words};
use crate::html::{Diagram, Page};
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::progress::Time;
use crate::text::Translator;
use crate::tutor::StepSession;

/// So many fit across A4. A longer lesson gets several tables.
const TASKS_IN_A_TABLE: usize = 15;

fn page(title: &Phrase, body: Markup, today: Time, text: &Translator) -> String {
    let title = text.say(title);
    Page {
        language: text.tag(),
        title: &title,
        style: include_str!("report.css"),
        body: html! {
            h1 { (title) " " small { (today.local_date()) } }
            (body)
        },
    }
    .into_html()
}

pub(crate) fn of_class(class: &Class, today: Time, text: &Translator) -> String {
    let body = html! {
        table.overview {
            thead { tr {
                th { (text.say(&phrase!("report-column-name"))) }
                th { (text.say(&phrase!("report-column-finished"))) }
                @for heading in detail_headings() { th { (text.say(&heading)) } }
            } }
            @for pupil in &class.pupils {
                tr {
                    th { (text.say(&name_of(&pupil.profile))) }
                    td { (pupil.finished_lessons()) }
                    @for detail in details(pupil) { td { (detail) } }
                }
            }
        }
        @for pupil in &class.pupils {
            section.pupil {
                h2 { (text.paragraph(&class.headline(pupil))) }
                @for (heading, lines) in pupil.sections() {
                    h3 { (text.say(&heading)) }
                    ul { @for line in lines { li { (text.say(&line)) } } }
                }
            }
        }
    };
    page(&phrase!("report-title"), body, today, text)
}

pub(crate) fn of_grid(grid: &Grid, today: Time, text: &Translator) -> String {
    page(&grid.title, grid_with_tasks(grid, text), today, text)
}

/// The tables, their key, and a card for each task.
pub(crate) fn grid_with_tasks(grid: &Grid, text: &Translator) -> Markup {
    let tasks = grid.columns.len();
    html! {
        @for first in (0..tasks).step_by(TASKS_IN_A_TABLE) {
            (table(grid, first..tasks.min(first + TASKS_IN_A_TABLE), text))
        }
        p.key {
            @for result in TaskResult::ALL {
                span { b class=(result.id()) { (result.sign()) } " " (text.say(&result.key())) } " "
            }
        }
        @if let Some(notice) = grid.outdated_notice() { p { (text.say(&notice)) } }
        div.tasks { @for column in 0..tasks { (task_card(grid, column, text)) } }
    }
}

fn table(grid: &Grid, columns: Range<usize>, text: &Translator) -> Markup {
    html! {
        table {
            thead { tr {
                th { (text.say(&phrase!("report-column-name"))) }
                @for column in &grid.columns[columns.clone()] { th.number { (column.task.number) } }
                th { (text.say(&phrase!("report-column-date"))) }
            } }
            @for row in &grid.rows {
                tr {
                    th { (text.say(&name_of(&row.profile))) }
                    @for cell in &row.cells[columns.clone()] {
                        td class=(cell.result().id()) title=(text.say(&cell.result().label())) { (cell.sign()) }
                    }
                    td { (row.total.date().unwrap_or_default()) }
                }
            }
        }
    }
}

/// The board, with an arrow for the commonest wrong move.
fn task_card(grid: &Grid, index: usize, text: &Translator) -> Markup {
    let column = &grid.columns[index];
    let step = column.task.step.as_ref();
    let mut marks = Marks::default();
    if let Some(step) = step {
        marks = StepSession::new(step.clone())
            .marks()
            .and(&author_marks(step));
    }
    marks.arrows.clear();
    let mut position = column.task.game.as_ref().map(|game| *game.position());
    if let Some(mistake) = &column.commonest {
        if mistake.answer.position.is_some() && mistake.answer.position != position {
            // The step's own marks are about its first board.
            marks = Marks::default();
            position = mistake.answer.position;
        }
        marks = marks.and(&mistake.answer.marks);
    }
    html! {
        section.task {
            @if let Some(position) = position {
                (Diagram {
                    board: position.board(),
                    view: step.map_or(position.turn(), |step| step.view),
                    turn: Some(position.turn()),
                    marks: &marks,
                    label: &text.paragraph(&position_in_words(position.board())),
                })
            }
            h3 { (text.say(&column.task.name())) }
            @for line in grid.findings(index) { p { (text.say(&line)) } }
            p.reason { (text.paragraph(&column.reason())) }
        }
    }
}
