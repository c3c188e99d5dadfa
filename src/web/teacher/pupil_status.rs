//! What each pupil is doing just now, and who is stuck.

use std::time::{Duration, Instant};

use crate::app::homework::{Assignee, Homework};
use crate::app::lesson_progress::{LAST_LESSON, LessonProgress};
use crate::app::{Context, Meter, View};
use crate::phrase::Phrase;
use crate::progress::Profile;
use crate::web::learner::sessions::Activity;
use crate::web::state::ServerState;

/// An open page calls every ten seconds. This is long enough for a tablet that dims while a child thinks.
const STILL_HERE: Duration = Duration::from_secs(3 * 60);
const MISSES_WHEN_STUCK: u32 = 2;
const SILENCE_WHEN_STUCK: Duration = Duration::from_secs(2 * 60);

pub(super) struct PupilStatus {
    pub(super) profile: Profile,
    /// None if the pupil is not here.
    pub(super) activity: Option<Activity>,
    pub(super) lessons: Meter,
    pub(super) homework: Meter,
    /// What was set for this pupil alone.
    pub(super) own_homework: Vec<Homework>,
    pub(super) last_lesson: Option<String>,
}

impl PupilStatus {
    pub(super) fn of_class(state: &ServerState, cx: &Context) -> Vec<PupilStatus> {
        let pupils = state.setup.pupils().into_iter();
        pupils
            .map(|profile| PupilStatus::of(profile, state, cx))
            .collect()
    }

    fn of(profile: Profile, state: &ServerState, cx: &Context) -> PupilStatus {
        let records = cx.store.lesson_records(profile.id);
        let course = cx.catalog.course();
        let finished = course
            .iter()
            .filter(|entry| LessonProgress::of(entry, &records).is_complete());
        let homework = Homework::of(profile.id, cx);
        PupilStatus {
            activity: activity_if_here(&profile, state, cx.now.instant),
            lessons: Meter {
                done: finished.count(),
                total: course.len(),
            },
            homework: Meter {
                done: homework.iter().filter(|work| work.is_done).count(),
                total: homework.len(),
            },
            own_homework: homework
                .into_iter()
                .filter(|set| Assignee::One(profile.id).has(&set.work, &cx.store))
                .collect(),
            last_lesson: cx.store.setting(profile.id, LAST_LESSON),
            profile,
        }
    }

    /// The pupil's screen, and why they seem to need help with it.
    pub(super) fn stuck(&self, now: Instant) -> Option<(&View, Phrase)> {
        let activity = self.activity.as_ref()?;
        let silence = now.saturating_duration_since(activity.last_action);
        Some((&activity.view, why_stuck(&activity.view, silence)?))
    }
}

pub(super) fn activity_if_here(
    pupil: &Profile,
    state: &ServerState,
    now: Instant,
) -> Option<Activity> {
    let (activity, last_request) = state.sessions().activity_of(pupil)?;
    (now.saturating_duration_since(last_request) < STILL_HERE).then_some(activity)
}

fn why_stuck(view: &View, silence: Duration) -> Option<Phrase> {
    let has_open_task = view.place.is_some() && view.prompt.is_some() && !view.solved;
    if view.misses >= MISSES_WHEN_STUCK {
        Some(phrase!("teacher-misses", count = view.misses))
    } else if has_open_task && silence >= SILENCE_WHEN_STUCK {
        Some(phrase!("teacher-silent", minutes = silence.as_secs() / 60))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_counts_only_on_an_open_task() {
        let task = View {
            place: Some((Vec::new(), Phrase::verbatim("1"))),
            prompt: Some(phrase!("prompt-move")),
            ..View::default()
        };
        let solved = View {
            solved: true,
            ..task.clone()
        };
        let game = View {
            place: None,
            ..task.clone()
        };
        assert_eq!(why_stuck(&task, Duration::from_secs(119)), None);
        let long = Duration::from_secs(200);
        assert_eq!(
            why_stuck(&task, long),
            Some(phrase!("teacher-silent", minutes = 3))
        );
        assert_eq!(why_stuck(&solved, long), None);
        assert_eq!(why_stuck(&game, long), None);
    }
}
