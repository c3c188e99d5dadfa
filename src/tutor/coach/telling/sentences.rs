//! The sentences that lead up to a tactic and name it.

use super::pieces::PieceNames;
use super::tally::Tally;
use super::{Viewpoint, WinningLine};
use crate::analysis::geometry::Lineup;
use crate::analysis::tactic::{Pattern, Removal, Tactic};
use crate::phrase::Phrase;
use crate::rules::{Position, Role};

impl WinningLine<'_> {
    /// `told` are one tactic, or a fork and the pin that helps it.
    pub(super) fn tactic_sentences(&self, told: &[Tactic]) -> Vec<Phrase> {
        let Some(chief) = told.first() else {
            return vec![self.plain_move(0)];
        };
        let mut sentences = Vec::new();
        if chief.ply > 0 {
            sentences.push(self.plain_move(0));
        }
        if chief.ply == 2 {
            sentences.push(self.supposed_reply(1));
        }
        sentences.extend(self.pattern_sentences(chief));
        if let Some(Tactic {
            ply,
            pattern: Pattern::PinnedGuard(pin),
        }) = told.get(1)
        {
            sentences.push(self.pinned_guard(*ply, pin));
        }
        sentences
    }

    fn pattern_sentences(&self, &Tactic { ply, pattern }: &Tactic) -> Vec<Phrase> {
        let mv = self.moves[ply];
        let names = self.piece_names(&self.after(ply));
        let lead_in = self.lead_in(ply);
        let verb = self.verb_phrase(ply);
        match pattern {
            Pattern::HangingPiece => vec![self.capture(ply), phrase!("tactic-unguarded")],
            Pattern::CheaperAttacker => {
                let victim = mv.capture().unwrap_or(Role::Pawn);
                vec![
                    self.capture(ply),
                    phrase!("tactic-cheaper", piece = mv.role(), victim = victim),
                ]
            }
            Pattern::TooFewGuards => vec![self.capture(ply), phrase!("tactic-too-few-guards")],
            Pattern::UselessGuards => vec![self.capture(ply), phrase!("tactic-useless-guards")],
            Pattern::Fork(targets) => {
                vec![phrase!(
                    "tactic-fork",
                    opening = lead_in,
                    action = verb,
                    targets = names.pair(targets)
                )]
            }
            Pattern::Skewer(skewer) => vec![phrase!(
                "tactic-skewer",
                opening = lead_in,
                action = verb,
                near = names.object_on(skewer.near),
                far = names.subject_on(skewer.far)
            )],
            Pattern::PinnedTarget(pin) if pin.attacker == mv.to() => vec![phrase!(
                "tactic-pin",
                opening = lead_in,
                action = verb,
                near = names.object_on(pin.near),
                far = names.subject(pin.far)
            )],
            Pattern::PinnedTarget(pin) => vec![phrase!(
                "tactic-attacks-pinned",
                opening = lead_in,
                action = verb,
                near = names.target_on(pin.near),
                far = names.subject(pin.far)
            )],
            Pattern::PinnedGuard(pin) => vec![self.plain_move(ply), self.pinned_guard(ply, &pin)],
            Pattern::DiscoveredAttack { attacker, target } => {
                let attacker = names.subject_on(attacker);
                if names.role(target) == Role::King {
                    vec![phrase!(
                        "tactic-discovered-check",
                        opening = lead_in,
                        action = verb,
                        attacker = attacker
                    )]
                } else {
                    let target = names.target_on(target);
                    vec![
                        self.plain_move(ply),
                        phrase!(
                            "tactic-discovered-attack",
                            attacker = attacker,
                            target = target
                        ),
                    ]
                }
            }
            Pattern::RemovedDefender {
                guard,
                guarded,
                removal,
            } => {
                let guarded = names.target_on(guarded);
                match removal {
                    Removal::Taken => vec![
                        self.plain_move(ply),
                        phrase!("tactic-guard-taken", guarded = guarded),
                    ],
                    Removal::Chased => {
                        let guard = names.subject_on(guard);
                        vec![
                            self.plain_move(ply),
                            phrase!("tactic-guard-chased", guard = guard, guarded = guarded),
                        ]
                    }
                    Removal::Lured => {
                        let guard = names.subject_on(guard);
                        vec![
                            self.plain_move(ply),
                            phrase!("tactic-guard-lured", guard = guard, guarded = guarded),
                        ]
                    }
                }
            }
            Pattern::TrappedPiece(square) => {
                vec![phrase!(
                    "tactic-trapped",
                    opening = lead_in,
                    action = verb,
                    victim = names.object_on(square)
                )]
            }
            Pattern::Promotion(_) => self.promotion(ply),
            Pattern::MateThreat => vec![phrase!(
                "tactic-mate-threat",
                opening = lead_in,
                action = verb
            )],
            Pattern::Mate => self.mate(),
            Pattern::BackRankMate => {
                let mut sentences = self.mate();
                sentences.push(phrase!(
                    "tactic-back-rank",
                    yours = self.viewpoint == Viewpoint::Loser
                ));
                sentences
            }
        }
    }

    fn piece_names(&self, position: &Position) -> PieceNames {
        PieceNames {
            board: *position.board(),
            learner: self.learner(),
        }
    }

    /// The piece that makes a move, with its square if another of its kind could go there too.
    fn mover(&self, ply: usize) -> Phrase {
        let mv = self.moves[ply];
        let before = self.before(ply);
        let has_twin = before.legal_moves().iter().any(|other| {
            other.to() == mv.to() && other.role() == mv.role() && other.from() != mv.from()
        });
        if has_twin {
            self.piece_names(&before).subject_on(mv.from())
        } else {
            self.piece_names(&before).subject(mv.from())
        }
    }

    /// "That lets the knight", which a verb phrase completes.
    fn lead_in(&self, ply: usize) -> Phrase {
        let when = match ply {
            0 => "first",
            2 => "next",
            _ => "later",
        };
        self.lead_in_when(ply, when)
    }

    pub(super) fn lead_in_when(&self, ply: usize, when: &str) -> Phrase {
        match self.viewpoint {
            Viewpoint::Loser => phrase!("tactic-allows", mover = self.mover(ply), when = when),
            Viewpoint::Winner => phrase!("tactic-could", mover = self.mover(ply), when = when),
        }
    }

    /// "jump to c7".
    pub(super) fn verb_phrase(&self, ply: usize) -> Phrase {
        let mv = self.moves[ply];
        if let Some(square) = mv.capture_square() {
            let victim = self.piece_names(&self.before(ply)).object_on(square);
            phrase!(
                "tactic-takes",
                victim = victim,
                passing = mv.is_en_passant()
            )
        } else if let Some(role) = mv.promotion() {
            phrase!("tactic-promotes", piece = role, to = mv.to())
        } else if mv.castle().is_some() {
            phrase!("tactic-castles")
        } else {
            phrase!("tactic-goes", kind = mv.role(), to = mv.to())
        }
    }

    fn plain_move(&self, ply: usize) -> Phrase {
        phrase!(
            "tactic-move",
            opening = self.lead_in(ply),
            action = self.verb_phrase(ply),
            check = self.after(ply).is_check()
        )
    }

    pub(super) fn capture(&self, ply: usize) -> Phrase {
        let mv = self.moves[ply];
        match mv.capture() {
            Some(victim)
                if ply == 0 && self.viewpoint == Viewpoint::Loser && !mv.is_en_passant() =>
            {
                phrase!(
                    "coach-hanging",
                    piece = self.start.turn().piece(mv.role()),
                    from = mv.from(),
                    victim = self.learner().piece(victim),
                    square = mv.to()
                )
            }
            _ => self.plain_move(ply),
        }
    }

    pub(super) fn supposed_reply(&self, ply: usize) -> Phrase {
        let reply = self.moves[ply];
        phrase!(
            "tactic-reply",
            mover = self.mover(ply),
            to = reply.to(),
            takes = reply.capture().is_some()
        )
    }

    fn pinned_guard(&self, ply: usize, pin: &Lineup) -> Phrase {
        let names = self.piece_names(&self.after(ply));
        phrase!(
            "tactic-pinned-guard",
            guard = names.subject_on(pin.near),
            square = self.moves[ply].to(),
            far = names.subject(pin.far)
        )
    }

    fn promotion(&self, ply: usize) -> Vec<Phrase> {
        let mut sentences = vec![self.plain_move(ply)];
        if Tally::of(self.counted_from, self.start, self.moves)
            .new_piece
            .is_none()
        {
            sentences.push(phrase!("tactic-pawn-costs"));
        } else if self.moves[ply].promotion().is_none() {
            sentences.push(phrase!("tactic-pawn-runs"));
        }
        sentences
    }

    pub(super) fn mate(&self) -> Vec<Phrase> {
        let first = self.moves[0];
        let moves = self.moves.len().div_ceil(2);
        if moves == 1 && self.viewpoint == Viewpoint::Loser {
            let piece = self.start.turn().piece(first.role());
            return vec![phrase!(
                "coach-allows-mate",
                piece = piece,
                from = first.from(),
                to = first.to()
            )];
        }
        let lead_in = self.lead_in(0);
        let verb = self.verb_phrase(0);
        if moves == 1 {
            return vec![phrase!("tactic-mates", opening = lead_in, action = verb)];
        }
        let last = self.moves.len() - 1;
        let start = match self.viewpoint {
            Viewpoint::Loser => phrase!(
                "tactic-forces-mate",
                opening = lead_in,
                action = verb,
                moves = moves
            ),
            // The winner has just been told the number of moves.
            Viewpoint::Winner => self.plain_move(0),
        };
        vec![start, self.mating_move(last)]
    }

    pub(super) fn mating_move(&self, ply: usize) -> Phrase {
        phrase!(
            "tactic-mating-move",
            mover = self.mover(ply),
            to = self.moves[ply].to()
        )
    }
}
