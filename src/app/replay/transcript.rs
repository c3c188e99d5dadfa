//! A whole game told from start to end, for when no commands can be read.

use super::narration::Narration;
use super::summary;
use crate::app::board_words::position_in_words;
use crate::app::view::{Block, Tone};
use crate::notation::pgn::{Annotation, Replay, Variation};
use crate::rules::{Game, Position};

/// Gives `print` one step at a time.
pub(crate) fn transcript(number: usize, replay: &Replay, print: &mut dyn FnMut(&[Block])) {
    let mut narration = Narration::default();
    narration.say(Tone::Heading, summary::title(number, replay));
    narration.introduce(replay);
    let Some(start) = replay.game.as_ref().map(Game::start) else {
        if let Some(fault) = &replay.main.fault {
            narration.fault(fault, None);
        }
        return print(&narration.blocks);
    };
    if *start != Position::initial() {
        narration
            .blocks
            .push(Block::Text(Tone::Plain, position_in_words(start.board())));
    }
    print(&narration.blocks);
    let mut game = Game::new(*start);
    tell(&mut game, &replay.main, print);
    if replay.main.fault.is_none() {
        let mut narration = Narration::default();
        narration.ending(replay.result, &game, game.status());
        print(&narration.blocks);
    }
}

/// Leaves the game as it was.
fn tell_variation(game: &mut Game, variation: &Variation, print: &mut dyn FnMut(&[Block])) {
    let heading = |phrase| [Block::new(Tone::Heading, phrase)];
    if let Some(start) = variation.threat_start {
        print(&heading(phrase!(
            "replay-threat-begins",
            side = !start.turn()
        )));
        tell(&mut Game::new(start), variation, print);
    } else if let Some(replaced) = game.undo() {
        print(&heading(phrase!("replay-variation-begins")));
        tell(game, variation, print);
        for _ in &variation.moves {
            game.undo();
        }
        game.push(replaced);
    }
    print(&heading(phrase!("replay-variation-ends")));
}

/// Leaves the moves on the board.
fn tell(game: &mut Game, variation: &Variation, print: &mut dyn FnMut(&[Block])) {
    for moves in 0..=variation.moves.len() {
        let mut narration = Narration::for_transcript();
        if let Some(&mv) = variation.moves[..moves].last() {
            game.push(mv);
            // A dead position stays dead, so one search at the end finds it.
            narration.last_move(
                game,
                if moves == variation.moves.len() {
                    game.status()
                } else {
                    game.quick_status()
                },
            );
        }
        narration.notes(game, variation, moves);
        print(&narration.in_words());
        for annotation in variation.annotations_after(moves) {
            if let Annotation::Variation(other) = annotation {
                tell_variation(game, other, print);
            }
        }
    }
    if let Some(fault) = &variation.fault {
        let mut narration = Narration::default();
        narration.fault(fault, Some(game.position()));
        print(&narration.blocks);
    }
}
