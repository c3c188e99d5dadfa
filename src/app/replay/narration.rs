//! What the tutor says at one step of a recorded game.

use super::{comment, faults, summary};
use crate::app::feedback;
use crate::app::view::{Block, Tone};
use crate::lesson::{pgn_fault_at, pgn_notice};
use crate::marks::{Animation, Mark, Marks};
use crate::notation::San;
use crate::notation::pgn::{
    Annotation, DRAW_OFFER, GameResult, NoticeKind, PgnError, Replay, Variation,
};
use crate::phrase::Phrase;
use crate::rules::{Color, Game, Move, Position, Role, Status};
use crate::tutor::{Explanation, coach, explain};

/// This many moves of a variation are shown where it branches off.
const PREVIEW: usize = 4;

#[derive(Default)]
pub(super) struct Narration {
    /// The number of the move whose notation is the first block, if that is so.
    move_number: Option<u16>,
    /// Each variation is told in full where it branches off, so it needs no preview.
    tells_variations: bool,
    pub(super) blocks: Vec<Block>,
    pub(super) marks: Marks,
}

impl Narration {
    pub(super) fn for_transcript() -> Narration {
        Narration {
            tells_variations: true,
            ..Narration::default()
        }
    }

    /// The blocks for someone who only listens, and would hear a move twice if its notation stayed.
    pub(super) fn in_words(&self) -> Vec<Block> {
        let mut blocks = self.blocks.clone();
        if let Some(number) = self.move_number
            && let [Block::Text(Tone::Heading, _), Block::Text(_, words), ..] = &mut blocks[..]
        {
            words.insert(0, phrase!("ask-move-number", number = number));
            blocks.remove(0);
        }
        blocks
    }

    fn explain(&mut self, headline: Option<Block>, explanation: &Explanation) {
        self.blocks.extend(feedback::blocks(headline, explanation));
        self.marks = std::mem::take(&mut self.marks).and(&explanation.marks);
    }

    pub(super) fn say(&mut self, tone: Tone, phrase: Phrase) {
        self.blocks.push(Block::new(tone, phrase));
    }

    /// What concerns the whole game.
    pub(super) fn introduce(&mut self, replay: &Replay) {
        self.blocks
            .extend(summary::occasion(replay).map(|occasion| Block::new(Tone::Faint, occasion)));
        for notice in &replay.notices {
            // These are told at their moves.
            if !matches!(
                notice.kind,
                NoticeKind::TakesNothing(_) | NoticeKind::NotMate(_) | NoticeKind::InVariation(_)
            ) {
                self.say(Tone::Warning, pgn_notice(notice));
            }
        }
    }

    /// The game's last move, and the state that it brings about.
    pub(super) fn last_move(&mut self, game: &Game, status: Status) {
        let Some((before, mv)) = game.plies().last() else {
            return;
        };
        let mut description = Explanation::from(explain::describe_move(before, *mv));
        if let Some((name, article)) = special_move(*mv) {
            description.lines.insert(0, name);
            description.article = Some(article);
            description.marks = Marks::default();
            if mv.is_en_passant() {
                description.marks = description.marks.with(Mark::Victim, mv.capture_square());
            }
        }
        self.move_number = Some(before.move_number());
        let heading = Block::new(Tone::Heading, feedback::numbered_move(before, *mv));
        self.explain(Some(heading), &description);
        if let Some(tactic) = coach::last_tactic(game) {
            self.explain(None, &tactic);
        }
        self.state(game, status);
    }

    pub(super) fn state(&mut self, game: &Game, status: Status) {
        let position = game.position();
        if position.is_check() && status != Status::Checkmate {
            self.explain(
                None,
                &Explanation {
                    article: None,
                    ..explain::status(position, Status::Check)
                },
            );
        }
        if status.is_over() {
            self.explain(None, &explain::status(position, status));
        } else {
            for claim in game.claims() {
                self.explain(None, &explain::claim(claim));
            }
        }
    }

    /// What the record adds once so many moves of the variation are on the board.
    pub(super) fn notes(&mut self, game: &Game, variation: &Variation, moves: usize) {
        for annotation in variation.annotations_after(moves) {
            match annotation {
                Annotation::Comment(text) => {
                    let (words, marks) = comment::read(text);
                    if !words.is_empty() {
                        self.blocks.push(Block::Text(Tone::Plain, words));
                    }
                    self.marks = std::mem::take(&mut self.marks).and(&marks);
                }
                Annotation::Glyph(0) => {}
                Annotation::Glyph(DRAW_OFFER) => {
                    self.say(Tone::Plain, phrase!("replay-draw-offer"))
                }
                Annotation::Glyph(glyph) => {
                    self.say(Tone::Faint, phrase!("replay-glyph", glyph = *glyph))
                }
                Annotation::Notice(notice) => self.say(Tone::Warning, pgn_notice(notice)),
                Annotation::Variation(_) if self.tells_variations => {}
                Annotation::Variation(other) if other.threat_start.is_some() => {
                    self.say(
                        Tone::Faint,
                        phrase!("replay-threat", moves = preview(game, other)),
                    );
                }
                Annotation::Variation(other) => {
                    self.say(
                        Tone::Faint,
                        phrase!("replay-instead", moves = preview(game, other)),
                    );
                }
            }
        }
    }

    pub(super) fn fault(&mut self, fault: &PgnError, position: Option<&Position>) {
        self.explain(
            Some(Block::new(Tone::Bad, pgn_fault_at(fault))),
            &faults::details(fault, position),
        );
    }

    /// The recorded result, and its likely cause if the board does not show it.
    pub(super) fn ending(&mut self, result: Option<GameResult>, game: &Game, status: Status) {
        let winner = match result {
            Some(GameResult::WhiteWon) => Some(Color::White),
            Some(GameResult::BlackWon) => Some(Color::Black),
            Some(GameResult::Draw) => None,
            _ => return self.say(Tone::Goal, phrase!("replay-end")),
        };
        self.say(
            Tone::Goal,
            winner.map_or(phrase!("replay-drawn"), |side| {
                phrase!("replay-won", side = side)
            }),
        );
        let how = match winner {
            _ if status.is_over() => return,
            Some(side) => Explanation::from(phrase!("replay-won-off-board", side = !side))
                .citing("5.1.2, 6.9"),
            None if game.claims().is_empty() => {
                Explanation::from(phrase!("replay-drawn-off-board")).citing("5.2.3")
            }
            None => return,
        };
        self.explain(None, &how);
    }
}

/// The name of a special move, and its article.
fn special_move(mv: Move) -> Option<(Phrase, &'static str)> {
    match mv.promotion() {
        Some(Role::Queen) => Some((phrase!("replay-promotion"), "3.7.3.3")),
        Some(_) => Some((phrase!("replay-underpromotion"), "3.7.3.3")),
        None if mv.is_en_passant() => Some((phrase!("replay-en-passant"), "3.7.3.1")),
        None => mv.castle().map(|_| (phrase!("replay-castling"), "3.8.2")),
    }
}

fn pair(first: Phrase, last: Phrase) -> Phrase {
    phrase!("replay-pair", first = first, last = last)
}

/// The first moves of a variation that branches off after the game's last move.
pub(super) fn preview(game: &Game, variation: &Variation) -> Phrase {
    let before_last_move = game
        .plies()
        .last()
        .map_or(game.position(), |(before, _)| before);
    let start = variation.threat_start.as_ref().unwrap_or(before_last_move);
    let count = variation.moves.len().min(PREVIEW);
    let shown = Animation::of(start, &variation.moves[..count]).moves;
    let moves = shown
        .iter()
        .enumerate()
        .map(|(at, (before, mv))| match before.turn() {
            Color::Black if at > 0 => Phrase::verbatim(San::of(before, *mv)),
            _ => feedback::numbered_move(before, *mv),
        });
    let more = (variation.moves.len() > PREVIEW || variation.fault.is_some())
        .then(|| Phrase::verbatim("…"));
    moves
        .chain(more)
        .reduce(pair)
        .unwrap_or_else(|| Phrase::verbatim(""))
}
