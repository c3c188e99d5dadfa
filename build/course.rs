//! The built-in lessons, as code for `lesson::course`.

use std::fmt::Write;
use std::fs;

use crate::embed::{BuildResult, include};

/// What the course screen shows of each lesson. A test compares it with the lessons as they load.
pub fn index() -> BuildResult<String> {
    let mut code = String::from("&[");
    for (chapter, ids) in fs::read_to_string("lessons/course.txt")?
        .lines()
        .filter_map(|line| line.split_once(':'))
    {
        for id in ids.split_whitespace() {
            let path = format!("lessons/{id}.toml");
            let Ok(text) = fs::read_to_string(&path) else {
                continue;
            };
            // A faulty lesson is for `check` to explain, and `check` must build.
            let lesson: toml::Table = text.parse().unwrap_or_default();
            let list = |key| {
                lesson
                    .get(key)
                    .and_then(toml::Value::as_array)
                    .into_iter()
                    .flatten()
            };
            let articles: Vec<_> = list("articles").filter_map(toml::Value::as_str).collect();
            let tasks: Vec<_> = list("step")
                .filter(is_task)
                .filter_map(|step| step.get("id")?.as_str())
                .collect();
            writeln!(
                code,
                "CourseOutline {{ id: {id:?}, chapter: {chapter:?}, articles: {:?}, tasks: {:?}, source: {} }},",
                articles.join(" "),
                tasks.join(" "),
                include(&path)
            )?;
        }
    }
    Ok(code + "]")
}

fn is_task(step: &&toml::Value) -> bool {
    match step.get("kind") {
        Some(kind) => kind.as_str() != Some("show"),
        None => step.get("goal").or(step.get("touch")).is_some(),
    }
}
