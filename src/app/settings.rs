//! The settings of a profile, and the choice of language.

use super::bookmark::Bookmark;
use super::command::Command;
use super::context::Context;
use super::dialogs;
use super::look::Setting;
use super::screen::{Flow, Screen};
use super::view::{Action, Block, BoardView, Item, Tone, View};
use crate::lesson::letters_value;
use crate::notation::Alphabet;
use crate::phrase::Phrase;
use crate::rules::{Board, Color};
use crate::text::ENGLISH;

struct SettingsScreen;

pub(super) fn open() -> Box<dyn Screen> {
    Box::new(SettingsScreen)
}

/// Cycles through the values: the first comes after None, and None comes after the last.
pub(super) fn next_value<T: PartialEq>(
    current: Option<T>,
    values: impl IntoIterator<Item = T>,
) -> Option<T> {
    let mut values = values.into_iter();
    if let Some(current) = current {
        values.find(|value| *value == current);
    }
    values.next()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SettingRow {
    Language,
    Letters,
    Pieces,
    Theme,
    Motion,
}

fn rows(cx: &Context) -> Vec<SettingRow> {
    let mut rows = vec![SettingRow::Language, SettingRow::Letters];
    if cx.front_end.has_piece_styles {
        rows.push(SettingRow::Pieces);
    }
    rows.extend([SettingRow::Theme, SettingRow::Motion]);
    rows
}

fn item(row: SettingRow, cx: &Context) -> Item {
    let look = cx.preferences.look;
    let (label, value) = match row {
        SettingRow::Language => (phrase!("setting-language"), phrase!("language-name")),
        SettingRow::Letters => {
            let alphabet_id = cx.preferences.letters.map_or("own", Alphabet::id);
            let letters = letters_value(alphabet_id, cx.text.letters());
            (phrase!("setting-letters"), letters)
        }
        SettingRow::Pieces => (
            phrase!("setting-pieces"),
            phrase!("setting-pieces-value", value = look.pieces.id()),
        ),
        SettingRow::Theme => (
            phrase!("setting-theme"),
            phrase!("setting-theme-value", value = look.theme.id()),
        ),
        SettingRow::Motion => (
            phrase!("setting-motion"),
            phrase!("setting-motion-value", value = look.motion.id()),
        ),
    };
    Item::with_detail(label, value)
}

impl Screen for SettingsScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Settings)
    }

    fn view(&self, cx: &Context) -> View {
        let items = rows(cx).into_iter().map(|row| item(row, cx)).collect();
        let sample = BoardView::new(Board::initial(), Color::White);
        View {
            title: Some(phrase!("settings-title")),
            board: cx.front_end.draws_board.then_some(sample),
            body: vec![Block::new(Tone::Faint, phrase!("settings-how"))],
            items,
            buttons: vec![Command::Close],
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let look = cx.preferences.look;
        match rows(cx)[index] {
            SettingRow::Language => return Flow::Open(languages()),
            SettingRow::Letters => {
                cx.set_letters(next_value(cx.preferences.letters, Alphabet::NAMED))
            }
            SettingRow::Pieces => cx.set_look(look.pieces.next()),
            SettingRow::Theme => cx.set_look(look.theme.next()),
            SettingRow::Motion => cx.set_look(look.motion.next()),
        }
        Flow::Stay
    }
}

struct LanguageScreen;

pub(super) fn languages() -> Box<dyn Screen> {
    Box::new(LanguageScreen)
}

/// Each language is offered under its own name, so that no other need be read to find it.
pub(super) fn language_view(cx: &Context) -> View {
    let languages = cx.locales.languages();
    View {
        title: Some(phrase!("languages-title")),
        focus: languages
            .iter()
            .position(|language| language.tag == cx.text.tag())
            .unwrap_or(0),
        items: languages
            .iter()
            .map(|language| Item::new(Phrase::verbatim(&language.name)))
            .collect(),
        ..View::default()
    }
}

/// Returns a page to show before going on, if there is one.
pub(super) fn choose_language(index: usize, cx: &mut Context) -> Option<Box<dyn Screen>> {
    /// The setting which records that the learner has seen the page.
    const THAI_FONT_CHECKED: &str = "thai-font-checked";
    let tag = cx.locales.languages().into_iter().nth(index)?.tag;
    cx.set_language(&tag);
    if tag != "th" || !cx.front_end.is_terminal || cx.setting(THAI_FONT_CHECKED).is_some() {
        return None;
    }
    cx.remember(THAI_FONT_CHECKED, Some("yes"));
    Some(thai_font_test(cx))
}

/// Some terminal fonts draw Thai vowels and tone marks one cell too far right, and no program can
/// detect that. The advice is in English too, in case the Thai cannot be read.
fn thai_font_test(cx: &Context) -> Box<dyn Screen> {
    let advice = phrase!("thai-font-advice");
    let in_english = cx.locales.text(ENGLISH, None).say(&advice);
    let body = vec![
        Block::new(Tone::Goal, Phrase::verbatim("กิก   กุก   ก้ก   กี่ก")),
        Block::new(Tone::Plain, advice),
        Block::new(Tone::Plain, Phrase::verbatim(in_english)),
    ];
    dialogs::page(phrase!("thai-font-title"), body)
}

impl Screen for LanguageScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Languages)
    }

    fn view(&self, cx: &Context) -> View {
        language_view(cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        choose_language(index, cx).map_or(Flow::Close, Flow::Replace)
    }
}
