//! What the author of a step draws on its board.

use crate::lesson::{Overlay, Step};
use crate::marks::{Mark, Marks};
use crate::tutor::explain;

pub(super) fn scenery(step: &Step) -> Marks {
    let (scenery, position) = (&step.scenery, step.game.position());
    let mut marks = scenery
        .arrows
        .iter()
        .fold(Marks::default(), |marks, &(from, to)| marks.path(from, to))
        .with(Mark::Note, scenery.marks);
    if let Some((from, piece)) = scenery.reach.and_then(|from| Some((from, position.piece_at(from)?))) {
        marks = marks.with(Mark::Selected, [from]).with(Mark::Reach, position.with_turn(piece.color).reach(from));
    }
    if scenery.overlays.contains(&Overlay::Attacks) {
        marks = marks.with(Mark::Attacked, position.board().attacked_by(!position.turn()));
    }
    if scenery.overlays.contains(&Overlay::Guards) {
        marks = marks.and(&explain::guards(position));
    }
    marks
}
