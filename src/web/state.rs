//! What all requests share.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::keys::Keys;
use super::learner::sessions::Sessions;
use super::rate::RateLimits;
use super::refusal::Refusal;
use super::setup::Setup;
use crate::phrase::Phrase;

pub(super) struct ServerState {
    pub(super) setup: Arc<Setup>,
    pub(super) address: SocketAddr,
    keys: Mutex<Keys>,
    rate_limits: Mutex<RateLimits>,
    sessions: Mutex<Sessions>,
    /// What has gone wrong with the store. The teacher's page keeps showing it.
    warnings: Mutex<Vec<Phrase>>,
}

impl ServerState {
    pub(super) fn new(setup: Setup, address: SocketAddr, keys: Keys) -> ServerState {
        let setup = Arc::new(setup);
        ServerState {
            sessions: Mutex::new(Sessions::new(setup.clone())),
            setup,
            address,
            keys: Mutex::new(keys),
            rate_limits: Mutex::new(RateLimits::new()),
            warnings: Mutex::default(),
        }
    }

    pub(super) fn keys(&self) -> MutexGuard<'_, Keys> {
        lock(&self.keys)
    }

    pub(super) fn rate_limits(&self) -> MutexGuard<'_, RateLimits> {
        lock(&self.rate_limits)
    }

    pub(super) fn sessions(&self) -> MutexGuard<'_, Sessions> {
        lock(&self.sessions)
    }

    pub(super) fn warnings(&self) -> MutexGuard<'_, Vec<Phrase>> {
        lock(&self.warnings)
    }

    /// One thread serves all connections, so whatever reads the store or searches is done on another.
    pub(super) async fn in_background<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&ServerState) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let state = self.clone();
        let finished = tokio::task::spawn_blocking(move || work(&state)).await;
        finished.unwrap_or(Err(Refusal::Failed))
    }
}

/// A panic in one request must not stop all the others.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
