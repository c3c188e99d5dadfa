//! What `check` found, as lines for people and as JSON.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::{Value as Json, json};

use super::lesson_check::LessonCheck;
use super::solutions::solutions;
use super::translation::first_files;
use crate::files::Problem;
use crate::lesson::Task;
use crate::notation::write_fen;
use crate::phrase::Phrase;
use crate::rules::{Board, Color, Piece, SquareSet};
use crate::text::{Audit, Translator, printable};
use crate::tutor::explain;

/// How many missing messages are named. `--json` has them all.
const MAX_LISTED: usize = 20;

pub(crate) struct CheckReport<'a> {
    pub(crate) text: &'a Translator,
}

impl CheckReport<'_> {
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
        for (at, (step, proof)) in check.steps().enumerate() {
            if with_steps
                && step.is_task()
                && let Some(proof) = proof
            {
                let solutions = solutions(check.reading.name_of_step(at), step, proof);
                lines.push(format!("  {}", self.text.say(&solutions)));
            }
        }
        for error in &check.errors {
            lines.extend(self.problem(error, phrase!("checker-error")));
        }
        for warning in &check.warnings {
            lines.extend(self.problem(warning, phrase!("checker-warning")));
        }
        lines
    }

    /// Every step as the learner meets it, each under its number and name.
    pub(crate) fn boards(&self, check: &LessonCheck) -> Vec<String> {
        let mut lines = Vec::new();
        for (at, (step, _)) in check.steps().enumerate() {
            let position = step.game.position();
            let name = self.text.say(&check.reading.name_of_step(at));
            let turn = self.text.say(&phrase!("to-move", side = position.turn()));
            lines.push(String::new());
            lines.push(format!("  {}. {name}: {turn}", at + 1));
            lines.extend(Self::diagram(position.board(), step.view));
        }
        lines.push(String::new());
        lines
    }

    /// With the letters of a FEN, which are those of a lesson file.
    fn diagram(board: &Board, view: Color) -> Vec<String> {
        let mut ranks: Vec<u8> = (0..8).rev().collect();
        let mut files: Vec<char> = ('a'..='h').collect();
        if view == Color::Black {
            ranks.reverse();
            files.reverse();
        }
        let mut lines = Vec::new();
        for rank in ranks {
            let mut signs: Vec<String> = SquareSet::rank(rank)
                .into_iter()
                .map(|square| sign_of(board.piece_at(square)))
                .collect();
            if view == Color::Black {
                signs.reverse();
            }
            lines.push(format!("    {}  {}", rank + 1, signs.join(" ")));
        }
        let files: Vec<String> = files.into_iter().map(String::from).collect();
        lines.push(format!("       {}", files.join(" ")));
        lines
    }

    pub(crate) fn lesson_json(&self, check: &LessonCheck) -> Json {
        let steps = check.steps().map(|(step, proof)| {
            let answer = proof.map(|proof| proof.answer.clone()).unwrap_or_default();
            let fen = write_fen(step.game.position());
            let mut object =
                json!({ "id": step.id, "kind": step.task.kind(), "fen": fen, "answer": answer });
            if matches!(step.task, Task::Move { .. } | Task::Script(_)) {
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
        let present = audit.translated();
        let percent = 100 * present / audit.total.max(1);
        let coverage = phrase!(
            "checker-coverage",
            tag = &audit.tag,
            present = present,
            total = audit.total,
            percent = percent
        );
        let mut lines = vec![self.text.say(&coverage)];
        let missing = phrase!("checker-missing", count = audit.missing.len());
        lines.extend(self.list(missing, &audit.missing));
        let untranslated = phrase!("checker-untranslated", count = audit.untranslated.len());
        lines.extend(self.list(untranslated, &audit.untranslated));
        if !audit.untranslated.is_empty() {
            lines.push(format!("  {}", self.text.say(&first_files())));
        }
        for problem in &audit.problems {
            lines.extend(self.problem(problem, phrase!("checker-error")));
        }
        lines
    }

    /// A heading and the first of the names, or nothing if there are none.
    fn list(&self, heading: Phrase, names: &[String]) -> Vec<String> {
        if names.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![format!("  {}", self.text.say(&heading))];
        for name in names.iter().take(MAX_LISTED) {
            lines.push(format!("    {name}"));
        }
        if names.len() > MAX_LISTED {
            let more = phrase!("checker-more", count = names.len() - MAX_LISTED);
            lines.push(format!("    {}", self.text.say(&more)));
        }
        lines
    }

    pub(crate) fn translation_json(&self, audit: &Audit) -> Json {
        json!({
            "language": audit.tag,
            "messages": audit.total,
            "translated": audit.translated(),
            "missing": audit.missing,
            "untranslated": audit.untranslated,
            "errors": self.problems_json(&audit.problems),
        })
    }

    fn sentences(&self, problem: &Problem) -> String {
        let mut sentences = vec![problem.sentences()];
        if let Some(illegal) = &problem.illegal {
            sentences.extend(explain::illegal(illegal).lines);
        }
        self.text.paragraph(&sentences)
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
            // A problem with the whole file has 0 for its line and column, which is null here.
            let place = |number: usize| (number > 0).then_some(number);
            json!({
                "file": problem.file,
                "line": place(problem.line),
                "column": place(problem.column),
                "text": self.sentences(problem),
            })
        };
        problems.iter().map(object).collect()
    }
}

fn sign_of(piece: Option<Piece>) -> String {
    match piece {
        Some(piece) if piece.color == Color::White => piece.role.uci_letter().to_uppercase(),
        Some(piece) => piece.role.uci_letter().into(),
        None => ".".into(),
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
