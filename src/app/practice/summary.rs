//! The end of a round or an exam: what went well, and which lessons to read again.

use std::rc::Rc;

use super::exam_results::ExamResult;
use super::meters;
use super::skill_progress::SkillProgress;
use crate::app::bookmark::{AsText, Bookmark, DrillResult};
use crate::app::context::Context;
use crate::app::next_activity::NextActivity;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Meter, Tone, View};
use crate::app::{lesson, study_plan};
use crate::lesson::chapter_title;
use crate::phrase::{Phrase, Value};
use crate::tutor::cards::Card;
use crate::tutor::drills::placement::PlacementTest;

/// Opens another round like the last.
pub(super) type RoundOpener = Rc<dyn Fn(&mut Context) -> Option<Box<dyn Screen>>>;

/// How many things to do next an exam ends with.
const THINGS_TO_DO: usize = 3;

/// A round to suggest after an exam that leaves few lessons to read again.
pub(super) struct FurtherRound {
    pub(super) title: Phrase,
    pub(super) open: RoundOpener,
}

impl DrillResult {
    /// The lessons on the rules that were broken, or else the drill's own.
    fn to_reread(&self) -> Vec<&str> {
        let mut lessons = Vec::new();
        let mut missed_own_point = self.broken.is_empty();
        for &AsText(rule) in &self.broken {
            if self.card.is_some_and(|own| own.0 == rule) {
                missed_own_point = true;
            } else {
                lessons.push(rule.lesson());
            }
        }
        if missed_own_point && !self.is_clean {
            lessons.extend(self.lesson.as_deref());
        }
        lessons
    }
}

enum NextAction {
    Lesson(String),
    /// A lesson that leads on to the rest of the plan.
    Planned(String),
    Again(RoundOpener),
    /// A round that leads back here.
    Further(RoundOpener),
    Onward,
    Finish,
}

struct SummaryScreen {
    title: Phrase,
    body: Vec<Block>,
    choices: Vec<(Item, NextAction)>,
    /// That of the round, at its end.
    bookmark: Option<Bookmark>,
}

fn distinct<'a>(lessons: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for lesson in lessons {
        if !seen.contains(&lesson) {
            seen.push(lesson);
        }
    }
    seen
}

fn title_of(lesson: &str, cx: &Context) -> Phrase {
    cx.catalog
        .find(lesson)
        .map_or_else(|| Phrase::verbatim(lesson), |entry| entry.title())
}

fn tally(scores: &[DrillResult]) -> Meter {
    Meter {
        done: scores.iter().filter(|score| score.is_clean).count(),
        total: scores.len(),
    }
}

fn rereading(lessons: &[&str], cx: &Context) -> Vec<(Item, NextAction)> {
    let mut choices = Vec::new();
    for &lesson in lessons {
        let label = phrase!("practice-reread", lesson = title_of(lesson, cx));
        choices.push((Item::new(label), NextAction::Lesson(lesson.into())));
    }
    choices
}

fn onward(cx: &Context) -> (Item, NextAction) {
    (NextActivity::best(cx).item(), NextAction::Onward)
}

fn finish() -> (Item, NextAction) {
    (Item::new(phrase!("recap-finish")), NextAction::Finish)
}

/// How the card has gone today, and apart from that how well it will last.
fn progress_blocks(card: Card, cx: &Context) -> Vec<Block> {
    let progress = SkillProgress::of(cx);
    let Some(score) = progress.today(card) else {
        return Vec::new();
    };
    let when = meters::next_review(card, &progress, cx);
    vec![
        Block::Meter(meters::today(score), phrase!("mastery-today")),
        Block::Meter(
            meters::lasting(progress.state(card)),
            phrase!("mastery-lasting"),
        ),
        Block::new(Tone::Faint, phrase!("practice-lasting-how", when = when)),
    ]
}

/// `card` is what the whole round was about.
pub(super) fn of_round(
    title: Phrase,
    card: Option<Card>,
    scores: &[DrillResult],
    again: Option<RoundOpener>,
    bookmark: Option<Bookmark>,
    cx: &Context,
) -> Box<dyn Screen> {
    let Meter { done, total } = tally(scores);
    let weak = distinct(scores.iter().flat_map(DrillResult::to_reread));
    let mut strong = distinct(
        scores
            .iter()
            .filter(|score| score.is_clean)
            .filter_map(|score| score.lesson.as_deref()),
    );
    strong.retain(|lesson| !weak.contains(lesson));
    let score = phrase!("practice-score", right = done, total = total);
    let mut body = vec![Block::new(Tone::Heading, score)];
    if !strong.is_empty() {
        let titles = strong
            .iter()
            .map(|lesson| phrase!("practice-lesson", lesson = title_of(lesson, cx)));
        let went_well = phrase!("practice-went-well", lessons = Value::all(titles));
        body.push(Block::new(Tone::Good, went_well));
    }
    if let Some(card) = card {
        body.extend(progress_blocks(card, cx));
    }
    let mut choices = rereading(&weak, cx);
    choices.push(onward(cx));
    if let Some(again) = again {
        choices.push((
            Item::new(phrase!("practice-again")),
            NextAction::Again(again),
        ));
    }
    choices.push(finish());
    Box::new(SummaryScreen {
        title,
        body,
        choices,
        bookmark,
    })
}

/// The first lessons that were missed, and in the room that is left the further rounds.
fn things_to_do(
    missed: &[&str],
    further: &[FurtherRound],
    cx: &Context,
) -> Vec<(Item, NextAction)> {
    let mut choices = rereading(missed, cx);
    for round in further {
        let label = phrase!("exam-practise", topic = round.title.clone());
        choices.push((Item::new(label), NextAction::Further(round.open.clone())));
    }
    choices.truncate(THINGS_TO_DO);
    if let Some((first, _)) = choices.first_mut() {
        first.section = Some(phrase!("exam-next"));
    }
    choices
}

/// The things to do next. Then one line for each chapter, which opens the first lesson missed
/// there, and any other lessons that were missed.
pub(super) fn of_exam(
    title: Phrase,
    scores: &[DrillResult],
    further: &[FurtherRound],
    again: Option<RoundOpener>,
    bookmark: Option<Bookmark>,
    cx: &Context,
) -> Box<dyn Screen> {
    let chapter =
        |score: &DrillResult| Some(cx.catalog.find(score.lesson.as_ref()?)?.chapter.as_str());
    let wrong = scores.iter().filter(|score| !score.is_clean);
    let mut unlinked = distinct(wrong.filter_map(|score| score.lesson.as_deref()));
    let mut choices = things_to_do(&unlinked, further, cx);
    unlinked.drain(..unlinked.len().min(THINGS_TO_DO));
    let mut section = Some(phrase!("exam-by-chapter"));
    for questions in scores.chunk_by(|a, b| chapter(a) == chapter(b)) {
        let missed = questions
            .iter()
            .find(|score| !score.is_clean)
            .and_then(|score| score.lesson.as_deref());
        let Some(name) = chapter(&questions[0]) else {
            continue;
        };
        let Some(lesson) = missed.or(questions[0].lesson.as_deref()) else {
            continue;
        };
        let detail = missed.map(|lesson| phrase!("practice-reread", lesson = title_of(lesson, cx)));
        let label = chapter_title(name);
        choices.push((
            Item {
                section: section.take(),
                detail,
                meter: Some(tally(questions)),
                ..Item::new(label)
            },
            NextAction::Lesson(lesson.into()),
        ));
        unlinked.retain(|&lesson| Some(lesson) != missed);
    }
    choices.extend(rereading(&unlinked, cx));
    choices.push(onward(cx));
    if let Some(again) = again {
        choices.push((Item::new(phrase!("exam-again")), NextAction::Again(again)));
    }
    choices.push(finish());
    let Meter { done, total } = tally(scores);
    let score = phrase!("exam-score", right = done, total = total);
    let mut body = vec![Block::new(Tone::Heading, score)];
    if done >= ExamResult::pass_mark() {
        body.push(Block::new(Tone::Good, phrase!("exam-passed")));
    }
    body.push(Block::new(Tone::Faint, phrase!("exam-choose")));
    Box::new(SummaryScreen {
        title,
        body,
        choices,
        bookmark,
    })
}

/// The plan, whose first line is where "Continue" leads.
pub(super) fn of_placement(
    test: &PlacementTest,
    bookmark: Option<Bookmark>,
    cx: &Context,
) -> Box<dyn Screen> {
    let gaps = test.lessons();
    let verdict = if test.is_beginner() {
        phrase!("placement-beginner")
    } else if gaps.is_empty() {
        phrase!("placement-no-gaps")
    } else {
        phrase!("placement-gaps")
    };
    let mut body = vec![Block::new(Tone::Heading, verdict)];
    let mut choices = Vec::new();
    for entry in study_plan::lessons(cx) {
        let mut item = Item::new(entry.title());
        if choices.is_empty() {
            item.section = Some(phrase!("placement-plan"));
        }
        choices.push((item, NextAction::Planned(entry.key.clone())));
    }
    if !test.is_beginner() {
        body.push(Block::new(Tone::Plain, phrase!("placement-continue")));
    } else if let Some(first) = cx.catalog.course().first() {
        let item = Item::with_detail(phrase!("home-start"), first.title());
        choices.push((item, NextAction::Planned(first.key.clone())));
    }
    choices.push(finish());
    Box::new(SummaryScreen {
        title: phrase!("placement-title"),
        body,
        choices,
        bookmark,
    })
}

impl Screen for SummaryScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        self.bookmark.clone()
    }

    fn view(&self, _: &Context) -> View {
        let items = self.choices.iter().map(|(item, _)| item.clone()).collect();
        let focus = self
            .choices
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
        match &self.choices[index].1 {
            // With no lessons after it, so that its recap leads back here.
            NextAction::Lesson(id) => Flow::Open(lesson::open(
                cx.catalog.find(id).cloned().into_iter().collect(),
                false,
                cx,
            )),
            NextAction::Planned(id) => lesson::open_named(id, cx).map_or(Flow::Stay, Flow::Replace),
            NextAction::Further(open) => open(cx).map_or(Flow::Stay, Flow::Open),
            NextAction::Again(again) => again(cx).map_or(Flow::Close, Flow::Replace),
            NextAction::Onward => Flow::Onward,
            NextAction::Finish => Flow::Close,
        }
    }
}
