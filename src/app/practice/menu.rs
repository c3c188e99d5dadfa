//! What to practise: what is due, the exam, or one skill.

use super::mastery;
use super::memory::Memory;
use super::request::{Request, Topic};
use crate::app::context::Context;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Tone, View};
use crate::tutor::cards::{Card, Skill};

struct Menu;

pub(crate) fn open(_: &mut Context) -> Box<dyn Screen> {
    Box::new(Menu)
}

/// The item with no topic is the mastery view.
fn doors(memory: &Memory) -> Vec<(Item, Option<Topic>)> {
    let review = match memory.due().len() {
        0 if memory.known().is_empty() => None,
        0 => Some((Item::new(phrase!("practice-mixed")), Some(Topic::Mixed))),
        due => {
            let detail = Some(phrase!("home-due", count = due));
            Some((
                Item {
                    detail,
                    ..Item::new(phrase!("practice-review"))
                },
                Some(Topic::Due),
            ))
        }
    };
    let skills = Skill::ALL.iter().enumerate().map(|(index, &skill)| {
        let section = (index == 0).then(|| phrase!("practice-skills"));
        let meter = memory
            .state(Card::Skill(skill))
            .map(|state| mastery::meter(Some(state)));
        (
            Item {
                section,
                meter,
                ..Item::new(skill.label())
            },
            Some(Topic::Card(Card::Skill(skill))),
        )
    });
    let others = [
        (Item::new(phrase!("practice-exam")), Some(Topic::Exam)),
        (Item::new(phrase!("mastery-title")), None),
    ];
    review.into_iter().chain(others).chain(skills).collect()
}

impl Screen for Menu {
    fn view(&self, cx: &Context) -> View {
        let doors = doors(&Memory::of(cx));
        let is_due = doors[0].1 == Some(Topic::Due);
        View {
            title: Some(phrase!("home-practice")),
            body: (!is_due)
                .then(|| Block::new(Tone::Plain, phrase!("practice-nothing-due")))
                .into_iter()
                .collect(),
            focus: doors
                .iter()
                .position(|(_, topic)| topic.is_some_and(|topic| topic != Topic::Exam))
                .unwrap_or(0),
            items: doors.into_iter().map(|(item, _)| item).collect(),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        match doors(&Memory::of(cx))[index].1 {
            Some(topic) => Request::new(topic, cx)
                .open(cx)
                .map_or(Flow::Stay, Flow::Open),
            None => Flow::Open(mastery::open()),
        }
    }
}
