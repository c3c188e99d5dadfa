//! Plays animations as a queue of keyframes.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::board::{BoardSnapshot, MovingPiece};
use crate::app::Motion;
use crate::marks::{Animation, Marks};
use crate::rules::Board;
use crate::ui::keyframes::{self, Keyframe, Slide};

const FRAME: Duration = Duration::from_millis(16);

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
        self.keyframes.extend(keyframes::with_motion(animation));
    }

    /// Shows the animation's last position, with arrows for the moves, until the learner goes on.
    pub(super) fn show_without_motion(
        &mut self,
        animation: &Animation,
        board: Board,
        marks: &Marks,
    ) {
        self.stop();
        self.keyframes
            .extend(keyframes::without_motion(animation, board, marks));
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
