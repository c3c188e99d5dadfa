//! The tutor as its users meet it: through the binary.

mod class;
mod coach;
mod command_line;
#[cfg(unix)]
mod controls;
mod course;
#[cfg(unix)]
mod durability;
mod encodings;
mod explain;
mod floors;
mod free_board;
mod games;
mod glossary;
mod homework;
mod http;
mod import;
mod learner_progress;
mod learning;
#[cfg(unix)]
mod limits;
mod manual;
mod own_lessons;
mod paper;
mod pawn_endings;
mod play;
mod practice;
mod replay;
mod report;
mod review;
mod scripted_lines;
mod serve;
mod serve_class;
mod serve_refusals;
#[cfg(unix)]
mod shared_computers;
mod shell;
mod stockfish;
mod support;
mod term_order;
mod typed_words;
mod without_sight;
