//! King and pawn against king, played out: to win it, or to hold the draw.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::{Exercise, refusal};
use crate::analysis::{Budget, OutOfBudget, endgame, king_and_pawn};
use crate::lesson::PawnGoal;
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position, Role, Status};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, wrong_move};

/// The stronger side could walk about for ever, so it gives up after so many of the learner's moves.
const MOVES_TO_HOLD: usize = 12;

pub(super) struct PawnEnding {
    game: Game,
    goal: PawnGoal,
    /// The learner has the right side of an ending in which the goal can be met.
    is_sound: bool,
    moves_made: usize,
}

impl PawnEnding {
    pub(super) fn new(game: Game, goal: PawnGoal) -> PawnEnding {
        let position = game.position();
        let has_pawn = position.board().balance(position.turn()) > 0;
        let should_win = goal == PawnGoal::Win;
        PawnEnding {
            is_sound: has_pawn == should_win
                && endgame::pawn_promotes(position) == Some(should_win),
            game,
            goal,
            moves_made: 0,
        }
    }

    fn play_to_win(&mut self, mv: Move) -> Verdict {
        if let Some(refused) = wrong_move::pawn_ending::lost_win(self.game.position(), mv) {
            return refused;
        }
        self.game.push(mv);
        if mv.promotion().is_some() {
            return Verdict::new(Ruling::Passed, phrase!("pawn-ending-won"));
        }
        let reply = self.answer_with(king_and_pawn::stubborn_defence(self.game.position()));
        Verdict::new(Ruling::RightSoFar, reply)
    }

    fn play_to_hold(&mut self, mv: Move) -> Verdict {
        if let Some(refused) = wrong_move::pawn_ending::lost_draw(self.game.position(), mv) {
            return refused;
        }
        self.game.push(mv);
        self.moves_made += 1;
        if mv.capture().is_some() {
            return Verdict::new(Ruling::Passed, phrase!("pawn-ending-only-kings"));
        }
        if self.moves_made >= MOVES_TO_HOLD {
            return Verdict::new(Ruling::Passed, phrase!("pawn-ending-held"));
        }
        let reply = self.answer_with(king_and_pawn::hardest_try(&self.game));
        let position = self.game.position();
        if position.count_moves() == 0 || self.game.last_move() == Some(mv) {
            let stalemate = explain::status(position, Status::Stalemate);
            return Verdict::new(Ruling::Passed, reply.then(stalemate));
        }
        Verdict::new(Ruling::RightSoFar, reply)
    }

    /// Plays the opponent's move, if it has one, and tells it.
    fn answer_with(&mut self, reply: Option<Move>) -> Explanation {
        let Some(reply) = reply else {
            return Explanation::default();
        };
        let position = *self.game.position();
        self.game.push(reply);
        Explanation::from(explain::describe_move(&position, reply)).playing(&position, &[reply])
    }

    fn right_move(&self) -> Option<Move> {
        if !self.is_sound {
            return None;
        }
        match self.goal {
            PawnGoal::Win => king_and_pawn::advance(self.game.position()),
            PawnGoal::Hold => king_and_pawn::defence(self.game.position()),
        }
    }
}

/// The idea behind a winning move.
pub(super) fn idea_to_win(position: &Position, mv: Move) -> Phrase {
    if mv.promotion().is_some() {
        phrase!("pawn-hint-promote")
    } else if mv.role() == Role::Pawn && king_and_pawn::can_run(position) {
        phrase!("pawn-hint-run")
    } else if mv.role() == Role::Pawn {
        phrase!("pawn-hint-push")
    } else if king_and_pawn::kings_face(&position.after(mv)) {
        phrase!("pawn-hint-face")
    } else {
        phrase!("pawn-hint-escort")
    }
}

fn idea_to_hold(position: &Position, mv: Move) -> Phrase {
    if mv.capture().is_some() {
        phrase!("pawn-hint-take")
    } else if king_and_pawn::kings_face(&position.after(mv)) {
        phrase!("pawn-hint-face")
    } else {
        phrase!("pawn-hint-block")
    }
}

impl Exercise for PawnEnding {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![match self.goal {
            PawnGoal::Win => phrase!("goal-pawn-win"),
            PawnGoal::Hold => phrase!("goal-pawn-hold"),
        }]
    }

    fn answer(&mut self, answer: &Answer, _: &Budget) -> Result<Verdict, OutOfBudget> {
        let &Answer::Move(attempt) = answer else {
            return self.not_an_answer();
        };
        if !self.is_sound {
            return Ok(Verdict::new(Ruling::Unclear, unsound(self.goal)));
        }
        Ok(match (self.game.referee(attempt), self.goal) {
            (Ok(mv), PawnGoal::Win) => self.play_to_win(mv),
            (Ok(mv), PawnGoal::Hold) => self.play_to_hold(mv),
            (Err(illegal), _) => refusal(&illegal),
        })
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.right_move().map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, _: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some(mv) = self.right_move() else {
            return Ok(Vec::new());
        };
        let position = self.game.position();
        let idea = match self.goal {
            PawnGoal::Win => idea_to_win(position, mv),
            PawnGoal::Hold => idea_to_hold(position, mv),
        };
        Ok(hints::for_move(idea, position, mv.attempt()))
    }
}

/// What the board must be like, for the author of a step whose goal cannot be met.
pub(in crate::tutor) fn unsound(goal: PawnGoal) -> Phrase {
    match goal {
        PawnGoal::Win => phrase!("proof-no-pawn-win"),
        PawnGoal::Hold => phrase!("proof-no-pawn-hold"),
    }
}
