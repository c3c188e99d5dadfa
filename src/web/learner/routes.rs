//! The requests of a learner's page.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Form};
use tokio::sync::oneshot;

use super::action_form::ActionForm;
use super::session::Session;
use super::sessions::{Job, Learner};
use crate::web::attachment::{FileQuery, attachment, bare_name};
use crate::web::keys::Access;
use crate::web::refusal::Refusal;
use crate::web::state::ServerState;
use crate::web::visitor::Visitor;

pub(in crate::web) async fn page(
    state: &Arc<ServerState>,
    visitor: &Visitor,
) -> Result<Response, Refusal> {
    let is_from_terminal = visitor.access_by_url == Access::Owner;
    let show = move |session: &mut Session| {
        if is_from_terminal {
            session.ask_who();
        }
        Ok(Html(session.whole_page()).into_response())
    };
    on_learners_thread(state, visitor, Box::new(show)).await
}

pub(in crate::web) async fn act(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<ActionForm>,
) -> Result<Response, Refusal> {
    let act = move |session: &mut Session| {
        session.act(&form)?;
        Ok(Html(session.update(form.reduces_motion)).into_response())
    };
    on_learners_thread(&state, &visitor, Box::new(act)).await
}

pub(in crate::web) async fn upload(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Query(file): Query<FileQuery>,
    contents: Bytes,
) -> Result<Response, Refusal> {
    let open = move |session: &mut Session| {
        session.upload(&bare_name(&file.name), contents.into())?;
        Ok(Html(session.update(true)).into_response())
    };
    on_learners_thread(&state, &visitor, Box::new(open)).await
}

pub(in crate::web) async fn download(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Query(file): Query<FileQuery>,
) -> Result<Response, Refusal> {
    let send = move |session: &mut Session| {
        let contents = session.saved_file(&file.name).ok_or(Refusal::NotFound)?;
        Ok(attachment(&file.name, contents))
    };
    on_learners_thread(&state, &visitor, Box::new(send)).await
}

pub(in crate::web) async fn progress(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Response, Refusal> {
    let export = |session: &mut Session| {
        let (name, json) = session.exported_progress()?;
        Ok(attachment(&name, json.into_bytes()))
    };
    on_learners_thread(&state, &visitor, Box::new(export)).await
}

fn learner_of(visitor: &Visitor, is_class: bool) -> Result<Learner, Refusal> {
    match (visitor.access, &visitor.pupil) {
        (Access::Stranger, _) => Err(Refusal::NoKey),
        (_, Some(id)) if is_class => Ok(Learner::Pupil(id.clone())),
        // A teacher who follows the pupils' link wants to see what they see.
        (Access::Owner, _) if visitor.access_by_url != Access::Pupil => Ok(Learner::Owner),
        _ => Err(Refusal::NoPupil),
    }
}

type Handler = Box<dyn FnOnce(&mut Session) -> Result<Response, Refusal> + Send>;

/// Opens the learner's screens first, if need be.
async fn on_learners_thread(
    state: &Arc<ServerState>,
    visitor: &Visitor,
    handler: Handler,
) -> Result<Response, Refusal> {
    let learner = learner_of(visitor, state.setup.is_class)?;
    if !state.sessions().is_open(&learner) {
        let mut pupil = None;
        if let Learner::Pupil(id) = learner.clone() {
            let find =
                move |state: &ServerState| state.setup.find_pupil(&id).ok_or(Refusal::NoPupil);
            pupil = Some(state.in_background(find).await?);
        }
        state.sessions().open(&learner, pupil, Instant::now())?;
    }
    let (sender, response) = oneshot::channel();
    // If the page has gone, the action still counts.
    let job: Job = Box::new(move |session| drop(sender.send(handler(session))));
    state.sessions().send(&learner, job, Instant::now())?;
    response.await.unwrap_or(Err(Refusal::Failed))
}
