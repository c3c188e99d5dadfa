//! A whole game told from start to end, for when no commands can be read.

use super::step::Told;
use super::summary;
use crate::app::board_words::position_in_words;
use crate::app::view::{Block, Tone};
use crate::notation::pgn::{Annotation, Replay, Variation};
use crate::rules::{Game, Position};

/// Gives `print` one step at a time.
pub(crate) fn transcript(number: usize, replay: &Replay, print: &mut dyn FnMut(&[Block])) {
    let mut told = Told::default();
    told.say(Tone::Heading, summary::title(number, replay));
    told.introduce(replay);
    let Some(start) = replay.game.as_ref().map(Game::start) else {
        replay
            .main
            .fault
            .iter()
            .for_each(|fault| told.fault(fault, None));
        return print(&told.blocks);
    };
    if *start != Position::initial() {
        told.blocks
            .push(Block::Text(Tone::Plain, position_in_words(start.board())));
    }
    print(&told.blocks);
    let mut game = Game::new(*start);
    tell(&mut game, &replay.main, print);
    if replay.main.fault.is_none() {
        let mut told = Told::default();
        told.ending(replay.result, &game, game.status());
        print(&told.blocks);
    }
}

/// Leaves the moves on the board.
fn tell(game: &mut Game, variation: &Variation, print: &mut dyn FnMut(&[Block])) {
    for moves in 0..=variation.moves.len() {
        let mut told = Told::default();
        if let Some(&mv) = variation.moves[..moves].last() {
            game.push(mv);
            // A dead position stays dead, so one search at the end finds it.
            told.last_move(
                game,
                if moves == variation.moves.len() {
                    game.status()
                } else {
                    game.quick_status()
                },
            );
        }
        told.notes(game, variation, moves);
        print(&told.blocks);
        for annotation in variation.annotations_after(moves) {
            if let Annotation::Variation(other) = annotation
                && let Some(replaced) = game.undo()
            {
                print(&[Block::new(
                    Tone::Heading,
                    phrase!("replay-variation-begins"),
                )]);
                tell(game, other, print);
                print(&[Block::new(Tone::Heading, phrase!("replay-variation-ends"))]);
                for _ in &other.moves {
                    game.undo();
                }
                game.push(replaced);
            }
        }
    }
    if let Some(fault) = &variation.fault {
        let mut told = Told::default();
        told.fault(fault, Some(game.position()));
        print(&told.blocks);
    }
}
