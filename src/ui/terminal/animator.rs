//! Plays animations as a queue of keyframes. Each is a board that is still or has sliding pieces.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::board::{BoardSnapshot, MovingPiece};
use crate::app::Motion;
use crate::marks::{Animation, Mark, Marks};
use crate::rules::{Board, Move, Piece, Position, Role, Square};

const FRAME: Duration = Duration::from_millis(16);
const SLIDE: Duration = Duration::from_millis(220);
const SLIDE_BACK: Duration = Duration::from_millis(140);
const BETWEEN_MOVES: Duration = Duration::from_millis(320);
/// Long enough for a child to look from the words to the board.
const HOLD: Duration = Duration::from_millis(2800);
/// With motion off, at most this many of the last moves are drawn as arrows.
const MAX_ARROWS: usize = 4;

#[derive(Clone, Copy)]
struct Slide {
    piece: Piece,
    from: Square,
    to: Square,
}

struct Keyframe {
    board: Board,
    marks: Marks,
    sliding: Vec<Slide>,
    /// If `None`, it stays until the next key or click.
    duration: Option<Duration>,
    /// The position is not the real one, and will be taken back.
    is_hypothetical: bool,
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

#[derive(Default)]
pub(super) struct Animator {
    keyframes: VecDeque<Keyframe>,
    /// When the first keyframe began, and how far into it the clock has come.
    began: Option<Instant>,
    elapsed: Duration,
}

impl Animator {
    /// Plays an animation after whatever is playing.
    pub(super) fn play(&mut self, animation: &Animation) {
        let Some(last) = animation.last_board() else {
            return;
        };
        for (index, (before, mv)) in animation.moves.iter().enumerate() {
            self.keyframes.push_back(Keyframe::slide(before, *mv));
            if index + 1 < animation.moves.len() {
                let marks = Marks::default().with(Mark::LastMove, [mv.from(), mv.to()]);
                self.keyframes.push_back(Keyframe::still(
                    *before.after(*mv).board(),
                    marks,
                    Some(BETWEEN_MOVES),
                ));
            }
        }
        if let Some(marks) = animation.marks_before_rewind.as_deref() {
            self.keyframes.push_back(Keyframe {
                is_hypothetical: true,
                ..Keyframe::still(last, marks.clone(), Some(HOLD))
            });
            for (before, mv) in animation.moves.iter().rev() {
                self.keyframes
                    .push_back(Keyframe::slide(before, *mv).backwards());
            }
        }
    }

    /// Shows the animation's last position, with arrows for the moves, until the learner goes on.
    pub(super) fn show_without_motion(
        &mut self,
        animation: &Animation,
        board: Board,
        marks: &Marks,
    ) {
        self.stop();
        let Some(last) = animation.last_board() else {
            return;
        };
        let (board, marks) = match animation.marks_before_rewind.as_deref() {
            Some(held_marks) => (last, held_marks),
            None => (board, marks),
        };
        let mut arrows = Marks::default();
        for (_, mv) in animation.moves.iter().rev().take(MAX_ARROWS) {
            arrows = arrows.path(mv.from(), mv.to());
        }
        let marks = arrows.and(marks);
        self.keyframes.push_back(Keyframe {
            is_hypothetical: animation.marks_before_rewind.is_some(),
            ..Keyframe::still(board, marks, None)
        });
    }

    pub(super) fn stop(&mut self) {
        *self = Animator::default();
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let mut began = self.began.unwrap_or(now);
        while let Some(keyframe) = self.keyframes.front()
            && let Some(duration) = keyframe.duration
            && began + duration <= now
        {
            began += duration;
            self.keyframes.pop_front();
        }
        self.began = (!self.keyframes.is_empty()).then_some(began);
        self.elapsed = now.saturating_duration_since(began);
    }

    /// When the picture next changes by itself.
    pub(super) fn next_frame(&self) -> Option<Instant> {
        let keyframe = self.keyframes.front()?;
        let began = self.began?;
        if keyframe.sliding.is_empty() {
            Some(began + keyframe.duration?)
        } else {
            Some(began + self.elapsed + FRAME)
        }
    }

    /// `Some` while a position that will be taken back is shown. With [`Motion::On`] it goes by
    /// itself; otherwise it waits for a key.
    pub(super) fn hypothetical_position(&self) -> Option<Motion> {
        let keyframe = self
            .keyframes
            .front()
            .filter(|keyframe| keyframe.is_hypothetical)?;
        Some(if keyframe.duration.is_some() {
            Motion::On
        } else {
            Motion::Off
        })
    }

    pub(super) fn snapshot(&self) -> Option<BoardSnapshot<'_>> {
        let keyframe = self.keyframes.front()?;
        let time = keyframe
            .duration
            .map_or(0.0, |duration| self.elapsed.div_duration_f32(duration));
        // Smoothstep easing.
        let progress = time * time * (3.0 - 2.0 * time);
        let moving =
            keyframe
                .sliding
                .iter()
                .map(|&Slide { piece, from, to }| MovingPiece::Sliding {
                    piece,
                    from,
                    to,
                    progress,
                });
        Some(BoardSnapshot {
            board: keyframe.board,
            marks: &keyframe.marks,
            moving: moving.collect(),
            cursor: None,
        })
    }
}
