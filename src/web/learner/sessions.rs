//! The learners whose screens are open. Each has a thread, so one's long search delays nobody else.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::watch;

pub(in crate::web) use super::session::Activity;
use super::session::Session;
use crate::progress::Profile;
use crate::web::limits;
use crate::web::rate::TokenBucket;
use crate::web::refusal::Refusal;
use crate::web::setup::Setup;

/// As much as the terminal's main thread has. Only the part that is used takes memory.
const STACK_BYTES: usize = 8 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::web) enum Learner {
    /// Whoever started the server.
    Owner,
    /// By the id of the profile.
    Pupil(String),
}

pub(super) type Job = Box<dyn FnOnce(&mut Session) + Send>;

struct OpenSession {
    /// Dropping this ends the thread.
    jobs: SyncSender<Job>,
    thread: JoinHandle<()>,
    activity: watch::Receiver<Option<Activity>>,
    requests: TokenBucket,
    last_request: Instant,
}

pub(in crate::web) struct Sessions {
    setup: Arc<Setup>,
    open: HashMap<Learner, OpenSession>,
}

impl Sessions {
    pub(in crate::web) fn new(setup: Arc<Setup>) -> Sessions {
        Sessions {
            setup,
            open: HashMap::new(),
        }
    }

    /// A thread that has panicked counts as closed, so the learner goes on from the bookmark.
    pub(super) fn is_open(&self, learner: &Learner) -> bool {
        let session = self.open.get(learner);
        session.is_some_and(|session| !session.thread.is_finished())
    }

    /// `pupil` is None for the owner. Does nothing if the screens are open already.
    pub(super) fn open(
        &mut self,
        learner: &Learner,
        pupil: Option<Profile>,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.is_open(learner) {
            return Ok(());
        }
        self.close(learner);
        if self.open.len() >= limits::OPEN_LEARNERS {
            return Err(Refusal::TooManyLearners);
        }
        let (jobs, waiting_jobs) = sync_channel::<Job>(limits::WAITING_REQUESTS);
        let (activity_sender, activity) = watch::channel(None);
        let setup = self.setup.clone();
        let work = move || {
            let mut session = Session::open(setup, pupil);
            for job in waiting_jobs {
                job(&mut session);
                activity_sender.send_replace(Some(session.activity()));
            }
        };
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
        let session = OpenSession {
            jobs,
            thread: thread.map_err(|_| Refusal::Failed)?,
            activity,
            requests: TokenBucket::new(
                limits::LEARNER_REQUESTS_AT_ONCE,
                limits::LEARNER_REQUESTS_A_SECOND,
                Duration::from_secs(1),
            ),
            last_request: now,
        };
        self.open.insert(learner.clone(), session);
        Ok(())
    }

    pub(super) fn send(
        &mut self,
        learner: &Learner,
        job: Job,
        now: Instant,
    ) -> Result<(), Refusal> {
        let session = self.open.get_mut(learner).ok_or(Refusal::Failed)?;
        session.last_request = now;
        if !session.requests.take_token(now) {
            return Err(Refusal::TooManyRequests);
        }
        session.jobs.try_send(job).map_err(|error| match error {
            TrySendError::Full(_) => Refusal::TooManyRequests,
            TrySendError::Disconnected(_) => Refusal::Failed,
        })
    }

    pub(in crate::web) fn close(&mut self, learner: &Learner) {
        self.open.remove(learner);
    }

    pub(in crate::web) fn close_idle(&mut self, now: Instant) {
        let longest = Duration::from_secs(limits::IDLE_MINUTES * 60);
        self.open
            .retain(|_, session| now - session.last_request < longest);
    }

    /// What the pupil is doing, and when their page was last heard from.
    pub(in crate::web) fn activity_of(&self, pupil: &Profile) -> Option<(Activity, Instant)> {
        let session = self.open.get(&Learner::Pupil(pupil.id.to_string()))?;
        let activity = session.activity.borrow().clone()?;
        Some((activity, session.last_request))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;
    use crate::app::Overrides;
    use crate::progress::Store;

    fn sessions_of(count: usize, now: Instant) -> Sessions {
        let mut sessions = Sessions::new(Arc::new(Setup {
            store: Store::in_memory(),
            data_dir: None,
            locales_folder: None,
            language: "en".into(),
            overrides: Overrides::default(),
            profile: None,
            is_class: true,
        }));
        for number in 0..count {
            sessions.open(&pupil(number), None, now).unwrap();
        }
        sessions
    }

    fn pupil(number: usize) -> Learner {
        Learner::Pupil(number.to_string())
    }

    #[test]
    fn a_full_server_has_room_again_once_the_idle_are_closed() {
        let start = Instant::now();
        let after = |minutes: u64| start + Duration::from_secs(minutes * 60);
        let mut sessions = sessions_of(500, start);
        sessions
            .send(&pupil(0), Box::new(|_| {}), after(10))
            .unwrap();
        sessions.close_idle(after(14));
        assert_eq!(
            sessions.open(&pupil(500), None, after(14)),
            Err(Refusal::TooManyLearners)
        );
        sessions.close_idle(after(15));
        assert!(sessions.is_open(&pupil(0)) && !sessions.is_open(&pupil(1)));
        assert_eq!(sessions.open(&pupil(500), None, after(15)), Ok(()));
    }

    #[test]
    fn one_learners_long_work_holds_up_only_that_learner() {
        let now = Instant::now();
        let mut sessions = sessions_of(2, now);
        let (release, released) = channel::<()>();
        let (report, reports) = channel();
        let first_report = report.clone();
        let long_work: Job = Box::new(move |_| {
            first_report.send("begun").unwrap();
            released.recv().unwrap();
        });
        sessions.send(&pupil(0), long_work, now).unwrap();
        assert_eq!(reports.recv(), Ok("begun"));
        let queued = (0..50).filter(|_| sessions.send(&pupil(0), Box::new(|_| {}), now).is_ok());
        assert_eq!(queued.count(), 16);

        let quick_work: Job = Box::new(move |_| report.send("served").unwrap());
        sessions.send(&pupil(1), quick_work, now).unwrap();
        assert_eq!(reports.recv(), Ok("served"));
        release.send(()).unwrap();
    }

    #[test]
    fn a_learner_has_200_requests_at_once() {
        let now = Instant::now();
        let mut sessions = sessions_of(1, now);
        let mut served = 0;
        loop {
            let (report, reports) = channel();
            let job: Job = Box::new(move |_| report.send(()).unwrap());
            if let Err(refusal) = sessions.send(&pupil(0), job, now) {
                assert_eq!((served, refusal), (200, Refusal::TooManyRequests));
                break;
            }
            reports.recv().unwrap();
            served += 1;
        }
    }

    #[test]
    fn a_learner_whose_thread_has_panicked_can_go_on() {
        let now = Instant::now();
        let mut sessions = sessions_of(1, now);
        sessions
            .send(&pupil(0), Box::new(|_| panic!("on purpose")), now)
            .unwrap();
        while sessions.is_open(&pupil(0)) {
            thread::yield_now();
        }
        sessions.open(&pupil(0), None, now).unwrap();
        let (report, reports) = channel();
        let job: Job = Box::new(move |session| report.send(session.whole_page()).unwrap());
        sessions.send(&pupil(0), job, now).unwrap();
        assert!(reports.recv().unwrap().contains("Suomi"));
    }
}
