//! Finds the alphabet that a game is written in. It is chosen for the whole game, never move by move.

use std::cmp::Reverse;

use super::error::{PgnError, PgnErrorKind};
use super::playback::Playback;
use super::record::PgnRecord;
use crate::notation::{Alphabet, Typed};
use crate::rules::Position;

const OTHERS: [Alphabet; 3] = [Alphabet::Finnish, Alphabet::German, Alphabet::Esperanto];

/// English if the game is legal in it; else the alphabet in which it is; else the one that it is spelled in.
pub(super) fn play_in_best_alphabet(
    record: &PgnRecord,
    start: Position,
) -> Result<Playback, PgnError> {
    let english = Playback::of(record, start, Alphabet::English);
    let Some(line) = english.main.fault.as_ref().map(|fault| fault.line) else {
        return Ok(english);
    };
    let (legal, faulty): (Vec<Playback>, Vec<Playback>) = OTHERS
        .map(|letters| Playback::of(record, start, letters))
        .into_iter()
        .partition(|playback| playback.main.fault.is_none());
    let mut legal = legal.into_iter();
    let Some(first) = legal.next() else {
        return Ok(best_spelled(record, english, faulty));
    };
    match legal.find(|other| other.main.moves != first.main.moves) {
        Some(other) => Err(PgnError {
            line,
            cause: PgnErrorKind::TwoAlphabets(first.letters, other.letters),
        }),
        None => Ok(first),
    }
}

/// A scoresheet with a slip is legal in no alphabet, but its letters still tell which it is in.
fn best_spelled(record: &PgnRecord, english: Playback, others: Vec<Playback>) -> Playback {
    let misspelled = |playback: &Playback| {
        let is_misspelled = |word: &&str| Typed::readings(word, playback.letters).next().is_none();
        record.words().filter(is_misspelled).count()
    };
    let in_english = misspelled(&english);
    let best = others
        .into_iter()
        .filter(|other| other.main.moves.len() >= english.main.moves.len())
        .min_by_key(|other| (misspelled(other), Reverse(other.main.moves.len())));
    match best {
        Some(other) if misspelled(&other) < in_english => other,
        _ => english,
    }
}
