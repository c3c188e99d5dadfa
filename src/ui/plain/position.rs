//! Tells a position by how it differs from one that the learner knows, where that is shorter.

use crate::app::position_in_words;
use crate::phrase::{Phrase, Value};
use crate::rules::{Board, Position, SquareSet};

/// More changed squares than this are harder to follow than the whole position.
const MOST_CHANGES: usize = 8;
/// So are changes to more than a third of the board's pieces.
const PIECES_FOR_EACH_CHANGE: usize = 3;

#[derive(Default)]
pub(super) struct KnownPositions {
    language: String,
    /// The board that the learner was last told of, whole or move by move.
    last: Option<Board>,
    /// Whether the starting position has been on the board, so that others can be told by it.
    knows_start: bool,
}

impl KnownPositions {
    /// What was told in another language may not have been understood.
    pub(super) fn set_language(&mut self, tag: &str) {
        if self.language != tag {
            *self = KnownPositions {
                language: tag.into(),
                ..KnownPositions::default()
            };
        }
    }

    pub(super) fn remember(&mut self, board: &Board) {
        self.last = Some(*board);
        self.knows_start |= board == Position::initial().board();
    }

    pub(super) fn tell(&self, board: &Board) -> Vec<Phrase> {
        if board.occupied().is_empty() {
            return position_in_words(board);
        }
        // Each board with what is said if nothing has changed, and if something has.
        let mut known = Vec::new();
        if let Some(last) = self.last {
            known.push((
                last,
                phrase!("plain-same-position"),
                phrase!("plain-changed-position"),
            ));
        }
        if self.knows_start {
            let start = *Position::initial().board();
            known.push((
                start,
                phrase!("plain-start"),
                phrase!("plain-changed-start"),
            ));
        }
        let nearest = known
            .into_iter()
            .min_by_key(|(old, ..)| changed_squares(old, board).len());
        let Some((old, same, changed)) = nearest else {
            return position_in_words(board);
        };
        let changes = changed_squares(&old, board);
        if changes.is_empty() {
            return vec![same];
        }
        if changes.len() > MOST_CHANGES.min(board.occupied().len() / PIECES_FOR_EACH_CHANGE) {
            return position_in_words(board);
        }
        let mut lines = vec![changed];
        let emptied = changes & !board.occupied();
        if !emptied.is_empty() {
            lines.push(phrase!("plain-now-empty", squares = emptied));
        }
        if let Some(pieces) = new_pieces(&old, board) {
            lines.push(phrase!("plain-now-there", pieces = pieces));
        }
        lines
    }
}

/// Where the pieces stand again, after moves have been taken back from `old` to `board`.
pub(super) fn pieces_put_back(old: &Board, board: &Board) -> Option<Phrase> {
    Some(phrase!("plain-put-back", pieces = new_pieces(old, board)?))
}

fn changed_squares(old: &Board, board: &Board) -> SquareSet {
    let squares = (old.occupied() | board.occupied()).iter();
    squares
        .filter(|&square| old.piece_at(square) != board.piece_at(square))
        .collect()
}

/// The pieces that did not stand on their squares before. None if there are none.
fn new_pieces(old: &Board, board: &Board) -> Option<Value> {
    let mut pieces = Vec::new();
    for (square, piece) in board.pieces_on(changed_squares(old, board) & board.occupied()) {
        pieces.push(phrase!("ask-piece-on", piece = piece, square = square));
    }
    (!pieces.is_empty()).then(|| Value::all(pieces))
}
