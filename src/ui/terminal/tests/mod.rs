//! The terminal front end, driven by keys and clicks and read back through a terminal emulator.

mod board;
mod course;
#[cfg(unix)]
mod crash;
mod harness;
mod input;
mod motion;
mod panel;
mod random;
mod screens;
