//! What went right today, how well each skill and rule will last, and when it comes back.

use super::meters;
use super::request::{PracticeRequest, Topic};
use super::skill_progress::SkillProgress;
use crate::app::bookmark::Bookmark;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::tutor::cards::{Card, Skill};

struct MasteryScreen;

pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(MasteryScreen)
}

/// Today's skills, and then every card.
fn rows(cx: &Context) -> Vec<(Item, Card)> {
    let progress = SkillProgress::of(cx);
    let mut rows = Vec::new();
    for &skill in Skill::ALL {
        let card = Card::Skill(skill);
        if let Some(score) = progress.today(card) {
            let mut item = Item::new(skill.label());
            item.meter = Some(meters::today(score));
            if rows.is_empty() {
                item.section = Some(phrase!("mastery-today"));
            }
            rows.push((item, card));
        }
    }
    for card in Card::all() {
        let mut item = Item::with_detail(card.label(), meters::next_review(card, &progress, cx));
        item.meter = Some(meters::lasting(progress.shown_state(card)));
        if let Card::Skill(skill) = card {
            item.label = phrase!("mastery-whole-skill");
            item.section = Some(phrase!("mastery-lasting-of", skill = skill.label()));
        }
        rows.push((item, card));
    }
    rows
}

impl Screen for MasteryScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Mastery)
    }

    fn view(&self, cx: &Context) -> View {
        View {
            title: Some(phrase!("mastery-title")),
            body: vec![Block::new(Tone::Faint, phrase!("mastery-how"))],
            items: rows(cx).into_iter().map(|(item, _)| item).collect(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let Some(&(_, card)) = rows(cx).get(index) else {
            return Flow::Stay;
        };
        PracticeRequest::new(Topic::Card(card), cx)
            .open(cx)
            .map_or(Flow::Stay, Flow::Open)
    }
}
