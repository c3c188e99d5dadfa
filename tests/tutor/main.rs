//! The tutor as its users meet it: through the binary.

mod class;
mod command_line;
mod course;
mod explain;
mod floors;
mod glossary;
mod free_board;
mod learning;
mod manual;
mod play;
mod practice;
mod stockfish;
mod support;
