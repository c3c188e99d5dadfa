//! Embeds the lessons and locales, with indexes that spare the program from parsing them at start-up.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[path = "src/text/split.rs"]
mod split;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=lessons");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out.join("locales.rs"), locales()?)?;
    fs::write(out.join("course.rs"), course()?)?;
    Ok(())
}

fn include(path: &str) -> String {
    format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))")
}

fn names_in(folder: &str) -> Outcome<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn message_files(folder: &str) -> Outcome<Vec<String>> {
    let mut files = Vec::new();
    for path in names_in(folder)?.into_iter().map(|name| format!("{folder}/{name}")) {
        if Path::new(&path).is_dir() {
            files.extend(message_files(&path)?);
        } else if path.ends_with(".ftl") {
            files.push(path);
        }
    }
    Ok(files)
}

/// Each language's files, and where each message stands in them, in the order of the ids.
fn locales() -> Outcome<String> {
    let mut tags = names_in("locales")?;
    tags.retain(|tag| Path::new("locales").join(tag).is_dir());
    tags.sort_by_key(|tag| ["en", "fi", "eo", "th"].iter().position(|first| first == tag).unwrap_or(usize::MAX));
    let mut code = String::from("&[");
    for tag in tags {
        let mut places = Vec::new();
        write!(code, "Embedded {{ tag: {tag:?}, files: &[")?;
        for (file, path) in message_files(&format!("locales/{tag}"))?.iter().enumerate() {
            writeln!(code, "({path:?}, {}),", include(path))?;
            let text = fs::read_to_string(path)?;
            let place = |span: std::ops::Range<usize>| (split::id(&text[span.clone()]).to_owned(), file, span);
            places.extend(split::entries(&text).into_iter().map(place));
        }
        places.sort_by(|a, b| a.0.cmp(&b.0));
        code += "], index: &[";
        for (_, file, span) in places {
            writeln!(code, "Place {{ file: {file}, start: {}, end: {} }},", span.start, span.end)?;
        }
        code += "] },";
    }
    Ok(code + "]")
}

/// What the course screen shows of each lesson. A test compares it with the lessons as they load.
fn course() -> Outcome<String> {
    let mut code = String::from("&[");
    for (chapter, ids) in fs::read_to_string("lessons/course.txt")?.lines().filter_map(|line| line.split_once(':')) {
        for id in ids.split_whitespace() {
            let path = format!("lessons/{id}.toml");
            let Ok(text) = fs::read_to_string(&path) else { continue };
            // A faulty lesson is for `check` to explain, and `check` must build.
            let lesson: toml::Table = text.parse().unwrap_or_default();
            let list = |key| lesson.get(key).and_then(toml::Value::as_array).into_iter().flatten();
            let articles: Vec<_> = list("articles").filter_map(toml::Value::as_str).collect();
            let tasks: Vec<_> = list("step").filter(is_task).filter_map(|step| step.get("id")?.as_str()).collect();
            writeln!(
                code,
                "Outline {{ id: {id:?}, chapter: {chapter:?}, articles: {:?}, tasks: {:?}, source: {} }},",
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
