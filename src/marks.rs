//! What is drawn on a board to explain it, and moves to be watched.

use crate::notation::pgn::Comment;
use crate::rules::{Board, Move, Position, Square, SquareSet};

/// What a square means just now. Where a square has several marks, the later kind shows on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// Either end of the last move.
    LastMove,
    /// The opponent attacks it.
    Attacked,
    /// The author or a hint points at it.
    Note,
    /// The selected piece may go there.
    Reach,
    /// A square to land on: a star.
    Target,
    /// Rightly picked or reached.
    Found,
    Selected,
    /// A piece that is attacked, pinned or taken: a fork's targets, the pawn that en passant
    /// removes.
    Victim,
    /// A king in check.
    Check,
    /// The piece responsible: the attacker, the blocker, the guard.
    Culprit,
    /// Where the piece may not go, or a wrong pick.
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// A move that is suggested, asked about or demonstrated.
    Path,
    /// An attack, from attacker to victim.
    Threat,
}

/// A line between two squares. It may be a knight's jump, or any two squares at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) stroke: Stroke,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) squares: Vec<(Square, Mark)>,
    pub(crate) arrows: Vec<Arrow>,
}

impl Marks {
    /// What a game's annotator has drawn.
    pub(crate) fn of_comment(comment: &Comment) -> Marks {
        let mut marks = Marks::default().with(Mark::Note, comment.squares);
        for &(from, to) in &comment.arrows {
            marks = marks.path(from, to);
        }
        marks
    }

    #[must_use]
    pub(crate) fn with(mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) -> Marks {
        self.squares
            .extend(squares.into_iter().map(|square| (square, mark)));
        self
    }

    #[must_use]
    pub(crate) fn path(mut self, from: Square, to: Square) -> Marks {
        self.arrows.push(Arrow {
            from,
            to,
            stroke: Stroke::Path,
        });
        self
    }

    /// Marks the attackers and draws a line from each to the target.
    #[must_use]
    pub(crate) fn threats(
        mut self,
        attackers: impl IntoIterator<Item = Square>,
        to: Square,
    ) -> Marks {
        for from in attackers {
            self.squares.push((from, Mark::Culprit));
            self.arrows.push(Arrow {
                from,
                to,
                stroke: Stroke::Threat,
            });
        }
        self
    }

    /// For the learner's own success: the pieces responsible are marked as right, not as at fault.
    #[must_use]
    pub(crate) fn praising_culprits(mut self) -> Marks {
        for (_, mark) in &mut self.squares {
            if *mark == Mark::Culprit {
                *mark = Mark::Found;
            }
        }
        self
    }

    #[must_use]
    pub(crate) fn and(mut self, other: &Marks) -> Marks {
        self.squares.extend(&other.squares);
        self.arrows.extend(&other.arrows);
        self
    }

    pub(crate) fn squares_with(&self, mark: Mark) -> SquareSet {
        self.squares
            .iter()
            .filter(|(_, own)| *own == mark)
            .map(|&(square, _)| square)
            .collect()
    }
}

/// Moves to be watched, one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Animation {
    /// Each move with the position before it.
    pub(crate) moves: Vec<(Position, Move)>,
    /// For moves that are only shown and then taken back, as a refutation is: what to draw while
    /// their last position is held in view.
    pub(crate) marks_before_rewind: Option<Box<Marks>>,
}

impl Animation {
    pub(crate) fn of(position: &Position, line: &[Move]) -> Animation {
        let mut moves = Vec::new();
        let mut before = *position;
        for &mv in line {
            moves.push((before, mv));
            before = before.after(mv);
        }
        Animation {
            moves,
            marks_before_rewind: None,
        }
    }

    pub(crate) fn last_board(&self) -> Option<Board> {
        self.moves
            .last()
            .map(|(before, mv)| *before.after(*mv).board())
    }
}
