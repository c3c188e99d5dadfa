//! `move` with `line`: the learner finds the teacher's moves, and the replies are set.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::{Exercise, refusal};
use super::other_move;
use super::puzzle::mating_line;
use crate::analysis::{Budget, OutOfBudget, mate};
use crate::lesson::{Goal, Script};
use crate::marks::Marks;
use crate::notation::pgn::AnnotatedMove;
use crate::phrase::Phrase;
use crate::rules::{Game, Move};
use crate::tutor::goal_line::goal_line;
use crate::tutor::judge::CandidateMove;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, praise};

/// A longer mate is not announced, since `check` would take too long to find all its solutions.
const LONGEST_ANNOUNCED_MATE: u32 = 3;
/// Any other move that forces mate this quickly is played out, even if the line gives no mate.
const MATE_THAT_ALWAYS_PASSES: u32 = 2;
const POSITIONS_TO_PROVE_A_MATE: u64 = 200_000;

pub(super) struct ScriptedLine {
    game: Game,
    /// Holds only what is still to come: the learner's moves and the replies, in turn.
    script: Script,
    /// The moves left, if the line ends in a mate that no other defence would escape.
    forced_mate: Option<u32>,
}

impl ScriptedLine {
    pub(super) fn new(game: Game, script: Script) -> ScriptedLine {
        ScriptedLine {
            forced_mate: forced_mate(&game, &script.line.main_line()),
            game,
            script,
        }
    }

    fn next_move(&self) -> Option<Move> {
        self.script.line.moves.first().map(|next| next.mv)
    }

    /// How the line goes on from this move, if the move will do.
    fn continuation(
        &self,
        mv: Move,
        budget: &Budget,
    ) -> Result<Option<Vec<AnnotatedMove>>, OutOfBudget> {
        if self.next_move() == Some(mv) {
            return Ok(Some(self.script.line.moves.clone()));
        }
        let moves = self.forced_mate.unwrap_or(MATE_THAT_ALWAYS_PASSES);
        let after = self.game.position().after(mv);
        if !mate::is_unavoidable(&after, moves - 1, budget)? {
            return Ok(None);
        }
        let rest = mating_line(after, moves - 1, budget)?;
        Ok(rest.map(|rest| {
            let line = [mv].into_iter().chain(rest);
            line.map(AnnotatedMove::plain).collect()
        }))
    }

    fn play(&mut self, mv: Move, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let Some(line) = self.continuation(mv, budget)? else {
            let played = CandidateMove::new(&self.game, mv, budget);
            return other_move::verdict(&played, &self.script, self.forced_mate);
        };
        let mut rest = line.into_iter();
        let mut told = praise::special_move(self.game.position(), mv);
        self.game.push(mv);
        let comment = rest.next().map(|own| own.comment).unwrap_or_default();
        told.lines.extend(self.script.words(&comment));
        let mut drawn = Marks::of_comment(&comment);
        if let Some(reply) = rest.next() {
            let before = *self.game.position();
            self.game.push(reply.mv);
            if told.lines.is_empty() {
                told.lines.push(phrase!("puzzle-onward"));
            }
            told.lines.extend(explain::describe_move(&before, reply.mv));
            told.lines.extend(self.script.words(&reply.comment));
            told = told.playing(&before, &[reply.mv]);
            if reply.comment.draws() {
                drawn = Marks::of_comment(&reply.comment);
            }
        }
        told.marks = told.marks.and(&drawn);
        self.script.line.moves = rest.collect();
        self.forced_mate = forced_mate(&self.game, &self.script.line.main_line());
        if self.next_move().is_some() {
            return Ok(Verdict::new(Ruling::RightSoFar, told));
        }
        let status = self.game.quick_status();
        if status.is_over() && self.game.position().board().has_both_kings() {
            told = told.then(explain::status(self.game.position(), status));
        }
        Ok(Verdict::new(Ruling::Passed, told))
    }
}

/// A line may end in mate only because its replies are poor, and then no mate can be promised.
fn forced_mate(game: &Game, line: &[Move]) -> Option<u32> {
    let moves = line.len().div_ceil(2) as u32;
    let is_own_mate = line.len() % 2 == 1 && game.after(line).position().is_checkmate();
    if !is_own_mate || moves > LONGEST_ANNOUNCED_MATE {
        return None;
    }
    let after = game.position().after(line[0]);
    let budget = Budget::new(POSITIONS_TO_PROVE_A_MATE);
    (mate::is_unavoidable(&after, moves - 1, &budget) == Ok(true)).then_some(moves)
}

impl Exercise for ScriptedLine {
    fn game(&self) -> &Game {
        &self.game
    }

    fn expects(&self) -> Expects {
        Expects::Move
    }

    fn goal(&self) -> Vec<Phrase> {
        vec![match self.forced_mate {
            Some(moves) => goal_line(&Goal::MateIn(moves), self.game.position(), 1),
            None => phrase!("puzzle-goal"),
        }]
    }

    fn answer(&mut self, answer: &Answer, budget: &Budget) -> Result<Verdict, OutOfBudget> {
        let &Answer::Move(attempt) = answer else {
            return self.not_an_answer();
        };
        match self.game.referee(attempt) {
            Ok(mv) => self.play(mv, budget),
            Err(illegal) => Ok(refusal(&illegal)),
        }
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.next_move().map(|mv| Answer::Move(mv.attempt())))
    }

    fn hints(&self, budget: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some(mv) = self.next_move() else {
            return Ok(Vec::new());
        };
        let played = CandidateMove::new(&self.game, mv, budget);
        let idea = match self.forced_mate {
            Some(moves) => hints::idea_for(&Goal::MateIn(moves), &played),
            None => phrase!("puzzle-idea"),
        };
        Ok(hints::for_move(idea, self.game.position(), mv.attempt()))
    }

    fn solutions(&self, budget: &Budget) -> Result<Vec<Move>, OutOfBudget> {
        let mut solutions = Vec::new();
        for mv in self.game.position().legal_moves() {
            if self.continuation(mv, budget)?.is_some() {
                solutions.push(mv);
            }
        }
        Ok(solutions)
    }
}
