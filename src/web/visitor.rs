//! Who is asking, as the URL and the cookies of a request tell.

use std::net::IpAddr;

use axum::http::request::Parts;

use super::cookies::Cookie;
use super::keys::Access;
use super::state::ServerState;

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub(super) struct Connection {
    pub(super) local: IpAddr,
    pub(super) remote: IpAddr,
}

#[derive(Clone)]
pub(super) struct Visitor {
    pub(super) ip: IpAddr,
    pub(super) access: Access,
    /// What the URL alone opens. It has a key when it comes from the terminal or the QR code.
    pub(super) access_by_url: Access,
    /// The id of the profile that was chosen in this browser.
    pub(super) pupil: Option<String>,
    /// The language that the URL asks for. It may be one that does not exist.
    pub(super) language: Option<String>,
}

impl Visitor {
    pub(super) fn of(request: &Parts, connection: Connection, state: &ServerState) -> Visitor {
        let cookie = |cookie: Cookie| cookie.read(&request.headers, state.address.port());
        let access_with = |key: Option<String>| {
            match state.keys().access_with(&key.unwrap_or_default()) {
                // Last week's class has no business in the tutor of one learner.
                Access::Pupil if !state.setup.is_class => Access::Stranger,
                access => access,
            }
        };
        let access_by_url = access_with(query_value(request, "key"));
        Visitor {
            ip: connection.remote,
            access: access_by_url
                .max(access_with(cookie(Cookie::OwnerKey)))
                .max(access_with(cookie(Cookie::ClassKey))),
            access_by_url,
            pupil: cookie(Cookie::Pupil),
            language: query_value(request, "lang"),
        }
    }
}

fn query_value(request: &Parts, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(request.uri.query()?.as_bytes());
    let (_, value) = pairs.find(|(own, _)| own == name)?;
    Some(value.into_owned())
}
