//! Proves a step sound by playing it as a learner would.

use super::exercise::unsound_pawn_ending;
use super::judge::is_drawn;
use super::step_session::{POSITIONS_FOR_A_QUESTION, StepSession};
use crate::analysis::{Budget, OutOfBudget, endgame};
use crate::lesson::{Goal, Opponent, PawnGoal, Step, Task};
use crate::notation::Alphabet;
use crate::phrase::Phrase;
use crate::rules::Move;

/// More than the squares of a board, or the moves of the longest mate of a lone king.
const MOST_ANSWERS: usize = 200;

/// For all the searches that prove one step.
const POSITIONS_FOR_A_STEP: u64 = 20_000_000;

pub(crate) struct Proof {
    /// The lines that pass the step in plain mode, in any language.
    pub(crate) answer: Vec<String>,
    /// Every first move that passes.
    pub(crate) solutions: Vec<Move>,
    pub(crate) legal_moves: usize,
}

/// The proof, or what is wrong with the step and how to mend it.
pub(crate) fn prove(step: &Step) -> Result<Proof, Phrase> {
    prove_within(step, &Budget::unlimited())
}

/// As [`prove`], with no more than the budget allows.
pub(crate) fn prove_within(step: &Step, budget: &Budget) -> Result<Proof, Phrase> {
    let proof = budget.limit(POSITIONS_FOR_A_STEP, |budget| {
        Ok(play_through(step, budget))
    });
    proof.map_err(too_deep)?
}

fn too_deep(_: OutOfBudget) -> Phrase {
    phrase!("proof-too-deep")
}

fn play_through(step: &Step, budget: &Budget) -> Result<Proof, Phrase> {
    if is_solved_at_start(step) {
        return Err(phrase!("proof-solved-at-start"));
    }
    let answer = answer(step, budget)?;
    let solutions = StepSession::new(step.clone())
        .solutions(budget)
        .map_err(too_deep)?;
    Ok(Proof {
        answer,
        solutions,
        legal_moves: step.game.position().count_moves(),
    })
}

/// The lines that pass the step. Each is judged as typed, so none is taken on trust.
pub(crate) fn answer(step: &Step, budget: &Budget) -> Result<Vec<String>, Phrase> {
    let mut session = StepSession::new(step.clone());
    if !step.is_task() {
        return Ok(vec![String::new()]);
    }
    let mut lines = Vec::new();
    while !session.is_passed() {
        // No single question may take more here than it can when a learner asks it.
        let next = budget
            .limit(POSITIONS_FOR_A_QUESTION, |budget| {
                session.solve_within(budget)
            })
            .map_err(too_deep)?;
        let line = match next {
            Some(answer) if lines.len() < MOST_ANSWERS => answer.line(),
            _ => return Err(unsolvable(step)),
        };
        let answers = session
            .read_line(&line, Alphabet::English)
            .map_err(|_| unsolvable(step))?;
        for answer in &answers {
            let verdict = budget
                .limit(POSITIONS_FOR_A_QUESTION, |budget| {
                    session.answer_within(answer, budget)
                })
                .map_err(too_deep)?;
            if !verdict.is_right() {
                return Err(unsolvable(step));
            }
        }
        lines.push(line);
    }
    Ok(if matches!(step.task, Task::Squares(_)) {
        vec![lines.join(" ")]
    } else {
        lines
    })
}

fn is_solved_at_start(step: &Step) -> bool {
    let Task::Move { goal, .. } = &step.task else {
        return false;
    };
    let position = step.game.position();
    goal.parts().into_iter().any(|part| match part {
        Goal::Draw => is_drawn(&step.game),
        Goal::Visit(squares) => (*squares & !position.board().side(position.turn())).is_empty(),
        Goal::Check | Goal::Checkmate => {
            step.opponent == Opponent::Still && position.pass().is_check()
        }
        Goal::Castle(_)
        | Goal::EnPassant
        | Goal::Promote(_)
        | Goal::Piece(_)
        | Goal::From(_)
        | Goal::To(_)
        | Goal::Capture(_)
        | Goal::Move(_)
        | Goal::Attack(_)
        | Goal::Guard(_)
        | Goal::DiscoveredCheck
        | Goal::DoubleCheck
        | Goal::Stalemate
        | Goal::Escape(_)
        | Goal::MateIn(_)
        | Goal::Fork
        | Goal::Pin
        | Goal::Skewer
        | Goal::Wins(_)
        | Goal::Safe
        | Goal::All(_)
        | Goal::Any(_)
        | Goal::Not(_) => false,
    })
}

fn unsolvable(step: &Step) -> Phrase {
    let position = step.game.position();
    match &step.task {
        Task::Move { .. } | Task::Claim { .. } if position.count_moves() == 0 => {
            phrase!("proof-no-moves", side = position.turn())
        }
        Task::Move { moves, .. } | Task::Claim { moves } => {
            phrase!("proof-no-solution", side = position.turn(), moves = *moves)
        }
        Task::Line(line) => phrase!(
            "proof-no-solution",
            side = position.turn(),
            moves = line.len().div_ceil(2)
        ),
        Task::Script(script) => phrase!(
            "proof-no-solution",
            side = position.turn(),
            moves = script.line.moves.len().div_ceil(2)
        ),
        Task::Mate if endgame::pawn_promotes(position).is_some() => {
            unsound_pawn_ending(PawnGoal::Win)
        }
        Task::PawnEnding(goal) => unsound_pawn_ending(*goal),
        Task::Mate => phrase!("proof-no-lone-king"),
        Task::Try(_) => phrase!("proof-try"),
        Task::Squares(_) => phrase!("proof-no-squares"),
        Task::Place { .. } => phrase!("proof-no-place"),
        Task::Status(_) => phrase!("proof-status", status = step.game.status().id()),
        Task::Slip(_) => phrase!("proof-no-slip"),
        Task::Show | Task::Legal(_) | Task::Write(_) | Task::Choice(_) => {
            phrase!("proof-no-right-option")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_fen;
    use crate::rules::Game;
    use crate::tutor::Ruling;

    #[test]
    fn wherever_a_search_runs_out_it_says_so_and_the_task_stays_as_it_was() {
        let game = Game::new(read_fen("r3k3/8/8/3N4/8/8/7P/6K1 w").unwrap());
        let step = Step::new(
            "fork",
            game,
            Task::Move {
                goal: Goal::Wins(2),
                moves: 1,
                touch: Vec::new(),
            },
        );
        let mut unjudged = 0;
        for positions in (0..60).map(|power| 1.2_f64.powi(power) as u64) {
            let refusal = prove_within(&step, &Budget::new(positions)).err();
            assert!(
                refusal.is_none_or(|why| why == phrase!("proof-too-deep")),
                "{positions}"
            );
            let mut session = StepSession::new(step.clone());
            let fork = &session.read_line("Nc7", Alphabet::English).unwrap()[0];
            if session
                .answer_within(fork, &Budget::new(positions))
                .is_err()
            {
                unjudged += 1;
                assert_eq!(session.game(), &step.game, "{positions}");
                assert_eq!(
                    session.answer_line("Nc7", Alphabet::English).ruling,
                    Ruling::Passed
                );
            }
        }
        assert!((1..60).contains(&unjudged));
    }
}
