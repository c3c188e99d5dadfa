//! The glossary: a list that narrows as the learner types, and a page for each term.

use super::bookmark::Bookmark;
use super::context::Context;
use super::lesson;
use super::screen::{Flow, Screen};
use super::view::{Action, Block, Item, Tone, Typing, View};
use crate::files::clipped;
use crate::lesson::Catalog;
use crate::phrase::Phrase;
use crate::text::glossary::{self, Term};

/// No term is longer, so the rest of a search need not be kept.
const LONGEST_QUERY: usize = 200;

struct GlossaryScreen {
    terms: Vec<Term>,
    query: String,
}

pub(super) fn open(cx: &mut Context) -> Box<dyn Screen> {
    open_at("", cx)
}

pub(super) fn open_at(query: &str, cx: &Context) -> Box<dyn Screen> {
    Box::new(GlossaryScreen {
        terms: glossary::terms(&cx.locales),
        query: query.into(),
    })
}

/// All that the glossary says of a term, apart from its name.
pub(crate) fn article(term: &Term, catalog: &Catalog) -> Vec<Block> {
    let row = |name: &glossary::TermName| {
        let synonyms = if name.synonyms.is_empty() {
            String::new()
        } else {
            format!(" ({})", name.synonyms.join(", "))
        };
        vec![
            Phrase::verbatim(format!("{}:", name.language)),
            Phrase::verbatim(format!("{}{synonyms}", name.name)),
        ]
    };
    let mut blocks = vec![
        Block::new(Tone::Plain, term.meaning()),
        Block::Table(term.names.iter().map(row).collect()),
    ];
    if let Some(entry) = catalog.find(term.lesson) {
        let taught = phrase!("glossary-taught", title = entry.title());
        blocks.push(Block::new(Tone::Faint, taught));
    }
    blocks
}

impl Screen for GlossaryScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Glossary {
            query: clipped(&self.query, LONGEST_QUERY),
        })
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let Bookmark::Term { key } = bookmark else {
            return None;
        };
        let term = self.terms.iter().find(|term| term.key == key)?;
        Some(open_term(term, cx))
    }

    fn view(&self, _: &Context) -> View {
        let found = glossary::search(&self.terms, &self.query);
        let mut feedback = Vec::new();
        if found.is_empty() {
            let nothing = phrase!("glossary-nothing", word = &self.query);
            feedback.push(Block::new(Tone::Warning, nothing));
        }
        View {
            title: Some(phrase!("home-glossary")),
            feedback,
            items: found
                .into_iter()
                .map(|(_, term)| Item::with_detail(term.name(), term.meaning()))
                .collect(),
            prompt: Some(phrase!("prompt-search")),
            typing: Typing::Search,
            query: self.query.clone(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Line(query) => self.query = query,
            Action::Choose(index) => {
                let (_, term) = glossary::search(&self.terms, &self.query)[index];
                return Flow::Open(open_term(term, cx));
            }
            _ => {}
        }
        Flow::Stay
    }
}

fn open_term(term: &Term, cx: &Context) -> Box<dyn Screen> {
    Box::new(TermScreen {
        key: term.key,
        name: term.name(),
        body: article(term, &cx.catalog),
        lesson: term.lesson,
    })
}

struct TermScreen {
    key: &'static str,
    name: Phrase,
    body: Vec<Block>,
    lesson: &'static str,
}

impl Screen for TermScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Term {
            key: self.key.into(),
        })
    }

    fn view(&self, _: &Context) -> View {
        let items = vec![Item::new(phrase!("glossary-open-lesson"))];
        View {
            title: Some(self.name.clone()),
            body: self.body.clone(),
            items,
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(_) = action else {
            return Flow::Stay;
        };
        lesson::open_named(self.lesson, cx).map_or(Flow::Stay, Flow::Replace)
    }
}
