//! `check`: proves lessons and translations sound.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};

use super::arguments::{flag, path};
use super::env::{CommandResult, Env, Exit};
use super::quoting::as_argument;
use crate::authoring::{CheckReport, CheckTarget, LessonCheck, targets_at};
use crate::files::{self, Problem};
use crate::lesson::{Catalog, ParsedLesson, name_warnings};
use crate::teaching::lesson_file;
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
        .arg(flag("boards", phrase!("cli-check-boards"), text))
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let mut checker = Checker {
        env,
        shows_boards: args.get_flag("boards"),
        errors: 0,
        has_unreadable_file: false,
    };
    match args.get_many::<PathBuf>("paths") {
        Some(paths) => {
            for path in paths {
                checker.path(path);
            }
        }
        None => checker.builtin(),
    }
    Ok(checker.finish())
}

struct Checker<'a> {
    env: &'a mut Env,
    shows_boards: bool,
    errors: usize,
    has_unreadable_file: bool,
}

impl Checker<'_> {
    /// Prints the summary.
    fn finish(self) -> Exit {
        if !self.env.options.json {
            if self.errors > 0 {
                self.env
                    .say(&phrase!("checker-error-count", count = self.errors));
            } else if !self.has_unreadable_file {
                self.env.say(&phrase!("checker-all-sound"));
            }
        }
        if self.has_unreadable_file {
            Exit::Unreadable
        } else if self.errors > 0 {
            Exit::No
        } else {
            Exit::Yes
        }
    }

    fn count(&mut self, errors: &[Problem]) {
        self.errors += errors.len();
        // A problem with no line is about the whole file.
        if errors.iter().any(|problem| problem.line == 0) {
            self.has_unreadable_file = true;
        }
    }

    fn builtin(&mut self) {
        for entry in Catalog::new(None).course() {
            self.lesson(entry.read(), false);
        }
        for audit in Audit::of_builtin() {
            // Scripts expect one object for each lesson, so a sound translation adds none.
            if !self.env.options.json || !audit.problems.is_empty() {
                self.translation(&audit);
            }
        }
    }

    fn path(&mut self, path: &Path) {
        if lesson_file::is_imported(path) && path.is_file() && !self.env.options.json {
            let advice = phrase!("import-before-checking", path = as_argument(path));
            self.env.warn(&files::about(path, advice));
            self.errors += 1;
            return;
        }
        for folder in [path, &path.join("lessons")] {
            for warning in name_warnings(folder) {
                self.env.warn(&warning);
            }
        }
        let targets = targets_at(path).unwrap_or_else(|trouble| {
            self.env.warn(&trouble);
            self.has_unreadable_file = true;
            Vec::new()
        });
        for target in targets {
            match target {
                CheckTarget::Lesson(path) => self.lesson(ParsedLesson::of_file(&path), true),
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

    fn lesson(&mut self, reading: ParsedLesson, with_steps: bool) {
        let check = LessonCheck::of(reading, &self.env.locales);
        self.count(&check.errors);
        let report = CheckReport {
            text: &self.env.text,
        };
        if self.env.options.json {
            self.env.print_json(&report.lesson_json(&check));
        } else {
            let mut lines = report.lesson(&check, with_steps);
            if self.shows_boards {
                lines.extend(report.boards(&check));
            }
            for line in lines {
                self.env.print(&line);
            }
        }
    }

    fn translation(&mut self, audit: &Audit) {
        self.count(&audit.problems);
        let report = CheckReport {
            text: &self.env.text,
        };
        if self.env.options.json {
            self.env.print_json(&report.translation_json(audit));
        } else {
            for line in report.translation(audit) {
                self.env.print(&line);
            }
        }
    }
}
