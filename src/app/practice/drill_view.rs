//! What a drill shows besides its task.

use crate::app::background::waiting_view;
use crate::app::command::Command;
use crate::app::view::{Block, BoardView, Tone, View};
use crate::notation::San;
use crate::phrase::Phrase;
use crate::rules::{Board, Color, Game};

/// While a drill is being made. The empty board keeps the panel where it is.
pub(super) fn waiting() -> View {
    View {
        board: Some(BoardView::new(Board::default(), Color::White)),
        ..waiting_view()
    }
}

/// Lists the moves that led to the task, and makes "watch again" a button.
pub(super) fn add_history(view: &mut View, game: &Game) {
    let mut words = vec![phrase!("drill-moves")];
    for (index, (before, mv)) in game.plies().iter().enumerate() {
        if before.turn() == Color::White {
            words.push(Phrase::verbatim(format!("{}.", before.move_number())));
        } else if index == 0 {
            words.push(Phrase::verbatim(format!("{}…", before.move_number())));
        }
        words.push(Phrase::verbatim(San::of(before, *mv)));
    }
    view.body.push(Block::Text(Tone::Plain, words));
    if view
        .board
        .as_ref()
        .is_some_and(|board| board.animation.is_some())
    {
        view.buttons.push(Command::Again);
    }
}
