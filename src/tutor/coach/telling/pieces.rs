//! Names for the pieces of one board, as "your rook" or "the rook on a8".

use crate::phrase::Phrase;
use crate::rules::{Board, Color, Role, Square};

pub(super) struct PieceNames {
    pub(super) board: Board,
    pub(super) learner: Color,
}

impl PieceNames {
    pub(super) fn role(&self, square: Square) -> Role {
        self.board.role_at(square).unwrap_or(Role::Pawn)
    }

    pub(super) fn is_yours(&self, square: Square) -> bool {
        self.board.side(self.learner).contains(square)
    }

    /// As the subject of a sentence, without its square.
    pub(super) fn subject(&self, square: Square) -> Phrase {
        phrase!(
            "tactic-subject",
            piece = self.role(square),
            yours = self.is_yours(square)
        )
    }

    /// As the subject of a sentence. The king needs no square.
    pub(super) fn subject_on(&self, square: Square) -> Phrase {
        if self.role(square) == Role::King {
            return self.subject(square);
        }
        phrase!(
            "tactic-subject-on",
            piece = self.role(square),
            square = square,
            yours = self.is_yours(square)
        )
    }

    /// As what is taken, pinned or trapped.
    pub(super) fn object_on(&self, square: Square) -> Phrase {
        phrase!(
            "tactic-object-on",
            piece = self.role(square),
            square = square,
            yours = self.is_yours(square)
        )
    }

    /// As what is attacked or guarded, which some languages put in another case.
    pub(super) fn target_on(&self, square: Square) -> Phrase {
        phrase!(
            "tactic-target-on",
            piece = self.role(square),
            square = square,
            yours = self.is_yours(square)
        )
    }

    /// The two pieces of a fork.
    pub(super) fn pair(&self, [first, second]: [Square; 2]) -> Phrase {
        let yours = self.is_yours(first);
        if self.role(first) == self.role(second) {
            phrase!("tactic-two-alike", piece = self.role(first), yours = yours)
        } else {
            phrase!(
                "tactic-two",
                first = self.role(first),
                second = self.role(second),
                yours = yours
            )
        }
    }
}
