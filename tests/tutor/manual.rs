//! The README and the manual: their commands run and print what they show, and their links lead somewhere.

use std::path::PathBuf;

use regex::Regex;

use crate::support::{Tutor, project_file};

fn pages() -> Vec<PathBuf> {
    let docs = std::fs::read_dir(project_file("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([project_file("README.md")])
        .collect()
}

#[test]
fn the_commands_print_what_the_pages_show() {
    let word = Regex::new(r#""([^"]*)"|(\S+)"#).unwrap();
    let mut commands = 0;
    for name in ["README.md", "docs/commands.md", "docs/teachers.md"] {
        let (page, tutor) = (
            std::fs::read_to_string(project_file(name)).unwrap(),
            Tutor::new(),
        );
        tutor.write("study.pgn", include_str!("../fixtures/study.pgn"));
        let sessions = page
            .split("```console")
            .skip(1)
            .map(|block| block.split("```").next().unwrap());
        for exchange in sessions.flat_map(|session| session.split("\n$ chess-tutor ").skip(1)) {
            let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let words = word
                .captures_iter(line)
                .map(|found| found.get(1).or(found.get(2)).unwrap().as_str());
            let args: Vec<&str> = words.take_while(|&word| word != ">").collect();
            let output = tutor.type_in(
                &args,
                if args.contains(&"delete") {
                    args[2]
                } else {
                    ""
                },
            );
            assert!(
                output.code < 2 && !output.out.is_empty(),
                "{line}: {output:?}"
            );
            assert!(
                shown.trim().is_empty() || output.out.trim() == shown.trim(),
                "{line}: {output:?}"
            );
            commands += 1;
        }
    }
    assert!(commands >= 15);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let link = Regex::new(r"\]\(([^):#]*)(?:#([^)]+))?\)").unwrap();
    for page in pages() {
        for found in link.captures_iter(&std::fs::read_to_string(&page).unwrap()) {
            let target = if found[1].is_empty() {
                page.clone()
            } else {
                page.with_file_name(&found[1])
            };
            assert!(target.exists(), "{page:?}: {}", &found[0]);
            let Some(anchor) = found.get(2) else { continue };
            let slug = |heading: &str| {
                heading
                    .trim_matches(['#', ' '])
                    .to_lowercase()
                    .replace(['`', ':', ',', '?'], "")
                    .replace(' ', "-")
            };
            let text = std::fs::read_to_string(target).unwrap();
            assert!(
                text.lines()
                    .any(|line| line.starts_with('#') && slug(line) == anchor.as_str()),
                "{page:?}: {}",
                &found[0]
            );
        }
    }
}

#[test]
fn the_readme_states_the_rust_version_of_the_manifest() {
    let readme = std::fs::read_to_string(project_file("README.md")).unwrap();
    assert!(readme.contains(&format!("{} or later", env!("CARGO_PKG_RUST_VERSION"))));
}
