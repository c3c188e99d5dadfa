//! `glossary`: a term in every language, with its meaning.

use std::collections::BTreeMap;

use clap::{ArgAction, ArgMatches, Command};
use serde::Serialize;

use super::arguments::word;
use super::env::{CommandResult, Env, Exit};
use crate::app::glossary::article;
use crate::lesson::Catalog;
use crate::text::Translator;
use crate::text::glossary::{self, Match};
use crate::ui::plain;

#[derive(Serialize)]
struct TermJson<'a> {
    id: &'a str,
    names: BTreeMap<&'a str, &'a str>,
    meaning: String,
    lesson: &'a str,
}

pub(super) fn command(text: &Translator) -> Command {
    let term = word(
        "term",
        phrase!("value-term"),
        phrase!("cli-glossary-term"),
        text,
    );
    Command::new("glossary")
        .about(text.say(&phrase!("cli-glossary")))
        .arg(term.action(ArgAction::Append))
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let query = args
        .get_many::<String>("term")
        .into_iter()
        .flatten()
        .cloned()
        .collect::<Vec<_>>()
        .join(" ");
    let terms = glossary::terms(&env.locales);
    let catalog = Catalog::new(None);
    let mut found = glossary::search(&terms, &query);
    match found.first() {
        None => {
            env.warn(&phrase!("glossary-nothing", word = query));
            return Ok(Exit::No);
        }
        Some((Match::Name | Match::Synonym, _)) => {
            found.retain(|&(quality, _)| quality <= Match::Synonym)
        }
        Some((Match::OtherEnding, _)) => {
            found.retain(|&(quality, _)| quality == Match::OtherEnding)
        }
        Some(_) => {}
    }
    for (index, (_, term)) in found.into_iter().enumerate() {
        if env.options.json {
            let names = term
                .names
                .iter()
                .map(|name| (name.tag.as_str(), name.name.as_str()))
                .collect();
            env.print_json(&TermJson {
                id: term.key,
                names,
                meaning: env.text.say(&term.meaning()),
                lesson: term.lesson,
            });
            continue;
        }
        if index > 0 {
            env.print("");
        }
        env.say(&term.name());
        for line in plain::blocks(&article(term, &catalog), &env.text) {
            env.print(&format!("  {line}"));
        }
    }
    Ok(Exit::Yes)
}
