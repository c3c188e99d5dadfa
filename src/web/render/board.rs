//! The board: a picture for the eye, and over it 64 labelled buttons for fingers, keys and screen readers.

use maud::{Markup, html};

use super::marks;
use crate::app::{BoardView, position_in_words};
use crate::html::{SQUARE, corner, dark_squares, piece_symbol};
use crate::marks::{Mark, Marks};
use crate::rules::{Board, Color, Piece, Square, SquareSet};
use crate::text::Translator;
use crate::ui::keyframes::Keyframe;

const VIEW_BOX: &str = "0 0 800 800";

pub(super) fn playable(view: &BoardView, keyframes: &[Keyframe], text: &Translator) -> Markup {
    html! {
        div #board .board data-interactive[view.interactive] data-takes-arrows[view.takes_arrows]
            data-cursor=[view.cursor] {
            svg viewBox=(VIEW_BOX) aria-hidden="true" {
                (squares(view.bottom))
                g #position { (position(&view.board, &view.marks, view.bottom)) }
                // The script draws on these two.
                g #animation data-keep {}
                g #in-hand data-keep {}
            }
            (buttons(view, text))
            p #caption data-keep hidden {}
            @for keyframe in keyframes { (template(keyframe, view.bottom, text)) }
        }
    }
}

/// A board that is only looked at.
pub(in crate::web) fn picture(view: &BoardView, text: &Translator) -> Markup {
    html! {
        div.board {
            svg viewBox=(VIEW_BOX) role="img" aria-label=(text.paragraph(&position_in_words(&view.board))) {
                (squares(view.bottom))
                (position(&view.board, &view.marks, view.bottom))
            }
        }
    }
}

/// In the order in which they are seen, row by row.
fn squares_from_top_left(bottom: Color) -> Vec<Square> {
    let mut squares: Vec<Square> = (!SquareSet::EMPTY).into_iter().collect();
    squares.sort_by_key(|&square| {
        let (x, y) = corner(square, bottom);
        (y, x)
    });
    squares
}

fn squares(bottom: Color) -> Markup {
    let last = 7 * SQUARE;
    html! {
        rect.light width="800" height="800" {}
        path.dark d=(dark_squares()) {}
        g.coordinates {
            @for square in squares_from_top_left(bottom) {
                @let (x, y) = corner(square, bottom);
                @if x == 0 { text x="4" y=(y + 23) { (square.rank() + 1) } }
                @if y == last { text x=(x + 96) y="794" text-anchor="end" { (square.file_letter()) } }
            }
        }
    }
}

fn position(board: &Board, shown: &Marks, bottom: Color) -> Markup {
    let mut marked = shown.squares.clone();
    marked.sort_by_key(|&(square, mark)| (mark, square));
    marked.dedup();
    let is_empty = |square: Square| board.piece_at(square).is_none();
    html! {
        g { @for &(square, mark) in &marked { (marks::background(square, mark, is_empty(square), bottom)) } }
        g.pieces {
            @for square in board.occupied() {
                @if let Some(piece) = board.piece_at(square) { (piece_on(square, piece, None, bottom)) }
            }
        }
        g { @for arrow in &shown.arrows { (marks::arrow(arrow, bottom)) } }
        g { @for &(square, mark) in &marked { (marks::sign(square, mark, is_empty(square), bottom)) } }
    }
}

fn piece_on(square: Square, piece: Piece, slides_to: Option<Square>, bottom: Color) -> Markup {
    let (x, y) = corner(square, bottom);
    html! {
        use href=(piece_symbol(piece)) x=(x) y=(y) width=(SQUARE) height=(SQUARE)
            data-on=(square) data-to=[slides_to] {}
    }
}

fn template(keyframe: &Keyframe, bottom: Color, text: &Translator) -> Markup {
    let mut caption = Vec::new();
    if keyframe.is_hypothetical {
        caption.push(phrase!("terminal-pretend"));
        if keyframe.duration.is_none() {
            caption.push(phrase!("web-tap-to-return"));
        }
    }
    html! {
        template data-ms=[keyframe.duration.map(|duration| duration.as_millis())]
            data-caption=(text.paragraph(&caption)) {
            svg {
                (position(&keyframe.board, &keyframe.marks, bottom))
                g.pieces {
                    @for slide in &keyframe.sliding { (piece_on(slide.from, slide.piece, Some(slide.to), bottom)) }
                }
            }
        }
    }
}

fn buttons(view: &BoardView, text: &Translator) -> Markup {
    let selected = view.marks.squares_with(Mark::Selected);
    html! {
        div.squares role="grid" aria-label=(text.say(&phrase!("web-board", side = view.bottom))) {
            @for row in squares_from_top_left(view.bottom).chunks(8) {
                div role="row" {
                    @for &square in row {
                        button role="gridcell" tabindex="-1" data-square=(square)
                            aria-selected=[selected.contains(square).then_some("true")]
                            aria-label=(label(square, view, text)) {}
                    }
                }
            }
        }
    }
}

/// "e4: white pawn, selected".
fn label(square: Square, view: &BoardView, text: &Translator) -> String {
    let mut label = match view.board.piece_at(square) {
        Some(piece) => phrase!("terminal-square", square = square, piece = piece),
        None => phrase!("terminal-empty-square", square = square),
    };
    let on_square = view.marks.squares.iter().filter(|(own, _)| *own == square);
    let mut kinds: Vec<Mark> = on_square.map(|&(_, mark)| mark).collect();
    kinds.sort();
    kinds.dedup();
    for mark in kinds {
        label = phrase!("web-mark", label = label, mark = marks::name(mark));
    }
    text.say(&label)
}
