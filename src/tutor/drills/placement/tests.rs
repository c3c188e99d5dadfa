//! Simulated learners take the placement test.

use std::collections::HashMap;

use fastrand::Rng;

use super::{AREAS, MOST_QUESTIONS, PIECES, PlacementTest};
use crate::lesson::Step;
use crate::rules::{Attempt, Role, Square};
use crate::tutor::drills::DrillSpec;
use crate::tutor::{Answer, Expects, StepSession};

const LEARNERS: u64 = 500;
/// How many positions are made of each question. The learners share them, to save time.
const POSITIONS: u64 = 5;
/// How often a learner gets wrong what they know.
const SLIPS_IN_A_HUNDRED: u32 = 5;

/// Any option, any square, or any move that the piece could make if checks did not matter.
fn guess(session: &StepSession, rng: &mut Rng) -> Answer {
    let position = session.game().position();
    match session.expects() {
        Expects::Option => Answer::Option(rng.usize(..session.options().len())),
        Expects::Squares => Answer::Square(Square::new(rng.u8(..8), rng.u8(..8))),
        _ => {
            let board = position.board();
            let own = board.side(position.turn());
            let mut attempts: Vec<Attempt> = position
                .legal_moves()
                .into_iter()
                .map(|mv| mv.attempt())
                .collect();
            if position.is_check() {
                for from in own & !board.all(Role::Pawn) {
                    for to in board.attacks_from(from) & !own & !position.reach(from) {
                        attempts.push(Attempt::Step {
                            from,
                            to,
                            promotion: None,
                        });
                    }
                }
            }
            Answer::Move(attempts[rng.usize(..attempts.len())])
        }
    }
}

fn passes_by_guessing(step: &Step, rng: &mut Rng) -> bool {
    let mut session = StepSession::new(step.clone());
    while !session.is_passed() {
        let answer = guess(&session, rng);
        if session.answer(&answer).is_wrong() {
            return false;
        }
    }
    true
}

#[derive(Default)]
struct Simulation {
    /// By the area, the number of the question in it, and the seed.
    steps: HashMap<(usize, usize, u64), Step>,
}

impl Simulation {
    /// The learner guesses at the real questions about the gap, and now and then slips elsewhere.
    fn take_test(&mut self, gap: Option<usize>, rng: &mut Rng) -> PlacementTest {
        let mut test = PlacementTest::new(0);
        while let (Some(area), Some(spec)) = (test.area(), test.question()) {
            let is_right = if Some(area) == gap {
                let number = test.beliefs[area].asked % AREAS[area].questions.len();
                let seed = rng.u64(..POSITIONS);
                let make = || DrillSpec { seed, ..spec }.make().step;
                let step = self.steps.entry((area, number, seed)).or_insert_with(make);
                passes_by_guessing(step, rng)
            } else {
                rng.u32(..100) >= SLIPS_IN_A_HUNDRED
            };
            test.answer(is_right);
        }
        assert!(test.asked() <= MOST_QUESTIONS);
        test
    }
}

#[test]
fn a_planted_gap_is_found_nine_times_in_ten() {
    let mut simulation = Simulation::default();
    let mut rng = Rng::with_seed(1);
    let mut percentages = Vec::new();
    for (gap, area) in AREAS.iter().enumerate() {
        let mut found = 0;
        for _ in 0..LEARNERS {
            let test = simulation.take_test(Some(gap), &mut rng);
            found += u64::from(test.lessons().contains(&area.lessons[0]));
        }
        percentages.push((area.lessons[0], 100 * found / LEARNERS));
    }
    println!("{percentages:?}");
    let is_found_enough = |&(_, percent): &(&str, u64)| percent >= 90;
    assert!(percentages.iter().all(is_found_enough), "{percentages:?}");
}

#[test]
fn a_learner_who_only_slips_is_seldom_sent_to_a_lesson() {
    let mut simulation = Simulation::default();
    let mut rng = Rng::with_seed(2);
    let mut sent = 0;
    for _ in 0..LEARNERS {
        sent += u64::from(!simulation.take_test(None, &mut rng).lessons().is_empty());
    }
    println!("{sent} of {LEARNERS}");
    assert!(100 * sent <= 15 * LEARNERS, "{sent} of {LEARNERS}");
}

#[test]
fn a_beginner_is_let_off_after_two_questions() {
    let mut test = PlacementTest::new(0);
    for _ in 0..2 {
        assert_eq!(test.area(), Some(PIECES));
        test.answer(false);
    }
    assert!(test.is_beginner() && test.question().is_none());
}
