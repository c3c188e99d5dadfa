//! Listening, and accepting connections.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;

use super::keys::Keys;
use super::setup::Setup;
use super::state::ServerState;
use super::visitor::Connection;
use super::{limits, network, routes};
use crate::phrase::Phrase;

/// For the teacher's page, the way in and refusals. Learners have threads of their own.
const BACKGROUND_THREADS: usize = 16;
const TIDY_INTERVAL: Duration = Duration::from_secs(30);

pub(crate) struct Server {
    listener: TcpListener,
    state: Arc<ServerState>,
}

/// How the pupils get in.
pub(crate) struct Invitation {
    pub(crate) address: String,
    pub(crate) code: String,
    /// The address with the class's key, for a QR code.
    pub(crate) link: String,
}

impl Server {
    /// Also gives a warning if the keys could not be saved.
    pub(crate) fn bind(address: SocketAddr, setup: Setup) -> io::Result<(Server, Option<Phrase>)> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let (keys, warning) = Keys::open(setup.data_dir.as_deref());
        let state = Arc::new(ServerState::new(setup, listener.local_addr()?, keys));
        Ok((Server { listener, state }, warning))
    }

    /// The one learner's page or the teacher's, with its secret.
    pub(crate) fn owners_link(&self) -> String {
        let address = network::own_address(self.state.address);
        let path = if self.state.setup.is_class {
            "teacher"
        } else {
            ""
        };
        format!("http://{address}/{path}?key={}", self.state.keys().owner)
    }

    /// None if this computer is on no network.
    pub(crate) fn invitation(&self) -> Option<Invitation> {
        let address = *network::class_addresses(self.state.address).first()?;
        let keys = self.state.keys();
        Some(Invitation {
            address: format!("http://{address}"),
            code: keys.spaced_code(),
            link: network::invitation(address, &keys.class),
        })
    }

    /// Goes on until the program is ended. Every answer is saved as it comes, so that may be at any time.
    pub(crate) fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(BACKGROUND_THREADS)
            .enable_all()
            .build()?;
        runtime.spawn(keep_tidy(self.state.clone()));
        runtime.block_on(accept(self.listener, routes::router(self.state)))
    }
}

/// `axum::serve` has no limit on connections, nor on how long a request may take to arrive.
async fn accept(listener: TcpListener, router: Router) -> io::Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let free_places = Arc::new(Semaphore::new(most_connections()));
    while let Ok(place) = free_places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Probably too many open files, which will pass.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            // A broken connection is the page's to mend.
            let _ = serve_connection(stream, router).await;
            drop(place);
        });
    }
    Ok(())
}

/// Each connection is an open file. If they took all that the system allows, the store could not save.
#[cfg(unix)]
fn most_connections() -> usize {
    use rustix::process::{Resource, getrlimit, setrlimit};
    const FILES_FOR_OTHER_USES: usize = 64;
    let wanted = (limits::CONNECTIONS + FILES_FOR_OTHER_USES) as u64;
    let mut limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|current| current < wanted) {
        limit.current = Some(wanted.min(limit.maximum.unwrap_or(wanted)));
        // If this is refused, the old limit is read below.
        let _ = setrlimit(Resource::Nofile, limit);
    }
    let allowed = getrlimit(Resource::Nofile)
        .current
        .unwrap_or(wanted)
        .min(wanted);
    (allowed as usize)
        .saturating_sub(FILES_FOR_OTHER_USES)
        .max(1)
}

#[cfg(not(unix))]
fn most_connections() -> usize {
    limits::CONNECTIONS
}

async fn serve_connection(stream: TcpStream, router: Router) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let connection = Connection {
        local: stream.local_addr()?.ip().to_canonical(),
        remote: stream.peer_addr()?.ip().to_canonical(),
    };
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(connection);
        router.call(request)
    });
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(Duration::from_secs(limits::SECONDS_TO_SEND))
        .max_header_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .await
        .map_err(io::Error::other)
}

async fn keep_tidy(state: Arc<ServerState>) {
    loop {
        tokio::time::sleep(TIDY_INTERVAL).await;
        let now = Instant::now();
        state.sessions().close_idle(now);
        state.rate_limits().forget_quiet_addresses(now);
    }
}
