//! A lesson's task once more, in a new position where a drill can make one like it.

use std::mem::discriminant;

use fastrand::Rng;

use super::recipe::{Recipe, RecipeKind};
use super::spec::{Drill, DrillSpec, recipes};
use crate::lesson::{Step, Task};
use crate::tutor::cards::{self, Card};

/// A drill of this lesson that asks what the step asks, or else the step itself.
pub(crate) fn second_try(step: Step, lesson: &str, seed: u64) -> Drill {
    let asked = cards::asked(&step);
    let kind = RecipeKind::of(&step);
    let mut rng = Rng::with_seed(seed);
    let mut specs = Vec::new();
    // The first lessons leave the kings out, and a drill would show pieces not yet taught.
    let is_real_position = step.game.position().board().has_both_kings();
    if is_real_position && let Some(skill) = asked.first().copied().map(Card::skill) {
        let is_alike = |recipe: &&Recipe| recipe.lesson == lesson && recipe.kind == kind;
        for recipe in recipes(skill).iter().filter(is_alike) {
            specs.push(DrillSpec {
                skill,
                recipe,
                level: 1,
                side: step.view,
                seed: rng.u64(..),
                names_motif: true,
            });
        }
    }
    specs.sort_by_key(|spec| spec.seed);
    let mut drills = specs.into_iter().map(DrillSpec::make);
    let fresh = drills.find(|drill| is_same_sort(&drill.step.task, &step.task));
    fresh.unwrap_or(Drill {
        step,
        card: None,
        lesson: None,
    })
}

fn is_same_sort(one: &Task, other: &Task) -> bool {
    if let (Task::Squares(one), Task::Squares(other)) = (one, other) {
        return discriminant(one) == discriminant(other);
    }
    discriminant(one) == discriminant(other)
}
