//! One Fluent bundle, which parses each message when it is first needed.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::functions::{self, FAILED, Forms};
use super::message_source::MessageSource;
use super::printable::join_wrapped_lines;
use super::syntax::{self, PatternPart};
use crate::notation::Alphabet;

/// A user's message that grows past this is taken to be faulty.
const MAX_OUTPUT_BYTES: usize = 64 * 1024;

pub(super) struct LazyBundle {
    /// A message comes from the first source that has it.
    sources: Vec<Rc<MessageSource>>,
    bundle: RefCell<FluentBundle<FluentResource>>,
    loaded: RefCell<HashSet<String>>,
}

impl LazyBundle {
    /// This is enough for a language's name and letters.
    pub(super) fn without_functions(tag: &str, sources: Vec<Rc<MessageSource>>) -> LazyBundle {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        LazyBundle {
            sources,
            bundle: RefCell::new(bundle),
            loaded: RefCell::default(),
        }
    }

    /// `forms` are those to use where the sources have none.
    pub(super) fn new(
        tag: &str,
        sources: Vec<Rc<MessageSource>>,
        mut forms: Forms,
        letters: Alphabet,
    ) -> LazyBundle {
        let bundle = LazyBundle::without_functions(tag, sources);
        forms.extend(bundle.forms());
        functions::register(&mut bundle.bundle.borrow_mut(), forms, letters);
        bundle
    }

    pub(super) fn forms(&self) -> Forms {
        let mut names = Vec::new();
        for id in functions::all_form_messages() {
            for attribute in self.attributes(&id) {
                names.push(format!("{id}.{attribute}"));
            }
            names.push(id);
        }
        names
            .into_iter()
            .filter_map(|name| self.format(&name, None).map(|word| (name, word)))
            .collect()
    }

    /// The names of a message's attributes.
    pub(super) fn attributes(&self, id: &str) -> Vec<String> {
        self.load(id);
        let bundle = self.bundle.borrow();
        let Some(message) = bundle.get_message(id) else {
            return Vec::new();
        };
        message.attributes().map(|it| it.id().into()).collect()
    }

    /// Parses the message and all that it refers to, unless that has been done.
    fn load(&self, id: &str) {
        let mut loaded = self.loaded.borrow_mut();
        if loaded.contains(id) {
            return;
        }
        let mut wanted = vec![id.to_owned()];
        while let Some(id) = wanted.pop() {
            let Some(entry) = self.sources.iter().find_map(|source| source.entry(&id)) else {
                continue;
            };
            if !loaded.insert(id) {
                continue;
            }
            let Ok(resource) = syntax::parse(entry) else {
                continue;
            };
            for (_, pattern) in syntax::patterns(&resource) {
                syntax::walk(pattern, &mut |part| {
                    if let PatternPart::Inline(inline) = part {
                        wanted.extend(syntax::reference(inline).map(|(id, _)| id));
                    }
                });
            }
            self.bundle.borrow_mut().add_resource_overriding(resource);
        }
    }

    /// `name` is `message` or `message.attribute`.
    pub(super) fn has(&self, name: &str) -> bool {
        self.with_pattern(name, |_, _| Some(())).is_some()
    }

    /// Nothing if the message is missing or anything in it fails.
    pub(super) fn format(&self, name: &str, args: Option<&FluentArgs>) -> Option<String> {
        self.with_pattern(name, |bundle, pattern| {
            let mut errors = Vec::new();
            let words = bundle.format_pattern(pattern, args, &mut errors);
            if !errors.is_empty() || words.contains(FAILED) || words.len() > MAX_OUTPUT_BYTES {
                return None;
            }
            Some(join_wrapped_lines(&functions::without_ids(&words)))
        })
    }

    fn with_pattern<T>(
        &self,
        name: &str,
        work: impl for<'a> FnOnce(
            &'a FluentBundle<FluentResource>,
            &'a fluent_syntax::ast::Pattern<&'a str>,
        ) -> Option<T>,
    ) -> Option<T> {
        let (id, attribute) = match name.split_once('.') {
            Some((id, attribute)) => (id, Some(attribute)),
            None => (name, None),
        };
        self.load(id);
        let bundle = self.bundle.borrow();
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        work(&bundle, pattern)
    }
}
