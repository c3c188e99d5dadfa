//! The end of a round or an exam: what went well, and which lessons to read again.

use std::rc::Rc;

use crate::app::context::Context;
use crate::app::lesson;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Meter, Tone, View};
use crate::lesson::chapter_title;
use crate::phrase::{Phrase, Value};
use crate::tutor::cards::Card;

/// Opens another round like the last.
pub(super) type Again = Rc<dyn Fn(&mut Context) -> Option<Box<dyn Screen>>>;

/// How one drill went.
pub(super) struct Score {
    pub(super) card: Option<Card>,
    pub(super) lesson: Option<&'static str>,
    /// The rules that were broken on the way.
    pub(super) broken: Vec<Card>,
    pub(super) is_clean: bool,
}

impl Score {
    /// The lessons on the rules that were broken, or else the drill's own.
    fn to_reread(&self) -> Vec<&'static str> {
        let others = self
            .broken
            .iter()
            .filter(|&&rule| Some(rule) != self.card)
            .map(|rule| rule.lesson());
        let is_own_fault =
            self.broken.is_empty() || self.broken.iter().any(|&rule| Some(rule) == self.card);
        others
            .chain(self.lesson.filter(|_| is_own_fault && !self.is_clean))
            .collect()
    }
}

enum Door {
    Lesson(&'static str),
    Again(Again),
    Finish,
}

struct Summary {
    title: Phrase,
    body: Vec<Block>,
    doors: Vec<(Item, Door)>,
}

fn distinct(lessons: impl IntoIterator<Item = &'static str>) -> Vec<&'static str> {
    lessons.into_iter().fold(Vec::new(), |mut seen, lesson| {
        seen.extend((!seen.contains(&lesson)).then_some(lesson));
        seen
    })
}

fn title_of(lesson: &str, cx: &Context) -> Phrase {
    cx.catalog
        .find(lesson)
        .map_or_else(|| Phrase::verbatim(lesson), |entry| entry.title())
}

fn tally<'a>(scores: impl IntoIterator<Item = &'a Score>) -> Meter {
    let count = |meter: Meter, score: &Score| Meter {
        done: meter.done + usize::from(score.is_clean),
        total: meter.total + 1,
    };
    scores.into_iter().fold(Meter { done: 0, total: 0 }, count)
}

fn rereading(lessons: &[&'static str], cx: &Context) -> Vec<(Item, Door)> {
    let door = |&lesson: &&'static str| {
        (
            Item::new(phrase!("practice-reread", lesson = title_of(lesson, cx))),
            Door::Lesson(lesson),
        )
    };
    lessons.iter().map(door).collect()
}

fn finish() -> (Item, Door) {
    (Item::new(phrase!("recap-finish")), Door::Finish)
}

pub(super) fn of_round(
    title: Phrase,
    scores: &[Score],
    again: Option<Again>,
    cx: &Context,
) -> Box<dyn Screen> {
    let Meter { done, total } = tally(scores);
    let weak = distinct(scores.iter().flat_map(Score::to_reread));
    let mut strong = distinct(
        scores
            .iter()
            .filter(|score| score.is_clean)
            .filter_map(|score| score.lesson),
    );
    strong.retain(|lesson| !weak.contains(lesson));
    let went_well = phrase!(
        "practice-went-well",
        lessons = Value::all(
            strong
                .iter()
                .map(|lesson| phrase!("practice-lesson", lesson = title_of(lesson, cx)))
        )
    );
    let body = [
        Some(Block::new(
            Tone::Heading,
            phrase!("practice-score", right = done, total = total),
        )),
        (!strong.is_empty()).then(|| Block::new(Tone::Good, went_well)),
    ];
    let mut doors = rereading(&weak, cx);
    doors.extend(again.map(|again| (Item::new(phrase!("practice-again")), Door::Again(again))));
    doors.push(finish());
    Box::new(Summary {
        title,
        body: body.into_iter().flatten().collect(),
        doors,
    })
}

/// One line for each chapter, which opens the first lesson missed there. Any others follow below.
pub(super) fn of_exam(
    title: Phrase,
    scores: &[Score],
    again: Option<Again>,
    cx: &Context,
) -> Box<dyn Screen> {
    let chapter = |score: &Score| Some(cx.catalog.find(score.lesson?)?.chapter.as_str());
    let (mut doors, mut linked) = (Vec::new(), Vec::new());
    for questions in scores.chunk_by(|a, b| chapter(a) == chapter(b)) {
        let missed = questions
            .iter()
            .find(|score| !score.is_clean)
            .and_then(|score| score.lesson);
        let Some((name, lesson)) = chapter(&questions[0]).zip(missed.or(questions[0].lesson))
        else {
            continue;
        };
        let detail = missed.map(|lesson| phrase!("practice-reread", lesson = title_of(lesson, cx)));
        let label = chapter_title(name);
        doors.push((
            Item {
                detail,
                meter: Some(tally(questions)),
                ..Item::new(label)
            },
            Door::Lesson(lesson),
        ));
        linked.extend(missed);
    }
    let missed = scores
        .iter()
        .filter(|score| !score.is_clean)
        .filter_map(|score| score.lesson);
    doors.extend(rereading(
        &distinct(missed.filter(|lesson| !linked.contains(lesson))),
        cx,
    ));
    doors.extend(again.map(|again| (Item::new(phrase!("exam-again")), Door::Again(again))));
    doors.push(finish());
    let Meter { done, total } = tally(scores);
    let body = vec![
        Block::new(
            Tone::Heading,
            phrase!("exam-score", right = done, total = total),
        ),
        Block::new(Tone::Faint, phrase!("exam-choose")),
    ];
    Box::new(Summary { title, body, doors })
}

impl Screen for Summary {
    fn view(&self, _: &Context) -> View {
        let items = self.doors.iter().map(|(item, _)| item.clone()).collect();
        let focus = self
            .doors
            .iter()
            .position(|(item, _)| item.meter.is_none_or(|meter| meter.done < meter.total));
        View {
            title: Some(self.title.clone()),
            body: self.body.clone(),
            items,
            focus: focus.unwrap_or(0),
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        match &self.doors[index].1 {
            // On its own, so that its recap leads back here.
            Door::Lesson(id) => Flow::Open(lesson::open(
                cx.catalog.find(id).cloned().into_iter().collect(),
                false,
                cx,
            )),
            Door::Again(again) => again(cx).map_or(Flow::Close, Flow::Replace),
            Door::Finish => Flow::Close,
        }
    }
}
