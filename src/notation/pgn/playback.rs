//! Plays a record's moves in one alphabet, variations included.

use std::rc::Rc;
use std::slice;

use super::error::{Notice, NoticeKind, PgnError, PgnErrorKind};
use super::limits::{NESTING, NOTICES, PLIES};
use super::record::{Element, PgnRecord};
use super::syntax::{is_descriptive, is_null_move};
use crate::notation::{Alphabet, MoveError, read_move};
use crate::rules::{Color, Game, Move, Position};

/// A line of play: the game itself, or one that could have been played in place of a move.
#[derive(Debug, Default)]
pub(crate) struct Variation {
    pub(crate) moves: Vec<Move>,
    /// In order, each with the number of moves before it.
    annotations: Vec<(usize, Annotation)>,
    /// For a threat, the position after the null move that it follows. The moves are played from
    /// there, not in place of a move of the parent line.
    pub(crate) threat_start: Option<Position>,
    /// Why the moves stop short.
    pub(crate) fault: Option<PgnError>,
}

#[derive(Debug)]
pub(crate) enum Annotation {
    Comment(String),
    /// A numeric annotation glyph.
    Glyph(u16),
    /// It stands in for the move before, unless it is a threat.
    Variation(Rc<Variation>),
    Notice(Notice),
}

impl Variation {
    pub(super) fn refused(fault: PgnError) -> Variation {
        Variation {
            fault: Some(fault),
            ..Variation::default()
        }
    }

    pub(crate) fn annotations_after(&self, moves: usize) -> impl Iterator<Item = &Annotation> {
        let rest = &self.annotations[self
            .annotations
            .partition_point(|&(before, _)| before < moves)..];
        rest.iter()
            .take_while(move |&&(before, _)| before == moves)
            .map(|(_, annotation)| annotation)
    }

    /// Parentheses with no move in them hold only comments on this line's own move.
    fn add_variation(&mut self, variation: Variation) {
        if variation.moves.is_empty() && variation.fault.is_none() {
            for (_, annotation) in variation.annotations {
                self.annotate(annotation);
            }
        } else {
            self.annotate(Annotation::Variation(Rc::new(variation)));
        }
    }

    fn annotate(&mut self, annotation: Annotation) {
        self.annotations.push((self.moves.len(), annotation));
    }
}

/// The result of playing through a record in one alphabet.
pub(super) struct Playback {
    pub(super) letters: Alphabet,
    /// As far as the main line could be played.
    pub(super) game: Game,
    pub(super) main: Variation,
    notices: Vec<Notice>,
    notices_left_out: usize,
    open_threats: usize,
}

type Elements<'a> = slice::Iter<'a, (usize, Element)>;

impl Playback {
    pub(super) fn of(record: &PgnRecord, start: Position, letters: Alphabet) -> Playback {
        let mut playback = Playback {
            letters,
            game: Game::new(start),
            main: Variation::default(),
            notices: Vec::new(),
            notices_left_out: 0,
            open_threats: 0,
        };
        playback.game.reserve(record.elements.len().min(PLIES));
        playback.main = playback.play_line(record, &mut record.elements.iter(), true);
        playback
    }

    /// If there were too many to keep, a last one says how many are left out.
    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = std::mem::take(&mut self.notices);
        if let Some(last) = notices.last()
            && self.notices_left_out > 0
        {
            notices.push(Notice {
                line: last.line,
                kind: NoticeKind::More(self.notices_left_out),
            });
        }
        notices
    }

    /// Plays up to the closing parenthesis, and leaves the moves on the board.
    fn play_line(
        &mut self,
        record: &PgnRecord,
        elements: &mut Elements,
        is_main: bool,
    ) -> Variation {
        let mut variation = Variation::default();
        // A game from a FEN is often numbered from 1 whatever the FEN says, so only a change in the
        // gap counts.
        let mut gap = None;
        while let Some(&(line, ref element)) = elements.next() {
            let mut played = Ok(());
            match element {
                Element::Close => break,
                Element::Word(word)
                    if !is_main && is_null_move(record.text(word)) && self.can_pass() =>
                {
                    variation.add_variation(self.play_threat(record, elements));
                    break;
                }
                Element::Word(word) => played = self.play(record.text(word), line, &mut variation),
                Element::Open => self.play_variation(record, elements, line, &mut variation),
                Element::Comment(text) => {
                    variation.annotate(Annotation::Comment(record.text(text).into()))
                }
                Element::Glyph(glyph) => variation.annotate(Annotation::Glyph(*glyph)),
                &Element::Number(written) if is_main => {
                    let actual = i64::from(self.game.position().move_number());
                    let now = i64::from(written) - actual;
                    if let Some(before) = gap.replace(now).filter(|&before| before != now) {
                        let due = u32::try_from(actual + before).unwrap_or_default();
                        self.add_notice(
                            line,
                            NoticeKind::MoveNumber { written, due },
                            &mut variation,
                        );
                    }
                }
                Element::Number(_) => {}
            }
            if let Err(cause) = played {
                if !is_main {
                    self.keep_notice(Notice {
                        line,
                        kind: NoticeKind::InVariation(cause.clone()),
                    });
                    skip_variation(elements);
                }
                variation.fault = Some(PgnError { line, cause });
                break;
            }
        }
        variation
    }

    fn play_variation(
        &mut self,
        record: &PgnRecord,
        elements: &mut Elements,
        line: usize,
        parent: &mut Variation,
    ) {
        let Some(&replaced) = parent.moves.last() else {
            skip_variation(elements);
            let kind = NoticeKind::EarlyVariation;
            self.keep_notice(Notice { line, kind });
            return;
        };
        self.game.undo();
        let variation = self.play_line(record, elements, false);
        for _ in &variation.moves {
            self.game.undo();
        }
        self.game.push(replaced);
        parent.add_variation(variation);
    }

    /// Nobody can pass while in check, and each null move nests the rest of its line one deeper.
    fn can_pass(&self) -> bool {
        !self.game.position().is_check() && self.open_threats < NESTING
    }

    /// Plays the rest of a variation after its null move.
    fn play_threat(&mut self, record: &PgnRecord, elements: &mut Elements) -> Variation {
        let start = self.game.position().after_null_move();
        let parent_game = std::mem::replace(&mut self.game, Game::new(start));
        self.open_threats += 1;
        let mut threat = self.play_line(record, elements, false);
        self.open_threats -= 1;
        self.game = parent_game;
        threat.threat_start = Some(start);
        threat
    }

    fn play(
        &mut self,
        word: &str,
        line: usize,
        variation: &mut Variation,
    ) -> Result<(), PgnErrorKind> {
        if self.game.plies().len() >= PLIES {
            return Err(PgnErrorKind::ManyMoves);
        }
        let turn = self.game.position().turn();
        let number = self.game.position().move_number();
        let written = || {
            let dots = if turn == Color::White { "." } else { "..." };
            format!("{number}{dots} {word}")
        };
        let attempt = match read_move(&self.game, word, self.letters) {
            Ok(attempt) => attempt,
            Err(MoveError::Ambiguous(moves)) => {
                return Err(PgnErrorKind::Ambiguous(written(), moves));
            }
            Err(MoveError::OtherAlphabet(_)) => {
                return Err(PgnErrorKind::OtherAlphabet(written(), self.letters));
            }
            Err(MoveError::Unreadable) if is_descriptive(word) => {
                return Err(PgnErrorKind::Descriptive(word.into()));
            }
            Err(MoveError::Unreadable) if is_null_move(word) => {
                return Err(PgnErrorKind::NullMove(word.into()));
            }
            Err(MoveError::Unreadable) => return Err(PgnErrorKind::UnknownWord(word.into())),
        };
        let mv = self
            .game
            .play(attempt)
            .map_err(|illegal| PgnErrorKind::Illegal(written(), Box::new(illegal)))?;
        variation.moves.push(mv);
        if mv.capture().is_none() && word.contains(['x', '×', ':']) {
            self.add_notice(line, NoticeKind::TakesNothing(written()), variation);
        }
        if word.ends_with('#') && !self.game.position().is_checkmate() {
            self.add_notice(line, NoticeKind::NotMate(written()), variation);
        }
        Ok(())
    }

    fn add_notice(&mut self, line: usize, kind: NoticeKind, variation: &mut Variation) {
        let notice = Notice { line, kind };
        if self.keep_notice(notice.clone()) {
            variation.annotate(Annotation::Notice(notice));
        }
    }

    /// Whether there was room to keep it.
    fn keep_notice(&mut self, notice: Notice) -> bool {
        let has_room = self.notices.len() < NOTICES;
        if has_room {
            self.notices.push(notice);
        } else {
            self.notices_left_out += 1;
        }
        has_room
    }
}

fn skip_variation(elements: &mut Elements) {
    let mut depth = 1;
    while depth > 0 {
        match elements.next() {
            Some((_, Element::Open)) => depth += 1,
            Some((_, Element::Close)) | None => depth -= 1,
            _ => {}
        }
    }
}
