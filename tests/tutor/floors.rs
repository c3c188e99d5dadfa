//! Each floor of the source imports only those below it, and no two files import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::support::project_file;

/// The floors in the order of the architecture page, which is thus the one place that states it.
fn floors() -> Vec<String> {
    let page = std::fs::read_to_string(project_file("docs/architecture.md")).unwrap();
    Regex::new(r"(?m)^\| `(\w+)` \|").unwrap().captures_iter(&page).map(|row| row[1].to_owned()).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Each module's path, and its code without tests and comments.
fn modules() -> BTreeMap<Vec<String>, String> {
    let root = project_file("src");
    let module = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let path: Vec<String> =
            path.iter().map(|part| part.to_str().unwrap().into()).filter(|part| part != "mod").collect();
        let source = std::fs::read_to_string(&file).unwrap();
        let code = source
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        (path, code.collect::<Vec<_>>().join("\n"))
    };
    let sources =
        files_in(&root).into_iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs"));
    sources
        .map(module)
        .filter(|(path, _)| !path.iter().any(|part| part.contains("test")) && !["lib", "main"].contains(&&*path[0]))
        .collect()
}

/// The paths that a module's code names, made absolute.
fn imports(module: &[String], code: &str) -> BTreeSet<Vec<String>> {
    let pattern = Regex::new(r"\b(crate::|(?:super::)+)((?:\w+::)*)(\w+|\{[^}]*\})").unwrap();
    let mut paths = BTreeSet::new();
    for found in pattern.captures_iter(code) {
        let base =
            if &found[1] == "crate::" { &[] } else { &module[..module.len() - found[1].matches("super").count()] };
        for last in found[3].trim_matches(['{', '}']).split(',').map(str::trim).filter(|last| !last.is_empty()) {
            paths.insert(
                base.iter().cloned().chain(format!("{}{last}", &found[2]).split("::").map(String::from)).collect(),
            );
        }
    }
    paths
}

#[test]
fn a_floor_imports_only_those_below_it() {
    let floors = floors();
    let level = |path: &[String]| {
        floors.iter().position(|floor| *floor == path[0]).unwrap_or_else(|| panic!("{path:?} is on no floor"))
    };
    for (module, code) in modules() {
        for import in imports(&module, &code) {
            assert!(level(&import) <= level(&module), "{module:?} reaches up to {import:?}");
        }
    }
}

#[test]
fn each_library_stays_on_its_floor() {
    for (module, code) in modules() {
        for (library, floor) in
            [("fluent_", "text"), ("rusqlite", "progress"), ("ratatui", "ui"), ("crossterm", "ui"), ("clap::", "cli")]
        {
            assert!(module[0] == floor || !code.contains(library), "{module:?} uses {library}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let modules = modules();
    let file_of = |path: Vec<String>| {
        (1..=path.len()).rev().map(|length| path[..length].to_vec()).find(|prefix| modules.contains_key(prefix))
    };
    let mut waiting: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (module, code) in &modules {
        let mut needs: BTreeSet<_> = imports(module, code).into_iter().filter_map(file_of).collect();
        needs.extend(
            modules.keys().filter(|child| child.len() == module.len() + 1 && child.starts_with(module)).cloned(),
        );
        // A folder's files may use what its own mod.rs declares.
        needs.retain(|need| !module.starts_with(need));
        waiting.insert(module.clone(), needs);
    }
    // Peel off the files that need nothing left, or that nothing left needs: circles remain.
    while let Some(free) = waiting
        .iter()
        .find(|(module, needs)| needs.is_empty() || waiting.values().all(|needs| !needs.contains(*module)))
    {
        let free = free.0.clone();
        waiting.remove(&free);
        waiting.values_mut().for_each(|needs| needs.retain(|need| *need != free));
    }
    let circles: Vec<String> = waiting
        .iter()
        .map(|(module, needs)| {
            format!("{} needs {:?}", module.join("/"), needs.iter().map(|need| need.join("/")).collect::<Vec<_>>())
        })
        .collect();
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
