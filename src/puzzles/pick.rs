//! Reads the file until it has offered enough good puzzles, keeping only the best so far.

use std::collections::BTreeMap;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::Path;

use fastrand::Rng;

use super::columns::{Columns, is_blank};
use super::rating::Rating;
use super::row::Puzzle;
use super::zstd::ZstdReader;
use crate::encoding::{ByteStream, LineReader, TextLine, peek};
use crate::files::{self, signature};
use crate::phrase::Phrase;

/// A file with no header and no puzzle among so many lines is some other file.
const LINES_BEFORE_GIVING_UP: u64 = 1000;

/// At least this many rows are read, so that a teacher's own file is checked whole and a large one
/// offers hundreds of puzzles to draw from.
const LEAST_ROWS: u64 = 50_000;
/// Reading goes on until there are this many good puzzles for each one wanted, so that rounds
/// differ.
const CHOICES_PER_PUZZLE: usize = 5;

pub(crate) struct PuzzleQuery<'a> {
    /// Whether a puzzle with these themes will do.
    pub(crate) suits: &'a dyn Fn(&Puzzle, &str) -> bool,
    pub(crate) rating: Rating,
    pub(crate) count: usize,
    pub(crate) seed: u64,
}

pub(crate) struct PickedPuzzles {
    /// Easiest first.
    pub(crate) puzzles: Vec<Puzzle>,
    /// How many sound rows were read.
    pub(crate) sound: u64,
    pub(crate) warnings: Vec<Phrase>,
}

/// The order in which puzzles are preferred, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    rating_distance: u32,
    tie_break: u64,
}

/// What has been found in the rows so far.
#[derive(Default)]
struct Scan {
    columns: Option<Columns>,
    best: BTreeMap<Preference, Puzzle>,
    sound_rows: u64,
    /// How many of them have the theme and the rating that are wanted.
    good_rows: usize,
    bad_rows: u64,
    /// Its line, and what is wrong with it.
    first_bad_row: Option<(usize, Phrase)>,
}

impl Scan {
    /// Fails only at a header that lacks a column.
    fn add_line(&mut self, line: &TextLine, wanted: &PuzzleQuery) -> Result<(), Phrase> {
        let Err(fault) = self.add_puzzle(&line.text, wanted) else {
            return Ok(());
        };
        if let Some(header) = Columns::of_header(&line.text) {
            if self.columns.is_none() {
                // Whatever stood above the header was a title.
                self.bad_rows = 0;
                self.first_bad_row = None;
            }
            self.columns = Some(header?);
        } else if !is_blank(&line.text) {
            self.bad_rows += 1;
            self.first_bad_row.get_or_insert((line.number, fault));
        }
        Ok(())
    }

    fn add_puzzle(&mut self, row: &str, wanted: &PuzzleQuery) -> Result<(), Phrase> {
        let Some(columns) = self.columns.or_else(|| Columns::of_row(row)) else {
            return Err(phrase!("puzzles-bad-fen"));
        };
        let cells = columns.cells(row)?;
        let puzzle = Puzzle::read(&cells)?;
        self.columns = Some(columns);
        self.sound_rows += 1;
        if let Some(rating_distance) = wanted.rating.distance(puzzle.rating)
            && (wanted.suits)(&puzzle, cells.themes)
        {
            if rating_distance == 0 {
                self.good_rows += 1;
            }
            let preference = Preference {
                rating_distance,
                tie_break: tie_break(&puzzle, wanted.seed),
            };
            self.best.insert(preference, puzzle);
            if self.best.len() > wanted.count {
                self.best.pop_last();
            }
        }
        Ok(())
    }

    fn has_enough(&self, wanted: &PuzzleQuery) -> bool {
        let worst = self.best.last_key_value();
        self.sound_rows >= LEAST_ROWS
            && self.good_rows >= CHOICES_PER_PUZZLE * wanted.count
            // A repeated row counts as good again, but is kept only once.
            && self.best.len() == wanted.count
            && worst.is_some_and(|(preference, _)| preference.rating_distance == 0)
    }

    fn is_other_file(&self) -> bool {
        self.columns.is_none() && self.bad_rows >= LINES_BEFORE_GIVING_UP
    }

    fn bad_rows_in_words(&self) -> Option<Phrase> {
        let (line, cause) = self.first_bad_row.clone()?;
        let count = self.bad_rows;
        Some(phrase!(
            "puzzles-bad-rows",
            count = count,
            line = line,
            cause = cause
        ))
    }
}

/// A seeded hash of the puzzle's positions, so that a sorted file, a repeated row or a mangled id
/// changes nothing.
fn tie_break(puzzle: &Puzzle, seed: u64) -> u64 {
    let mut hash = Rng::with_seed(seed).u64(..);
    for (position, _) in puzzle.game.plies() {
        hash = Rng::with_seed(hash ^ position.board().occupied().0).u64(..);
    }
    hash
}

/// The lines of a file, unpacked if need be.
fn open_lines<'a>(
    source: impl Read + 'a,
    path: &Path,
) -> Result<LineReader<Box<dyn Read + 'a>>, Phrase> {
    let failure = |error| read_failure(path, &error);
    let (mut head, mut whole) = peek(source).map_err(failure)?;
    if signature::is_other_format(&head) {
        return Err(files::about(path, phrase!("puzzles-other-format")));
    }
    if signature::is_zstd(&head) {
        (head, whole) = peek(ZstdReader::new(BufReader::new(whole))).map_err(failure)?;
    }
    Ok(LineReader::new(ByteStream::new(&head, whole).bytes))
}

/// False at the end of the file.
fn read_row(lines: &mut LineReader<impl Read>, line: &mut TextLine) -> io::Result<bool> {
    let has_line = lines.read(line)?;
    if line.is_too_long {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(has_line)
}

fn read_failure(path: &Path, error: &io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::InvalidData => files::about(path, phrase!("puzzles-damaged")),
        ErrorKind::FileTooLarge => files::about(path, phrase!("puzzles-endless-line")),
        _ => files::trouble(path, error),
    }
}

/// Every row that is read is checked, wanted or not. `path` only names the source in messages.
pub(crate) fn pick(
    source: impl Read,
    path: &Path,
    wanted: &PuzzleQuery,
) -> Result<PickedPuzzles, Phrase> {
    let in_file = |cause: Phrase| files::about(path, cause);
    let mut lines = open_lines(source, path)?;
    let mut line = TextLine::default();
    let mut scan = Scan::default();
    let mut warnings = Vec::new();
    while !scan.has_enough(wanted) && !scan.is_other_file() {
        let lines_read = line.number;
        match read_row(&mut lines, &mut line) {
            Ok(true) => scan.add_line(&line, wanted).map_err(in_file)?,
            Ok(false) => break,
            Err(error) if scan.sound_rows == 0 => return Err(read_failure(path, &error)),
            Err(error) => {
                let trouble = read_failure(path, &error);
                warnings.push(phrase!(
                    "puzzles-read-up-to",
                    trouble = trouble,
                    line = lines_read
                ));
                break;
            }
        }
    }
    let bad_rows = scan.bad_rows_in_words();
    if scan.sound_rows == 0 {
        let none = phrase!("puzzles-none");
        return Err(in_file(match bad_rows {
            Some(why) => phrase!("problem-with-fix", message = none, fix = why),
            None => none,
        }));
    }
    warnings.extend(bad_rows.map(in_file));
    let mut puzzles: Vec<Puzzle> = scan.best.into_values().collect();
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    Ok(PickedPuzzles {
        puzzles,
        sound: scan.sound_rows,
        warnings,
    })
}
