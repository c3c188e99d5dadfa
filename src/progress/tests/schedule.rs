//! The review schedule.

use super::*;
use crate::progress::AttemptOutcome::{Hinted, Passed, Seen, Skipped, Wrong};

fn learner(history: &[(Time, AttemptOutcome)]) -> (Store, ProfileId) {
    let store = Store::in_memory();
    let id = store.current_profile().id;
    for &(at, outcome) in history {
        store.record(id, &attempt(at, "rule", outcome));
    }
    (store, id)
}

/// The card, just after the last attempt.
fn card(history: &[(Time, AttemptOutcome)]) -> CardState {
    let (store, id) = learner(history);
    store.cards(id, history.last().unwrap().0).remove(0)
}

fn today(outcomes: &[AttemptOutcome]) -> CardState {
    card(&outcomes.iter().map(|&o| (day(0), o)).collect::<Vec<_>>())
}

#[test]
fn a_clean_pass_beats_a_hint_and_a_hint_beats_a_mistake() {
    let [wrong, hinted, clean] = [&[Wrong][..], &[Hinted, Passed], &[Passed]].map(today);
    assert!(wrong.due < hinted.due && hinted.due < clean.due);
    assert!(wrong.strength < hinted.strength && hinted.strength < clean.strength);
    assert!(wrong.strength < 0.1 && clean.strength < 0.5);
}

#[test]
fn reading_hints_and_skips_make_no_card() {
    let (store, id) = learner(&[(day(0), Seen), (day(0), Hinted), (day(0), Skipped)]);
    assert_eq!(store.cards(id, day(0)), []);
}

#[test]
fn a_broken_rule_stays_due_until_a_clean_pass() {
    assert_eq!(today(&[Passed, Wrong]).due, day(0));
    assert_eq!(today(&[Wrong, Passed]).due, day(0));
    let settled = today(&[Wrong, Passed, Passed]).due;
    assert!(day(0) < settled && settled <= day(1));
}

#[test]
fn repeats_within_a_day_count_once() {
    for outcome in [Passed, Wrong] {
        let expected = CardState {
            reviews: 30,
            ..today(&[outcome])
        };
        assert_eq!(today(&[outcome; 30]), expected);
    }
}

#[test]
fn daily_practice_counts_even_when_each_day_starts_earlier() {
    let history: Vec<_> = (0..10)
        .map(|n| (Time(day(n).0 - n * 600), Passed))
        .collect();
    assert!(card(&history).strength > 0.75);
}

#[test]
fn strength_fades_with_time_and_drops_at_a_mistake() {
    let mut history = [0, 3, 14, 50].map(|n| (day(n), Passed)).to_vec();
    let mastered = card(&history).strength;
    assert!(mastered > 0.9);
    let (store, id) = learner(&history);
    assert!(store.cards(id, day(900))[0].strength < 0.7 * mastered);
    history.push((day(51), Wrong));
    assert!(card(&history).strength < 0.4);
}

#[test]
fn a_broken_rule_is_due_before_a_known_one_and_is_weaker() {
    let (store, id) = learner(&[(day(0), Passed)]);
    store.record(id, &attempt(day(0), "weak", Wrong));
    let due = |now| Vec::from_iter(due_cards(&store, id, now).into_iter().map(|card| card.id));
    assert_eq!(due(day(1)), ["weak"]);
    assert_eq!(due(day(9)), ["weak", "rule"]);
}

#[test]
fn over_sixty_days_weak_rules_return_sooner_than_strong_ones() {
    let skill = [("weak", 0.45), ("middling", 0.8), ("strong", 1.0)];
    let mut returns = HashMap::<&str, u32>::new();
    let mut strength = HashMap::<String, f64>::new();
    for seed in 0..10 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (store, id) = learner(&[]);
        for (rule, _) in skill {
            pass(&store, id, rule);
        }
        for now in (1..=60).map(day) {
            for card in due_cards(&store, id, now) {
                let (rule, chance) = *skill.iter().find(|s| s.0 == card.id).unwrap();
                *returns.entry(rule).or_default() += 1;
                if random.f64() >= chance {
                    store.record(id, &attempt(now, rule, Wrong));
                }
                store.record(id, &attempt(now, rule, Passed));
            }
        }
        for card in store.cards(id, day(60)) {
            *strength.entry(card.id).or_default() += card.strength;
        }
    }
    assert!(returns["strong"] >= 20, "{returns:?}");
    assert!(returns["middling"] > returns["strong"], "{returns:?}");
    assert!(returns["weak"] > 2 * returns["middling"], "{returns:?}");
    assert!(strength["weak"] < strength["middling"] && strength["middling"] < strength["strong"]);
}

#[test]
fn a_clock_set_backwards_loses_nothing() {
    let history = [(day(0), Passed), (day(3), Passed)];
    let before = card(&history);
    let (store, id) = learner(&history);
    assert_eq!(due_cards(&store, id, day(-400)).len(), 1);
    store.record(id, &attempt(day(-400), "rule", Passed));
    let after = store.cards(id, day(-400)).remove(0);
    assert_eq!((after.strength, after.reviews), (before.strength, 3));
    assert!(day(-400) < after.due && after.due < day(-370));
    assert_eq!(solved(&store, id), ["rule"]);

    let (store, id) = learner(&[(day(0), Wrong)]);
    assert_eq!(due_cards(&store, id, Time(START - 3600)).len(), 1);
}

fn any_time() -> impl Strategy<Value = Time> {
    select(vec![i64::MIN, -1, 0, START, START + DAY, i64::MAX]).prop_map(Time)
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn no_clock_makes_the_schedule_panic(
        reviews in vec((any_time(), select(vec![Passed, Passed, Wrong]), any_time()), 0..200),
    ) {
        let (store, id) = learner(&[]);
        for (count, &(answered_at, outcome, read_at)) in (1..).zip(&reviews) {
            store.record(id, &attempt(answered_at, "rule", outcome));
            let card = store.cards(id, read_at).remove(0);
            prop_assert!((0.0..1.0).contains(&card.strength), "{card:?}");
            prop_assert_eq!(card.reviews, count);
        }
        let merged = Store::in_memory().merge_profile(&store.export_profile(id).unwrap());
        prop_assert_eq!(merged.unwrap().added, reviews.len());
    }
}
