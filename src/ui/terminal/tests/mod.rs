//! The face, driven by keys and clicks and read back through a terminal emulator.

mod board;
mod course;
#[cfg(unix)]
mod crash;
mod input;
mod motion;
mod panel;
mod random;
mod rig;
mod screens;
