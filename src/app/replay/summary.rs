//! A game in a few words, and users' text cut to fit.

use crate::app::view::Item;
use crate::files::clipped;
use crate::notation::fold;
use crate::notation::pgn::{GameResult, Replay, Tag};
use crate::phrase::Phrase;

/// `12`, `12.` or `#12`, in any digits.
pub(super) fn typed_number(line: &str) -> Option<usize> {
    line.chars()
        .filter_map(fold)
        .collect::<String>()
        .trim_matches([' ', '#', '.'])
        .parse()
        .ok()
}

/// The players; else the event, as in a study; else the game's number.
pub(super) fn title(number: usize, replay: &Replay) -> Phrase {
    let tag = |tag: Tag, most: usize| replay.tags.get(tag).map(|value| clipped(value, most));
    match (tag(Tag::White, 32), tag(Tag::Black, 32)) {
        (None, None) => tag(Tag::Event, 64)
            .map_or_else(|| phrase!("replay-game", number = number), Phrase::verbatim),
        (white, black) => Phrase::verbatim(
            [white, black]
                .map(|name| name.unwrap_or("?".into()))
                .join(" – "),
        ),
    }
}

/// Where and when it was played.
pub(super) fn occasion(replay: &Replay) -> Option<Phrase> {
    let has_players = replay
        .tags
        .get(Tag::White)
        .or(replay.tags.get(Tag::Black))
        .is_some();
    // With no players, the event is already the title.
    let event = if has_players {
        replay.tags.get(Tag::Event)
    } else {
        None
    };
    let date = replay
        .tags
        .get(Tag::Date)
        .map(|date| date.trim_end_matches(['?', '.']));
    let known = [event, replay.tags.get(Tag::Site), date]
        .into_iter()
        .flatten();
    let parts: Vec<String> = known.map(|part| clipped(part, 64)).collect();
    (!parts.is_empty()).then(|| Phrase::verbatim(parts.join(", ")))
}

pub(super) fn item(number: usize, replay: &Replay) -> Item {
    let result = replay
        .result
        .filter(|&result| result != GameResult::Unfinished)
        .map(GameResult::id);
    let detail = match &replay.main.fault {
        Some(fault) => phrase!("replay-listed-fault", number = number, line = fault.line),
        None => Phrase::verbatim(format!("#{number} {}", result.unwrap_or_default()).trim_end()),
    };
    Item {
        detail: Some(detail),
        ..Item::new(title(number, replay))
    }
}
