//! Thin doors into the private floors, for the benchmarks and fuzz targets. Nothing here is stable.

pub mod waits;

use std::io::Cursor;
use std::path::Path;

use crate::analysis::{Budget, mate, opponent};
use crate::app::replay::{Source, fault_in_words, transcript};
use crate::authoring::import::{ImportOptions, import};
use crate::authoring::{CheckReport, LessonCheck};
use crate::lesson::{ParsedLesson, fen_fault, pgn_notice};
use crate::notation::pgn::Replay;
use crate::notation::{Alphabet, FenError, San, read_move, read_pasted_position};
use crate::paper::Sheet;
use crate::phrase::{Phrase, Value};
use crate::puzzles::{self, PuzzleQuery, Rating};
use crate::rules::{Color, Game, Move, Position, Role};
use crate::text::{Audit, Locales, Translator};
use crate::tutor::{self, drills, explain};
use crate::{files, ui};

/// The number of the opponent's strongest level.
pub const LEVELS: u8 = opponent::LEVELS;

/// The number of legal sequences of `depth` half-moves. The last half-move is counted in bulk.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let mut leaves = 0;
    match depth {
        0 => leaves = 1,
        1 => leaves = position.count_moves() as u64,
        2 => position.for_each_move(|mv| leaves += position.after(mv).count_moves() as u64),
        _ => position.for_each_move(|mv| leaves += perft(&position.after(mv), depth - 1)),
    }
    leaves
}

/// The length of the shortest forced mate within `max_moves`, if the search proves one.
pub fn forced_mate(position: &Position, max_moves: u32) -> Option<u32> {
    mate::forced(position, max_moves, &Budget::unlimited())
        .ok()
        .flatten()
        .map(|mate| mate.moves)
}

/// The built-in opponent's move.
pub fn opponent_move(game: &Game, level: u8, seed: u64) -> Option<Move> {
    opponent::choose(game, level, seed)
}

/// The readers, each with all that it would print in one language.
pub struct Readers {
    locales: Locales,
    text: Translator,
}

/// A recorded game as far as it could be played.
#[derive(Debug, PartialEq)]
pub struct Recorded {
    /// Where it starts, if that could be read.
    pub start: Option<Position>,
    /// Its main line.
    pub moves: Vec<Move>,
    /// Whether the main line has no fault.
    pub is_sound: bool,
}

impl Readers {
    /// For a built-in language.
    pub fn new(language: &str) -> Readers {
        let locales = Locales::builtin();
        Readers {
            text: locales.text(language, None),
            locales,
        }
    }

    /// Why a typed move cannot be played, if it cannot.
    pub fn refusal(&self, game: &Game, typed: &str, letters: Alphabet) -> Option<String> {
        let explanation = match read_move(game, typed, letters) {
            Ok(attempt) => explain::illegal(&game.referee(attempt).err()?),
            Err(error) => explain::move_error(game.position(), typed, &error),
        };
        Some(self.text.paragraph(&explanation.lines))
    }

    /// The legal move that a line in words or in notation names, or what is said of the line.
    pub fn move_in_words(&self, game: &Game, typed: &str) -> Result<Move, String> {
        let explanation = match tutor::read_typed_move(game, typed, &self.text) {
            Ok(attempt) => match game.referee(attempt) {
                Ok(mv) => return Ok(mv),
                Err(illegal) => explain::illegal(&illegal),
            },
            Err(why) => why,
        };
        Err(self.text.paragraph(&explanation.lines))
    }

    /// The tutor's sentence about a legal move.
    pub fn told_move(&self, game: &Game, mv: Move) -> String {
        self.text
            .paragraph(&explain::describe_move(game.position(), mv))
    }

    /// A position as people paste it, or what is said of it.
    pub fn pasted_position(&self, text: &str) -> Result<Position, Vec<String>> {
        read_pasted_position(text).map_err(|error| self.fen_faults(&error))
    }

    /// What is wrong with a FEN.
    pub fn fen_faults(&self, error: &FenError) -> Vec<String> {
        error
            .faults
            .iter()
            .map(|fault| self.text.say(&fen_fault(fault)))
            .collect()
    }

    /// The games of a PGN file, and what `replay` prints of their faults and, if `in_full`, of their moves.
    pub fn games(&self, pgn: &[u8], in_full: bool) -> (Vec<Recorded>, Vec<String>) {
        let (mut games, mut lines) = (Vec::new(), Vec::new());
        let read = Source::new(Path::new("games.pgn"), Cursor::new(pgn.to_vec())).and_then(
            |mut source| {
                while let Some(record) = source.next_game()? {
                    let replay = Replay::of(record, None);
                    if in_full {
                        transcript(1, &replay, &mut |blocks| {
                            lines.extend(ui::plain::blocks(blocks, &self.text))
                        });
                    }
                    let position = replay.game.as_ref().map(Game::position);
                    lines.extend(
                        replay
                            .main
                            .fault
                            .iter()
                            .map(|it| self.text.paragraph(&fault_in_words(it, position))),
                    );
                    lines.extend(
                        replay
                            .notices
                            .iter()
                            .map(|notice| self.text.say(&pgn_notice(notice))),
                    );
                    let start = replay.game.as_ref().map(|game| *game.start());
                    games.push(Recorded {
                        start,
                        moves: replay.main.moves.clone(),
                        is_sound: replay.main.fault.is_none(),
                    });
                }
                Ok(())
            },
        );
        lines.extend(read.err().map(|trouble| self.text.say(&trouble)));
        (games, lines)
    }

    /// Whether each puzzle picked from a file passes when it is played as a drill, and what is said of the file.
    pub fn puzzles(&self, file: &[u8]) -> (Vec<bool>, Vec<String>) {
        let wanted = PuzzleQuery {
            suits: &|_, _| true,
            rating: Rating::Near(1000),
            count: 3,
            seed: 1,
        };
        let (picked, remarks) = match puzzles::pick(file, Path::new("puzzles.csv"), &wanted) {
            Ok(picked) => (picked.puzzles, picked.warnings),
            Err(refusal) => (Vec::new(), vec![refusal]),
        };
        let passes = picked.iter().map(|puzzle| {
            tutor::answer(&drills::of_puzzle(puzzle, None).step, &Budget::unlimited()).is_ok()
        });
        (
            passes.collect(),
            remarks.iter().map(|remark| self.text.say(remark)).collect(),
        )
    }

    /// What `check` prints of a lesson file, as lines and as JSON.
    pub fn lesson(&self, file: &[u8]) -> (Vec<String>, serde_json::Value) {
        let reading = ParsedLesson::of_text(Path::new("own.toml"), files::decode(file));
        // Short searches let a fuzzer try more files.
        let check = LessonCheck::within(reading, &self.locales, &Budget::new(20_000));
        let report = CheckReport { text: &self.text };
        (report.lesson(&check, true), report.lesson_json(&check))
    }

    /// The problems of the lesson that is made from a file, and what is said of the file.
    pub fn import(&self, file: &[u8]) -> (Vec<String>, Vec<String>) {
        let path = Path::new("source");
        let options = ImportOptions {
            // Short searches let a fuzzer try more files.
            positions_to_search: 5_000,
            ..ImportOptions::default()
        };
        let imported = match import(Cursor::new(file.to_vec()), path, &options, &self.text) {
            Ok(imported) => imported,
            Err(refusal) => return (Vec::new(), vec![self.text.say(&refusal)]),
        };
        let parsed = ParsedLesson::of_text(path, Ok(imported.toml));
        let sheet = Sheet {
            title: parsed.lesson.title,
            seed: None,
            steps: &parsed.lesson.steps,
            text: &self.text,
        };
        sheet.worksheet();
        let problems = parsed.problems.iter().map(|it| self.text.say(&it.phrase()));
        let warnings = imported.warnings.iter().map(|it| self.text.say(it));
        (problems.collect(), warnings.collect())
    }

    /// What `check` prints of a language's folder.
    pub fn translation(&self, language: &str, folder: &Path) -> Vec<String> {
        CheckReport { text: &self.text }.translation(&Audit::of_users(
            language,
            folder,
            None,
            &self.locales,
        ))
    }
}

/// The problems of a language in a folder of them, and these messages said with a variable of every kind.
pub fn say_all(locales: &Path, language: &str, ids: &[&str]) -> Vec<String> {
    let text = Locales::with_folder(locales).text(language, None);
    let start = Position::initial();
    let args = vec![
        ("piece", Color::Black.piece(Role::Knight).into()),
        ("role", Role::Rook.into()),
        ("side", Color::White.into()),
        ("count", 21.into()),
        ("text", "a\u{1b}[2Jb".into()),
        (
            "moves",
            Value::any(
                start
                    .legal_moves()
                    .into_iter()
                    .take(3)
                    .map(|mv| San::of(&start, mv)),
            ),
        ),
    ];
    let phrases = ids.iter().map(|&id| Phrase {
        id: id.to_owned().into(),
        args: args.clone(),
    });
    text.problems()
        .into_iter()
        .chain(phrases)
        .map(|phrase| text.say(&phrase))
        .collect()
}
