//! What a review says of a game as a whole.

use super::game::GameToReview;
use super::graph;
use crate::app::feedback::numbered_move;
use crate::app::view::{Block, Tone};
use crate::notation::San;
use crate::phrase::Phrase;
use crate::tutor::coach::motif_name;
use crate::tutor::review::{self, Moment, ReviewedMove, Sides};

/// The graph, what went well, the rules broken, and a heading for the moments.
pub(super) fn summary(
    game: &GameToReview,
    moves: &[ReviewedMove],
    moments: &[Moment],
) -> Vec<Block> {
    let mut blocks = vec![Block::new(Tone::Heading, phrase!("review-who-was-ahead"))];
    match graph::block(moves, moments) {
        Some(graph) => blocks.push(graph),
        None => blocks = vec![Block::new(Tone::Plain, phrase!("play-no-moves"))],
    }
    for good in review::done_well(moves, game.sides) {
        let line = phrase!(
            "review-good-move",
            played = numbered_move(&good.before, good.mv),
            praise = good.praise
        );
        blocks.push(Block::new(Tone::Good, line));
    }
    blocks.extend(game.broken_rules.iter().cloned());
    if moments.is_empty() && !moves.is_empty() {
        blocks.push(Block::new(Tone::Goal, phrase!("review-no-mistakes")));
    }
    blocks
}

/// Says what went wrong without giving away the better move.
pub(super) fn moment_label(moment: &Moment, sides: Sides) -> Phrase {
    let label = phrase!(
        "review-moment",
        number = moment.before.move_number(),
        played = San::of(&moment.before, moment.played),
        missed = moment.is_missed_win()
    );
    match sides {
        Sides::Both => phrase!("review-of-side", side = moment.before.turn(), what = label),
        Sides::Only(_) => label,
    }
}

/// The whole review at once, for when no answers can be typed.
pub(crate) fn written_review(game: &GameToReview) -> Vec<Block> {
    let moves: Vec<ReviewedMove> = review::review_moves(&game.game, Sides::Both).collect();
    let moments = review::key_moments(&moves, game.sides);
    let mut blocks = vec![Block::new(Tone::Heading, game.name.clone())];
    blocks.extend(summary(game, &moves, &moments));
    for moment in moments {
        let heading = phrase!(
            "review-named-moment",
            moment = moment_label(&moment, game.sides),
            motif = motif_name(moment.motif())
        );
        blocks.push(Block::new(Tone::Heading, heading));
        blocks.push(Block::Text(Tone::Plain, moment.explanation().lines));
    }
    blocks
}
