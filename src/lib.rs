pub mod notation;
pub mod rules;

#[macro_use]
mod phrase;

mod analysis;
mod app;
mod authoring;
mod files;
mod lesson;
mod marks;
mod progress;
mod text;
mod tutor;
mod ui;

pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
