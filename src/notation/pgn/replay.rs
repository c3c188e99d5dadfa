//! A recorded game with its moves judged.

use std::rc::Rc;

use super::fault::{Notice, PgnError, PgnErrorKind, Remark};
use super::letters::best_walk;
use super::outcome::{GameResult, read_outcome};
use super::record::{PgnRecord, Tag, Tags};
use super::walk::{Variation, Walk};
use crate::notation::{Alphabet, read_fen};
use crate::rules::{Color, Game, Position};

/// Names that programs give to ordinary chess, in small letters and without spaces.
const ORDINARY: [&str; 8] = [
    "standard",
    "normal",
    "regular",
    "chess",
    "classic",
    "classical",
    "orthodox",
    "fromposition",
];

#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) tags: Tags,
    /// As far as it could be played. None if not even its first position is known.
    pub(crate) game: Option<Game>,
    pub(crate) main: Rc<Variation>,
    pub(crate) letters: Alphabet,
    pub(crate) outcome: Option<GameResult>,
    /// In the order of their lines.
    pub(crate) notices: Vec<Notice>,
}

impl Replay {
    /// With no `letters`, the game's own are found.
    pub(crate) fn of(mut record: PgnRecord, letters: Option<Alphabet>) -> Replay {
        let tagged = record
            .tags
            .get(Tag::Result)
            .and_then(read_outcome)
            .map(|(outcome, _)| outcome);
        let known = |outcome: &GameResult| *outcome != GameResult::Unfinished;
        let last = record.outcome.map(|(_, outcome)| outcome);
        let outcome = last.filter(known).or(tagged).or(last);
        let end = record
            .outcome
            .map(|(line, _)| line)
            .or(record.tags.written(Tag::Result).map(|(line, _)| line));
        let mut notices = std::mem::take(&mut record.notices);
        let mut remark = |line: usize, remark: Remark| notices.push(Notice { line, remark });
        if let (Some(line), Some(tag), Some(last)) = (end, tagged, last)
            && tag != last
        {
            remark(line, Remark::TwoResults { tag, last });
        }
        let walked = start(&record).and_then(|start| match letters {
            Some(letters) => Ok(Walk::through(&record, start, letters)),
            None => best_walk(&record, start),
        });
        let mut walk = match walked {
            Ok(walk) => walk,
            Err(fault) => {
                let (main, letters) = (
                    Rc::new(Variation::refused(fault)),
                    letters.unwrap_or(Alphabet::English),
                );
                return Replay {
                    tags: record.tags,
                    game: None,
                    main,
                    letters,
                    outcome,
                    notices,
                };
            }
        };
        walk.main.fault = walk.main.fault.or(record.fault);
        if letters.is_none() && walk.letters != Alphabet::English {
            remark(record.first_line, Remark::Letters(walk.letters));
        }
        if let (Some(line), Some(written), None) = (end, outcome.filter(known), &walk.main.fault)
            && let Some(due) = forced_outcome(walk.game.position()).filter(|&due| due != written)
        {
            remark(line, Remark::ResultAgainstBoard { written, due });
        }
        if let Some(last) = walk.notices.last().filter(|_| walk.notices_left_out > 0) {
            walk.notices.push(Notice {
                line: last.line,
                remark: Remark::More(walk.notices_left_out),
            });
        }
        notices.extend(walk.notices);
        notices.sort_by_key(|notice| notice.line);
        let Walk {
            game,
            main,
            letters,
            ..
        } = walk;
        Replay {
            tags: record.tags,
            game: Some(game),
            main: Rc::new(main),
            letters,
            outcome,
            notices,
        }
    }
}

fn start(record: &PgnRecord) -> Result<Position, PgnError> {
    let tag = |tag: Tag| {
        record
            .tags
            .written(tag)
            .filter(|_| record.tags.get(tag).is_some())
    };
    if let Some((line, name)) = tag(Tag::Variant) {
        let plain: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
        if !ORDINARY.contains(&plain.to_lowercase().as_str()) {
            return Err(PgnError {
                line,
                cause: PgnErrorKind::Variant(name.into()),
            });
        }
    }
    match (&record.fault, tag(Tag::Fen), tag(Tag::SetUp)) {
        // The tag that could not be read may be the one that gives the position.
        (
            Some(
                fault @ PgnError {
                    cause: PgnErrorKind::BadTag(_) | PgnErrorKind::SecondFen,
                    ..
                },
            ),
            ..,
        ) if record.words().count() == 0 => Err(fault.clone()),
        (_, Some((line, fen)), _) => read_fen(fen).map_err(|error| PgnError {
            line,
            cause: PgnErrorKind::Fen(error),
        }),
        (_, None, Some((line, "1"))) => Err(PgnError {
            line,
            cause: PgnErrorKind::MissingFen,
        }),
        _ => Ok(Position::initial()),
    }
}

fn forced_outcome(position: &Position) -> Option<GameResult> {
    match position.turn() {
        Color::White if position.is_checkmate() => Some(GameResult::BlackWon),
        Color::Black if position.is_checkmate() => Some(GameResult::WhiteWon),
        _ => position.is_stalemate().then_some(GameResult::Draw),
    }
}
