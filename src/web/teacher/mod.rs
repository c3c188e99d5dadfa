//! The teacher's page, and all that can be done on it.

mod changes;
mod class_page;
mod invitation;
mod pupil_status;
pub(super) mod routes;
mod setting_work;
mod work_choice;
