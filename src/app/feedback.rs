//! The parts of a view that every screen with a game on it needs.

use super::context::Context;
use super::view::{Block, Tone};
use crate::marks::{Animation, Mark, Marks};
use crate::notation::San;
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Game, Move, Position};
use crate::tutor::{Explanation, Ruling};

/// The tutor's answer to the last action: its words, its marks and its moves.
#[derive(Default)]
pub(super) struct Reply {
    pub(super) blocks: Vec<Block>,
    pub(super) marks: Marks,
    pub(super) animation: Option<(u64, Animation)>,
}

impl Reply {
    pub(super) fn new(
        headline: Option<Block>,
        explanation: Explanation,
        cx: &mut Context,
    ) -> Reply {
        let mut reply = Reply::default();
        reply.tell(headline, explanation, cx);
        reply
    }

    /// An explanation without moves leaves the last film, so that it can still be played again.
    pub(super) fn tell(
        &mut self,
        headline: Option<Block>,
        explanation: Explanation,
        cx: &mut Context,
    ) {
        self.blocks = blocks(headline, &explanation);
        self.marks = explanation.marks;
        if !explanation.animation.moves.is_empty() {
            self.animation = Some((cx.fresh_number(), explanation.animation));
        }
    }
}

/// A headline, the sentences, and the article.
pub(super) fn blocks(headline: Option<Block>, explanation: &Explanation) -> Vec<Block> {
    let sentences = (!explanation.lines.is_empty())
        .then(|| Block::Text(Tone::Plain, explanation.lines.clone()));
    let article = explanation
        .article
        .map(|article| Block::new(Tone::Faint, phrase!("article", number = article)));
    [headline, sentences, article]
        .into_iter()
        .flatten()
        .collect()
}

pub(super) fn headline(ruling: Ruling) -> Option<Block> {
    match ruling {
        Ruling::Passed => Some(Block::new(Tone::Good, phrase!("verdict-right"))),
        Ruling::Illegal => Some(Block::new(Tone::Bad, phrase!("verdict-illegal"))),
        Ruling::Missed => Some(Block::new(Tone::Bad, phrase!("verdict-missed"))),
        Ruling::Onward | Ruling::Unclear => None,
    }
}

pub(super) fn hint_headline() -> Option<Block> {
    Some(Block::new(Tone::Hint, phrase!("verdict-hint")))
}

pub(super) fn taken_back(plies: &[(Position, Move)]) -> Phrase {
    phrase!(
        "play-taken-back",
        moves = Value::all(plies.iter().map(|(before, mv)| San::of(before, *mv)))
    )
}

pub(super) fn turn(side: Color) -> Block {
    Block::Side(side, phrase!("to-move", side = side))
}

/// The last move, and a king in check.
pub(super) fn game_marks(game: &Game) -> Marks {
    let board = game.position().board();
    let checked = Color::ALL
        .into_iter()
        .filter(|&color| !board.checkers_of(color).is_empty())
        .filter_map(|color| board.king(color));
    Marks::default()
        .with(
            Mark::LastMove,
            game.last_move()
                .into_iter()
                .flat_map(|mv| [mv.from(), mv.to()]),
        )
        .with(Mark::Check, checked)
}

/// The last `rows` numbered moves, as on a scoresheet.
pub(super) fn scoresheet(game: &Game, rows: usize) -> Option<Block> {
    let mut table: Vec<Vec<Phrase>> = Vec::new();
    for (before, mv) in &game.plies()[game.plies().len().saturating_sub(rows.saturating_mul(2))..] {
        let is_black = before.turn() == Color::Black;
        if !is_black || table.last().is_none_or(|row| row.len() > 2) {
            let number = Phrase::verbatim(format!("{}.", before.move_number()));
            table.push(
                [number]
                    .into_iter()
                    .chain(is_black.then(|| Phrase::verbatim("…")))
                    .collect(),
            );
        }
        table
            .last_mut()?
            .push(Phrase::verbatim(San::of(before, *mv)));
    }
    (!table.is_empty()).then(|| Block::Table(table.split_off(table.len().saturating_sub(rows))))
}
