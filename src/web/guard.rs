//! What every request passes on its way in, and every response on its way out.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};

use super::cookies::Cookie;
use super::keys::Access;
use super::limits;
use super::refusal::Refusal;
use super::render::document;
use super::state::ServerState;
use super::visitor::{Connection, Visitor};
use crate::app::MAX_UPLOAD_BYTES;
use crate::text::Translator;

/// Only our own files, and no script or style that is written in the page.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// A handler may have set another value.
const USUAL_HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", CONTENT_SECURITY_POLICY),
    ("cache-control", "no-store"),
    // With no-referrer, a browser would send a form with the Origin "null".
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub(super) async fn guard(
    State(state): State<Arc<ServerState>>,
    Extension(connection): Extension<Connection>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let visitor = Visitor::of(&parts, connection, &state);
    let wants_page = header_text(&parts.headers, header::ACCEPT).contains("text/html");
    let mut response = match admit(&parts, body, connection, &visitor, &state).await {
        Ok(body) => {
            parts.extensions.insert(visitor.clone());
            let mut response = next.run(Request::from_parts(parts, body)).await;
            remember_key(response.headers_mut(), &visitor, &state);
            response
        }
        Err(refusal) => refusal.into_response(),
    };
    if let Some(refusal) = refusal_in(&response) {
        let language = visitor.language;
        let say = move |state: &ServerState| {
            let text = state.setup.text(language.as_deref());
            Ok(in_words(&refusal, wants_page, &text))
        };
        if let Ok(worded) = state.in_background(say).await {
            replace_body(&mut response, worded);
        }
    }
    for (name, value) in USUAL_HEADERS {
        let entry = response.headers_mut().entry(name);
        entry.or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The whole body of a request that may go on.
async fn admit(
    request: &Parts,
    body: Body,
    connection: Connection,
    visitor: &Visitor,
    state: &ServerState,
) -> Result<Body, Refusal> {
    if !state
        .rate_limits()
        .allow_request(visitor.ip, Instant::now())
    {
        return Err(Refusal::TooManyRequests);
    }
    if !is_our_host(request, connection.local) || !is_our_origin(request) {
        return Err(Refusal::OtherSite);
    }
    let is_upload = request.uri.path().ends_with("/upload") && visitor.access > Access::Stranger;
    let limit_bytes = if is_upload {
        MAX_UPLOAD_BYTES
    } else {
        limits::FORM_BYTES
    };
    let time = Duration::from_secs(limits::SECONDS_TO_SEND);
    match tokio::time::timeout(time, to_bytes(body, limit_bytes)).await {
        Ok(Ok(bytes)) => Ok(bytes.into()),
        // The other cause is a broken connection, and then nobody reads the answer.
        Ok(Err(_)) => Err(Refusal::TooLarge { limit_bytes }),
        Err(_) => Err(Refusal::TooSlow),
    }
}

/// Another site can point a name of its own at this computer, so no name but `localhost` will do.
fn is_our_host(request: &Parts, local: IpAddr) -> bool {
    let Ok(authority) = header_text(&request.headers, header::HOST).parse::<Authority>() else {
        return false;
    };
    let host = authority.host();
    host == "localhost" || host.trim_matches(['[', ']']).parse() == Ok(local)
}

/// Whatever may change something must say that it comes from our own page.
fn is_our_origin(request: &Parts) -> bool {
    if !request.headers.contains_key(header::ORIGIN) {
        return [Method::GET, Method::HEAD].contains(&request.method);
    }
    let host = header_text(&request.headers, header::HOST);
    header_text(&request.headers, header::ORIGIN) == format!("http://{host}")
}

fn header_text(headers: &HeaderMap, name: HeaderName) -> &str {
    let value = headers.get(name).and_then(|value| value.to_str().ok());
    value.unwrap_or_default()
}

/// A key in the address moves into a cookie, so that the page can take it out of sight.
fn remember_key(headers: &mut HeaderMap, visitor: &Visitor, state: &ServerState) {
    let keys = state.keys();
    let port = state.address.port();
    match visitor.access_by_url {
        Access::Owner => Cookie::OwnerKey.write(headers, port, Some(&keys.owner)),
        Access::Pupil => Cookie::ClassKey.write(headers, port, Some(&keys.class)),
        Access::Stranger => {}
    }
}

/// Ours, or one that stands for axum's own, which is in English. A page explains itself.
fn refusal_in(response: &Response) -> Option<Refusal> {
    if let Some(refusal) = response.extensions().get::<Refusal>() {
        return Some(refusal.clone());
    }
    let is_page = header_text(response.headers(), header::CONTENT_TYPE).starts_with("text/html");
    match response.status() {
        StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => Some(Refusal::NotFound),
        status if status.is_client_error() && !is_page => Some(Refusal::Malformed),
        _ => None,
    }
}

fn in_words(refusal: &Refusal, wants_page: bool, text: &Translator) -> Response {
    if wants_page {
        Html(document::refusal_page(&refusal.phrase(), text)).into_response()
    } else {
        text.say(&refusal.phrase()).into_response()
    }
}

/// The status and the cookies stay.
fn replace_body(response: &mut Response, worded: Response) {
    let (parts, body) = worded.into_parts();
    response.headers_mut().remove(header::CONTENT_LENGTH);
    response.headers_mut().extend(parts.headers);
    *response.body_mut() = body;
}
