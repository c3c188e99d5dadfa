//! Why a request is not served. The guard puts it into the visitor's language.

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::limits;
use crate::phrase::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Refusal {
    /// The Host or Origin header is not ours.
    OtherSite,
    NoKey,
    NotTeacher,
    /// No name has been chosen, or its profile is gone.
    NoPupil,
    TooLarge {
        limit_bytes: usize,
    },
    TooSlow,
    TooManyRequests,
    TooManyLearners,
    NotFound,
    Malformed,
    /// A fault of ours.
    Failed,
    /// The request is understood, but what it names or holds will not do.
    BadInput(Phrase),
}

impl Refusal {
    fn status(&self) -> StatusCode {
        match self {
            Refusal::OtherSite | Refusal::NoKey | Refusal::NotTeacher | Refusal::NoPupil => {
                StatusCode::FORBIDDEN
            }
            Refusal::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Refusal::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            Refusal::TooManyLearners => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::NotFound => StatusCode::NOT_FOUND,
            Refusal::Malformed => StatusCode::BAD_REQUEST,
            Refusal::Failed => StatusCode::INTERNAL_SERVER_ERROR,
            Refusal::BadInput(_) => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    pub(super) fn phrase(&self) -> Phrase {
        match self {
            Refusal::OtherSite => phrase!("refused-other-site"),
            Refusal::NoKey => phrase!("refused-no-key"),
            Refusal::NotTeacher => phrase!("refused-not-teacher"),
            Refusal::NoPupil => phrase!("refused-no-pupil"),
            Refusal::TooLarge { limit_bytes } => {
                phrase!("refused-too-large", kilobytes = limit_bytes / 1024)
            }
            Refusal::TooSlow => phrase!("refused-too-slow", seconds = limits::SECONDS_TO_SEND),
            Refusal::TooManyRequests => phrase!("refused-too-many-requests"),
            Refusal::TooManyLearners => {
                phrase!("refused-too-many-learners", limit = limits::OPEN_LEARNERS)
            }
            Refusal::NotFound => phrase!("refused-not-found"),
            Refusal::Malformed => phrase!("refused-malformed"),
            Refusal::Failed => phrase!("refused-failed"),
            Refusal::BadInput(cause) => cause.clone(),
        }
    }
}

impl From<Phrase> for Refusal {
    fn from(cause: Phrase) -> Refusal {
        Refusal::BadInput(cause)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}
