//! The reports as lines of text.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::class::Class;
use super::grid::Grid;
use super::tally::TaskResult;
use crate::app::store_messages::name_of;
use crate::text::Translator;

/// With a name and a date, so many fit in 80 columns. A longer lesson gets several tables.
const TASKS_IN_A_TABLE: usize = 12;

pub(crate) fn of_class(class: &Class, text: &Translator) -> Vec<String> {
    let mut lines = Vec::new();
    for pupil in &class.pupils {
        lines.push(text.paragraph(&class.headline(pupil)));
        for (heading, items) in pupil.sections() {
            lines.push(format!("  {}", text.say(&heading)));
            lines.extend(items.iter().map(|item| format!("    {}", text.say(item))));
        }
        lines.push(String::new());
    }
    lines
}

pub(crate) fn of_grid(grid: &Grid, text: &Translator) -> Vec<String> {
    let mut lines = vec![text.say(&grid.title), String::new()];
    for first in (0..grid.columns.len()).step_by(TASKS_IN_A_TABLE) {
        let end = grid.columns.len().min(first + TASKS_IN_A_TABLE);
        lines.extend(table(grid, first..end, text));
        lines.push(String::new());
    }
    for result in TaskResult::ALL {
        lines.push(format!(
            "{} {}",
            padded(result.sign(), 3),
            text.say(&result.key())
        ));
    }
    if let Some(notice) = grid.outdated_notice() {
        lines.extend([String::new(), text.say(&notice)]);
    }
    for (index, column) in grid.columns.iter().enumerate() {
        lines.extend([String::new(), text.say(&column.task.name())]);
        lines.extend(
            grid.findings(index)
                .iter()
                .map(|line| format!("  {}", text.say(line))),
        );
        if column.commonest.is_some() {
            lines.push(format!("  {}", text.paragraph(&column.reason())));
        }
    }
    lines
}

fn table(grid: &Grid, columns: Range<usize>, text: &Translator) -> Vec<String> {
    let mut heading = vec![text.say(&phrase!("report-column-name"))];
    heading.extend(
        grid.columns[columns.clone()]
            .iter()
            .map(|column| column.task.number.to_string()),
    );
    heading.push(text.say(&phrase!("report-column-date")));
    let mut rows = vec![heading];
    for row in &grid.rows {
        let mut cells = vec![text.say(&name_of(&row.profile))];
        cells.extend(row.cells[columns.clone()].iter().map(|cell| cell.sign()));
        cells.push(row.total.date().unwrap_or_default());
        rows.push(cells);
    }
    let name_width = rows.iter().map(|row| row[0].width()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells: Vec<String> = row[1..].iter().map(|cell| padded(cell, 3)).collect();
        format!("{}  {}", padded(&row[0], name_width), cells.join(" "))
            .trim_end()
            .to_owned()
    };
    rows.iter().map(line).collect()
}

/// By columns on the screen, since a Thai mark takes none.
fn padded(cell: &str, width: usize) -> String {
    format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width())))
}
