//! Finds the alphabet that a game is written in. It is chosen for the whole game, never move by
//! move.

use std::cmp::Reverse;

use super::error::{PgnError, PgnErrorKind};
use super::playback::Playback;
use super::record::PgnRecord;
use crate::notation::{Alphabet, TypedMove};
use crate::rules::{Position, Role};

/// The alphabets of the tutor's own languages, which are preferred to the other European ones.
const PREFERRED: [Alphabet; 3] = [Alphabet::Finnish, Alphabet::German, Alphabet::Esperanto];

/// A game as it plays in one alphabet.
struct AlphabetTrial {
    playback: Playback,
    /// How many of its words are not spelled as that alphabet would have them.
    misspelled: usize,
}

impl AlphabetTrial {
    fn of(record: &PgnRecord, playback: Playback) -> AlphabetTrial {
        let has_small_pawn_moves = has_small_pawn_moves(record);
        let is_misspelled = |word: &&str| match TypedMove::readings(word, playback.letters).next() {
            None => true,
            // The Russian knight and bishop also read as the Latin K and C that they look like.
            Some(_) if word.starts_with(['К', 'С']) => !playback.letters.is_russian(),
            Some(typed) => has_small_pawn_moves && is_capital_pawn_move(word, &typed),
        };
        AlphabetTrial {
            misspelled: record.words().filter(is_misspelled).count(),
            playback,
        }
    }

    fn is_legal(&self) -> bool {
        self.playback.main.fault.is_none()
    }

    fn moves_played(&self) -> usize {
        self.playback.main.moves.len()
    }
}

/// Of the alphabets in which the game is legal, the one that it is best spelled in; English if that
/// is as good as any.
pub(super) fn play_in_best_alphabet(
    record: &PgnRecord,
    start: Position,
) -> Result<Playback, PgnError> {
    let english = Playback::of(record, start, Alphabet::English);
    // The usual case, found without reading any word twice.
    let may_be_foreign =
        |word: &str| word.starts_with(|c| matches!(c, 'A' | 'C'..='H' | 'P') || !c.is_ascii());
    if english.main.fault.is_none() && !record.words().any(may_be_foreign) {
        return Ok(english);
    }
    let english = AlphabetTrial::of(record, english);
    let others = other_alphabets(record)
        .map(|letters| AlphabetTrial::of(record, Playback::of(record, start, letters)));
    let (mut legal, faulty): (Vec<AlphabetTrial>, Vec<AlphabetTrial>) =
        others.partition(AlphabetTrial::is_legal);
    let Some(fewest) = legal.iter().map(|other| other.misspelled).min() else {
        return Ok(best_spelled(record, english, faulty));
    };
    if english.is_legal() && english.misspelled <= fewest {
        return Ok(english.playback);
    }
    legal.retain(|other| other.misspelled == fewest);
    let first = legal.remove(0).playback;
    if PREFERRED.contains(&first.letters) {
        legal.retain(|other| PREFERRED.contains(&other.playback.letters));
    }
    match legal
        .iter()
        .find(|other| other.playback.main.moves != first.main.moves)
    {
        Some(other) => Err(PgnError {
            line: english
                .playback
                .main
                .fault
                .map_or(record.first_line, |fault| fault.line),
            cause: PgnErrorKind::TwoAlphabets(first.letters, other.playback.letters),
        }),
        None => Ok(first),
    }
}

/// The alphabets worth trying besides English, the preferred ones first.
///
/// Any other must show itself by a letter that English lacks. Otherwise a beginner's `Kf3` for a
/// knight's move would pass for Turkish, and the slip would never be explained.
fn other_alphabets(record: &PgnRecord) -> impl Iterator<Item = Alphabet> {
    let english = Alphabet::English.letters();
    let is_foreign = |letter: &char| letter.is_uppercase() && !english.contains(letter);
    let mut foreign: Vec<char> = record
        .words()
        .flat_map(str::chars)
        .filter(is_foreign)
        .collect();
    foreign.sort_unstable();
    foreign.dedup();
    // The O of castling is no sign of Estonian.
    if !record
        .words()
        .any(|word| word.starts_with('O') && word.contains(|c| matches!(c, '1'..='8')))
    {
        foreign.retain(|&letter| letter != 'O');
    }
    let shown = Alphabet::european().filter(move |alphabet| {
        alphabet
            .letters()
            .iter()
            .any(|letter| foreign.contains(letter))
    });
    PREFERRED.into_iter().chain(shown)
}

/// A scoresheet with a slip is legal in no alphabet, but its letters still tell which it is in.
fn best_spelled(
    record: &PgnRecord,
    english: AlphabetTrial,
    others: Vec<AlphabetTrial>,
) -> Playback {
    if english.is_legal() {
        return english.playback;
    }
    // English may get further than the true alphabet by moving pawns in place of Dutch knights.
    let least_moves = match first_lettered_pawn_move(record) {
        Some(_) => 0,
        None => english.moves_played(),
    };
    let best = others
        .into_iter()
        .filter(|other| other.moves_played() >= least_moves)
        .min_by_key(|other| (other.misspelled, Reverse(other.moves_played())));
    match best {
        Some(other) if other.misspelled < english.misspelled => other.playback,
        _ => english.playback,
    }
}

/// Whether the game writes some pawn's move in the usual way, as `e4` or `exd5`.
fn has_small_pawn_moves(record: &PgnRecord) -> bool {
    record
        .words()
        .any(|word| word.starts_with(|c| matches!(c, 'a'..='h')))
}

/// `Pf3` or `Cxd5`, read as a pawn's move. The capital may well be a piece of another alphabet.
fn is_capital_pawn_move(word: &str, typed: &TypedMove) -> bool {
    let is_pawn = matches!(typed.san.role, None | Some(Role::Pawn)) && typed.san.castle.is_none();
    is_pawn && word.starts_with(char::is_uppercase)
}

/// The first move that begins with `P`, in a game that writes other pawn moves without it.
pub(super) fn first_lettered_pawn_move(record: &PgnRecord) -> Option<(usize, &str)> {
    let mut words = record.words_with_lines();
    let found = words.find(|(_, word)| word.starts_with('P'))?;
    has_small_pawn_moves(record).then_some(found)
}
