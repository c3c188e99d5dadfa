//! The items of a view: a menu, the options of a question, a picker of pieces or the course map.

use maud::{Markup, html};

use super::blocks;
use super::icons::{self, icon};
use crate::app::{Item, Meter, View};
use crate::rules::Role;
use crate::text::Translator;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// The home screen's large buttons.
    Tiles,
    /// Lessons along a path, chapter by chapter.
    Map,
    /// The pieces that a pawn may become.
    Picker,
    /// All the pieces, for setting up a position.
    Palette,
    List,
}

impl Layout {
    fn of(view: &View) -> Layout {
        if view.banner {
            Layout::Tiles
        } else if view.items.iter().all(|item| item.stars.is_some()) {
            Layout::Map
        } else if view.items.iter().any(|item| item.picture.is_none()) {
            Layout::List
        } else if view.items.len() > Role::PROMOTIONS.len() {
            Layout::Palette
        } else {
            Layout::Picker
        }
    }

    fn class(self) -> &'static str {
        match self {
            Layout::Tiles => "tiles",
            Layout::Map => "map",
            Layout::Picker => "picker",
            Layout::Palette => "palette",
            Layout::List => "list",
        }
    }
}

/// It lies over the board, where the learner is looking.
pub(super) fn are_picker(view: &View) -> bool {
    view.board.is_some() && Layout::of(view) == Layout::Picker
}

pub(super) fn all(view: &View, text: &Translator) -> Markup {
    let layout = Layout::of(view);
    let numbered: Vec<(usize, &Item)> = view.items.iter().enumerate().collect();
    html! {
        div #items class=(layout.class()) {
            @for section in numbered.chunk_by(|_, (_, next)| next.section.is_none()) {
                section {
                    @if let Some(heading) = &section[0].1.section { h2 { (text.say(heading)) } }
                    ul {
                        @for &(index, item) in section {
                            li.wide[is_next_to_do(item) && (view.banner || index == view.focus)] { (button(index, item, layout, view, text)) }
                        }
                    }
                }
            }
        }
    }
}

/// Such an item has a row to itself.
fn is_next_to_do(item: &Item) -> bool {
    item.label.id == "homework-title" || icons::of_label(&item.label) == Some("play")
}

fn button(index: usize, item: &Item, layout: Layout, view: &View, text: &Translator) -> Markup {
    let symbol = match item.picture {
        Some(piece) => Some(format!("{}-{}", piece.color.id(), piece.role.id())),
        None if layout == Layout::Map => {
            Some(icons::of_label(&item.label).unwrap_or("book").into())
        }
        None => icons::of_label(&item.label).map(String::from),
    };
    let is_finished = item.stars.is_some_and(|stars| stars > 0);
    let is_begun = |meter: &Meter| meter.done > 0 && !is_finished;
    let meter = match layout {
        Layout::Map => item.meter.filter(is_begun),
        _ => item.meter,
    };
    html! {
        button.item.obvious[index == view.focus].finished[is_finished] data-action="choose" value=(index)
            aria-pressed=[(layout == Layout::Palette).then_some(index == view.focus)] {
            @if let Some(symbol) = &symbol { span.picture { (icon(symbol)) } }
            span.words {
                span.label { (text.say(&item.label)) }
                @if let Some(detail) = &item.detail { " " span.detail { (text.say(detail)) } }
                @if let Some(meter) = meter {
                    " " (blocks::meter(meter, text))
                } @else if let Some(stars) = item.stars {
                    " " (blocks::stars(stars, text))
                }
            }
        }
    }
}
