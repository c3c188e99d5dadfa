//! The glossary: a list that narrows as the learner types, and a page for each term.

use super::context::Context;
use super::lesson;
use super::screen::{Flow, Screen};
use super::view::{Action, Block, Item, Tone, Typing, View};
use crate::lesson::Catalog;
use crate::phrase::Phrase;
use crate::text::glossary::{self, Term};

struct GlossaryScreen {
    terms: Vec<Term>,
    query: String,
}

pub(super) fn open(cx: &mut Context) -> Box<dyn Screen> {
    Box::new(GlossaryScreen {
        terms: glossary::terms(&cx.locales),
        query: String::new(),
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
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Line(query) => self.query = query,
            Action::Choose(index) => {
                let (_, term) = glossary::search(&self.terms, &self.query)[index];
                return Flow::Open(Box::new(TermScreen {
                    name: term.name(),
                    body: article(term, &cx.catalog),
                    lesson: term.lesson,
                }));
            }
            _ => {}
        }
        Flow::Stay
    }
}

struct TermScreen {
    name: Phrase,
    body: Vec<Block>,
    lesson: &'static str,
}

impl Screen for TermScreen {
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
