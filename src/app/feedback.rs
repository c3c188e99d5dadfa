//! The tutor's feedback, and the other parts of a view that every screen with a game on it needs.

use super::context::Context;
use super::view::{Block, Tone};
use crate::marks::{Animation, Mark, Marks};
use crate::notation::San;
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Game, Move, Position};
use crate::tutor::{Explanation, Ruling};

/// The tutor's answer to the last action: its words, its marks and its moves.
#[derive(Default)]
pub(super) struct Feedback {
    pub(super) blocks: Vec<Block>,
    pub(super) marks: Marks,
    pub(super) animation: Option<(u64, Animation)>,
}

impl Feedback {
    pub(super) fn new(
        headline: Option<Block>,
        explanation: Explanation,
        cx: &mut Context,
    ) -> Feedback {
        let mut reply = Feedback::default();
        reply.tell(headline, explanation, cx);
        reply
    }

    /// An explanation without moves keeps the last animation, so that it can still be played again.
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
    let mut blocks = Vec::from_iter(headline);
    if !explanation.lines.is_empty() {
        blocks.push(Block::Text(Tone::Plain, explanation.lines.clone()));
    }
    if let Some(article) = explanation.article {
        blocks.push(Block::new(
            Tone::Faint,
            phrase!("article", number = article),
        ));
    }
    blocks
}

pub(super) fn is_article(block: &Block) -> bool {
    matches!(block, Block::Text(_, lines) if lines.iter().any(|line| line.id == "article"))
}

pub(super) fn headline(ruling: Ruling) -> Option<Block> {
    match ruling {
        Ruling::Passed => Some(Block::new(Tone::Good, phrase!("verdict-right"))),
        Ruling::Illegal => Some(Block::new(Tone::Bad, phrase!("verdict-illegal"))),
        Ruling::Missed => Some(Block::new(Tone::Bad, phrase!("verdict-missed"))),
        Ruling::RightSoFar | Ruling::Unclear => None,
    }
}

pub(super) fn hint_headline() -> Option<Block> {
    Some(Block::new(Tone::Hint, phrase!("verdict-hint")))
}

/// Someone who cannot see the board is told no notation, but where the pieces stand again.
pub(super) fn taken_back(plies: &[(Position, Move)], cx: &Context) -> Phrase {
    if !cx.front_end.draws_board {
        return phrase!("play-taken-back-count", count = plies.len());
    }
    phrase!(
        "play-taken-back",
        moves = Value::all(plies.iter().map(|(before, mv)| San::of(before, *mv)))
    )
}

/// As in a book: "12. Nf3" or "12... Nf6".
pub(super) fn numbered_move(before: &Position, mv: Move) -> Phrase {
    let dots = match before.turn() {
        Color::White => ".",
        Color::Black => "...",
    };
    phrase!(
        "replay-pair",
        first = format!("{}{dots}", before.move_number()),
        last = San::of(before, mv)
    )
}

pub(super) fn turn(side: Color) -> Block {
    Block::Side(side, phrase!("to-move", side = side))
}

/// The last move, and a king in check.
pub(super) fn game_marks(game: &Game) -> Marks {
    let board = game.position().board();
    let mut marks = Marks::default();
    if let Some(mv) = game.last_move() {
        marks = marks.with(Mark::LastMove, [mv.from(), mv.to()]);
    }
    for color in Color::ALL {
        if !board.checkers_of(color).is_empty() {
            marks = marks.with(Mark::Check, board.king(color));
        }
    }
    marks
}

/// The last `max_rows` numbered moves, as on a scoresheet. None before the first move.
pub(super) fn scoresheet(game: &Game, max_rows: usize) -> Option<Block> {
    let first_ply = game
        .plies()
        .len()
        .saturating_sub(max_rows.saturating_mul(2));
    let mut rows: Vec<Vec<Phrase>> = Vec::new();
    for (before, mv) in &game.plies()[first_ply..] {
        let number = Phrase::verbatim(format!("{}.", before.move_number()));
        let san = Phrase::verbatim(San::of(before, *mv));
        match (before.turn(), rows.last_mut()) {
            (Color::White, _) => rows.push(vec![number, san]),
            (Color::Black, Some(row)) if row.len() == 2 => row.push(san),
            (Color::Black, _) => rows.push(vec![number, Phrase::verbatim("…"), san]),
        }
    }
    if rows.is_empty() {
        return None;
    }
    let first_row = rows.len().saturating_sub(max_rows);
    Some(Block::Table(rows.split_off(first_row)))
}
