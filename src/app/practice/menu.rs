//! What to practise: what is due, the exam, or one skill.

use super::request::{PracticeRequest, Topic};
use super::skill_progress::SkillProgress;
use super::{mastery, meters};
use crate::app::bookmark::Bookmark;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::tutor::cards::{Card, Skill};

struct PracticeMenu;

pub(crate) fn open(_: &mut Context) -> Box<dyn Screen> {
    Box::new(PracticeMenu)
}

/// Each item with the topic that it starts. The one with no topic opens the mastery screen.
fn choices(progress: &SkillProgress) -> Vec<(Item, Option<Topic>)> {
    let mut choices = Vec::new();
    let due = progress.due().len();
    if due > 0 {
        let item = Item::with_detail(phrase!("practice-review"), phrase!("home-due", count = due));
        choices.push((item, Some(Topic::Due)));
    } else if !progress.known().is_empty() {
        choices.push((Item::new(phrase!("practice-mixed")), Some(Topic::Mixed)));
    }
    if !progress.mistakes_to_practise(1).is_empty() {
        let mut item = Item::new(phrase!("practice-mistakes"));
        let due = progress.due_mistakes().len();
        if due > 0 {
            item.detail = Some(phrase!("practice-mistakes-due", count = due));
            choices.insert(0, (item, Some(Topic::OwnMistakes)));
        } else {
            choices.push((item, Some(Topic::OwnMistakes)));
        }
    }
    choices.push((Item::new(phrase!("practice-exam")), Some(Topic::Exam)));
    choices.push((Item::new(phrase!("mastery-title")), None));
    let tactics = Item::new(phrase!("practice-mixed-tactics"));
    choices.push((tactics, Some(Topic::MixedTactics)));
    choices.push((
        Item::new(phrase!("placement-title")),
        Some(Topic::Placement),
    ));
    for (index, &skill) in Skill::ALL.iter().enumerate() {
        let card = Card::Skill(skill);
        let mut item = Item::new(skill.label());
        if index == 0 {
            item.section = Some(phrase!("practice-skills"));
        }
        if let Some(state) = progress.shown_state(card) {
            item.meter = Some(meters::lasting(Some(state)));
        }
        if let Some(score) = progress.today(card) {
            item.detail = Some(phrase!(
                "practice-today",
                right = score.right,
                total = score.tasks
            ));
        }
        choices.push((item, Some(Topic::Card(card))));
    }
    choices
}

/// Whether the cursor may start on it.
fn is_everyday(topic: Topic) -> bool {
    !matches!(topic, Topic::Exam | Topic::Placement | Topic::MixedTactics)
}

impl Screen for PracticeMenu {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::PracticeMenu)
    }

    fn view(&self, cx: &Context) -> View {
        let progress = SkillProgress::of(cx);
        let choices = choices(&progress);
        let is_due = !progress.due().is_empty() || !progress.due_mistakes().is_empty();
        let mut body = Vec::new();
        if !is_due {
            body.push(Block::new(Tone::Plain, phrase!("practice-nothing-due")));
        }
        View {
            title: Some(phrase!("home-practice")),
            body,
            focus: choices
                .iter()
                .position(|(_, topic)| topic.is_some_and(is_everyday))
                .unwrap_or(0),
            items: choices.into_iter().map(|(item, _)| item).collect(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let (_, topic) = choices(&SkillProgress::of(cx))[index];
        match topic {
            Some(topic) => PracticeRequest::new(topic, cx)
                .open(cx)
                .map_or(Flow::Stay, Flow::Open),
            None => Flow::Open(mastery::open()),
        }
    }
}
