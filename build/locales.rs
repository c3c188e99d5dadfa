//! The built-in translations, as the code of `text::message_source::EMBEDDED`.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::embed::{BuildResult, include};
use crate::split;

fn names_in(folder: &str) -> BuildResult<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn message_files(folder: &str) -> BuildResult<Vec<String>> {
    let mut files = Vec::new();
    for path in names_in(folder)?
        .into_iter()
        .map(|name| format!("{folder}/{name}"))
    {
        if Path::new(&path).is_dir() {
            files.extend(message_files(&path)?);
        } else if path.ends_with(".ftl") {
            files.push(path);
        }
    }
    Ok(files)
}

/// Each language's files, and where each message stands in them, in the order of the ids.
pub fn index() -> BuildResult<String> {
    let mut tags = names_in("locales")?;
    tags.retain(|tag| Path::new("locales").join(tag).is_dir());
    // This is the order of the language menu.
    tags.sort_by_key(|tag| {
        ["en", "fi", "eo", "th"]
            .iter()
            .position(|first| first == tag)
            .unwrap_or(usize::MAX)
    });
    let mut code = String::from("&[");
    for tag in tags {
        let mut locations = Vec::new();
        write!(code, "EmbeddedLanguage {{ tag: {tag:?}, files: &[")?;
        for (file, path) in message_files(&format!("locales/{tag}"))?.iter().enumerate() {
            writeln!(code, "({path:?}, {}),", include(path))?;
            let text = fs::read_to_string(path)?;
            for span in split::entries(&text) {
                let id = split::id(&text[span.clone()]).to_owned();
                locations.push((id, file, span));
            }
        }
        locations.sort_by(|a, b| a.0.cmp(&b.0));
        code += "], index: &[";
        let mut ids = String::new();
        for (id, file, span) in locations {
            writeln!(
                code,
                "Location {{ id: {}, file: {file}, start: {}, end: {} }},",
                ids.len(),
                span.start,
                span.end
            )?;
            write!(ids, "{id} ")?;
        }
        write!(code, "], ids: {ids:?} }},")?;
    }
    Ok(code + "]")
}
