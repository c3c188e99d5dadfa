//! What `check` found, as lines for people and as JSON.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::{Value as Json, json};

use super::lesson_check::LessonCheck;
use super::solutions::solutions;
use crate::files::Problem;
use crate::lesson::Task;
use crate::notation::write_fen;
use crate::phrase::Phrase;
use crate::text::{Audit, Translator, printable};
use crate::tutor::explain;

/// How many missing messages are named. `--json` has them all.
const NAMED: usize = 20;

pub(crate) struct Report<'a> {
    pub(crate) text: &'a Translator,
}

impl Report<'_> {
    pub(crate) fn lesson(&self, check: &LessonCheck, with_steps: bool) -> Vec<String> {
        let lesson = &check.reading.lesson;
        let tasks = lesson.steps.iter().filter(|step| step.is_task()).count();
        let mut lines = vec![self.text.say(&match check.errors.len() {
            0 => phrase!(
                "checker-lesson-sound",
                id = &lesson.id,
                title = lesson.title.clone(),
                tasks = tasks
            ),
            errors => phrase!("checker-lesson-faulty", id = &lesson.id, errors = errors),
        })];
        let tasks = check
            .steps()
            .enumerate()
            .filter(|(_, (step, _))| with_steps && step.is_task());
        let solved = tasks.filter_map(|(at, (step, proof))| {
            Some(solutions(check.reading.name_of_step(at), step, proof?))
        });
        lines.extend(solved.map(|phrase| format!("  {}", self.text.say(&phrase))));
        lines.extend(
            check
                .errors
                .iter()
                .flat_map(|problem| self.problem(problem, phrase!("checker-error"))),
        );
        lines.extend(
            check
                .warnings
                .iter()
                .flat_map(|problem| self.problem(problem, phrase!("checker-warning"))),
        );
        lines
    }

    pub(crate) fn lesson_json(&self, check: &LessonCheck) -> Json {
        let steps = check.steps().map(|(step, proof)| {
            let answer = proof.map(|proof| proof.answer.clone()).unwrap_or_default();
            let fen = write_fen(step.game.position());
            let mut object =
                json!({ "id": step.id, "kind": step.task.kind(), "fen": fen, "answer": answer });
            if matches!(step.task, Task::Move { .. }) {
                object["solutions"] = proof
                    .iter()
                    .flat_map(|proof| &proof.solutions)
                    .map(|mv| mv.to_string())
                    .collect();
            }
            object
        });
        json!({
            "id": check.reading.lesson.id,
            "errors": self.problems_json(&check.errors),
            "warnings": self.problems_json(&check.warnings),
            "steps": steps.collect::<Json>(),
        })
    }

    pub(crate) fn translation(&self, audit: &Audit) -> Vec<String> {
        let present = audit.total - audit.missing.len();
        let percent = 100 * present / audit.total.max(1);
        let coverage = phrase!(
            "checker-coverage",
            tag = &audit.tag,
            present = present,
            total = audit.total,
            percent = percent
        );
        let mut lines = vec![self.text.say(&coverage)];
        let mut list = |names: &[String], heading: Phrase| {
            lines.extend((!names.is_empty()).then(|| format!("  {}", self.text.say(&heading))));
            lines.extend(names.iter().take(NAMED).map(|name| format!("    {name}")));
            let more = phrase!("checker-more", count = names.len().saturating_sub(NAMED));
            lines.extend((names.len() > NAMED).then(|| format!("    {}", self.text.say(&more))));
        };
        list(
            &audit.missing,
            phrase!("checker-missing", count = audit.missing.len()),
        );
        list(
            &audit.untranslated,
            phrase!("checker-untranslated", count = audit.untranslated.len()),
        );
        lines.extend(
            audit
                .problems
                .iter()
                .flat_map(|problem| self.problem(problem, phrase!("checker-error"))),
        );
        lines
    }

    pub(crate) fn translation_json(&self, audit: &Audit) -> Json {
        json!({
            "language": audit.tag,
            "messages": audit.total,
            "missing": audit.missing,
            "untranslated": audit.untranslated,
            "errors": self.problems_json(&audit.problems),
        })
    }

    fn sentences(&self, problem: &Problem) -> String {
        let why = problem
            .illegal
            .iter()
            .flat_map(|illegal| explain::illegal(illegal).lines);
        self.text.paragraph(
            &[problem.sentences()]
                .into_iter()
                .chain(why)
                .collect::<Vec<_>>(),
        )
    }

    fn problem(&self, problem: &Problem, severity: Phrase) -> Vec<String> {
        let message = format!("{}: {}", self.text.say(&severity), self.sentences(problem));
        if problem.line == 0 {
            return vec![message];
        }
        let heading = format!(
            "{}:{}:{}: {message}",
            problem.file, problem.line, problem.column
        );
        [heading]
            .into_iter()
            .chain(excerpt(problem).lines().map(String::from))
            .collect()
    }

    fn problems_json(&self, problems: &[Problem]) -> Json {
        let object = |problem: &Problem| {
            let place = |number: usize| (number > 0).then_some(number);
            let (line, column) = (place(problem.line), place(problem.column));
            json!({ "file": problem.file, "line": line, "column": column, "text": self.sentences(problem) })
        };
        problems.iter().map(object).collect()
    }
}

/// The line with a mark under the place. The heading is ours, since the library's has English in it.
fn excerpt(problem: &Problem) -> String {
    let shown = |c: char| match c {
        '\t' => ' ',
        _ if printable(c.encode_utf8(&mut [0; 4])).is_empty() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let [before, place, after] = problem
        .excerpt
        .each_ref()
        .map(|part| part.chars().map(shown).collect::<String>());
    let line = format!("{before}{place}{after}");
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + place.len());
    let snippet = Snippet::source(&line)
        .line_start(problem.line)
        .annotation(mark);
    Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
}
