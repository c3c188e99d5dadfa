//! Mating a lone king that resists as long as it can.

use super::task::{Answer, Exercise, Expects, piece_then_move, refusal};
use crate::analysis::{OutOfBudget, endgame};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Status};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, miss};

pub(super) struct Mating {
    game: Game,
    /// How long the game was when the task began.
    first_ply: usize,
}

impl Mating {
    pub(super) fn new(game: Game) -> Mating {
        if endgame::covers(game.position()) {
            endgame::prepare(game.position());
        }
        Mating {
            first_ply: game.plies().len(),
            game,
        }
    }

    fn play(&mut self, mv: Move) -> Verdict {
        let before = *self.game.position();
        let after = before.after(mv);
        let missed = |why: Explanation, reason| {
            Verdict::new(Ruling::Missed, why.supposing(&before, &[mv])).because(reason)
        };
        if after.is_stalemate() {
            return missed(explain::status(&after, Status::Stalemate), "gave-stalemate");
        }
        if let Some(capture) = after
            .legal_moves()
            .into_iter()
            .find(|reply| reply.capture().is_some())
        {
            return missed(
                miss::answered(&after, &[capture]).then(phrase!("mating-keep-pieces")),
                "missed-material",
            );
        }
        self.game.push(mv);
        let Some(reply) = endgame::best_move(&after) else {
            return Verdict::new(
                Ruling::Passed,
                explain::status(&after, Status::Checkmate).then(self.tally()),
            );
        };
        self.game.push(reply);
        let mut explanation = Explanation::from(explain::described(&after, reply));
        if let Some(best) = endgame::best_move(&before)
            .filter(|_| endgame::moves_to_mate(&after) >= endgame::moves_to_mate(&before))
        {
            let words = explain::request(&before, best.attempt());
            explanation = explanation.then(phrase!("mating-quicker", words = words));
        }
        Verdict::new(Ruling::Onward, explanation.playing(&after, &[reply]))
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

impl Exercise for Mating {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![phrase!("goal-mate-king")]
    }

    fn answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget> {
        let &Answer::Move(attempt) = answer else {
            return self.not_an_answer();
        };
        Ok(match self.game.referee(attempt) {
            Ok(mv) => self.play(mv),
            Err(illegal) => refusal(&illegal),
        })
    }

    fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        let position = self.game.position();
        let has_the_pieces =
            endgame::covers(position) && position.board().balance(position.turn()) > 0;
        Ok(has_the_pieces
            .then(|| endgame::best_move(position))
            .flatten()
            .map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self) -> Result<Vec<Explanation>, OutOfBudget> {
        let position = self.game.position();
        let (Some(Answer::Move(attempt)), Some(moves)) =
            (self.solve()?, endgame::moves_to_mate(position))
        else {
            return Ok(Vec::new());
        };
        let waiting = position.pass();
        let room = waiting
            .board()
            .king(waiting.turn())
            .map(|king| waiting.reach(king))
            .unwrap_or_default();
        let idea = Explanation::new(
            phrase!("idea-mating", moves = moves),
            Marks::default().with(Mark::Note, room),
        );
        Ok([vec![idea], piece_then_move(position, attempt)].concat())
    }
}
