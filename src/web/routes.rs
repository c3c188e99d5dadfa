//! Which address leads where.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Router};

use super::keys::Access;
use super::refusal::Refusal;
use super::state::ServerState;
use super::visitor::Visitor;
use super::{assets, guard, join, learner, teacher};

pub(super) fn router(state: Arc<ServerState>) -> Router {
    let mut router = Router::new()
        .route("/", get(front_page))
        .route("/act", post(learner::routes::act))
        .route("/upload", post(learner::routes::upload))
        .route("/download", get(learner::routes::download))
        .route("/progress", get(learner::routes::progress))
        .route("/assets/{version}/{name}", get(assets::asset));
    if state.setup.is_class {
        let teachers_routes = Router::new()
            .route("/teacher", get(teacher::routes::class_page))
            .route("/teacher/invitation", get(teacher::routes::invitation_page))
            .route("/teacher/act", post(teacher::routes::act))
            .route("/teacher/upload", post(teacher::routes::upload))
            .route("/teacher/sheet", get(teacher::routes::sheet))
            .route("/teacher/report", get(teacher::routes::report))
            .route_layer(middleware::from_fn(require_teacher));
        router = router
            .route("/code", post(join::enter_code))
            .route("/join", post(join::choose_name))
            .route("/leave", post(join::leave))
            .merge(teachers_routes);
    }
    router
        .layer(middleware::from_fn_with_state(state.clone(), guard::guard))
        .with_state(state)
}

/// The tutor, or in a class whatever must be answered first. It all has one address, so that going
/// back in the browser cannot lead to an earlier stage.
async fn front_page(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
) -> Result<Response, Refusal> {
    match learner::routes::page(&state, &visitor).await {
        Err(Refusal::NoKey) if state.setup.is_class => join::code_page(&state, visitor).await,
        Err(Refusal::NoPupil) => join::names_page(&state, visitor).await,
        page => page,
    }
}

async fn require_teacher(
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if visitor.access != Access::Owner {
        return Err(Refusal::NotTeacher);
    }
    Ok(next.run(request).await)
}
