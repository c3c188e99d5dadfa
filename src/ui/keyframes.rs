//! An animation as a row of keyframes. Each is a board that is still or has sliding pieces.

use std::time::Duration;

use crate::marks::{Animation, Mark, Marks};
use crate::rules::{Board, Move, Piece, Position, Role, Square};

const SLIDE: Duration = Duration::from_millis(220);
const SLIDE_BACK: Duration = Duration::from_millis(140);
const BETWEEN_MOVES: Duration = Duration::from_millis(320);
/// Long enough for a child to look from the words to the board.
const HOLD: Duration = Duration::from_millis(2800);
/// With motion off, at most this many of the last moves are drawn as arrows.
const MAX_ARROWS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Slide {
    pub(crate) piece: Piece,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

pub(crate) struct Keyframe {
    /// Without the pieces that slide.
    pub(crate) board: Board,
    pub(crate) marks: Marks,
    pub(crate) sliding: Vec<Slide>,
    /// If `None`, it stays until the next key or click.
    pub(crate) duration: Option<Duration>,
    /// The position is not the real one, and will be taken back.
    pub(crate) is_hypothetical: bool,
}

impl Keyframe {
    fn still(board: Board, marks: Marks, duration: Option<Duration>) -> Keyframe {
        Keyframe {
            board,
            marks,
            sliding: Vec::new(),
            duration,
            is_hypothetical: false,
        }
    }

    fn slide(before: &Position, mv: Move) -> Keyframe {
        let color = before.turn();
        let mut sliding = vec![Slide {
            piece: color.piece(mv.role()),
            from: mv.from(),
            to: mv.to(),
        }];
        if let Some(side) = mv.castle() {
            sliding.push(Slide {
                piece: color.piece(Role::Rook),
                from: side.rook_from(color),
                to: side.rook_to(color),
            });
        }
        let mut board = *before.board();
        for slide in &sliding {
            board.remove(slide.from);
        }
        Keyframe {
            board,
            marks: Marks::default(),
            sliding,
            duration: Some(SLIDE),
            is_hypothetical: false,
        }
    }

    fn backwards(mut self) -> Keyframe {
        for slide in &mut self.sliding {
            std::mem::swap(&mut slide.from, &mut slide.to);
        }
        self.duration = Some(SLIDE_BACK);
        self
    }
}

pub(crate) fn with_motion(animation: &Animation) -> Vec<Keyframe> {
    let mut keyframes = Vec::new();
    for (index, (before, mv)) in animation.moves.iter().enumerate() {
        keyframes.push(Keyframe::slide(before, *mv));
        if index + 1 < animation.moves.len() {
            let board = *before.after(*mv).board();
            let marks = Marks::default().with(Mark::LastMove, [mv.from(), mv.to()]);
            keyframes.push(Keyframe::still(board, marks, Some(BETWEEN_MOVES)));
        }
    }
    if let Some(marks) = animation.marks_before_rewind.as_deref()
        && let Some(last) = animation.last_board()
    {
        keyframes.push(Keyframe {
            is_hypothetical: true,
            ..Keyframe::still(last, marks.clone(), Some(HOLD))
        });
        for (before, mv) in animation.moves.iter().rev() {
            keyframes.push(Keyframe::slide(before, *mv).backwards());
        }
    }
    keyframes
}

/// The animation's last position, with arrows for the moves. `board` and `marks` are what is left
/// after it.
pub(crate) fn without_motion(
    animation: &Animation,
    board: Board,
    marks: &Marks,
) -> Option<Keyframe> {
    let last = animation.last_board()?;
    let (board, marks) = match animation.marks_before_rewind.as_deref() {
        Some(held_marks) => (last, held_marks),
        None => (board, marks),
    };
    let mut arrows = Marks::default();
    for (_, mv) in animation.moves.iter().rev().take(MAX_ARROWS) {
        arrows = arrows.path(mv.from(), mv.to());
    }
    Some(Keyframe {
        is_hypothetical: animation.marks_before_rewind.is_some(),
        ..Keyframe::still(board, arrows.and(marks), None)
    })
}
