//! What a name in a list of homework stands for.

use super::cards::Card;
use crate::files;
use crate::lesson::{Catalog, CatalogEntry};
use crate::phrase::Phrase;

const MIXED: &str = "mixed";
const EXAM: &str = "exam";
/// Chooses the skill where a lesson has the same name.
const SKILL_PREFIX: &str = "practice/";

pub(crate) enum NamedWork<'a> {
    Lesson(&'a CatalogEntry),
    Drills(Card),
    MixedTactics,
    Exam,
}

impl<'a> NamedWork<'a> {
    pub(crate) fn find(name: &str, catalog: &'a Catalog) -> Result<NamedWork<'a>, Phrase> {
        let word = name.trim().to_lowercase().replace([' ', '_'], "-");
        if let Some(entry) = catalog.find(name).or_else(|| catalog.find(&word)) {
            return Ok(NamedWork::Lesson(entry));
        }
        let word = word.strip_prefix(SKILL_PREFIX).unwrap_or(&word);
        if word == MIXED {
            return Ok(NamedWork::MixedTactics);
        }
        if word == EXAM {
            return Ok(NamedWork::Exam);
        }
        if let Some(card) = Card::from_id(word) {
            return Ok(NamedWork::Drills(card));
        }
        let mut known: Vec<&str> = Card::all().map(Card::id).chain([MIXED, EXAM]).collect();
        known.extend(
            catalog
                .course()
                .iter()
                .chain(catalog.own())
                .map(|entry| entry.id.as_str()),
        );
        Err(match files::closest(word, known) {
            Some(near) => phrase!("homework-unknown-near", word = name, near = near),
            None => phrase!("homework-unknown", word = name),
        })
    }
}
