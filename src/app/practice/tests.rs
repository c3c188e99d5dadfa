//! A learner followed over weeks, through the screens.

use std::sync::mpsc;

use super::round::{RoundKind, RoundOptions, RoundScreen};
use super::{PracticeRequest, SkillProgress, Topic, due_count};
use crate::app::view::Dot;
use crate::app::{Action, App, Command, Context, FrontEnd, Now};
use crate::progress::Time;
use crate::rules::Reason;
use crate::tutor::cards::{Card, Skill};
use crate::tutor::drills::plan::Learner;
use crate::tutor::prove;

const DAY: i64 = 24 * 3600;
const START: i64 = 1_800_000_000;
const WEAK: Card = Card::Rule(Reason::CastleThroughCheck);
const STRONG: Card = Card::Rule(Reason::EnPassantExpired);

/// Plays a round, first saying "allowed" to each question about `forgotten`. Gives the cards that came up.
fn play_round(topic: Topic, count: usize, forgotten: Option<Card>, cx: &mut Context) -> Vec<Card> {
    let request = PracticeRequest {
        count,
        ..PracticeRequest::new(topic, cx)
    };
    let drills: Vec<_> = request
        .drill_specs(cx)
        .into_iter()
        .map(|spec| spec.make())
        .collect();
    let Some(mut screen) = request.open(cx) else {
        return Vec::new();
    };
    for drill in &drills {
        let slip = (drill.card == forgotten).then(|| "1".to_owned());
        for line in slip.into_iter().chain(prove(&drill.step).unwrap().answer) {
            screen.act(Action::Line(line), cx);
        }
        assert!(screen.view(cx).solved);
        screen.act(Action::Command(Command::Continue), cx);
    }
    drills.iter().filter_map(|drill| drill.card).collect()
}

fn learner_on(day: i64) -> Context {
    let mut cx = Context::for_test("en");
    cx.now.time = Time(START + day * DAY);
    cx.front_end = FrontEnd::lines(None);
    cx
}

fn strength(card: Card, cx: &Context) -> f64 {
    SkillProgress::of(cx).state(card).unwrap().strength
}

#[test]
fn over_sixty_days_a_weak_rule_returns_far_more_often_than_a_strong_one() {
    let mut cx = learner_on(0);
    play_round(Topic::Card(WEAK), 1, Some(WEAK), &mut cx);
    play_round(Topic::Card(STRONG), 1, None, &mut cx);
    let mut weak_days = Vec::new();
    let mut strong_days = Vec::new();
    for day in 1..=60 {
        cx.now.time = Time(START + day * DAY);
        let forgotten = (weak_days.len() % 3 != 2).then_some(WEAK);
        let asked = play_round(Topic::Due, 10, forgotten, &mut cx);
        if asked.contains(&WEAK) {
            weak_days.push(day);
        }
        if asked.contains(&STRONG) {
            strong_days.push(day);
        }
    }
    assert!(
        weak_days[0] < strong_days[0] && weak_days.len() > 4 * strong_days.len(),
        "{weak_days:?} {strong_days:?}"
    );
    assert!(
        strong_days.len() >= 3 && strong_days[2] - strong_days[1] > strong_days[1] - strong_days[0],
        "{strong_days:?}"
    );
    assert!(strength(WEAK, &cx) < 0.4 && strength(STRONG, &cx) > 0.8);
}

#[test]
fn a_clock_set_back_hides_nothing_and_keeps_the_strength() {
    let mut cx = learner_on(400);
    play_round(Topic::Card(WEAK), 1, Some(WEAK), &mut cx);
    play_round(Topic::Card(STRONG), 1, None, &mut cx);
    let before = strength(STRONG, &cx);
    assert_eq!(due_count(&cx), 1);
    cx.now.time = Time(START);
    assert_eq!(
        (SkillProgress::of(&cx).due(), strength(STRONG, &cx)),
        (vec![WEAK, STRONG], before)
    );
}

#[test]
fn boards_get_fuller_as_the_learner_gets_better() {
    let mut cx = learner_on(0);
    let mut levels = Vec::new();
    for day in [0, 3, 14] {
        cx.now.time = Time(START + day * DAY);
        levels.push(SkillProgress::of(&cx).level(Skill::Coordinates));
        play_round(
            Topic::Card(Card::Skill(Skill::Coordinates)),
            10,
            None,
            &mut cx,
        );
    }
    assert_eq!(levels, [1, 3, 5]);
}

#[test]
fn input_is_heard_while_any_drill_is_being_made() {
    let mut cx = Context::for_test("en");
    cx.front_end = FrontEnd::drawn(None);
    let drill_specs = PracticeRequest {
        count: 2,
        ..PracticeRequest::new(Topic::Card(Card::Skill(Skill::Coordinates)), &mut cx)
    }
    .drill_specs(&cx);
    // A drill is made only when the test allows it, so a round that waited for one would hang.
    let (allow, allowed) = mpsc::channel();
    let drills = drill_specs.into_iter().map(move |spec| {
        allowed.recv().unwrap();
        spec.make()
    });
    let options = RoundOptions {
        origin: None,
        title: phrase!("practice-review"),
        kind: RoundKind::Practice(None),
        again: None,
    };
    let round = RoundScreen::open(options, drills, &mut cx).unwrap();
    let mut app = App::new(cx, round);
    for _ in 0..2 {
        assert!(app.view().busy);
        app.act(Action::Command(Command::Menu), Now::read());
        assert_eq!(app.view().title, Some(phrase!("menu-title")));
        app.act(Action::Command(Command::Close), Now::read());
        allow.send(()).unwrap();
        while app.view().busy {
            app.act(Action::Tick, Now::read());
        }
        assert!(app.view().prompt.is_some());
        app.act(Action::Command(Command::Skip), Now::read());
    }
    assert!(!app.view().busy && app.view().board.is_none());
}

#[test]
fn a_skipped_drill_is_not_shown_as_done() {
    let mut cx = learner_on(0);
    let request = PracticeRequest::new(Topic::Card(Card::Skill(Skill::Coordinates)), &mut cx);
    let second = request.drill_specs(&cx)[1].make();
    let mut screen = request.open(&mut cx).unwrap();
    screen.act(Action::Command(Command::Skip), &mut cx);
    for line in prove(&second.step).unwrap().answer {
        screen.act(Action::Line(line), &mut cx);
    }
    screen.act(Action::Command(Command::Continue), &mut cx);
    let (dots, _) = screen.view(&cx).place.unwrap();
    assert_eq!(dots[..3], [Dot::Open, Dot::Done, Dot::Current]);
}

#[test]
fn todays_score_is_gone_tomorrow_and_the_strength_stays() {
    let mut cx = learner_on(0);
    let card = Card::Skill(Skill::Coordinates);
    play_round(Topic::Card(card), 3, None, &mut cx);
    let today = SkillProgress::of(&cx).today(card).unwrap();
    assert_eq!((today.right, today.tasks), (3, 3));
    cx.now.time = Time(START + DAY);
    assert_eq!(SkillProgress::of(&cx).today(card), None);
    assert!(strength(card, &cx) > 0.3);
}
