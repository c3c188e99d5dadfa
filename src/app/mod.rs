//! Screens as state: an [`Action`] goes in, a [`View`] comes out.
//!
//! There is no terminal here and no file is opened. The time and a [`FrontEnd`] are passed in.

pub(crate) mod activity;
mod background;
mod board_questions;
mod board_words;
mod bookmark;
mod chosen_skills;
mod command;
mod context;
mod course;
mod course_games;
mod dialogs;
mod drawing;
mod feedback;
pub(crate) mod finished_games;
pub(crate) mod free_board;
mod front_end;
pub(crate) mod glossary;
mod help;
pub(crate) mod home;
pub(crate) mod homework;
pub(crate) mod lesson;
pub(crate) mod lesson_edition;
pub(crate) mod lesson_progress;
mod look;
mod move_input;
mod move_list;
mod next_activity;
mod open_activity;
#[cfg(test)]
mod path_tests;
pub(crate) mod play;
pub(crate) mod practice;
mod preferences;
pub(crate) mod profiles;
mod recap;
pub(crate) mod replay;
mod resume;
#[cfg(test)]
mod resume_tests;
pub(crate) mod review;
mod screen;
mod settings;
mod stack;
pub(crate) mod store_messages;
mod study_plan;
mod task_pane;
#[cfg(test)]
mod testing;
mod typed_choice;
#[cfg(test)]
mod typing_tests;
mod upload;
mod view;

pub(crate) use board_words::{marks_in_words, position_in_words};
pub(crate) use command::{Command, Key};
pub(crate) use context::{Context, Now};
pub(crate) use front_end::{FileAccess, FileVersion, FrontEnd, SeekableText};
pub(crate) use look::{Look, Motion, PieceStyle, Setting, Theme};
pub(crate) use preferences::{Overrides, Preferences};
pub(crate) use screen::Screen;
pub(crate) use stack::App;
pub(crate) use task_pane::author_marks;
#[cfg(test)]
pub(crate) use testing::Route;
pub(crate) use upload::MAX_UPLOAD_BYTES;
pub(crate) use view::{Action, Block, BoardView, Dot, Item, LeadGraph, Meter, Tone, Typing, View};
