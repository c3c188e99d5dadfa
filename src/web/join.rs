//! A pupil's way in: the class code, unless the QR code was scanned, and then a name.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::{Extension, Form};
use serde::Deserialize;

use super::cookies::Cookie;
use super::keys::Access;
use super::learner::sessions::Learner;
use super::limits;
use super::refusal::Refusal;
use super::render::join_pages::JoinPage;
use super::setup::Setup;
use super::state::ServerState;
use super::visitor::Visitor;
use crate::app::store_messages::name_error;
use crate::phrase::Phrase;
use crate::progress::{NameError, Profile};

fn join_page(setup: &Setup, visitor: &Visitor, problem: Option<Phrase>) -> JoinPage {
    JoinPage {
        text: setup.text(visitor.language.as_deref()),
        languages: setup.locales().languages(),
        is_language_chosen: visitor.language.is_some(),
        takes_new_names: setup.takes_new_names(),
        problem,
    }
}

pub(super) async fn code_page(
    state: &Arc<ServerState>,
    visitor: Visitor,
) -> Result<Response, Refusal> {
    let render = move |state: &ServerState| {
        Ok(Html(join_page(&state.setup, &visitor, None).asking_code()).into_response())
    };
    state.in_background(render).await
}

pub(super) async fn names_page(
    state: &Arc<ServerState>,
    visitor: Visitor,
) -> Result<Response, Refusal> {
    let render = move |state: &ServerState| {
        let page = join_page(&state.setup, &visitor, None);
        Ok(Html(page.asking_name(&state.setup.pupils(), "")).into_response())
    };
    state.in_background(render).await
}

#[derive(Deserialize)]
pub(super) struct CodeForm {
    code: String,
}

pub(super) async fn enter_code(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<CodeForm>,
) -> Result<Response, Refusal> {
    let check = move |state: &ServerState| Ok(check_code(&form.code, visitor, state));
    state.in_background(check).await
}

fn check_code(typed: &str, visitor: Visitor, state: &ServerState) -> Response {
    let ask_again = |status: StatusCode, problem: Phrase| {
        let page = join_page(&state.setup, &visitor, Some(problem));
        (status, Html(page.asking_code())).into_response()
    };
    let keys = state.keys().clone();
    let is_right = keys.is_code(typed);
    if !state
        .rate_limits()
        .allow_code(visitor.ip, is_right, Instant::now())
    {
        return ask_again(
            StatusCode::TOO_MANY_REQUESTS,
            phrase!("join-too-many-codes"),
        );
    }
    if !is_right {
        return ask_again(StatusCode::FORBIDDEN, phrase!("join-wrong-code"));
    }
    let address = match visitor
        .language
        .and_then(|tag| state.setup.locales().find(&tag))
    {
        Some(tag) => format!("/?lang={tag}"),
        None => "/".into(),
    };
    let mut response = Redirect::to(&address).into_response();
    Cookie::ClassKey.write(
        response.headers_mut(),
        state.address.port(),
        Some(&keys.class),
    );
    response
}

/// A name that was tapped, or one that was typed.
#[derive(Deserialize)]
pub(super) struct NameForm {
    pupil: Option<String>,
    #[serde(default)]
    name: String,
}

pub(super) async fn choose_name(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<NameForm>,
) -> Result<Response, Refusal> {
    if visitor.access == Access::Stranger {
        return Err(Refusal::NoKey);
    }
    let join = move |state: &ServerState| {
        let chosen = match &form.pupil {
            Some(id) => state
                .setup
                .find_pupil(id)
                .ok_or(phrase!("refused-no-pupil")),
            None if !state.setup.takes_new_names() => Err(phrase!("join-ask-teacher")),
            None => add_pupil(&form.name, &state.setup),
        };
        Ok(match chosen {
            Ok(profile) => let_in(profile, &visitor, state),
            Err(problem) => {
                let page = join_page(&state.setup, &visitor, Some(problem));
                let page = page.asking_name(&state.setup.pupils(), &form.name);
                (StatusCode::UNPROCESSABLE_ENTITY, Html(page)).into_response()
            }
        })
    };
    state.in_background(join).await
}

/// A name that is taken is refused, or two children of one name would share their progress.
pub(super) fn add_pupil(name: &str, setup: &Setup) -> Result<Profile, Phrase> {
    if setup.pupils().len() >= limits::PUPILS {
        return Err(phrase!("join-class-full", limit = limits::PUPILS));
    }
    setup
        .store
        .create_profile(name)
        .map_err(|error| match error {
            NameError::Taken => phrase!("join-name-taken"),
            error => name_error(&error),
        })
}

fn let_in(profile: Profile, visitor: &Visitor, state: &ServerState) -> Response {
    let id = profile.id.to_string();
    let asked_language = visitor.language.as_ref();
    if let Some(tag) = asked_language.and_then(|tag| state.setup.locales().find(tag)) {
        state.setup.pupil_context(profile, None).set_language(&tag);
        // Screens that are still open have the old language.
        state.sessions().close(&Learner::Pupil(id.clone()));
    }
    let mut response = Redirect::to("/").into_response();
    Cookie::Pupil.write(response.headers_mut(), state.address.port(), Some(&id));
    response
}

/// Hands the browser on to the next pupil.
pub(super) async fn leave(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
) -> Response {
    if let Some(id) = visitor.pupil
        && visitor.access > Access::Stranger
    {
        // Or the teacher would see the pupil as here for some minutes more.
        state.sessions().close(&Learner::Pupil(id));
    }
    let mut response = Redirect::to("/").into_response();
    Cookie::Pupil.write(response.headers_mut(), state.address.port(), None);
    response
}
