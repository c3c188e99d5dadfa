//! One pass over the file, keeping only the best puzzles so far.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Read};
use std::path::Path;

use fastrand::Rng;

use super::columns::{Columns, is_blank};
use super::lines::Lines;
use super::rating::Rating;
use super::row::Puzzle;
use crate::files::{self, sniff};
use crate::phrase::Phrase;

/// A file with no header and no puzzle among so many lines is some other file.
const LINES_BEFORE_GIVING_UP: u64 = 1000;

pub(crate) struct Wanted<'a> {
    /// Asked of each puzzle and its themes.
    pub(crate) suits: &'a dyn Fn(&Puzzle, &str) -> bool,
    pub(crate) rating: Rating,
    pub(crate) count: usize,
    pub(crate) seed: u64,
}

pub(crate) struct Harvest {
    /// Easiest first.
    pub(crate) puzzles: Vec<Puzzle>,
    /// How many sound rows the file has.
    pub(crate) sound: u64,
    pub(crate) warnings: Vec<Phrase>,
}

#[derive(Default)]
struct Tally {
    columns: Option<Columns>,
    /// By misfit and then by lot.
    best: BTreeMap<(u32, u64), Puzzle>,
    sound: u64,
    bad: u64,
    first_bad: Option<(u64, Phrase)>,
}

impl Tally {
    fn add(&mut self, line: &str, number: u64, wanted: &Wanted) -> Result<(), Phrase> {
        let Err(fault) = self.add_puzzle(line, wanted) else {
            return Ok(());
        };
        if let Some(header) = Columns::of_header(line) {
            if self.columns.is_none() {
                // Whatever stood above the header was a title.
                (self.bad, self.first_bad) = (0, None);
            }
            self.columns = Some(header?);
        } else if !is_blank(line) {
            self.bad += 1;
            self.first_bad.get_or_insert((number, fault));
        }
        Ok(())
    }

    fn add_puzzle(&mut self, line: &str, wanted: &Wanted) -> Result<(), Phrase> {
        let columns = self
            .columns
            .or_else(|| Columns::of_row(line))
            .ok_or_else(|| phrase!("puzzles-bad-fen"))?;
        let cells = columns.cells(line)?;
        let puzzle = Puzzle::read(&cells)?;
        self.columns = Some(columns);
        self.sound += 1;
        if let Some(misfit) = wanted
            .rating
            .misfit(puzzle.rating)
            .filter(|_| (wanted.suits)(&puzzle, cells.themes))
        {
            self.best
                .insert((misfit, lot(&puzzle, wanted.seed)), puzzle);
            if self.best.len() > wanted.count {
                self.best.pop_last();
            }
        }
        Ok(())
    }
}

/// Drawn from the chess alone, so that a sorted file, a repeated row or a mangled id changes nothing.
fn lot(puzzle: &Puzzle, seed: u64) -> u64 {
    let boards = puzzle
        .game
        .plies()
        .iter()
        .map(|(position, _)| position.board().occupied().0);
    boards.fold(Rng::with_seed(seed).u64(..), |lot, board| {
        Rng::with_seed(lot ^ board).u64(..)
    })
}

/// Every row is checked, wanted or not. `path` only names the source in messages.
pub(crate) fn pick(source: impl Read, path: &Path, wanted: &Wanted) -> Result<Harvest, Phrase> {
    let about = |cause: Phrase| files::about(path, cause);
    let failure = |error: std::io::Error| match error.kind() {
        ErrorKind::InvalidData => about(phrase!("puzzles-damaged")),
        ErrorKind::FileTooLarge => about(phrase!("puzzles-endless-line")),
        _ => files::trouble(path, &error),
    };
    let (start, source) = files::peek(source, sniff::SIGNATURE_BYTES).map_err(failure)?;
    if sniff::is_other_format(&start) {
        return Err(about(phrase!("puzzles-other-format")));
    }
    let (mut lines, mut tally, mut warnings) = (
        Lines::new(source).map_err(failure)?,
        Tally::default(),
        Vec::new(),
    );
    while tally.columns.is_some() || tally.bad < LINES_BEFORE_GIVING_UP {
        match lines.read() {
            Ok(Some(line)) => tally.add(&line, lines.number, wanted).map_err(about)?,
            Ok(None) => break,
            Err(error) if tally.sound == 0 => return Err(failure(error)),
            Err(error) => {
                warnings.push(phrase!(
                    "puzzles-read-up-to",
                    trouble = failure(error),
                    line = lines.number
                ));
                break;
            }
        }
    }
    let skipped = |(line, cause)| {
        phrase!(
            "puzzles-bad-rows",
            count = tally.bad,
            line = line,
            cause = cause
        )
    };
    let skipped = tally.first_bad.map(skipped);
    if tally.sound == 0 {
        let none = phrase!("puzzles-none");
        return Err(about(skipped.map_or(none.clone(), |why| {
            phrase!("problem-with-fix", message = none, fix = why)
        })));
    }
    warnings.extend(skipped.map(about));
    let mut puzzles: Vec<Puzzle> = tally.best.into_values().collect();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    Ok(Harvest {
        puzzles,
        sound: tally.sound,
        warnings,
    })
}
