//! Each floor of the source imports only those below it, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use crate::support::project_file;

/// Each module's path, such as `app::play`, and its code without tests and comments.
type Modules = BTreeMap<String, String>;

/// The floors in the order of the architecture page, which is thus the one place that states it.
fn floors() -> Vec<String> {
    let page = std::fs::read_to_string(project_file("docs/architecture.md")).unwrap();
    Regex::new(r"(?m)^\| `(\w+)` \|")
        .unwrap()
        .captures_iter(&page)
        .map(|row| row[1].to_owned())
        .collect()
}

fn floor_of(path: &str) -> &str {
    path.split("::").next().unwrap()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn modules() -> Modules {
    let root = project_file("src");
    let mut modules = Modules::new();
    for file in files_in(&root)
        .iter()
        .filter(|file| file.extension().is_some_and(|extension| extension == "rs"))
    {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<&str> = path
            .iter()
            .map(|part| part.to_str().unwrap())
            .filter(|&part| part != "mod")
            .collect();
        let is_test = parts
            .iter()
            .any(|part| part.ends_with("tests") || *part == "testing");
        if !is_test && !["lib", "main"].contains(&parts[0]) {
            let source = std::fs::read_to_string(file).unwrap();
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines: Vec<&str> = code
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect();
            modules.insert(parts.join("::"), lines.join("\n"));
        }
    }
    modules
}

static REEXPORT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"pub(?:\([^)]*\))? use [^;]*;").unwrap());

/// The paths into this crate that some of a module's code names, made absolute.
fn paths(module: &str, code: &str, modules: &Modules) -> BTreeSet<String> {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b((?:\w+::)+)(\w+|\{[^}]*\})").unwrap());
    let absolute = |path: String| {
        let mut parts: Vec<&str> = module.split("::").collect();
        let first = floor_of(&path);
        if !["crate", "super", "self"].contains(&first)
            && !modules.contains_key(&format!("{module}::{first}"))
        {
            return None;
        }
        for part in path.split("::") {
            match part {
                "crate" => parts.clear(),
                "super" => _ = parts.pop(),
                "self" => {}
                name => parts.push(name.split(" as ").next().unwrap()),
            }
        }
        Some(parts.join("::"))
    };
    let mut paths = BTreeSet::new();
    for found in PATH.captures_iter(code) {
        let ends = found[2]
            .trim_matches(['{', '}'])
            .split(',')
            .map(str::trim)
            .filter(|end| !end.is_empty());
        paths.extend(ends.filter_map(|end| absolute(format!("{}{end}", &found[1]))));
    }
    paths
}

/// The module that defines what a path names, through any re-exports.
fn home(path: &str, modules: &Modules) -> String {
    let parts: Vec<&str> = path.split("::").collect();
    let length = (1..=parts.len())
        .rev()
        .find(|&length| modules.contains_key(&parts[..length].join("::")));
    let length = length.unwrap_or_else(|| panic!("{path} is in no file"));
    let module = parts[..length].join("::");
    let Some(item) = parts.get(length) else {
        return module;
    };
    let lines = REEXPORT
        .find_iter(&modules[&module])
        .map(|line| line.as_str())
        .filter(|line| line.contains(item));
    let mut offered = lines.flat_map(|line| paths(&module, line, modules));
    offered
        .find(|source| source.ends_with(&format!("::{item}")))
        .map_or(module.clone(), |source| home(&source, modules))
}

/// Each module on a circle, with what it needs there. To declare or re-export something is not to use it.
fn circles(modules: &Modules) -> BTreeMap<String, BTreeSet<String>> {
    let needs = |(module, code): (&String, &String)| {
        let used = paths(module, &REEXPORT.replace_all(code, ""), modules);
        (
            module.clone(),
            used.iter()
                .map(|path| home(path, modules))
                .filter(|home| home != module)
                .collect(),
        )
    };
    let mut waiting: BTreeMap<String, BTreeSet<String>> = modules.iter().map(needs).collect();
    // Peel off the files that need nothing left, or that nothing left needs: circles remain.
    while let Some((free, _)) = waiting.iter().find(|(module, needs)| {
        needs.is_empty() || waiting.values().all(|needs| !needs.contains(*module))
    }) {
        let free = free.clone();
        waiting.remove(&free);
        waiting
            .values_mut()
            .for_each(|needs| _ = needs.remove(&free));
    }
    waiting
}

#[test]
fn a_floor_imports_only_those_below_it() {
    let (floors, modules) = (floors(), modules());
    let level = |path: &str| {
        floors
            .iter()
            .position(|floor| floor == floor_of(path))
            .unwrap_or_else(|| panic!("{path} is on no floor"))
    };
    for (module, code) in &modules {
        for path in paths(module, code, &modules) {
            assert!(
                level(&path) <= level(module),
                "{module} reaches up to {path}"
            );
        }
    }
}

#[test]
fn each_library_stays_on_its_floor() {
    let libraries = [
        ("fluent_", "text"),
        ("rusqlite", "progress"),
        ("ratatui", "ui"),
        ("crossterm", "ui"),
        ("axum", "web"),
        ("tokio", "web"),
        ("clap::", "cli"),
    ];
    for (module, code) in modules() {
        for (library, floor) in libraries {
            assert!(
                floor_of(&module) == floor || !code.contains(library),
                "{module} uses {library}"
            );
        }
    }
}

/// What some of a module's code uses to reach a file, the network or another program.
fn host_access(module: &str, code: &str, modules: &Modules) -> Vec<String> {
    static DIRECT: LazyLock<Regex> = LazyLock::new(|| {
        let patterns = [
            r"\b(fs|env|net|process|os|tempfile)::",
            r"\bstd::(\{[^;]*)?\b(fs|env|net|process|os)\b",
            r"\b(File|OpenOptions|stdin|stdout|absolute|Store::open|Catalog::new)\b",
            r"\.(exists|try_exists|is_file|is_dir|is_symlink|canonicalize)\(",
            r"\.(metadata|symlink_metadata|read_dir|read_link)\(",
            // Our own functions that open the path given to them.
            r"\b(of_file|from_path|entries_in|files_in|with_folder|targets_at)\b",
            r"\b(write_lesson|write_translation)\b",
        ];
        Regex::new(&patterns.join("|")).unwrap()
    });
    let mut found: Vec<String> = DIRECT
        .find_iter(code)
        .map(|word| word.as_str().into())
        .collect();
    // `files::name` is written after `use crate::files`.
    let code = code
        .replace("crate::files::", "files::")
        .replace("files::", "crate::files::");
    for path in paths(module, &code, modules) {
        let only_words_an_error = path.ends_with("::about") || path.ends_with("::trouble");
        if home(&path, modules) == "files::disk" && !only_words_an_error {
            found.push(path);
        }
    }
    found
}

#[test]
fn screens_reach_files_only_through_the_front_end() {
    let modules = modules();
    for (module, code) in &modules {
        if floor_of(module) == "app" {
            let found = host_access(module, code, &modules);
            assert!(found.is_empty(), "{module} uses {found:?}");
        }
    }
}

#[test]
fn each_way_of_reaching_a_file_is_noticed() {
    let modules = modules();
    for code in [
        "use std::fs;",
        "use std::{io, fs as disk};",
        "path.is_file()",
        "files::read_text(path, 9)",
        "use crate::files::{about, create_new};",
        "Reading::of_file(path)",
    ] {
        assert!(!host_access("app", code, &modules).is_empty(), "{code}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&modules());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_a_folders_own_file_and_its_reexports() {
    let on_circles = |folder: &str, a: &str, b: &str| {
        let modules = [("f", folder), ("f::a", a), ("f::b", b)]
            .map(|(path, code)| (path.into(), code.into()));
        circles(&modules.into()).into_keys().collect::<Vec<_>>()
    };
    assert_eq!(
        on_circles(
            "struct Shared; fn open() { a::open() }",
            "use super::Shared;",
            ""
        ),
        ["f", "f::a"]
    );
    let reexports = "pub(crate) use a::A; pub use b::{B, C};";
    assert_eq!(
        on_circles(reexports, "use super::C;", "use crate::f::{self, A};"),
        ["f::a", "f::b"]
    );
    assert!(on_circles(reexports, "use super::B;", "").is_empty());
}
