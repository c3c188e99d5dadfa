//! Plays a film: a queue of beats, each a board that stands still or has pieces sliding over it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::board::{Flying, Shot};
use crate::app::Motion;
use crate::marks::{Animation, Mark, Marks};
use crate::rules::{Board, Move, Piece, Position, Role, Square};

const FRAME: Duration = Duration::from_millis(16);
const SLIDE: Duration = Duration::from_millis(220);
const SLIDE_BACK: Duration = Duration::from_millis(140);
const BETWEEN_MOVES: Duration = Duration::from_millis(320);
/// Long enough for a child to look from the words to the board.
const HOLD: Duration = Duration::from_millis(2800);
/// With motion off, so many of the last moves are drawn as arrows.
const MOST_ARROWS: usize = 4;

struct Beat {
    board: Board,
    marks: Marks,
    sliding: Vec<(Piece, Square, Square)>,
    /// With none, it stays until the next key or click.
    lasts: Option<Duration>,
    /// The position is not the real one, and will be taken back.
    pretend: bool,
}

impl Beat {
    fn still(board: Board, marks: Marks, lasts: Option<Duration>) -> Beat {
        Beat {
            board,
            marks,
            sliding: Vec::new(),
            lasts,
            pretend: false,
        }
    }

    fn slide(before: &Position, mv: Move) -> Beat {
        let (mut board, color) = (*before.board(), before.turn());
        let mut sliding = vec![(color.piece(mv.role()), mv.from(), mv.to())];
        sliding.extend(mv.castle().map(|side| {
            (
                color.piece(Role::Rook),
                side.rook_from(color),
                side.rook_to(color),
            )
        }));
        for &(_, from, _) in &sliding {
            board.remove(from);
        }
        Beat {
            board,
            marks: Marks::default(),
            sliding,
            lasts: Some(SLIDE),
            pretend: false,
        }
    }

    fn backwards(self) -> Beat {
        let sliding = self
            .sliding
            .iter()
            .map(|&(piece, from, to)| (piece, to, from))
            .collect();
        Beat {
            sliding,
            lasts: Some(SLIDE_BACK),
            ..self
        }
    }
}

#[derive(Default)]
pub(super) struct Animator {
    beats: VecDeque<Beat>,
    /// When the first beat began, and how far into it the clock has come.
    began: Option<Instant>,
    elapsed: Duration,
}

impl Animator {
    /// Plays a film after whatever is playing.
    pub(super) fn play(&mut self, animation: &Animation) {
        let Some(last) = animation.last_board() else {
            return;
        };
        for (index, (before, mv)) in animation.moves.iter().enumerate() {
            self.beats.push_back(Beat::slide(before, *mv));
            if index + 1 < animation.moves.len() {
                let marks = Marks::default().with(Mark::LastMove, [mv.from(), mv.to()]);
                self.beats.push_back(Beat::still(
                    *before.after(*mv).board(),
                    marks,
                    Some(BETWEEN_MOVES),
                ));
            }
        }
        if let Some(marks) = animation.taken_back.as_deref() {
            self.beats.push_back(Beat {
                pretend: true,
                ..Beat::still(last, marks.clone(), Some(HOLD))
            });
            self.beats.extend(
                animation
                    .moves
                    .iter()
                    .rev()
                    .map(|(before, mv)| Beat::slide(before, *mv).backwards()),
            );
        }
    }

    /// Shows a film without motion: its last position, with arrows for the moves, until the learner goes on.
    pub(super) fn freeze(&mut self, animation: &Animation, board: Board, marks: &Marks) {
        self.stop();
        let Some(last) = animation.last_board() else {
            return;
        };
        let (board, marks) = animation
            .taken_back
            .as_deref()
            .map_or((board, marks), |held| (last, held));
        let moves = animation.moves.iter().rev().take(MOST_ARROWS);
        let marks = moves
            .fold(Marks::default(), |arrows, (_, mv)| {
                arrows.path(mv.from(), mv.to())
            })
            .and(marks);
        self.beats.push_back(Beat {
            pretend: animation.taken_back.is_some(),
            ..Beat::still(board, marks, None)
        });
    }

    pub(super) fn stop(&mut self) {
        *self = Animator::default();
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let mut began = self.began.unwrap_or(now);
        while let Some(lasts) = self
            .beats
            .front()
            .and_then(|beat| beat.lasts)
            .filter(|&lasts| began + lasts <= now)
        {
            began += lasts;
            self.beats.pop_front();
        }
        self.began = (!self.beats.is_empty()).then_some(began);
        self.elapsed = now.saturating_duration_since(began);
    }

    /// When the picture next changes by itself.
    pub(super) fn next_frame(&self) -> Option<Instant> {
        let beat = self.beats.front()?;
        Some(
            self.began?
                + if beat.sliding.is_empty() {
                    beat.lasts?
                } else {
                    self.elapsed + FRAME
                },
        )
    }

    /// While a position that will be taken back is in view: whether it goes by itself.
    pub(super) fn pretending(&self) -> Option<Motion> {
        let beat = self.beats.front().filter(|beat| beat.pretend)?;
        Some(if beat.lasts.is_some() {
            Motion::On
        } else {
            Motion::Off
        })
    }

    pub(super) fn shot(&self) -> Option<Shot<'_>> {
        let beat = self.beats.front()?;
        let time = beat
            .lasts
            .map_or(0.0, |lasts| self.elapsed.div_duration_f32(lasts));
        let progress = time * time * (3.0 - 2.0 * time);
        let flying = beat
            .sliding
            .iter()
            .map(|&(piece, from, to)| Flying::Sliding {
                piece,
                from,
                to,
                progress,
            });
        Some(Shot {
            board: beat.board,
            marks: &beat.marks,
            flying: flying.collect(),
            cursor: None,
        })
    }
}
