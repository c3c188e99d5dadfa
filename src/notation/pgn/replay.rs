//! A recorded game with its moves judged.

use std::rc::Rc;

use super::error::{Notice, NoticeKind};
use super::find_alphabet::{first_lettered_pawn_move, play_in_best_alphabet};
use super::playback::{Playback, Variation};
use super::record::{PgnRecord, Tag, Tags};
use super::result::{GameResult, read_result};
use super::start::start_position;
use crate::notation::lookalikes::latin_lookalike;
use crate::notation::{Alphabet, TypedMove};
use crate::rules::{Color, Game, Position};

#[derive(Debug)]
pub(crate) struct Replay {
    pub(crate) tags: Tags,
    /// As far as it could be played. None if not even its first position is known.
    pub(crate) game: Option<Game>,
    pub(crate) main: Rc<Variation>,
    pub(crate) letters: Alphabet,
    pub(crate) result: Option<GameResult>,
    /// In the order of their lines.
    pub(crate) notices: Vec<Notice>,
}

impl Replay {
    /// With no `letters`, the game's own are found.
    pub(crate) fn of(mut record: PgnRecord, letters: Option<Alphabet>) -> Replay {
        let written = WrittenResult::of(&record);
        let mut notices = std::mem::take(&mut record.notices);
        notices.extend(written.contradiction());
        let played = start_position(&record, &mut notices).and_then(|start| match letters {
            Some(letters) => Ok(Playback::of(&record, start, letters)),
            None => play_in_best_alphabet(&record, start),
        });
        let mut playback = match played {
            Ok(playback) => playback,
            Err(fault) => {
                return Replay {
                    tags: record.tags,
                    game: None,
                    main: Rc::new(Variation::refused(fault)),
                    letters: letters.unwrap_or(Alphabet::English),
                    result: written.result(),
                    notices,
                };
            }
        };
        if letters.is_none() && playback.letters != Alphabet::English {
            notices.push(Notice {
                line: record.first_line,
                kind: NoticeKind::Letters(playback.letters),
            });
        }
        if letters.is_none() && playback.letters == Alphabet::English {
            notices.extend(pawn_letter_notice(&record));
        }
        if !playback.letters.is_russian() {
            notices.extend(lookalike_notice(&record));
        }
        playback.main.fault = playback.main.fault.or(record.fault);
        if playback.main.fault.is_none() {
            notices.extend(written.against_board(playback.game.position()));
        }
        notices.extend(playback.take_notices());
        notices.sort_by_key(|notice| notice.line);
        Replay {
            tags: record.tags,
            game: Some(playback.game),
            main: Rc::new(playback.main),
            letters: playback.letters,
            result: written.result(),
            notices,
        }
    }
}

/// A record gives its result twice: in a tag, and after the moves.
struct WrittenResult {
    in_tag: Option<GameResult>,
    after_moves: Option<GameResult>,
    /// Where the later of the two stands.
    line: usize,
}

impl WrittenResult {
    fn of(record: &PgnRecord) -> WrittenResult {
        let (tag_line, tag) = record.tags.written(Tag::Result).unwrap_or_default();
        WrittenResult {
            in_tag: read_result(tag).map(|(result, _)| result),
            after_moves: record.result.map(|(_, result)| result),
            line: record.result.map_or(tag_line, |(line, _)| line),
        }
    }

    /// The one after the moves counts, unless it only says that the game is unfinished.
    fn result(&self) -> Option<GameResult> {
        match self.after_moves {
            None | Some(GameResult::Unfinished) => self.in_tag.or(self.after_moves),
            finished => finished,
        }
    }

    fn contradiction(&self) -> Option<Notice> {
        let tag = self.in_tag?;
        let last = self.after_moves?;
        (tag != last).then_some(Notice {
            line: self.line,
            kind: NoticeKind::TwoResults { tag, last },
        })
    }

    fn against_board(&self, end: &Position) -> Option<Notice> {
        let written = self.result()?;
        let due = result_on_board(end)?;
        if written == due || written == GameResult::Unfinished {
            return None;
        }
        Some(Notice {
            line: self.line,
            kind: NoticeKind::ResultAgainstBoard { written, due },
        })
    }
}

fn pawn_letter_notice(record: &PgnRecord) -> Option<Notice> {
    let (line, word) = first_lettered_pawn_move(record)?;
    // Any other word that begins with P has an error of its own.
    TypedMove::readings(word, Alphabet::English).next()?;
    let kind = NoticeKind::PawnLetter(word.into());
    Some(Notice { line, kind })
}

fn lookalike_notice(record: &PgnRecord) -> Option<Notice> {
    if record.text.is_ascii() {
        return None;
    }
    let (line, word) = record.words_with_lines().find(|(_, word)| {
        word.contains(|c| latin_lookalike(c) != c)
            && TypedMove::readings(word, Alphabet::English)
                .next()
                .is_some()
    })?;
    let kind = NoticeKind::Lookalikes(word.into());
    Some(Notice { line, kind })
}

fn result_on_board(position: &Position) -> Option<GameResult> {
    match position.turn() {
        Color::White if position.is_checkmate() => Some(GameResult::BlackWon),
        Color::Black if position.is_checkmate() => Some(GameResult::WhiteWon),
        _ => position.is_stalemate().then_some(GameResult::Draw),
    }
}
