//! Builds an attempt from clicks, drags, typed lines and the promotion picker.
//!
//! Tasks read their typed lines with `StepSession::read_line` instead.

use super::view::{Action, Block, Item, Tone};
use crate::marks::{Mark, Marks};
use crate::rules::{Attempt, Game, Reason, Role, Square};
use crate::text::Translator;
use crate::tutor::{Explanation, explain, read_typed_move};

#[derive(Default)]
pub(super) struct MoveInput {
    selected: Option<Square>,
    /// A pawn's move that waits for its new piece.
    promoting: Option<(Square, Square)>,
    /// The last line typed at the picker named no piece and no move.
    has_slipped: bool,
    /// Clicks may make illegal moves that are otherwise headed off: a second click on one's own piece
    /// tries to go there, and a pawn reaches the last rank without the picker opening.
    allows_illegal_clicks: bool,
}

impl MoveInput {
    pub(super) fn new(allows_illegal_clicks: bool) -> MoveInput {
        MoveInput {
            selected: None,
            promoting: None,
            has_slipped: false,
            allows_illegal_clicks,
        }
    }

    pub(super) fn has_picker(&self) -> bool {
        self.promoting.is_some()
    }

    pub(super) fn selected(&self) -> Option<Square> {
        self.selected
    }

    pub(super) fn clear(&mut self) {
        self.selected = None;
        self.promoting = None;
    }

    /// A line that cannot be read leaves the picker open.
    pub(super) fn note_slip(&mut self) {
        self.selected = None;
        self.has_slipped = true;
    }

    /// The attempt that this action completes, legal or not.
    pub(super) fn act(&mut self, action: &Action, game: &Game) -> Option<Attempt> {
        let selected = self.selected.take();
        let promoting = self.promoting.take();
        let (from, to) = match (action, selected) {
            (&Action::Choose(index), _) => {
                let (from, to) = promoting?;
                return Some(Attempt::Step {
                    from,
                    to,
                    promotion: Role::PROMOTIONS.get(index).copied(),
                });
            }
            (&Action::Drag { from, to }, _)
                if from != to && game.position().piece_at(from).is_some() =>
            {
                (from, to)
            }
            (&Action::Square(square), Some(from)) if square == from => return None,
            (&Action::Square(to), Some(from)) if !self.changes_piece(game, from, to) => (from, to),
            (&Action::Square(square), _) => {
                if game.position().piece_at(square).is_some() {
                    self.selected = Some(square);
                }
                return None;
            }
            _ => return None,
        };
        let attempt = Attempt::Step {
            from,
            to,
            promotion: None,
        };
        if !self.allows_illegal_clicks && self.asks_for_piece(attempt, game) {
            None
        } else {
            Some(attempt)
        }
    }

    /// The attempt that a typed line names, or why it names none. There is none yet while the picker is open.
    pub(super) fn read(
        &mut self,
        line: &str,
        game: &Game,
        text: &Translator,
    ) -> Result<Option<Attempt>, Box<Explanation>> {
        let line = line.trim();
        if line.is_empty() {
            self.note_slip();
            return Err(Box::new(explain::how_to_type_move(game.position()).into()));
        }
        let attempt = read_typed_move(game, line, text).inspect_err(|_| self.note_slip())?;
        self.clear();
        if self.asks_for_piece(attempt, game) {
            Ok(None)
        } else {
            Ok(Some(attempt))
        }
    }

    /// Whether a second click selects another piece, and is no attempt to move there.
    fn changes_piece(&self, game: &Game, from: Square, to: Square) -> bool {
        let position = game.position();
        if !position.board().side(position.turn()).contains(to) {
            return false;
        }
        // Clicking the king and then the rook is a way to castle.
        match game.referee(Attempt::Step {
            from,
            to,
            promotion: None,
        }) {
            Ok(_) => false,
            Err(illegal) if illegal.castle.is_some() => false,
            Err(illegal) => !self.allows_illegal_clicks || illegal.reason() == Reason::WrongShape,
        }
    }

    /// Opens the picker if the attempt lacks nothing but the pawn's new piece.
    pub(super) fn asks_for_piece(&mut self, attempt: Attempt, game: &Game) -> bool {
        self.has_slipped = false;
        self.promoting = match game.referee(attempt) {
            Err(illegal) if illegal.reason() == Reason::PromotionMissing => illegal.path,
            _ => None,
        };
        self.has_picker()
    }

    pub(super) fn marks(&self, game: &Game) -> Marks {
        let mut marks = Marks::default();
        if let Some(from) = self.selected {
            marks = marks
                .with(Mark::Selected, [from])
                .with(Mark::Reach, game.position().reach(from));
        }
        if let Some((from, to)) = self.promoting {
            marks = marks.with(Mark::Selected, [from]).path(from, to);
        }
        marks
    }

    /// While the picker is open, its question stands in for the feedback.
    pub(super) fn question_or(&self, feedback: &[Block]) -> Vec<Block> {
        if self.has_picker() {
            let mut blocks = vec![Block::new(Tone::Goal, phrase!("promotion-question"))];
            if self.has_slipped {
                blocks.push(Block::new(
                    Tone::Warning,
                    phrase!("promotion-how-to-answer"),
                ));
            }
            blocks
        } else {
            feedback.into()
        }
    }

    /// The promotion picker, while it is open.
    pub(super) fn items(&self, game: &Game) -> Vec<Item> {
        if !self.has_picker() {
            return Vec::new();
        }
        let item = |role: Role| {
            let piece = game.position().turn().piece(role);
            Item {
                picture: Some(piece),
                ..Item::new(phrase!("promotion-option", piece = piece))
            }
        };
        Role::PROMOTIONS.map(item).into()
    }
}
