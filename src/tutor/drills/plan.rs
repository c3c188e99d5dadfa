//! Which drills a round holds.

use fastrand::Rng;

use super::recipe::{Recipe, RecipeKind};
use super::spec::{DrillSpec, LEVELS, recipes};
use crate::rules::Color;
use crate::tutor::cards::{Card, Skill};

/// How many drills of a round are asked at one level.
const DRILLS_A_LEVEL: usize = 4;

/// The exam's questions, chapter by chapter: each is drawn from the skill's drills on these lessons.
const EXAM: [(Skill, &[&str]); 25] = [
    (Skill::Coordinates, &["coordinates"]),
    (Skill::PieceMoves, &["rook", "bishop", "queen"]),
    (Skill::PieceMoves, &["king", "knight"]),
    (Skill::PieceMoves, &["pawn"]),
    (Skill::Captures, &["capture", "defend"]),
    (Skill::Captures, &["exchanges"]),
    (Skill::EscapeCheck, &["escape-check"]),
    (Skill::MateOrStalemate, &["checkmate"]),
    (Skill::MateOrStalemate, &["stalemate"]),
    (Skill::Castling, &["castling", "castling-rights"]),
    (Skill::Castling, &["castling-and-check"]),
    (Skill::EnPassant, &["en-passant"]),
    (Skill::EnPassant, &["en-passant-limits"]),
    (Skill::Promotion, &["promotion", "underpromotion"]),
    (Skill::Fork, &["fork"]),
    (Skill::Pin, &["pin", "pin-limits"]),
    (Skill::DiscoveredCheck, &["discovered-check"]),
    (Skill::MateInOne, &["back-rank-mate"]),
    (Skill::MateInTwo, &["mate-in-two"]),
    (Skill::Draws, &["repetition"]),
    (Skill::Draws, &["fifty-moves"]),
    (Skill::Draws, &["dead-position"]),
    (Skill::Notation, &["read-moves"]),
    (
        Skill::Notation,
        &["write-moves", "which-piece", "special-notation"],
    ),
    (Skill::TouchMove, &["touch-move"]),
];
const EXAM_LEVEL: u8 = 3;
const FEWEST_ABOUT_LEGALITY: usize = 4;

/// The skills of a mixed round, each with the lesson whose drills win something.
pub(crate) const TACTICS: [(Skill, &str); 5] = [
    (Skill::Captures, "exchanges"),
    (Skill::Fork, "fork"),
    (Skill::Pin, "pin"),
    (Skill::Skewer, "skewer"),
    (Skill::DiscoveredCheck, "discovered-check"),
];

/// What a plan needs to know of the learner.
pub(crate) trait Learner {
    fn level(&self, skill: Skill) -> u8;
    /// Whether they have met this lesson's part of the skill.
    fn has_met(&self, skill: Skill, lesson: &str) -> bool;
}

/// The lessons that a round of this skill draws on.
pub(crate) fn lessons_of(skill: Skill) -> Vec<&'static str> {
    let in_rounds = recipes(skill).iter().filter(|recipe| recipe.weight > 0);
    in_rounds.map(|recipe| recipe.lesson).collect()
}

/// Whether any drill of this skill belongs to the lesson.
pub(crate) fn asks_about(skill: Skill, lesson: &str) -> bool {
    recipes(skill).iter().any(|recipe| recipe.lesson == lesson)
}

/// Makes the random choices of a plan.
struct Planner {
    rng: Rng,
    side: Color,
}

impl Planner {
    fn new(seed: u64) -> Planner {
        let mut rng = Rng::with_seed(seed);
        Planner {
            side: if rng.bool() {
                Color::White
            } else {
                Color::Black
            },
            rng,
        }
    }

    /// The colours alternate.
    fn next_spec(&mut self, skill: Skill, recipe: &'static Recipe, level: u8) -> DrillSpec {
        self.side = !self.side;
        DrillSpec {
            skill,
            recipe,
            level,
            side: self.side,
            seed: self.rng.u64(..),
            names_motif: true,
        }
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        items.sort_by_cached_key(|_| self.rng.u64(..));
    }

    /// One of the skill's recipes that fit, each as likely as its weight.
    fn choose(
        &mut self,
        skill: Skill,
        level: u8,
        fits: impl Fn(&Recipe) -> bool,
    ) -> Option<DrillSpec> {
        let fitting = recipes(skill).iter().filter(|recipe| fits(recipe));
        let mut batch: Vec<_> = fitting
            .flat_map(|recipe| std::iter::repeat_n(recipe, recipe.weight.max(1)))
            .collect();
        self.shuffle(&mut batch);
        Some(self.next_spec(skill, batch.first()?, level))
    }

    /// A drill that is evidence about this very card, on a lesson already met if there is one.
    fn for_card(&mut self, card: Card, level: u8, learner: &dyn Learner) -> Option<DrillSpec> {
        let skill = card.skill();
        let fits = |recipe: &Recipe| match (card, recipe.kind) {
            (Card::Rule(reason), kind) => kind == RecipeKind::Forbidden(reason),
            (Card::Skill(_), RecipeKind::Forbidden(reason)) => {
                recipe.weight > 0 && Card::Rule(reason).skill() == skill
            }
            (Card::Skill(_), _) => recipe.weight > 0,
        };
        self.choose(skill, level, |recipe| {
            fits(recipe) && learner.has_met(skill, recipe.lesson)
        })
        .or_else(|| {
            self.choose(skill, level, |recipe| {
                fits(recipe) && recipe.lesson == card.lesson()
            })
        })
    }

    /// A legal move that looks like the forbidden one, so that "no" is not always the answer.
    fn look_alike(&mut self, spec: DrillSpec) -> Option<DrillSpec> {
        let is_legal = |recipe: &Recipe| {
            recipe.kind == RecipeKind::Allowed && spec.recipe.kind != RecipeKind::Task
        };
        self.choose(spec.skill, spec.level, |recipe| {
            is_legal(recipe) && recipe.lesson == spec.recipe.lesson
        })
        .or_else(|| self.choose(spec.skill, spec.level, is_legal))
    }
}

/// Whether the learner has met enough of the card for it to be reviewed. A broken rule was explained on the spot.
pub(crate) fn is_met(card: Card, learner: &dyn Learner) -> bool {
    match card {
        Card::Rule(_) => true,
        Card::Skill(skill) => recipes(skill)
            .iter()
            .any(|recipe| recipe.weight > 0 && learner.has_met(skill, recipe.lesson)),
    }
}

/// A round on one skill or rule, starting at `level` and rising. A longer round begins as a shorter one does.
pub(crate) fn round(card: Card, level: u8, count: usize, seed: u64) -> Vec<DrillSpec> {
    let mut planner = Planner::new(seed);
    let skill = card.skill();
    let copies = |recipe: &Recipe| match card {
        Card::Skill(_) => recipe.weight,
        Card::Rule(reason) => usize::from(recipe.kind == RecipeKind::Forbidden(reason)),
    };
    let weighted: Vec<&Recipe> = recipes(skill)
        .iter()
        .flat_map(|recipe| std::iter::repeat_n(recipe, copies(recipe)))
        .collect();
    let mut specs = Vec::new();
    // Each recipe is used as often as its weight says before any is used more.
    while specs.len() < count && !weighted.is_empty() {
        let mut batch = weighted.clone();
        if let Card::Rule(_) = card {
            batch = batch.repeat(2);
            let sample = planner.next_spec(skill, weighted[0], level);
            batch.extend(
                (0..batch.len())
                    .filter_map(|_| Some(planner.look_alike(sample)?.recipe))
                    .collect::<Vec<_>>(),
            );
        }
        if specs.is_empty() {
            // The first drill of all is the plainest, so it keeps its place.
            planner.shuffle(&mut batch[1..]);
        } else {
            planner.shuffle(&mut batch);
        }
        for recipe in batch {
            let rise = (specs.len() / DRILLS_A_LEVEL).min(LEVELS.into()) as u8;
            specs.push(planner.next_spec(skill, recipe, (level + rise).min(LEVELS)));
        }
    }
    specs.truncate(count);
    specs
}

/// At most `count` drills: one for each card, the most urgent first, and in the room that is left a legal
/// look-alike for each forbidden move and then a second drill for each card.
pub(crate) fn review(
    cards: &[Card],
    learner: &dyn Learner,
    count: usize,
    seed: u64,
) -> Vec<DrillSpec> {
    let mut planner = Planner::new(seed);
    let one_each = |planner: &mut Planner| -> Vec<DrillSpec> {
        cards
            .iter()
            .take(count)
            .filter_map(|&card| planner.for_card(card, learner.level(card.skill()), learner))
            .collect()
    };
    let mut specs = one_each(&mut planner);
    let forbidden = specs
        .iter()
        .filter(|spec| matches!(spec.recipe.kind, RecipeKind::Forbidden(_)));
    let look_alikes: Vec<DrillSpec> = forbidden
        .filter_map(|&spec| planner.look_alike(spec))
        .collect();
    specs.extend(look_alikes.into_iter().chain(one_each(&mut planner)));
    specs.truncate(count);
    planner.shuffle(specs.get_mut(1..).unwrap_or_default());
    specs
}

/// The skill of each question of the exam, in order. Stored exams are recognised by it.
pub(crate) fn exam_skills() -> Vec<Skill> {
    EXAM.iter().map(|&(skill, _)| skill).collect()
}

/// Tactics in shuffled order, with none of them named. Each comes up before any comes up again.
pub(crate) fn mixed_tactics(
    level_of: impl Fn(Skill) -> u8,
    count: usize,
    seed: u64,
) -> Vec<DrillSpec> {
    let mut planner = Planner::new(seed);
    let mut specs = Vec::new();
    while specs.len() < count {
        let mut batch = TACTICS;
        planner.shuffle(&mut batch);
        for (skill, lesson) in batch {
            let wins = |recipe: &Recipe| recipe.kind == RecipeKind::Task && recipe.lesson == lesson;
            specs.extend(planner.choose(skill, level_of(skill), wins).map(unnamed));
        }
    }
    specs.truncate(count);
    specs
}

fn unnamed(spec: DrillSpec) -> DrillSpec {
    DrillSpec {
        names_motif: false,
        ..spec
    }
}

/// The questions are drawn again until "yes" is right for just half of those about legality.
pub(crate) fn exam(seed: u64) -> Vec<DrillSpec> {
    let mut planner = Planner::new(seed);
    loop {
        let question = |(skill, lessons): (Skill, &[&str])| {
            planner.choose(skill, EXAM_LEVEL, |recipe| lessons.contains(&recipe.lesson))
        };
        let specs: Vec<DrillSpec> = EXAM.into_iter().filter_map(question).map(unnamed).collect();
        let count = |kind: RecipeKind| specs.iter().filter(|it| it.recipe.kind == kind).count();
        let about_legality = specs.len() - count(RecipeKind::Task);
        if about_legality >= FEWEST_ABOUT_LEGALITY
            && 2 * count(RecipeKind::Allowed) == about_legality
        {
            return specs;
        }
    }
}
