//! Spell-checks Finnish and Esperanto as rendered, with every piece and every choice of each
//! selector.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::process::Command;

use regex::Regex;

use super::Translator;
use super::functions::every_piece;
use super::message_source::MessageSource;
use super::outline::{self, MessageOutline};
use crate::phrase::{Phrase, Value};
use crate::rules::Piece;

fn renderings(text: &Translator, name: &str, outline: &MessageOutline) -> Vec<String> {
    let keys = outline.keys.iter().map(Value::from);
    let others: Vec<Value> = keys.chain([1, 2].map(Value::Number)).collect();
    let rounds = if outline.variables.is_empty() {
        1
    } else {
        others.len().max(every_piece().count())
    };
    let render = |(piece, other): (Piece, &Value)| {
        let argument = |variable: &String| {
            (
                &*variable.clone().leak(),
                if outline.needs_piece_or_side(variable) {
                    piece.into()
                } else {
                    other.clone()
                },
            )
        };
        let said = text.say(&Phrase {
            id: name.to_owned().into(),
            args: outline.variables.iter().map(argument).collect(),
        });
        // A selector's key, printed where a number would stand, is no word of the language.
        if let Value::Text(key) = other {
            said.split(' ')
                .filter(|word| {
                    word.trim_matches(|c: char| !c.is_alphanumeric())
                        .to_lowercase()
                        != *key
                })
                .collect::<Vec<_>>()
                .join(" ")
        } else {
            said
        }
    };
    every_piece()
        .cycle()
        .zip(others.iter().cycle())
        .take(rounds)
        .map(render)
        .collect()
}

/// Each word, with a message that has it. Notation, flags, paths and keys in backticks are left
/// out.
fn words(tag: &str) -> BTreeMap<String, String> {
    let not_prose = Regex::new(r"`[^`]*`|\S*(?:--|[\d_/=\[$]|\.\w)\S*").unwrap();
    let word = Regex::new(r"\p{L}[\p{L}'-]+\p{L}").unwrap();
    let text = Translator::builtin(tag);
    let mut words = BTreeMap::new();
    for (name, outline) in outline::of_source(&MessageSource::builtin(tag).unwrap(), "") {
        // Synonyms and typed words hold other spellings on purpose.
        if name.starts_with('-')
            || name.starts_with("words-for-")
            || name.ends_with(".also")
            || name.ends_with(".words")
        {
            continue;
        }
        for said in renderings(&text, &name, &outline) {
            words.extend(
                word.find_iter(&not_prose.replace_all(&said, " "))
                    .map(|found| (found.as_str().to_owned(), name.clone())),
            );
        }
    }
    words
}

/// Both checkers exit with 0 whatever they find, so a planted mistake shows that they ran.
fn assert_spelt(tag: &str, mut checker: Command, marker: &str, planted: &str, allowed: &str) {
    let words = words(tag);
    assert!(words.len() > 1000);
    let mut list = tempfile::NamedTempFile::new().unwrap();
    for word in words.keys() {
        writeln!(list, "{word}").unwrap();
    }
    writeln!(list, "{planted}").unwrap();
    let output = checker
        .env("LC_ALL", "C.UTF-8")
        .stdin(list.reopen().unwrap())
        .output()
        .unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    let mut unknown: BTreeSet<&str> = output
        .lines()
        .filter_map(|line| line.strip_prefix(marker))
        .collect();
    assert!(unknown.remove(planted), "the checker found nothing");

    let allowed: BTreeSet<&str> = allowed
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();
    let is_allowed = |word: &str| allowed.contains(word.to_lowercase().as_str());
    let misspelt: Vec<_> = unknown
        .iter()
        .filter(|word| !is_allowed(word))
        .map(|word| format!("{word} in {:?}", words.get(*word)))
        .collect();
    assert!(
        misspelt.is_empty(),
        "mend these, or add them to tests/fixtures/spelling/{tag}.txt:\n{}",
        misspelt.join("\n")
    );
}

#[test]
#[ignore = "needs voikkospell and voikko-fi"]
fn finnish_is_spelt_rightly() {
    assert_spelt(
        "fi",
        Command::new("voikkospell"),
        "W: ",
        "kuningasella",
        include_str!("../../tests/fixtures/spelling/fi.txt"),
    );
}

#[test]
#[ignore = "needs hunspell and myspell-eo"]
fn esperanto_is_spelt_rightly() {
    let mut hunspell = Command::new("hunspell");
    hunspell.args(["-d", "eo", "-i", "utf-8", "-l"]);
    assert_spelt(
        "eo",
        hunspell,
        "",
        "ĉevalonn",
        include_str!("../../tests/fixtures/spelling/eo.txt"),
    );
}
