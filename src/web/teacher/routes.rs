//! The requests of the teacher's page. The router lets only the teacher's key reach them.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Form};
use serde::Deserialize;

use super::changes::{self, ChangeForm};
use super::class_page::ClassPage;
use super::invitation;
use super::pupil_status::PupilStatus;
use crate::app::{Context, store_messages};
use crate::teaching::report::{Class, Grid, page, spreadsheet};
use crate::teaching::worksheet::{SheetOptions, SheetTasks};
use crate::tutor::NamedWork;
use crate::web::attachment::{FileQuery, attachment, bare_name, is_exported_profile};
use crate::web::keys::random_key;
use crate::web::refusal::Refusal;
use crate::web::state::ServerState;
use crate::web::visitor::Visitor;

type Reply = Result<Response, Refusal>;
type Handler = Box<dyn FnOnce(&ServerState, &mut Context) -> Reply + Send>;

async fn with_context(state: Arc<ServerState>, visitor: Visitor, handler: Handler) -> Reply {
    let work = move |state: &ServerState| {
        let mut cx = state.setup.teacher_context(visitor.language.as_deref());
        while let Some(warning) = cx.store.take_warning() {
            let warning = store_messages::warning(&warning);
            if !state.warnings().contains(&warning) {
                state.warnings().push(warning);
            }
        }
        handler(state, &mut cx)
    };
    state.in_background(work).await
}

#[derive(Deserialize)]
pub(in crate::web) struct PageQuery {
    lesson: Option<String>,
    #[serde(default)]
    network: usize,
}

pub(in crate::web) async fn class_page(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<PageQuery>,
) -> Reply {
    let render: Handler = Box::new(move |state, cx| {
        let page = ClassPage {
            state,
            cx,
            pupils: PupilStatus::of_class(state, cx),
            lesson: query.lesson.as_deref().filter(|key| !key.is_empty()),
            network: query.network,
        };
        Ok(Html(page.into_html()).into_response())
    });
    with_context(state, visitor, render).await
}

pub(in crate::web) async fn invitation_page(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<PageQuery>,
) -> Reply {
    let render: Handler = Box::new(move |state, cx| {
        Ok(Html(invitation::page(query.network, state, cx)).into_response())
    });
    with_context(state, visitor, render).await
}

pub(in crate::web) async fn act(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Form(form): Form<ChangeForm>,
) -> Reply {
    let change: Handler = Box::new(move |state, cx| {
        let done = form.apply(state, cx)?;
        Ok(cx.text.say(&done).into_response())
    });
    with_context(state, visitor, change).await
}

pub(in crate::web) async fn upload(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Query(file): Query<FileQuery>,
    contents: Bytes,
) -> Reply {
    let add: Handler = Box::new(move |_, cx| {
        let name = bare_name(&file.name);
        let news = if is_exported_profile(&name) {
            vec![changes::merge_progress(&name, &contents, cx)?]
        } else {
            changes::add_lesson(&name, contents.into(), cx)?
        };
        Ok(cx.text.paragraph(&news).into_response())
    });
    with_context(state, visitor, add).await
}

#[derive(Deserialize)]
pub(in crate::web) struct SheetQuery {
    work: String,
    seed: Option<u64>,
    #[serde(default)]
    answers: bool,
}

pub(in crate::web) async fn sheet(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<SheetQuery>,
) -> Reply {
    let render: Handler = Box::new(move |_, cx| {
        let mut options = SheetOptions::default();
        options.seed = query.seed.unwrap_or(options.seed);
        let work = NamedWork::find(&query.work, &cx.catalog)?;
        let tasks = SheetTasks::of(work, options).map_err(|faults| faults[0].clone())?;
        Ok(page_to_print(&tasks.page(query.answers, &cx.text)?))
    });
    with_context(state, visitor, render).await
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ReportFormat {
    Html,
    Csv,
    Semicolons,
}

#[derive(Deserialize)]
pub(in crate::web) struct ReportQuery {
    format: ReportFormat,
    /// Empty for the whole class.
    #[serde(default)]
    lesson: String,
}

pub(in crate::web) async fn report(
    State(state): State<Arc<ServerState>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Query<ReportQuery>,
) -> Reply {
    let render: Handler = Box::new(move |state, cx| {
        let pupils = state.setup.pupils();
        let is_page = query.format == ReportFormat::Html;
        if query.lesson.is_empty() {
            let class = Class::of(&pupils, cx);
            if is_page {
                return Ok(page_to_print(&page::of_class(
                    &class,
                    cx.now.time,
                    &cx.text,
                )));
            }
            let name = cx.text.say(&phrase!("report-title"));
            return csv_file(
                &name,
                &spreadsheet::of_class(&class, true, &cx.text),
                query.format,
            );
        }
        let entry = cx.catalog.find(&query.lesson).ok_or(Refusal::NotFound)?;
        let grid = Grid::of(entry, &pupils, cx);
        if is_page {
            return Ok(page_to_print(&page::of_grid(&grid, cx.now.time, &cx.text)));
        }
        csv_file(
            &entry.id,
            &spreadsheet::of_grid(&grid, &cx.text),
            query.format,
        )
    });
    with_context(state, visitor, render).await
}

fn csv_file(name: &str, rows: &[Vec<String>], format: ReportFormat) -> Reply {
    let separator = if format == ReportFormat::Semicolons {
        b';'
    } else {
        b','
    };
    let contents = spreadsheet::write(rows, separator).map_err(|_| Refusal::Failed)?;
    Ok(attachment(&format!("{name}.csv"), contents))
}

/// Such a page carries its own styles, so that it can be saved. A nonce lets those through, and nothing else.
fn page_to_print(page: &str) -> Response {
    let nonce = random_key();
    let policy = format!(
        "default-src 'none'; style-src 'nonce-{nonce}'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let page = page.replacen("<style>", &format!("<style nonce=\"{nonce}\">"), 1);
    ([(header::CONTENT_SECURITY_POLICY, policy)], Html(page)).into_response()
}
