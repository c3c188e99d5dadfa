//! Finds the item or the command of a view that a typed line names.

use super::command::Command;
use super::view::{Action, Item, Typing, View};
use crate::notation::{fold, keyboards, normalize, normalize_list};
use crate::phrase::Phrase;
use crate::rules::Role;
use crate::text::Translator;

/// Fewer letters than this from the start of a label, such as "the", do not choose it.
const SHORTEST_START: usize = 4;

/// `has_keys` tells whether there are Esc and arrow keys to leave and to choose by.
pub(super) fn choice_named(
    view: &View,
    line: &str,
    text: &Translator,
    has_keys: bool,
) -> Option<Action> {
    if line.trim().is_empty() || (view.typing.is_verbatim() && has_keys) {
        return None;
    }
    if view.typing.is_verbatim() {
        return way_out_of_free_text(view, line, text);
    }
    // Exact names come before loose ones, so that nothing printed is hidden by something like it.
    if let Some(index) = item_numbered(view, line, text).or_else(|| item_labelled(view, line, text))
    {
        return Some(Action::Choose(index));
    }
    if let Some(command) = command_named(view, line, text) {
        return Some(Action::Command(command));
    }
    if let Some(index) = item_described(view, line, text) {
        return Some(Action::Choose(index));
    }
    command_described(view, line, text).map(Action::Command)
}

/// Any words may be a name or a search, except those for leaving and a found item's number.
fn way_out_of_free_text(view: &View, line: &str, text: &Translator) -> Option<Action> {
    match command_named(view, line, text) {
        Some(command @ (Command::Close | Command::Quit)) => Some(Action::Command(command)),
        _ if view.typing == Typing::Search => item_numbered(view, line, text).map(Action::Choose),
        _ => None,
    }
}

fn item_numbered(view: &View, line: &str, text: &Translator) -> Option<usize> {
    let folded: String = line.chars().filter_map(fold).collect();
    let keys = folded.trim().trim_end_matches(['.', ')']);
    let number: usize = keyboards::number(keys, text.tag())?.parse().ok()?;
    (1..=view.items.len()).contains(&number).then(|| number - 1)
}

/// The index of the item that fits, if exactly one does.
fn only_item(view: &View, fits: impl Fn(usize, &Item) -> bool) -> Option<usize> {
    let mut fitting = (0..view.items.len()).filter(|&index| fits(index, &view.items[index]));
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}

/// The whole label, with or without its number.
fn item_labelled(view: &View, line: &str, text: &Translator) -> Option<usize> {
    // Where a move is being written, its capitals and signs are the very thing that is judged.
    let is_spelling = |item: &Item| view.typing == Typing::Moves && item.label.id == "verbatim";
    let typed = normalize(line);
    let exact = only_item(view, |_, item| text.say(&item.label) == line.trim());
    exact.or_else(|| {
        only_item(view, |index, item| {
            let label = normalize(&text.say(&item.label));
            !is_spelling(item) && (typed == label || typed == format!("{} {label}", index + 1))
        })
    })
}

/// A synonym, an inflected form, a piece's letter, or the first words of the label.
fn item_described(view: &View, line: &str, text: &Translator) -> Option<usize> {
    if view.items.is_empty() {
        return None;
    }
    let vocabulary = text.vocabulary();
    if let Some(role) = piece_named(line, text) {
        let is_piece = |_, item: &Item| match item.picture {
            Some(piece) => piece.role == role,
            None => {
                view.typing == Typing::Words
                    && vocabulary.read_piece(line).is_some()
                    && vocabulary.read_piece(&text.say(&item.label)) == Some(role)
            }
        };
        if let Some(index) = only_item(view, is_piece) {
            return Some(index);
        }
    }
    if view.typing == Typing::Moves {
        return None;
    }
    let typed = vocabulary.stems(&normalize(line));
    let yes_or_no = vocabulary.read_yes_or_no(line);
    let by_other_name = only_item(view, |_, item| {
        let label = text.say(&item.label);
        let mut names = normalize_list(&label);
        // The first clause stands for the whole: "No, the king is in check".
        names.truncate(1);
        if let Some(words) = other_names(&item.label) {
            names.extend(normalize_list(&text.say(&words)));
        }
        names.iter().any(|name| {
            vocabulary.stems(name) == typed
                || (yes_or_no.is_some() && vocabulary.read_yes_or_no(name) == yes_or_no)
        })
    });
    if by_other_name.is_some() || line.trim().chars().count() < SHORTEST_START {
        return by_other_name;
    }
    only_item(view, |_, item| {
        let label = vocabulary.stems(&normalize(&text.say(&item.label)));
        format!("{label} ").starts_with(&format!("{typed} "))
    })
}

/// What else the options of the built-in questions may be called.
fn other_names(label: &Phrase) -> Option<Phrase> {
    Some(match &*label.id {
        "legal-yes" => phrase!("words-for-yes"),
        "legal-no" => phrase!("words-for-no"),
        "state-checkmate" => phrase!("words-for-checkmate"),
        "state-draw" => phrase!("words-for-draw"),
        "state-claim" => phrase!("words-for-claim"),
        "state-none" | "state-no-check" => phrase!("words-for-none"),
        _ => return None,
    })
}

/// By name, or by its letter: the one in force, else the language's own, else the English one.
fn piece_named(line: &str, text: &Translator) -> Option<Role> {
    let keys = keyboards::latin_move(line).unwrap_or_else(|| line.into());
    let capitals: Vec<char> = keys
        .trim()
        .trim_start_matches('=')
        .to_uppercase()
        .chars()
        .collect();
    match capitals[..] {
        // Esperanto's Ĉ may be typed as Cx or Ch.
        [letter] | [letter @ 'C', 'X' | 'H'] => text.piece_of_letter(letter),
        _ => text.vocabulary().read_piece(line),
    }
}

/// By its English id, one of the language's words for it, or its label.
fn command_named(view: &View, line: &str, text: &Translator) -> Option<Command> {
    let typed = normalize(line);
    // A word that is all punctuation, as `?` is, has no normal form.
    let is_typed = |word: &str| match typed.as_str() {
        "" => word.trim() == line.trim(),
        _ => normalize(word) == typed,
    };
    let is_word_for = |command: Command| {
        is_typed(command.id()) || text.say(&command.own_words()).split(',').any(is_typed)
    };
    let named = view
        .offered()
        .find(|&command| is_word_for(command))
        .or_else(|| {
            view.offered()
                .find(|command| is_typed(&text.say(&command.label())))
        });
    if named.is_none() && view.offers(Command::Close) && is_word_for(Command::Back) {
        return Some(Command::Close);
    }
    named
}

/// By a word with another ending, or by yes or no where the game has asked something.
fn command_described(view: &View, line: &str, text: &Translator) -> Option<Command> {
    let vocabulary = text.vocabulary();
    let answer = match vocabulary.read_yes_or_no(line) {
        Some(true) if view.offers(Command::Anyway) => Some(Command::Anyway),
        Some(true) => Some(Command::Accept),
        // The game itself takes "no" to the coach.
        Some(false) if !view.offers(Command::Anyway) => Some(Command::Decline),
        _ => None,
    };
    if let Some(command) = answer
        && view.offers(command)
    {
        return Some(command);
    }
    let typed = vocabulary.stems(&normalize(line));
    let mut fitting = view.offered().filter(|command| {
        let mut names = normalize_list(&text.say(&command.own_words()));
        names.push(normalize(&text.say(&command.label())));
        names.iter().any(|name| vocabulary.stems(name) == typed)
    });
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}
