//! Group commit: writes that arrive while the disk is busy are saved together.
//!
//! A commit waits for the disk several times. With one for each answer, a class would have to queue.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub(super) struct GroupCommit<Write> {
    queue: Mutex<Queue<Write>>,
    commit_ended: Condvar,
}

struct Queue<Write> {
    waiting: Vec<Write>,
    /// The number of the group that `waiting` will be.
    next_group: u64,
    /// All groups below this number have been committed.
    first_unsaved_group: u64,
}

impl<Write> GroupCommit<Write> {
    pub(super) fn new() -> GroupCommit<Write> {
        GroupCommit {
            queue: Mutex::new(Queue {
                waiting: Vec::new(),
                next_group: 0,
                first_unsaved_group: 0,
            }),
            commit_ended: Condvar::new(),
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue<Write>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns when the write has been committed, by this thread's `commit` or by another's.
    pub(super) fn save(&self, write: Write, commit: impl FnOnce(&[Write])) {
        let mut queue = self.queue();
        queue.waiting.push(write);
        let group = queue.next_group;
        loop {
            if queue.first_unsaved_group > group {
                return;
            }
            let is_disk_free = queue.first_unsaved_group == queue.next_group;
            if is_disk_free {
                break;
            }
            queue = self
                .commit_ended
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
        }
        let writes = std::mem::take(&mut queue.waiting);
        queue.next_group += 1;
        drop(queue);
        let _end = EndOfCommit(self);
        commit(&writes);
    }
}

/// Wakes the others, even if the commit panics.
struct EndOfCommit<'a, Write>(&'a GroupCommit<Write>);

impl<Write> Drop for EndOfCommit<'_, Write> {
    fn drop(&mut self) {
        self.0.queue().first_unsaved_group += 1;
        self.0.commit_ended.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn writes_that_come_during_a_commit_share_the_next_and_are_saved_on_return() {
        let group_commit = &GroupCommit::new();
        let commits = &Mutex::new(Vec::<Vec<usize>>::new());
        let commit = |writes: &[usize]| commits.lock().unwrap().push(writes.to_vec());
        thread::scope(|scope| {
            group_commit.save(0, |writes| {
                for number in 1..=5 {
                    scope.spawn(move || {
                        group_commit.save(number, commit);
                        assert!(commits.lock().unwrap().concat().contains(&number));
                    });
                }
                while group_commit.queue().waiting.len() < 5 {
                    thread::yield_now();
                }
                commit(writes);
            });
        });
        let sizes: Vec<usize> = commits.lock().unwrap().iter().map(Vec::len).collect();
        assert_eq!(sizes, [1, 5]);
    }

    #[test]
    fn a_commit_that_panics_does_not_stop_later_ones() {
        let group_commit = GroupCommit::new();
        let failed = thread::scope(|scope| {
            let saving = scope.spawn(|| group_commit.save(1, |_| panic!("on purpose")));
            saving.join().is_err()
        });
        let mut saved = Vec::new();
        group_commit.save(2, |writes| saved.extend_from_slice(writes));
        assert_eq!((failed, saved), (true, vec![2]));
    }
}
