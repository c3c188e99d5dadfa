//! Finds the alphabet that a game is written in. It is chosen for the whole game, never move by move.

use std::cmp::Reverse;

use super::fault::{PgnError, PgnErrorKind};
use super::record::PgnRecord;
use super::walk::Walk;
use crate::notation::{Alphabet, Typed};
use crate::rules::Position;

const OTHERS: [Alphabet; 3] = [Alphabet::Finnish, Alphabet::German, Alphabet::Esperanto];

/// English if the game is legal in it; else the alphabet in which it is; else the one that it is spelled in.
pub(super) fn best_walk(record: &PgnRecord, start: Position) -> Result<Walk, PgnError> {
    let english = Walk::through(record, start, Alphabet::English);
    let Some(line) = english.main.fault.as_ref().map(|fault| fault.line) else {
        return Ok(english);
    };
    let (legal, faulty): (Vec<Walk>, Vec<Walk>) = OTHERS
        .map(|letters| Walk::through(record, start, letters))
        .into_iter()
        .partition(|it| it.main.fault.is_none());
    let mut legal = legal.into_iter();
    if let Some(first) = legal.next() {
        return match legal.find(|other| other.main.moves != first.main.moves) {
            Some(other) => Err(PgnError {
                line,
                cause: PgnErrorKind::TwoAlphabets(first.letters, other.letters),
            }),
            None => Ok(first),
        };
    }
    // A scoresheet with a slip is legal in no alphabet, but its letters still tell which it is in.
    let misspelled = |letters| {
        record
            .words()
            .filter(|word| Typed::readings(word, letters).next().is_none())
            .count()
    };
    let in_english = misspelled(Alphabet::English);
    let rated = faulty
        .into_iter()
        .map(|walk| (misspelled(walk.letters), walk));
    let better = rated.filter(|(count, walk)| {
        *count < in_english && walk.main.moves.len() >= english.main.moves.len()
    });
    Ok(better
        .min_by_key(|(count, walk)| (*count, Reverse(walk.main.moves.len())))
        .map_or(english, |(_, walk)| walk))
}
