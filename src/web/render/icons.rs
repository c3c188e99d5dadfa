//! Small pictures for buttons, menus and lessons, so that a child who reads slowly can find the way.

use maud::{Markup, html};

use crate::app::Command;
use crate::phrase::Phrase;

/// An SVG of no size that defines the symbols.
pub(super) const ICONS: &str = include_str!("../assets/icons.svg");

/// A symbol of `icons.svg`, or a piece such as `white-king`. Words always stand beside it.
pub(in crate::web) fn icon(symbol: &str) -> Markup {
    html! { svg.icon aria-hidden="true" { use href={ "#" (symbol) } {} } }
}

pub(super) fn of_command(command: Command) -> &'static str {
    use Command::*;
    match command {
        Continue | Next | Later | Skip | Anyway => "right",
        Previous | Earlier | Back | Return | Close | Leave | Quit => "left",
        First => "first",
        Last => "last",
        Menu | Games | Spellings | Task | Rights => "list",
        Help => "help",
        Language => "globe",
        Settings => "sliders",
        Home => "home",
        Flip | Turn => "flip",
        Attacks => "target",
        Again | PlayOn | Try => "play",
        Board | Pieces | Explore | NewGame => "board",
        Hint => "bulb",
        Undo | AgreeToUndo | Retry | Reset => "undo",
        Claim | Offer => "equal",
        Accept => "tick",
        Decline | Clear => "cross",
        Resign => "flag",
        Sheet => "sheet",
        Save | SaveStep => "download",
        Quiet | Coach => "speech",
        Review | ReviewRecord => "search",
        Reveal => "eye",
        Edit => "pencil",
        Variation => "fork",
    }
}

/// By the start of a message's id. The first that fits is taken.
const OF_MESSAGE: &[(&str, &[&str])] = &[
    (
        "play",
        &["home-start", "home-continue", "recap-next", "menu-resume"],
    ),
    ("map", &["home-course"]),
    (
        "target",
        &[
            "home-practice",
            "practice-mixed",
            "lesson-threats",
            "lesson-trapped",
        ],
    ),
    (
        "white-knight",
        &["home-play", "lesson-knight", "lesson-under"],
    ),
    (
        "board",
        &[
            "home-free-board",
            "lesson-board",
            "lesson-setup",
            "lesson-opening",
        ],
    ),
    ("book", &["home-glossary", "lesson-read", "glossary-open"]),
    (
        "people",
        &["home-profiles", "lesson-first-game", "profile-new"],
    ),
    (
        "search",
        &[
            "games-title",
            "practice-mistakes",
            "lesson-coordinates",
            "lesson-which",
        ],
    ),
    ("sliders", &["settings-title"]),
    ("globe", &["setting-language"]),
    ("chart", &["placement-", "mastery-title"]),
    ("tick", &["homework-done", "recap-finish"]),
    (
        "pencil",
        &["homework-title", "lesson-write", "lesson-special-notation"],
    ),
    (
        "undo",
        &[
            "recap-again",
            "recap-open",
            "practice-review",
            "lesson-repetition",
        ],
    ),
    ("cup", &["practice-exam", "lesson-winning"]),
    (
        "white-rook",
        &["lesson-rook", "lesson-two-rooks", "lesson-castling"],
    ),
    ("white-bishop", &["lesson-bishop"]),
    ("white-queen", &["lesson-queen", "lesson-promotion"]),
    ("white-king", &["lesson-king"]),
    ("white-pawn", &["lesson-pawn", "lesson-en-passant"]),
    ("swords", &["lesson-capture", "lesson-remove"]),
    ("shield", &["lesson-defend", "lesson-escape"]),
    ("scales", &["lesson-piece-values", "lesson-exchanges"]),
    (
        "black-king",
        &["lesson-checkmate", "lesson-back-rank", "lesson-mate"],
    ),
    ("bolt", &["lesson-check", "lesson-double"]),
    ("eye", &["lesson-discovered"]),
    (
        "equal",
        &[
            "lesson-stalemate",
            "lesson-draw",
            "lesson-fifty",
            "lesson-dead",
        ],
    ),
    ("fork", &["lesson-fork"]),
    ("pin", &["lesson-pin"]),
    ("arrow", &["lesson-skewer"]),
    ("sheet", &["lesson-scoresheet"]),
    ("hand", &["lesson-touch"]),
    ("clock", &["lesson-clock"]),
    ("cross", &["lesson-illegal"]),
];

pub(super) fn of_label(label: &Phrase) -> Option<&'static str> {
    let fits = |starts: &[&str]| starts.iter().any(|start| label.id.starts_with(start));
    let (symbol, _) = OF_MESSAGE.iter().find(|(_, starts)| fits(starts))?;
    Some(symbol)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::html::PIECES;
    use crate::lesson::Catalog;
    use crate::text::Locales;

    #[test]
    fn every_lesson_has_a_picture() {
        for entry in Catalog::new(None).course() {
            assert!(of_label(&entry.title()).is_some(), "{}", entry.id);
        }
    }

    #[test]
    fn the_table_names_only_symbols_and_messages_that_exist() {
        for (symbol, starts) in OF_MESSAGE {
            let definition = format!("<symbol id=\"{symbol}\"");
            assert!(
                ICONS.contains(&definition) || PIECES.contains(&definition),
                "{symbol}"
            );
            for start in *starts {
                assert!(
                    !Locales::builtin().english_names(start).is_empty(),
                    "{start}"
                );
            }
        }
    }
}
