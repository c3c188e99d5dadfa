//! One Fluent bundle, which takes in each message when it is first needed.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::book::MessageSource;
use super::functions::{self, FAILED, Forms};
use super::printable::unwrapped;
use super::syntax::{self, Part};
use crate::notation::Alphabet;

/// A user's message that grows past this is taken to be faulty.
const MOST_BYTES: usize = 64 * 1024;

pub(super) struct LazyBundle {
    /// The first that has a message gives it.
    books: Vec<Rc<MessageSource>>,
    bundle: RefCell<FluentBundle<FluentResource>>,
    sought: RefCell<HashSet<String>>,
}

impl LazyBundle {
    /// Without functions, which is enough for a language's name and letters.
    pub(super) fn bare(tag: &str, books: Vec<Rc<MessageSource>>) -> LazyBundle {
        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        LazyBundle {
            books,
            bundle: RefCell::new(bundle),
            sought: RefCell::default(),
        }
    }

    /// `forms` are those to use where the books have none.
    pub(super) fn new(
        tag: &str,
        books: Vec<Rc<MessageSource>>,
        mut forms: Forms,
        letters: Alphabet,
    ) -> LazyBundle {
        let voice = LazyBundle::bare(tag, books);
        forms.extend(voice.forms());
        functions::register(&mut voice.bundle.borrow_mut(), forms, letters);
        voice
    }

    pub(super) fn forms(&self) -> Forms {
        let mut names = Vec::new();
        for id in functions::all_form_messages() {
            self.take_in(&id);
            let bundle = self.bundle.borrow();
            let attributes = bundle
                .get_message(&id)
                .into_iter()
                .flat_map(|message| message.attributes());
            names.extend(attributes.map(|attribute| format!("{id}.{}", attribute.id())));
            names.push(id);
        }
        names
            .into_iter()
            .filter_map(|name| self.format(&name, None).map(|word| (name, word)))
            .collect()
    }

    fn take_in(&self, id: &str) {
        let mut sought = self.sought.borrow_mut();
        let mut wanted = Vec::from_iter((!sought.contains(id)).then(|| id.to_owned()));
        while let Some(id) = wanted.pop() {
            let entry = self.books.iter().find_map(|book| book.entry(&id));
            let Some(Ok(resource)) = entry.filter(|_| sought.insert(id)).map(syntax::parse) else {
                continue;
            };
            for (_, pattern) in syntax::patterns(&resource) {
                syntax::walk(pattern, &mut |part| {
                    if let Part::Inline(inline) = part {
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
            let is_sound =
                errors.is_empty() && !words.contains(FAILED) && words.len() <= MOST_BYTES;
            is_sound.then(|| unwrapped(&functions::without_ids(&words)))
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
        let (id, attribute) = name
            .split_once('.')
            .map_or((name, None), |(id, attribute)| (id, Some(attribute)));
        self.take_in(id);
        let bundle = self.bundle.borrow();
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        work(&bundle, pattern)
    }
}
