//! One learner's tutor: its screens, the thread that they live on, and the requests that reach them.

mod action_form;
mod downloads;
pub(super) mod routes;
mod session;
pub(super) mod sessions;
mod version;
