//! The tutor in a browser, for one learner or a class.
//!
//! The screens run here, as they do for the terminal. A page sends an action and gets the new view
//! as HTML, so its script knows no rule of chess and no sentence.

mod assets;
mod attachment;
mod cookies;
mod guard;
mod join;
mod keys;
mod learner;
mod limits;
mod network;
mod rate;
mod refusal;
mod render;
mod routes;
mod server;
mod setup;
mod state;
mod teacher;
mod visitor;

pub(crate) use render::qr::as_text as qr_code_as_text;
pub(crate) use server::Server;
pub(crate) use setup::Setup;
