//! Every piece of work that a learner might wait for, handed to a benchmark to time.

use std::hint::black_box;

use crate::analysis::{Budget, opponent};
use crate::lesson::{Catalog, Step};
use crate::notation::{Alphabet, write_fen};
use crate::rules::{Game, Position, Square};
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::{LEVELS, plan};
use crate::tutor::{Answer, Expects, StepSession, coach};

/// Takes the kind of work, where it arises, and the work itself, which it must run once.
pub type Stopwatch<'a> = &'a mut dyn FnMut(&'static str, &str, &mut dyn FnMut());

/// At each point on the way through each task of the course: a hint, and the verdict on every legal move or square.
pub fn over_the_course(time: Stopwatch) {
    for entry in Catalog::new(None).course() {
        let mut steps = Vec::new();
        time("opening a lesson", &entry.id, &mut || {
            steps = entry.load().map(|lesson| lesson.steps).unwrap_or_default()
        });
        for step in steps.iter().filter(|step| step.is_task()) {
            over_a_step(step, &format!("{} {}", entry.id, step.id), time);
        }
    }
}

fn over_a_step(step: &Step, name: &str, time: Stopwatch) {
    let lines = crate::tutor::answer(step, &Budget::unlimited()).unwrap_or_default();
    for done in 0..lines.len() {
        let run_so_far = || {
            let mut run = StepSession::new(step.clone());
            lines[..done]
                .iter()
                .for_each(|line| _ = run.answer_line(line, Alphabet::English));
            run
        };
        let mut run = run_so_far();
        time("hint", name, &mut || _ = run.hint(false));
        let answers: Vec<Answer> = match run.expects() {
            Expects::Move => run
                .game()
                .position()
                .legal_moves()
                .into_iter()
                .map(|mv| Answer::Move(mv.attempt()))
                .collect(),
            Expects::Squares => Square::all().map(Answer::Square).collect(),
            _ => run.solve().ok().flatten().into_iter().collect(),
        };
        for answer in answers {
            let mut run = run_so_far();
            time("verdict", name, &mut || _ = run.answer(&answer));
        }
    }
}

/// In `count` seeded games between the two weakest levels: all that the coach looks for before and after each move.
pub fn over_games(count: u64, time: Stopwatch) {
    for seed in 0..count {
        let mut game = Game::new(Position::initial());
        while let Some(mv) = opponent::choose(&game, 1 + (game.plies().len() % 2) as u8, seed)
            && !game.status().is_over()
        {
            let before = game.clone();
            game.play(mv.attempt())
                .expect("the opponent's move is legal");
            time("coach", &write_fen(before.position()), &mut || {
                black_box(coach::advise(&before, mv, coach::AdviceOptions::default()));
            });
        }
    }
}

/// Making `count` drills of each skill at the first level and at the last.
pub fn over_the_drills(count: usize, time: Stopwatch) {
    for &skill in Skill::ALL {
        for order in [1, LEVELS]
            .into_iter()
            .flat_map(|level| plan::round(Card::Skill(skill), level, count, 0))
        {
            time("drill", skill.id(), &mut || _ = order.make());
        }
    }
}
