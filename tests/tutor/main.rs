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
mod learning;
#[cfg(unix)]
mod limits;
mod manual;
mod own_lessons;
mod play;
mod practice;
mod replay;
mod review;
#[cfg(unix)]
mod shell;
mod stockfish;
mod support;
mod without_sight;
