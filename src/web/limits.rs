//! What the server lets its visitors use up. docs/limits.md lists these.

pub(super) const FORM_BYTES: usize = 16 << 10;
pub(super) const HEADER_BYTES: usize = 32 << 10;
/// For the headers of a request, and again for its body. An unused connection is closed after it too.
pub(super) const SECONDS_TO_SEND: u64 = 30;
/// Fewer if the system does not let so many files be open.
pub(super) const CONNECTIONS: usize = 900;

/// A whole school may come through one router, and so from one address.
pub(super) const ADDRESS_REQUESTS_A_SECOND: u32 = 1000;
pub(super) const ADDRESS_REQUESTS_AT_ONCE: u32 = 2000;
pub(super) const LEARNER_REQUESTS_A_SECOND: u32 = 50;
pub(super) const LEARNER_REQUESTS_AT_ONCE: u32 = 200;
/// Requests of one learner that wait for an earlier one.
pub(super) const WAITING_REQUESTS: usize = 16;

/// Enough for thirty children behind one router to mistype twice each.
pub(super) const ADDRESS_WRONG_CODES_AT_ONCE: u32 = 60;
pub(super) const ADDRESS_WRONG_CODES_A_MINUTE: u32 = 12;
/// More than one address can use, so that one prankster locks nobody else out.
pub(super) const WRONG_CODES_AT_ONCE: u32 = 300;
pub(super) const WRONG_CODES_A_MINUTE: u32 = 30;

pub(super) const OPEN_LEARNERS: usize = 500;
/// After it a learner's screens are closed. The next request opens them where they were.
pub(super) const IDLE_MINUTES: u64 = 15;
/// Past it, no name can be added from a browser.
pub(super) const PUPILS: usize = 1000;
/// Saved files that wait in memory for one learner to download them.
pub(super) const DOWNLOADS: usize = 4;
pub(super) const TYPED_CHARACTERS: usize = 1000;
