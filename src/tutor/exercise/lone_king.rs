//! Mating a lone king that resists as long as it can.

use super::answer::{Answer, Expects};
use super::interface::{Exercise, refusal};
use super::{hints, mating_method, pawn_ending};
use crate::analysis::{Budget, OutOfBudget, endgame, king_and_pawn};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position, Status};
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, wrong_move};

pub(super) struct MateLoneKing {
    game: Game,
    /// How long the game was when the task began.
    first_ply: usize,
}

impl MateLoneKing {
    pub(super) fn new(game: Game) -> MateLoneKing {
        if endgame::covers(game.position()) {
            endgame::prepare(game.position());
        }
        MateLoneKing {
            first_ply: game.plies().len(),
            game,
        }
    }

    fn play(&mut self, mv: Move) -> Verdict {
        let before = *self.game.position();
        let after = before.after(mv);
        let has_pawn = endgame::pawn_promotes(&before).is_some();
        if has_pawn && let Some(refused) = wrong_move::pawn_ending::lost_win(&before, mv) {
            return refused;
        }
        let missed = |why: Explanation, reason| {
            Verdict::missed(reason, why.shown_then_taken_back(&before, &[mv]))
        };
        if after.is_stalemate() {
            return missed(
                explain::status(&after, Status::Stalemate),
                MistakeKind::GaveStalemate,
            );
        }
        if let Some(capture) = after
            .legal_moves()
            .into_iter()
            .find(|reply| reply.capture().is_some())
        {
            return missed(
                explain::opponent_answers(&after, &[capture]).then(phrase!("mating-keep-pieces")),
                MistakeKind::MissedMaterial,
            );
        }
        self.game.push(mv);
        let Some(reply) = endgame::best_move(&after) else {
            return Verdict::new(
                Ruling::Passed,
                explain::own_checkmate(&after).then(self.tally()),
            );
        };
        self.game.push(reply);
        let comment = match endgame::best_move(&before) {
            Some(mate) if before.after(mate).is_checkmate() => phrase!(
                "mating-quicker",
                words = explain::move_label(&before, mate.attempt())
            )
            .into(),
            _ if has_pawn => Explanation::default(),
            _ => mating_method::progress(self.plies_without_pawn(), self.game.position()),
        };
        let explanation = Explanation::from(explain::describe_move(&after, reply)).then(comment);
        Verdict::new(Ruling::RightSoFar, explanation.playing(&after, &[reply]))
    }

    /// The moves of the task, or those since the promotion.
    fn plies_without_pawn(&self) -> &[(Position, Move)] {
        let plies = &self.game.plies()[self.first_ply..];
        let with_pawn = plies.partition_point(|(before, _)| king_and_pawn::pawn(before).is_some());
        // The reply to the promotion is left out too, so that the learner's move comes first.
        &plies[with_pawn.next_multiple_of(2)..]
    }

    fn tally(&self) -> Phrase {
        let plies = &self.game.plies()[self.first_ply..];
        let moves = plies.len().div_ceil(2);
        match plies
            .first()
            .and_then(|(start, _)| endgame::moves_to_mate(start))
        {
            Some(best) if (best as usize) < moves => {
                phrase!("mating-slower", moves = moves, best = best)
            }
            _ => phrase!("mating-quickest", moves = moves),
        }
    }
}

impl Exercise for MateLoneKing {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![phrase!("goal-mate-king")]
    }

    fn answer(&mut self, answer: &Answer, _: &Budget) -> Result<Verdict, OutOfBudget> {
        let &Answer::Move(attempt) = answer else {
            return self.not_an_answer();
        };
        Ok(match self.game.referee(attempt) {
            Ok(mv) => self.play(mv),
            Err(illegal) => refusal(&illegal),
        })
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        let position = self.game.position();
        let has_the_pieces =
            endgame::covers(position) && position.board().balance(position.turn()) > 0;
        if !has_the_pieces || endgame::pawn_promotes(position) == Some(false) {
            return Ok(None);
        }
        Ok(endgame::best_move(position).map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, _: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let position = self.game.position();
        if king_and_pawn::pawn(position).is_some() {
            let Some(mv) = king_and_pawn::advance(position) else {
                return Ok(Vec::new());
            };
            let idea = pawn_ending::idea_to_win(position, mv);
            return Ok(hints::for_move(idea, position, mv.attempt()));
        }
        Ok(match mating_method::next_move(&self.game) {
            Some((mv, idea)) => hints::for_move(idea, self.game.position(), mv.attempt()),
            None => Vec::new(),
        })
    }
}
