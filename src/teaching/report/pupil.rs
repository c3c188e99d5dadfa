//! What a teacher wants to know of one pupil.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::grid::attempts_at;
use super::tally::Tally;
use super::task::{ReportTask, WrongAnswer, mistake_label};
use crate::app::homework::Homework;
use crate::app::lesson_progress::LessonProgress;
use crate::app::practice::ExamResult;
use crate::app::{Context, activity};
use crate::lesson::CatalogEntry;
use crate::phrase::Phrase;
use crate::progress::{AttemptOutcome, FinishedGame, LoggedAttempt, Profile, Time};
use crate::tutor::cards::Skill;

/// How many lines a list of mistakes, of games or of unsolved tasks has at most.
const MAX_LISTED: usize = 5;

pub(super) struct ReportLesson {
    pub(super) entry: CatalogEntry,
    /// Empty if nobody has begun it.
    pub(super) tasks: Vec<ReportTask>,
}

pub(crate) struct Pupil {
    pub(super) profile: Profile,
    pub(super) last_active: Option<Time>,
    pub(super) hints: usize,
    pub(super) lessons: Vec<BegunLesson>,
    pub(super) homework: Vec<Homework>,
    /// The latest first.
    pub(super) unsolved: Vec<UnsolvedTask>,
    pub(super) drills: Vec<(Skill, Tally)>,
    pub(super) exams: Vec<ExamResult>,
    /// The latest first.
    pub(super) games: Vec<FinishedGame>,
    /// The reasons of mistakes with their counts, the most frequent first.
    pub(super) reasons: Vec<(String, usize)>,
    /// The wrong answers given most, each with its place and its count.
    pub(super) answers: Vec<Phrase>,
}

pub(super) struct BegunLesson {
    pub(super) key: String,
    pub(super) title: Phrase,
    pub(super) progress: LessonProgress,
    pub(super) tally: Tally,
}

/// A task that was skipped or failed.
pub(super) struct UnsolvedTask {
    pub(super) lesson: String,
    pub(super) number: usize,
    pub(super) place: Phrase,
    pub(super) tally: Tally,
}

impl Pupil {
    pub(super) fn of(profile: &Profile, lessons: &[ReportLesson], cx: &Context) -> Pupil {
        let log = cx.store.whole_log(profile.id);
        let games = cx.store.finished_games(profile.id);
        let total = Tally::of(log.iter().map(|logged| &logged.attempt));
        let last_game = games.iter().map(|game| Time(game.at)).max();
        let mut pupil = Pupil {
            profile: profile.clone(),
            last_active: total.last.max(last_game),
            hints: total.hints,
            lessons: Vec::new(),
            homework: Homework::of(profile.id, cx),
            unsolved: Vec::new(),
            drills: drills(&log),
            exams: ExamResult::all(&cx.store, profile.id),
            games,
            reasons: reasons(profile, cx),
            answers: wrong_answers(&log, lessons),
        };
        let records = cx.store.lesson_records(profile.id);
        for lesson in lessons {
            if records.contains_key(&lesson.entry.key) {
                pupil.add_lesson(lesson, LessonProgress::of(&lesson.entry, &records), &log);
            }
        }
        pupil.unsolved.sort_by_key(|task| Reverse(task.tally.last));
        pupil
    }

    fn add_lesson(
        &mut self,
        lesson: &ReportLesson,
        progress: LessonProgress,
        log: &[LoggedAttempt],
    ) {
        let key = &lesson.entry.key;
        let log: Vec<LoggedAttempt> = log
            .iter()
            .filter(|logged| logged.attempt.lesson == *key)
            .cloned()
            .collect();
        let mut tally = Tally::of(lesson.tasks.iter().flat_map(|task| attempts_at(task, &log)));
        tally.last = log.iter().map(|logged| logged.attempt.at).max();
        self.lessons.push(BegunLesson {
            key: key.clone(),
            title: lesson.entry.title(),
            progress,
            tally,
        });
        for task in &lesson.tasks {
            let tally = Tally::until_solved(attempts_at(task, &log));
            if tally.result().is_stuck() {
                self.unsolved.push(UnsolvedTask {
                    lesson: key.clone(),
                    number: task.number,
                    place: place(lesson.entry.title(), task.name()),
                    tally,
                });
            }
        }
    }

    pub(super) fn finished_lessons(&self) -> usize {
        self.lessons
            .iter()
            .filter(|lesson| lesson.progress.is_complete())
            .count()
    }

    pub(super) fn rules(&self) -> Vec<Phrase> {
        let most_frequent = self.reasons.iter().take(MAX_LISTED);
        most_frequent
            .map(|(reason, count)| times(mistake_label(Some(reason)), *count))
            .collect()
    }

    /// The lists that are not empty, each under its heading.
    pub(super) fn sections(&self) -> Vec<(Phrase, Vec<Phrase>)> {
        let lessons = self.lessons.iter().map(|lesson| {
            lesson.tally.after(phrase!(
                "lessons-line",
                title = lesson.title.clone(),
                solved = lesson.progress.solved,
                tasks = lesson.progress.tasks
            ))
        });
        let drills = self.drills.iter().map(|(skill, tally)| {
            tally.after(phrase!(
                "report-drill",
                skill = skill.label(),
                solved = tally.passed
            ))
        });
        let mut sections = vec![
            (
                phrase!("report-homework"),
                self.homework.iter().map(homework_line).collect(),
            ),
            (phrase!("report-unsolved"), self.unsolved_lines()),
            (phrase!("report-lessons"), lessons.collect()),
            (phrase!("report-drills"), drills.collect()),
            (
                phrase!("report-exams"),
                self.exams.iter().map(exam_line).collect(),
            ),
            (
                phrase!("report-games"),
                at_most(self.games.iter().map(game_line).collect()),
            ),
            (phrase!("report-rules"), self.rules()),
            (phrase!("report-answers"), self.answers.clone()),
        ];
        sections.retain(|(_, lines)| !lines.is_empty());
        sections
    }

    pub(super) fn unsolved_lines(&self) -> Vec<Phrase> {
        at_most(
            self.unsolved
                .iter()
                .map(|task| task.place.clone())
                .collect(),
        )
    }
}

fn at_most(mut lines: Vec<Phrase>) -> Vec<Phrase> {
    if lines.len() > MAX_LISTED {
        let more = lines.split_off(MAX_LISTED);
        lines.push(phrase!("checker-more", count = more.len()));
    }
    lines
}

fn homework_line(homework: &Homework) -> Phrase {
    let title = homework.title.clone();
    if homework.is_done {
        return phrase!("report-homework-done", title = title);
    }
    phrase!(
        "lessons-line",
        title = title,
        solved = homework.meter.done,
        tasks = homework.meter.total
    )
}

fn exam_line(exam: &ExamResult) -> Phrase {
    let date = exam.at.local_date();
    if exam.is_passed() {
        phrase!(
            "report-exam-passed",
            date = date,
            right = exam.right,
            total = exam.total
        )
    } else {
        phrase!(
            "report-exam-failed",
            date = date,
            right = exam.right,
            total = exam.total
        )
    }
}

fn game_line(game: &FinishedGame) -> Phrase {
    let date = Time(game.at).local_date();
    let Some(level) = game.level else {
        return phrase!("report-game-of-two", date = date, result = &game.result);
    };
    let as_white = game.side == "white";
    match game.result.as_str() {
        "1-0" if as_white => phrase!("report-game-won", date = date, level = level),
        "0-1" if !as_white => phrase!("report-game-won", date = date, level = level),
        "1-0" | "0-1" => phrase!("report-game-lost", date = date, level = level),
        _ => phrase!("report-game-drawn", date = date, level = level),
    }
}

fn times(what: Phrase, count: usize) -> Phrase {
    phrase!("report-times", what = what, count = count)
}

fn place(title: Phrase, part: Phrase) -> Phrase {
    phrase!("plain-heading", title = title, place = part)
}

fn drills(log: &[LoggedAttempt]) -> Vec<(Skill, Tally)> {
    let mut drills = Vec::new();
    for &skill in Skill::ALL {
        let attempts = log.iter().map(|logged| &logged.attempt);
        let tally =
            Tally::of(attempts.filter(|attempt| {
                attempt.lesson == activity::PRACTICE && attempt.step == skill.id()
            }));
        if tally.last.is_some() {
            drills.push((skill, tally));
        }
    }
    drills
}

fn reasons(profile: &Profile, cx: &Context) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::<String, usize>::new();
    for mistake in cx.store.mistakes(profile.id) {
        if let Some(reason) = mistake.reason {
            *counts.entry(reason).or_default() += mistake.count;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn wrong_answers(log: &[LoggedAttempt], lessons: &[ReportLesson]) -> Vec<Phrase> {
    let mut counts = BTreeMap::new();
    for logged in log {
        let attempt = &logged.attempt;
        if attempt.outcome == AttemptOutcome::Wrong {
            let task = (&attempt.lesson, &attempt.step, logged.fingerprint);
            counts
                .entry((task, &attempt.reason, &attempt.answer))
                .or_insert((logged, 0))
                .1 += 1;
        }
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let most_frequent = counts.into_iter().take(MAX_LISTED);
    most_frequent
        .map(|(logged, count)| times(wrong_answer(logged, lessons), count))
        .collect()
}

fn wrong_answer(logged: &LoggedAttempt, lessons: &[ReportLesson]) -> Phrase {
    let attempt = &logged.attempt;
    let mut answer = WrongAnswer::as_stored(attempt);
    let lesson = lessons
        .iter()
        .find(|lesson| lesson.entry.key == attempt.lesson);
    let whereabouts = match (lesson, attempt.lesson.as_str()) {
        (Some(lesson), _) => match lesson.tasks.iter().find(|task| task.is_target_of(logged)) {
            Some(task) => {
                answer = task.describe(attempt);
                place(lesson.entry.title(), task.name())
            }
            None => place(lesson.entry.title(), phrase!("report-replaced-task")),
        },
        (None, activity::PLAY | activity::REVIEW) => phrase!("report-in-game"),
        (None, key) if activity::is_lesson(key) => Phrase::verbatim(key),
        (None, _) => match Skill::from_id(&attempt.step) {
            Some(skill) => phrase!("report-in-drill", skill = skill.label()),
            None => phrase!("report-in-practice"),
        },
    };
    phrase!(
        "report-answer",
        answer = answer.written,
        place = whereabouts,
        why = answer.label
    )
}
