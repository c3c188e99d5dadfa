//! How strong each skill and rule is, and when it comes back.

use super::request::{PracticeRequest, Topic};
use super::skill_progress::SkillProgress;
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Meter, Tone, View};
use crate::progress::CardState;
use crate::tutor::cards::Card;

const DAY: u64 = 24 * 3600;
/// The length of a strength meter.
const NOTCHES: usize = 10;

struct MasteryScreen;

pub(crate) fn open() -> Box<dyn Screen> {
    Box::new(MasteryScreen)
}

pub(super) fn meter(state: Option<&CardState>) -> Meter {
    let strength = state.map_or(0.0, |state| state.strength);
    Meter {
        done: (strength * NOTCHES as f64).round() as usize,
        total: NOTCHES,
    }
}

impl Screen for MasteryScreen {
    fn view(&self, cx: &Context) -> View {
        let progress = SkillProgress::of(cx);
        let due = progress.due();
        let item = |card: Card| {
            let detail = match progress.state(card) {
                _ if due.contains(&card) => phrase!("mastery-due"),
                Some(state) if state.due > cx.now.time => {
                    phrase!(
                        "mastery-days",
                        days = state.due.0.abs_diff(cx.now.time.0).div_ceil(DAY)
                    )
                }
                _ => phrase!("mastery-new"),
            };
            let (label, section) = match card {
                Card::Skill(skill) => (phrase!("mastery-whole-skill"), Some(skill.label())),
                Card::Rule(_) => (card.label(), None),
            };
            Item {
                section,
                detail: Some(detail),
                meter: Some(meter(progress.state(card))),
                ..Item::new(label)
            }
        };
        View {
            title: Some(phrase!("mastery-title")),
            body: vec![Block::new(Tone::Faint, phrase!("mastery-how"))],
            items: Card::all().map(item).collect(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        let Some(card) = Card::all().nth(index) else {
            return Flow::Stay;
        };
        PracticeRequest::new(Topic::Card(card), cx)
            .open(cx)
            .map_or(Flow::Stay, Flow::Open)
    }
}
