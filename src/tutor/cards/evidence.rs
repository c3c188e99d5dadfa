//! Which cards a verdict counts for or against.

use super::card::Card;
use super::rules_obeyed::rules_obeyed;
use super::skill::Skill;
use crate::lesson::{DrillForm, Goal, Pick, PlaceTarget, StatusAnswer, Step, Task};
use crate::rules::{Game, Move, Reason};
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Ruling, Verdict};

/// A broken rule counts against that rule alone. Any other mistake, and a pass, is about what the step asks.
pub(crate) fn of(step: &Step, verdict: &Verdict) -> Vec<String> {
    let cards = match (verdict.ruling, verdict.reason) {
        (Ruling::RightSoFar | Ruling::Unclear, _) => Vec::new(),
        (Ruling::Passed, _) => [asked(step), rules_obeyed(step)].concat(),
        (_, Some(MistakeKind::TouchMove)) => vec![Card::Skill(Skill::TouchMove)],
        (_, Some(MistakeKind::MissedMaterial)) if matches!(step.task, Task::Mate) => {
            vec![Card::Skill(Skill::Captures)]
        }
        (_, Some(MistakeKind::Rule(broken))) => Vec::from_iter(Card::of_rule(broken)),
        _ => asked(step),
    };
    cards.into_iter().map(|card| card.id().to_owned()).collect()
}

/// The cards that the step asks about.
pub(crate) fn asked(step: &Step) -> Vec<Card> {
    let offers = |states: &[StatusAnswer], wanted: [StatusAnswer; 2]| {
        states.iter().any(|state| wanted.contains(state))
    };
    let skill = match &step.task {
        Task::Legal(attempt) => match step.game.referee(*attempt) {
            Ok(mv) => return vec![of_allowed(&step.game, mv)],
            Err(illegal) => {
                return Card::of_rule(illegal.reason())
                    .map(with_its_skill)
                    .unwrap_or_default();
            }
        },
        Task::Move { touch, .. } if !touch.is_empty() => Some(Skill::TouchMove),
        Task::Move { .. } if matches!(step.drill_form, DrillForm::Threat(_)) => {
            Some(Skill::Threats)
        }
        Task::Move { goal, .. }
        | Task::Place {
            target: PlaceTarget::Achieving(goal),
            ..
        } => of_goal(goal),
        Task::Squares(Pick::Pinned) => return vec![Card::Rule(Reason::Pinned)],
        Task::Squares(Pick::File(_) | Pick::Rank(_) | Pick::Named(_))
        | Task::Place {
            target: PlaceTarget::Squares(_),
            ..
        } => Some(Skill::Coordinates),
        Task::Squares(Pick::Reach(_) | Pick::Attacks(_) | Pick::Movable) => Some(Skill::PieceMoves),
        Task::Squares(
            Pick::Captures(_) | Pick::Attackers(_) | Pick::Defenders(_) | Pick::Hanging,
        ) => Some(Skill::Captures),
        Task::Status(states) if offers(states, [StatusAnswer::Draw, StatusAnswer::Claim]) => {
            Some(Skill::Draws)
        }
        Task::Status(states)
            if offers(states, [StatusAnswer::Checkmate, StatusAnswer::Stalemate]) =>
        {
            Some(Skill::MateOrStalemate)
        }
        Task::Mate => Some(Skill::MateOrStalemate),
        Task::Line(_) => Skill::from_id(&step.id),
        Task::Claim { .. } => Some(Skill::Draws),
        Task::Write(_) | Task::Slip(_) => Some(Skill::Notation),
        // A `try` step dictates its move, so passing it shows nothing.
        Task::Try(_) => None,
        // No drill practises these.
        Task::Show
        | Task::Script(_)
        | Task::PawnEnding(_)
        | Task::Choice(_)
        | Task::Status(_)
        | Task::Place {
            target: PlaceTarget::Home,
            ..
        }
        | Task::Squares(
            Pick::Diagonal(..)
            | Pick::Pieces(..)
            | Pick::Checkers
            | Pick::Mover(_)
            | Pick::Taken(_)
            | Pick::These(_),
        ) => None,
    };
    skill.map(Card::Skill).into_iter().collect()
}

fn with_its_skill(rule: Card) -> Vec<Card> {
    // Knowing that a pinned piece must stay is not the same as finding a pin.
    if rule.skill() == Skill::Pin {
        vec![rule]
    } else {
        vec![rule, Card::Skill(rule.skill())]
    }
}

/// The knowledge that it takes to see that this move is allowed.
fn of_allowed(game: &Game, mv: Move) -> Card {
    let position = game.position();
    if mv.castle().is_some() {
        Card::Skill(Skill::Castling)
    } else if mv.is_en_passant() {
        Card::Skill(Skill::EnPassant)
    } else if mv.promotion().is_some() {
        Card::Skill(Skill::Promotion)
    } else if position.is_check() {
        Card::Skill(Skill::EscapeCheck)
    } else if position.pinned().contains(mv.from()) {
        Card::Rule(Reason::Pinned)
    } else {
        Card::Skill(Skill::PieceMoves)
    }
}

/// The most particular skill that the goal names: a fork that wins a rook is about forks, not captures.
fn of_goal(goal: &Goal) -> Option<Skill> {
    let is_general = |skill: &Skill| matches!(skill, Skill::Captures | Skill::PieceMoves);
    let skills = goal.parts().into_iter().filter_map(of_goal_part);
    skills.min_by_key(is_general)
}

fn of_goal_part(part: &Goal) -> Option<Skill> {
    match part {
        Goal::Castle(_) => Some(Skill::Castling),
        Goal::EnPassant => Some(Skill::EnPassant),
        Goal::Promote(_) => Some(Skill::Promotion),
        Goal::Move(_) => Some(Skill::Notation),
        Goal::DiscoveredCheck | Goal::DoubleCheck => Some(Skill::DiscoveredCheck),
        Goal::Checkmate | Goal::MateIn(0 | 1) => Some(Skill::MateInOne),
        Goal::MateIn(_) => Some(Skill::MateInTwo),
        Goal::Stalemate => Some(Skill::MateOrStalemate),
        Goal::Not(avoided) if **avoided == Goal::Stalemate => Some(Skill::MateOrStalemate),
        Goal::Escape(_) => Some(Skill::EscapeCheck),
        Goal::Fork => Some(Skill::Fork),
        Goal::Pin => Some(Skill::Pin),
        Goal::Skewer => Some(Skill::Skewer),
        Goal::Draw => Some(Skill::Draws),
        Goal::Capture(_) | Goal::Attack(_) | Goal::Guard(_) | Goal::Wins(_) | Goal::Safe => {
            Some(Skill::Captures)
        }
        Goal::Visit(_) | Goal::To(_) => Some(Skill::PieceMoves),
        Goal::Piece(_)
        | Goal::From(_)
        | Goal::Check
        | Goal::All(_)
        | Goal::Any(_)
        | Goal::Not(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{Alphabet, read_fen};
    use crate::rules::{Attempt, CastleSide};
    use crate::tutor::StepSession;

    /// White may castle long, but not short: the bishop covers f1.
    const CASTLING: &str = "4k3/8/8/8/2b5/8/8/R3K2R w KQ - 0 1";
    const FORK: &str = "r3k3/8/8/3N4/8/8/7P/6K1 w - - 0 1";

    fn cards(fen: &str, task: Task, lines: &[&str]) -> Vec<String> {
        let step = Step::new("step", Game::new(read_fen(fen).unwrap()), task);
        let mut session = StepSession::new(step.clone());
        let verdicts: Vec<Verdict> = lines
            .iter()
            .map(|line| session.answer_line(line, Alphabet::English))
            .collect();
        of(&step, verdicts.last().unwrap())
    }

    fn goal(goal: Goal) -> Task {
        Task::Move {
            goal,
            moves: 1,
            touch: Vec::new(),
        }
    }

    #[test]
    fn a_broken_rule_counts_against_that_rule_whatever_the_task() {
        assert_eq!(
            cards(CASTLING, goal(Goal::Castle(None)), &["O-O"]),
            ["castle-through-check"]
        );
        assert_eq!(
            cards(CASTLING, goal(Goal::Check), &["O-O"]),
            ["castle-through-check"]
        );
        assert_eq!(
            cards(
                CASTLING,
                Task::Legal(Attempt::Castle(CastleSide::Short)),
                &["1"]
            ),
            ["castle-through-check"]
        );
    }

    #[test]
    fn a_pass_or_a_miss_counts_for_the_most_particular_skill() {
        let fork = || goal(Goal::All(vec![Goal::Wins(2), Goal::Fork]));
        assert_eq!(cards(FORK, fork(), &["Nc7"]), ["fork"]);
        assert_eq!(cards(FORK, fork(), &["h3"]), ["fork"]);
        assert_eq!(
            cards(CASTLING, goal(Goal::Castle(None)), &["O-O-O"]),
            ["castling", "castle-through-check"]
        );
        assert_eq!(
            cards(
                CASTLING,
                Task::Legal(Attempt::Castle(CastleSide::Long)),
                &["2"]
            ),
            ["castling"]
        );
    }

    #[test]
    fn a_pass_counts_for_the_rules_that_stood_in_the_way_and_no_others() {
        let long = goal(Goal::Castle(Some(CastleSide::Long)));
        assert_eq!(cards(CASTLING, long, &["O-O-O"]), ["castling"]);
        let in_check = "4r1k1/8/8/8/8/2N5/8/4K2R w K - 0 1";
        assert_eq!(
            cards(in_check, goal(Goal::Escape(None)), &["Ne2"]),
            ["escape-check", "check-ignored", "castle-out-of-check"]
        );
        let rook = Task::Squares(Pick::Reach(crate::rules::Square::new(0, 0)));
        assert_eq!(
            cards("7k/8/8/8/8/8/P7/R1K5 w - - 0 1", rook, &["b1"]),
            ["piece-moves", "wrong-shape", "blocked", "own-piece"]
        );
    }

    #[test]
    fn slips_and_dictated_moves_prove_nothing() {
        assert!(cards(FORK, goal(Goal::Fork), &["a3a4"]).is_empty());
        assert!(cards(FORK, goal(Goal::Fork), &["hello"]).is_empty());
        assert!(
            cards(
                CASTLING,
                Task::Try(Attempt::Castle(CastleSide::Short)),
                &["O-O"]
            )
            .is_empty()
        );
    }
}
