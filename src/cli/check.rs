//! `check`: proves lessons and translations sound.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};

use super::arguments::path;
use super::env::{CommandResult, Env, Exit};
use crate::authoring::{CheckReport, CheckTarget, LessonCheck, targets_at};
use crate::lesson::{Catalog, Reading};
use crate::text::{Audit, Translator};

pub(super) fn command(text: &Translator) -> Command {
    let paths = path(
        "paths",
        phrase!("value-path"),
        phrase!("cli-check-paths"),
        text,
    );
    Command::new("check")
        .about(text.say(&phrase!("cli-check")))
        .arg(paths.num_args(0..))
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let mut checker = Checker {
        env,
        errors: 0,
        has_unread: false,
    };
    match args.get_many::<PathBuf>("paths") {
        Some(paths) => paths.for_each(|path| checker.path(path)),
        None => checker.builtin(),
    }
    let Checker {
        env,
        errors,
        has_unread,
    } = checker;
    match errors {
        _ if env.options.json => {}
        0 if has_unread => {}
        0 => env.say(&phrase!("checker-all-sound")),
        count => env.say(&phrase!("checker-error-count", count = count)),
    }
    Ok(match errors {
        _ if has_unread => Exit::Unreadable,
        0 => Exit::Yes,
        _ => Exit::No,
    })
}

struct Checker<'a> {
    env: &'a mut Env,
    errors: usize,
    has_unread: bool,
}

impl Checker<'_> {
    fn builtin(&mut self) {
        for entry in Catalog::new(None).course() {
            self.lesson(entry.read(), false);
        }
        // Scripts expect one object for each lesson, so a sound translation adds none.
        let is_json = self.env.options.json;
        Audit::of_builtin()
            .iter()
            .filter(|it| !is_json || !it.problems.is_empty())
            .for_each(|it| self.translation(it));
    }

    fn path(&mut self, path: &Path) {
        let subjects = targets_at(path).unwrap_or_else(|trouble| {
            self.env.warn(&trouble);
            self.has_unread = true;
            Vec::new()
        });
        for subject in subjects {
            match subject {
                CheckTarget::Lesson(path) => self.lesson(Reading::of_file(&path), true),
                CheckTarget::Translation { tag, path, folder } => {
                    self.translation(&Audit::of_users(
                        &tag,
                        &path,
                        folder.as_deref(),
                        &self.env.locales,
                    ));
                }
            }
        }
    }

    fn lesson(&mut self, reading: Reading, with_steps: bool) {
        let check = LessonCheck::of(reading, &self.env.locales);
        self.errors += check.errors.len();
        self.has_unread |= check.errors.iter().any(|problem| problem.line == 0);
        let report = CheckReport {
            text: &self.env.text,
        };
        match self.env.options.json {
            true => self.env.print_json(&report.lesson_json(&check)),
            false => report
                .lesson(&check, with_steps)
                .iter()
                .for_each(|line| self.env.print(line)),
        }
    }

    fn translation(&mut self, audit: &Audit) {
        self.errors += audit.problems.len();
        self.has_unread |= audit.problems.iter().any(|problem| problem.line == 0);
        let report = CheckReport {
            text: &self.env.text,
        };
        match self.env.options.json {
            true => self.env.print_json(&report.translation_json(audit)),
            false => report
                .translation(audit)
                .iter()
                .for_each(|line| self.env.print(line)),
        }
    }
}
