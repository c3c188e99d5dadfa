//! Opens the best next thing. This is apart from choosing it, because the screens that it opens
//! show that choice themselves.

use super::context::Context;
use super::next_activity::NextActivity;
use super::play::GameRecord;
use super::practice::{PracticeRequest, Topic};
use super::review::GameToReview;
use super::screen::Screen;
use super::{lesson, play, review};
use crate::tutor::cards::Card;

/// A round on the way through the course is short.
const DRILLS_ON_THE_WAY: usize = 5;

/// If the best thing cannot be opened after all, as with a damaged game, the next lesson is.
pub(super) fn open_best(cx: &mut Context) -> Box<dyn Screen> {
    let activity = NextActivity::best(cx);
    activity.note_opened(cx);
    let screen = match activity {
        NextActivity::Lesson(entry) => Some(lesson::open_on_path(&entry, cx)),
        NextActivity::Drill(skill) => open_round(Topic::Card(Card::Skill(skill)), cx),
        NextActivity::Due(_) => open_round(Topic::Due, cx),
        NextActivity::OwnMistakes => open_round(Topic::OwnMistakes, cx),
        NextActivity::CourseGame(game) => {
            let options = game.options(play::suggested_level(cx));
            Some(play::start(options, None, cx))
        }
        NextActivity::ResumeGame => play::resume(false, cx),
        NextActivity::Review(ended_at) => {
            game_to_review(ended_at.0, cx).map(|game| review::open(game, cx))
        }
        NextActivity::Play => Some(play::open(cx)),
    };
    screen.unwrap_or_else(|| lesson::open_next(cx))
}

fn open_round(topic: Topic, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let mut request = PracticeRequest::new(topic, cx);
    request.count = DRILLS_ON_THE_WAY;
    request.open(cx)
}

/// The finished game that ended at this time, in Unix seconds.
pub(super) fn game_to_review(ended_at: i64, cx: &Context) -> Option<GameToReview> {
    let games = cx.store.finished_games(cx.profile.id);
    let game = games.iter().find(|game| game.at == ended_at)?;
    Some(GameRecord::read(game)?.to_review())
}
