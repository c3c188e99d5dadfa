//! One lesson: its pupils against its tasks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::tally::Tally;
use super::task::{ReportTask, WrongAnswer};
use crate::app::Context;
use crate::app::store_messages::name_of;
use crate::lesson::CatalogEntry;
use crate::phrase::{Phrase, Value};
use crate::progress::{AttemptOutcome, LoggedAttempt, Profile, StepAttempt};

pub(crate) struct Grid {
    pub(super) key: String,
    pub(super) title: Phrase,
    pub(super) columns: Vec<GridColumn>,
    pub(crate) rows: Vec<GridRow>,
}

pub(super) struct GridColumn {
    pub(super) task: ReportTask,
    pub(super) commonest: Option<CommonestMistake>,
}

/// The wrong answer that the most pupils gave, and of equals the one given most often.
pub(super) struct CommonestMistake {
    pub(super) attempt: StepAttempt,
    pub(super) answer: WrongAnswer,
    pub(super) pupils: usize,
    pub(super) times: usize,
}

pub(crate) struct GridRow {
    pub(super) profile: Profile,
    /// One for each column.
    pub(super) cells: Vec<Tally>,
    pub(super) total: Tally,
    /// The pupil has worked on tasks that have since been replaced.
    pub(super) has_outdated_work: bool,
}

impl GridRow {
    fn new(profile: &Profile, log: &[LoggedAttempt], tasks: &[ReportTask]) -> GridRow {
        let is_current =
            |logged: &LoggedAttempt| tasks.iter().any(|task| task.is_target_of(logged));
        let (current, outdated): (Vec<_>, Vec<_>) = log
            .iter()
            .filter(|logged| logged.attempt.outcome != AttemptOutcome::Seen)
            .partition(|logged| is_current(logged));
        GridRow {
            profile: profile.clone(),
            cells: tasks
                .iter()
                .map(|task| Tally::until_solved(attempts_at(task, log)))
                .collect(),
            total: Tally::of(current.iter().map(|logged| &logged.attempt)),
            has_outdated_work: !outdated.is_empty(),
        }
    }

    pub(super) fn solved(&self) -> usize {
        self.cells
            .iter()
            .filter(|cell| cell.result().is_solved())
            .count()
    }
}

impl Grid {
    pub(crate) fn of(entry: &CatalogEntry, profiles: &[Profile], cx: &Context) -> Grid {
        let ids: Vec<_> = profiles.iter().map(|profile| profile.id).collect();
        let tasks = ReportTask::all_of(entry, &ids, cx);
        let mut logs = Vec::new();
        let mut rows = Vec::new();
        for profile in profiles {
            let mut log = cx.store.whole_log(profile.id);
            log.retain(|logged| logged.attempt.lesson == entry.key);
            rows.push(GridRow::new(profile, &log, &tasks));
            logs.push(log);
        }
        let columns = tasks.into_iter().map(|task| GridColumn {
            commonest: commonest_mistake(&task, &logs),
            task,
        });
        Grid {
            key: entry.key.clone(),
            title: entry.title(),
            columns: columns.collect(),
            rows,
        }
    }

    /// Who is stuck on a task, who needed hints, and its commonest wrong answer.
    pub(super) fn findings(&self, column: usize) -> Vec<Phrase> {
        let mut stuck = Vec::new();
        let mut hinted = Vec::new();
        for row in &self.rows {
            let cell = row.cells[column];
            if cell.result().is_stuck() {
                stuck.push(name_of(&row.profile));
            } else if cell.hints > 0 {
                hinted.push(name_of(&row.profile));
            }
        }
        let mut lines = Vec::new();
        if !stuck.is_empty() {
            lines.push(phrase!("report-stuck", names = Value::all(stuck)));
        }
        if !hinted.is_empty() {
            lines.push(phrase!("report-needed-hints", names = Value::all(hinted)));
        }
        if let Some(mistake) = &self.columns[column].commonest {
            lines.push(phrase!(
                "report-commonest",
                answer = mistake.answer.written.clone(),
                pupils = mistake.pupils,
                times = mistake.times
            ));
        }
        lines
    }

    pub(super) fn outdated_notice(&self) -> Option<Phrase> {
        let rows = self.rows.iter().filter(|row| row.has_outdated_work);
        let names: Vec<Phrase> = rows.map(|row| name_of(&row.profile)).collect();
        if names.is_empty() {
            return None;
        }
        Some(phrase!("report-outdated", names = Value::all(names)))
    }
}

impl GridColumn {
    /// Why the commonest wrong answer is wrong. Empty if there is none.
    pub(super) fn reason(&self) -> Vec<Phrase> {
        match &self.commonest {
            None => Vec::new(),
            Some(mistake) if mistake.answer.explanation.is_empty() => {
                vec![mistake.answer.label.clone()]
            }
            Some(mistake) => mistake.answer.explanation.clone(),
        }
    }
}

pub(super) fn attempts_at<'a>(
    task: &'a ReportTask,
    log: &'a [LoggedAttempt],
) -> impl Iterator<Item = &'a StepAttempt> {
    let at_task = log.iter().filter(|logged| task.is_target_of(logged));
    at_task.map(|logged| &logged.attempt)
}

fn commonest_mistake(task: &ReportTask, logs: &[Vec<LoggedAttempt>]) -> Option<CommonestMistake> {
    struct Given<'a> {
        attempt: &'a StepAttempt,
        pupils: BTreeSet<usize>,
        times: usize,
    }
    let mut by_answer = BTreeMap::new();
    for (pupil, log) in logs.iter().enumerate() {
        for attempt in attempts_at(task, log) {
            if attempt.outcome == AttemptOutcome::Wrong {
                let given = by_answer
                    .entry((task.standard_form(&attempt.answer), &attempt.reason))
                    .or_insert(Given {
                        attempt,
                        pupils: BTreeSet::new(),
                        times: 0,
                    });
                given.pupils.insert(pupil);
                given.times += 1;
            }
        }
    }
    let given = by_answer
        .into_values()
        .min_by_key(|given| Reverse((given.pupils.len(), given.times)))?;
    Some(CommonestMistake {
        attempt: given.attempt.clone(),
        answer: task.describe(given.attempt),
        pupils: given.pupils.len(),
        times: given.times,
    })
}
