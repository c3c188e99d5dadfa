//! Every recipe, card and plan, held to what it promises.

use super::plan::{self, Learner};
use super::recipe::RecipeKind;
use super::spec::{DrillSpec, LEVELS, recipes};
use crate::lesson::{Catalog, Step, Task};
use crate::notation::{Alphabet, write_fen};
use crate::rules::{Color, Reason, Role};
use crate::tutor::cards::{self, Card, Skill};
use crate::tutor::{StepSession, prove};

struct Knows(&'static [&'static str]);

impl Learner for Knows {
    fn level(&self, _: Skill) -> u8 {
        1
    }

    fn has_met(&self, _: Skill, lesson: &str) -> bool {
        self.0.contains(&lesson)
    }
}

fn every_spec(level: u8, side: Color, seed: u64) -> impl Iterator<Item = DrillSpec> {
    Skill::ALL.iter().flat_map(move |&skill| {
        recipes(skill).iter().map(move |recipe| DrillSpec {
            skill,
            recipe,
            level,
            side,
            seed,
            names_motif: true,
        })
    })
}

/// The cards that passing the step counts for.
fn credited(step: &Step) -> Vec<String> {
    let mut session = StepSession::new(step.clone());
    let proof =
        prove(step).unwrap_or_else(|why| panic!("{}: {why:?}", write_fen(step.game.position())));
    let verdicts: Vec<_> = proof
        .answer
        .iter()
        .map(|line| session.answer_line(line, Alphabet::English))
        .collect();
    cards::of(step, verdicts.last().unwrap())
}

#[test]
fn every_recipe_makes_what_it_promises_on_sparse_and_full_boards() {
    for spec in every_spec(1, Color::White, 1).chain(every_spec(LEVELS, Color::Black, 2)) {
        let step = spec.make().step;
        let position = step.game.position();
        let board = step.game.position().board();
        let about = format!("{:?} in {}", spec.recipe, write_fen(position));
        assert!(
            board.has_both_kings() && step.game.start().setup().position().is_ok(),
            "{about}"
        );
        assert!(
            Color::ALL
                .iter()
                .all(|&color| board.of(color, Role::Rook).len() <= 2),
            "{about}"
        );
        assert_eq!(step.shown, step.game.plies().len(), "{about}");
        assert!(!credited(&step).is_empty(), "{about}");
        let kind = if let Task::Legal(attempt) = step.task {
            step.game.referee(attempt).map_or_else(
                |illegal| RecipeKind::Forbidden(illegal.reason()),
                |_| RecipeKind::Allowed,
            )
        } else {
            RecipeKind::Task
        };
        assert_eq!(kind, spec.recipe.kind, "{about}");
    }
}

#[test]
fn every_card_comes_back_as_a_drill_that_counts_for_it() {
    for card in Card::all() {
        for seed in 0..3 {
            let drill = plan::review(&[card], &Knows(&[]), 1, seed)[0].make();
            assert!(
                credited(&drill.step).contains(&card.id().to_owned()),
                "{card:?}, seed {seed}"
            );
        }
        assert_eq!(Card::from_id(card.id()), Some(card));
    }
    assert_eq!(
        Card::all().count(),
        Skill::ALL.len() + Reason::ALL.len() - 2
    );
}

#[test]
fn every_lesson_named_is_in_the_course() {
    let catalog = Catalog::new(None);
    let named = every_spec(1, Color::White, 0)
        .map(|spec| spec.recipe.lesson)
        .chain(Card::all().map(Card::lesson));
    assert_eq!(
        named
            .filter(|lesson| catalog.find(lesson).is_none())
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_review_keeps_to_the_lessons_met() {
    let learner = Knows(&["rook", "castling"]);
    let cards = [
        Card::Skill(Skill::PieceMoves),
        Card::Skill(Skill::Castling),
        Card::Rule(Reason::WrongShape),
    ];
    for spec in (0..50).flat_map(|seed| plan::review(&cards, &learner, 10, seed)) {
        assert!(learner.0.contains(&spec.recipe.lesson), "{spec:?}");
    }
    assert!(!plan::is_met(Card::Skill(Skill::Fork), &learner));
}

#[test]
fn the_exam_asks_about_every_chapter() {
    let catalog = Catalog::new(None);
    let exam = plan::exam(5);
    let mut asked: Vec<_> = exam
        .iter()
        .map(|spec| &catalog.find(spec.recipe.lesson).unwrap().chapter)
        .collect();
    let mut chapters: Vec<_> = catalog
        .course()
        .iter()
        .map(|entry| &entry.chapter)
        .collect();
    // How to play a whole game is advice, and has no rule to ask about.
    chapters.retain(|chapter| *chapter != "whole-game");
    for list in [&mut asked, &mut chapters] {
        list.sort();
        list.dedup();
    }
    assert_eq!((exam.len(), asked), (25, chapters));
}

#[test]
fn yes_is_right_for_just_half_of_an_exams_questions_about_legality() {
    for seed in 0..200 {
        let exam = plan::exam(seed);
        let kinds = exam.iter().map(|spec| spec.recipe.kind);
        let legality: Vec<_> = kinds.filter(|&kind| kind != RecipeKind::Task).collect();
        let allowed = legality.iter().filter(|&&kind| kind == RecipeKind::Allowed);
        assert!(legality.len() >= 4, "seed {seed}");
        assert_eq!(2 * allowed.count(), legality.len(), "seed {seed}");
    }
}

#[test]
fn a_second_try_is_a_new_position_where_a_drill_fits_and_else_the_same() {
    let catalog = Catalog::new(None);
    let is_new = |lesson: &str, id: &str| {
        let steps = catalog.find(lesson).unwrap().load().unwrap().steps;
        let step = steps.into_iter().find(|step| step.id == id).unwrap();
        let again = super::second_try(step.clone(), lesson, 1).step;
        assert_eq!(RecipeKind::of(&again), RecipeKind::of(&step));
        assert_eq!(again.task.kind(), step.task.kind());
        again.game != step.game
    };
    assert!(is_new("castling-and-check", "into-check"));
    assert!(is_new("castling-and-check", "choose-a-side"));
    assert!(!is_new("castling", "why-castle"));
}
