//! The tutor as its users meet it: through the binary.

mod class;
mod command_line;
mod course;
mod explain;
mod floors;
mod free_board;
mod glossary;
mod learning;
mod manual;
mod own_lessons;
mod play;
mod practice;
mod replay;
mod stockfish;
mod support;
