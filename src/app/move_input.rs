//! Builds an attempt from clicks, drags and the promotion picker.

use super::view::{Action, Block, Item, Tone};
use crate::marks::{Mark, Marks};
use crate::notation::{Alphabet, read_move};
use crate::rules::{Attempt, Game, Reason, Role, Square};
use crate::tutor::{Explanation, explain};

#[derive(Default)]
pub(super) struct MoveInput {
    selected: Option<Square>,
    /// A pawn's move that waits for its new piece.
    promoting: Option<(Square, Square)>,
    /// A second click on one's own piece tries to go there, in place of choosing that piece.
    insists: bool,
}

impl MoveInput {
    pub(super) fn new(insists: bool) -> MoveInput {
        MoveInput {
            selected: None,
            promoting: None,
            insists,
        }
    }

    pub(super) fn insists(&self) -> bool {
        self.insists
    }

    pub(super) fn has_picker(&self) -> bool {
        self.promoting.is_some()
    }

    pub(super) fn selected(&self) -> Option<Square> {
        self.selected
    }

    pub(super) fn clear(&mut self) {
        (self.selected, self.promoting) = (None, None);
    }

    /// The attempt that this action completes, legal or not.
    pub(super) fn act(&mut self, action: &Action, game: &Game) -> Option<Attempt> {
        let (selected, promoting) = (self.selected.take(), self.promoting.take());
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
                self.selected = game.position().piece_at(square).map(|_| square);
                return None;
            }
            _ => return None,
        };
        let attempt = Attempt::Step {
            from,
            to,
            promotion: None,
        };
        (self.insists || !self.asks_for_piece(attempt, game)).then_some(attempt)
    }

    /// The attempt that a typed line names, or why it names none. There is none yet while the picker is open.
    pub(super) fn read(
        &mut self,
        line: &str,
        game: &Game,
        letters: Alphabet,
    ) -> Result<Option<Attempt>, Box<Explanation>> {
        self.clear();
        let line = line.trim();
        match read_move(game, line, letters) {
            Ok(attempt) => Ok((!self.asks_for_piece(attempt, game)).then_some(attempt)),
            Err(_) if line.is_empty() => Err(Box::new(phrase!("help-typing").into())),
            Err(error) => Err(Box::new(explain::move_error(game.position(), line, &error))),
        }
    }

    fn changes_piece(&self, game: &Game, from: Square, to: Square) -> bool {
        let ruling = game.referee(Attempt::Step {
            from,
            to,
            promotion: None,
        });
        let is_own = game
            .position()
            .board()
            .side(game.position().turn())
            .contains(to);
        is_own
            && ruling.is_err_and(|illegal| {
                illegal.castle.is_none()
                    && !(self.insists && illegal.reason() != Reason::WrongShape)
            })
    }

    /// Opens the picker if the attempt lacks nothing but the pawn's new piece.
    pub(super) fn asks_for_piece(&mut self, attempt: Attempt, game: &Game) -> bool {
        let lacking = game
            .referee(attempt)
            .err()
            .filter(|illegal| illegal.reason() == Reason::PromotionMissing);
        self.promoting = lacking.and_then(|illegal| illegal.path);
        self.has_picker()
    }

    pub(super) fn marks(&self, game: &Game) -> Marks {
        let reach = self
            .selected
            .into_iter()
            .flat_map(|from| game.position().reach(from));
        let marks = Marks::default()
            .with(Mark::Selected, self.selected)
            .with(Mark::Reach, reach);
        self.promoting.into_iter().fold(marks, |marks, (from, to)| {
            marks.with(Mark::Selected, [from]).path(from, to)
        })
    }

    /// While the picker is open, its question stands in for the feedback.
    pub(super) fn question_or(&self, feedback: &[Block]) -> Vec<Block> {
        if self.has_picker() {
            vec![Block::new(Tone::Goal, phrase!("promotion-question"))]
        } else {
            feedback.into()
        }
    }

    /// The promotion picker, while it is open.
    pub(super) fn items(&self, game: &Game) -> Vec<Item> {
        let pieces = Role::PROMOTIONS
            .into_iter()
            .filter(|_| self.has_picker())
            .map(|role| game.position().turn().piece(role));
        pieces
            .map(|piece| Item {
                picture: Some(piece),
                ..Item::new(phrase!("promotion-option", piece = piece))
            })
            .collect()
    }
}
