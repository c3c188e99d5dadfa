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
        Board | Pieces | Explore | NewGame => "chessboard",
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

/// A symbol, and the starts of the ids of the messages that get it. The first that fits is taken.
#[rustfmt::skip]
const OF_MESSAGE: &[(&str, &str)] = &[
    ("play", "home-start home-continue recap-next menu-resume lobby-start lobby-resume placement-continue"),
    ("map", "home-course"),
    ("target", "home-practice practice-mixed exam-practise lesson-threats lesson-trapped skill-threats"),
    ("white-knight", "home-play lesson-knight lesson-under skill-piece"),
    ("chessboard", "home-free-board lobby-kind setting-theme lesson-board lesson-setup lesson-opening"),
    ("book", "home-glossary glossary-open practice-reread practice-lesson lobby-club lesson-read"),
    ("people", "home-profiles profile-new lobby-opponent lesson-first-game"),
    ("search", "games-title games-review practice-mistakes lesson-coordinates lesson-which skill-coordinates"),
    ("sliders", "settings-title"),
    ("globe", "setting-language"),
    ("speech", "lobby-coach"),
    ("chart", "placement- mastery-title"),
    ("tick", "homework-done recap-finish"),
    ("pencil", "homework-title setting-letters lesson-write lesson-special-notation skill-notation"),
    ("undo", "recap-again recap-open practice-review practice-again exam-again lesson-repetition"),
    ("cup", "practice-exam lesson-winning"),
    ("white-rook", "lesson-rook lesson-two-rooks lesson-castling skill-castling"),
    ("white-bishop", "lesson-bishop"),
    ("white-queen", "lesson-queen lesson-promotion skill-promotion"),
    ("white-king", "lobby-side lesson-king"),
    ("white-pawn", "lesson-pawn lesson-en-passant skill-en-passant"),
    ("swords", "lesson-capture lesson-remove skill-captures"),
    ("shield", "lesson-defend lesson-escape skill-escape"),
    ("scales", "lesson-piece-values lesson-exchanges"),
    ("black-king", "lesson-checkmate lesson-back-rank lesson-mate skill-mate"),
    ("bolt", "lesson-check lesson-double"),
    ("eye", "games-replay lesson-discovered skill-discovered"),
    ("equal", "lesson-stalemate lesson-draw lesson-fifty lesson-dead skill-draws"),
    ("fork", "lesson-fork skill-fork"),
    ("pin", "lesson-pin skill-pin"),
    ("arrow", "setting-motion lesson-skewer skill-skewer"),
    ("sheet", "lesson-scoresheet"),
    ("hand", "lesson-touch skill-touch"),
    ("clock", "lobby-clock lesson-clock"),
    ("cross", "lobby-penalties lesson-illegal"),
    ("download", "pgn-save-title"),
];

pub(super) fn of_label(label: &Phrase) -> Option<&'static str> {
    let fits = |starts: &str| starts.split(' ').any(|start| label.id.starts_with(start));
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
            for start in starts.split(' ') {
                assert!(
                    !Locales::builtin().english_names(start).is_empty(),
                    "{start}"
                );
            }
        }
    }
}
