//! Who was ahead, move by move: as a graph, and the same in words.

use crate::app::view::{Block, LeadGraph};
use crate::phrase::Phrase;
use crate::rules::Color;
use crate::tutor::review::{Moment, ReviewedMove};

/// In words, a smaller lead than this is an even game.
const CLEAR_LEAD: i32 = 2;

/// `moves` are all the moves of the game.
pub(super) fn block(moves: &[ReviewedMove], moments: &[Moment]) -> Option<Block> {
    let index_of = |moment: &Moment| moves.iter().position(|it| it.before == moment.before);
    Some(Block::Graph(LeadGraph {
        leads: moves.iter().map(ReviewedMove::whites_lead).collect(),
        marked: moments.iter().filter_map(index_of).collect(),
        first_move: moves.first()?.before.move_number(),
        last_move: moves.last()?.before.move_number(),
        words: in_words(moves),
    }))
}

/// One sentence for each stretch in which the same side leads after both have moved.
fn in_words(moves: &[ReviewedMove]) -> Vec<Phrase> {
    let number = |reviewed: &ReviewedMove| reviewed.before.move_number();
    let whole_moves: Vec<&ReviewedMove> = moves
        .chunk_by(|a, b| number(a) == number(b))
        .filter_map(<[_]>::last)
        .collect();
    let mut sentences = Vec::new();
    for stretch in whole_moves.chunk_by(|a, b| leader(a) == leader(b)) {
        let first = number(stretch[0]);
        let last = number(stretch[stretch.len() - 1]);
        let moves = if first == last {
            phrase!("review-one-move", number = first)
        } else {
            phrase!("review-moves", first = first, last = last)
        };
        sentences.push(match leader(stretch[0]) {
            Some(side) => phrase!("review-ahead", moves = moves, side = side),
            None => phrase!("review-even", moves = moves),
        });
    }
    sentences
}

fn leader(reviewed: &ReviewedMove) -> Option<Color> {
    match reviewed.whites_lead() {
        CLEAR_LEAD.. => Some(Color::White),
        lead if lead <= -CLEAR_LEAD => Some(Color::Black),
        _ => None,
    }
}
