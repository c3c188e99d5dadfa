//! The reports as scripts get them.

use serde_json::{Value as Json, json};

use super::grid::{Grid, GridColumn};
use super::pupil::Pupil;
use crate::files::shown_name;
use crate::notation::write_fen;
use crate::progress::Time;
use crate::text::Translator;

pub(crate) fn of_pupil(pupil: &Pupil, text: &Translator) -> Json {
    let lessons = pupil.lessons.iter().map(|lesson| {
        json!({
            "id": shown_name(&lesson.key),
            "title": text.say(&lesson.title),
            "tasks": lesson.progress.tasks,
            "solved": lesson.progress.solved,
            "hints": lesson.tally.hints,
            "wrong": lesson.tally.wrong,
            "date": lesson.tally.date(),
        })
    });
    let homework = pupil
        .homework
        .iter()
        .map(|homework| json!({ "id": shown_name(&homework.work.id()), "done": homework.is_done }));
    let stuck = pupil.unsolved.iter().map(|task| {
        json!({ "lesson": shown_name(&task.lesson), "number": task.number, "result": task.tally.result().id() })
    });
    let drills = pupil.drills.iter().map(|(skill, tally)| {
        json!({
            "skill": skill.id(),
            "solved": tally.passed,
            "hints": tally.hints,
            "wrong": tally.wrong,
            "date": tally.date(),
        })
    });
    let exams = pupil.exams.iter().map(|exam| {
        json!({ "right": exam.right, "total": exam.total, "passed": exam.is_passed(), "date": exam.at.local_date() })
    });
    let games = pupil.games.iter().map(|game| {
        json!({
            "result": shown_name(&game.result),
            "side": shown_name(&game.side),
            "level": game.level,
            "date": Time(game.at).local_date(),
        })
    });
    let mistakes = pupil
        .reasons
        .iter()
        .map(|(reason, count)| json!({ "reason": reason, "count": count }));
    json!({
        "name": pupil.profile.name,
        "date": pupil.last_active.map(Time::local_date),
        "finished": pupil.finished_lessons(),
        "homework": homework.collect::<Json>(),
        "stuck": stuck.collect::<Json>(),
        "lessons": lessons.collect::<Json>(),
        "drills": drills.collect::<Json>(),
        "exams": exams.collect::<Json>(),
        "games": games.collect::<Json>(),
        "mistakes": mistakes.collect::<Json>(),
    })
}

pub(crate) fn of_grid(grid: &Grid, text: &Translator) -> Json {
    let pupils = grid.rows.iter().map(|row| {
        let results = row.cells.iter().map(|cell| {
            json!({ "result": cell.result().id(), "hints": cell.hints, "wrong": cell.wrong, "date": cell.date() })
        });
        json!({
            "name": row.profile.name,
            "solved": row.solved(),
            "date": row.total.date(),
            "outdated": row.has_outdated_work,
            "results": results.collect::<Json>(),
        })
    });
    json!({
        "lesson": shown_name(&grid.key),
        "title": text.say(&grid.title),
        "tasks": grid.columns.iter().map(|column| of_column(column, text)).collect::<Json>(),
        "pupils": pupils.collect::<Json>(),
    })
}

fn of_column(column: &GridColumn, text: &Translator) -> Json {
    let commonest = column.commonest.as_ref().map(|mistake| {
        json!({
            "answer": shown_name(&mistake.attempt.answer),
            "written": text.say(&mistake.answer.written),
            "reason": mistake.attempt.reason.as_deref().map(shown_name),
            "text": text.paragraph(&column.reason()),
            "pupils": mistake.pupils,
            "times": mistake.times,
        })
    });
    let task = &column.task;
    json!({
        "id": shown_name(&task.id),
        "number": task.number,
        "words": task.words,
        "fen": task.game.as_ref().map(|game| write_fen(game.position())),
        "commonest": commonest,
    })
}
