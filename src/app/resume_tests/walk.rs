//! A learner who presses anything, and whose app is restarted after each action.

use fastrand::Rng;

use super::*;
use crate::app::bookmark::Bookmark;
use crate::rules::Square;

pub(super) fn random_action(view: &View, rng: &mut Rng) -> Action {
    let square = |rng: &mut Rng| Square::new(rng.u8(..8), rng.u8(..8));
    let game = view.board.as_ref().and_then(|board| board.game.as_ref());
    let legal = game.and_then(|game| rng.choice(game.position().legal_moves().to_vec()));
    match (rng.u8(..20), legal) {
        (0..10, _) if !view.items.is_empty() => Action::Choose(rng.usize(..view.items.len())),
        (0..8, Some(mv)) => Action::Line(mv.to_string()),
        (8..11, _) => Action::Drag {
            from: square(rng),
            to: square(rng),
        },
        (11..13, _) => Action::Square(square(rng)),
        (13..17, _) => Action::Command(view.buttons[rng.usize(..view.buttons.len())]),
        _ => Action::Command(rng.choice(view.offered().collect::<Vec<_>>()).unwrap()),
    }
}

/// Leaves out what docs/progress.md says is not kept.
fn lasting_part(view: View, screen: &Bookmark) -> View {
    let mut view = without_feedback(view);
    // These bodies depend on the feedback and the animation.
    if matches!(screen, Bookmark::FreeBoard(_) | Bookmark::Help) {
        view.body.clear();
    }
    view
}

#[test]
fn a_random_walk_comes_back_after_every_action() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..16 {
        let mut rng = Rng::with_seed(seed);
        let mut learner = Learner::at_home();
        learner.act(Action::Choose(seed as usize % 8));
        let mut actions_in_round = 0;
        for _ in 0..40 {
            let mut action = random_action(&learner.view(), &mut rng);
            // Each restart makes a round's next drills again, which is slow.
            if actions_in_round == 4 {
                action = Action::Command(Command::Home);
            }
            println!("{seed} {action:?}");
            learner.act(action);
            let screen = learner
                .app
                .layers
                .last()
                .unwrap()
                .screen
                .bookmark()
                .unwrap();
            actions_in_round = match screen {
                Bookmark::Round(..) => actions_in_round + 1,
                _ => 0,
            };
            kinds.insert(std::mem::discriminant(&screen));
            let left = learner.restart();
            if !left
                .feedback
                .iter()
                .any(|it| format!("{it:?}").contains("promotion-question"))
            {
                let found = lasting_part(learner.view(), &screen);
                assert_same(&lasting_part(left, &screen), &found);
            }
        }
    }
    assert!(kinds.len() >= 14, "{}", kinds.len());
}
