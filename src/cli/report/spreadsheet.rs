//! The report as CSV.

use super::class::Class;
use super::text_cell::as_text_cell;
use crate::phrase::Phrase;
use crate::text::Translator;

/// One row a pupil. A lesson's cell is a bare count, since a spreadsheet would take `3/8` for a
/// date.
pub(super) fn write(class: &Class, text: &Translator, separator: u8) -> csv::Result<Vec<u8>> {
    let words = |phrase: &Phrase| as_text_cell(&text.say(phrase));
    let list = |phrases: &[Phrase]| {
        let items: Vec<String> = phrases.iter().map(|phrase| text.say(phrase)).collect();
        as_text_cell(&items.join(" | "))
    };
    // Without a byte-order mark, Excel reads UTF-8 as the system's old code page.
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut table = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    let fixed = [
        phrase!("report-column-name"),
        phrase!("report-column-finished"),
        phrase!("report-column-rules"),
        phrase!("report-column-answers"),
    ];
    let titles = class.lessons.iter().map(|entry| {
        phrase!(
            "report-column-lesson",
            title = entry.title(),
            tasks = entry.tasks().len()
        )
    });
    table.write_record(
        fixed
            .into_iter()
            .chain(titles)
            .map(|heading| words(&heading)),
    )?;
    for pupil in &class.pupils {
        let solved = class.lessons.iter().map(|entry| {
            pupil
                .standing(entry)
                .map(|standing| standing.solved.to_string())
                .unwrap_or_default()
        });
        table.write_record(
            [
                words(&pupil.name),
                class.finished_by(pupil).to_string(),
                list(&pupil.rules),
                list(&pupil.answers),
            ]
            .into_iter()
            .chain(solved),
        )?;
    }
    table.flush()?;
    drop(table);
    Ok(bytes)
}
