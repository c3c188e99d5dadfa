//! The real binary in a pseudo-terminal.
#![cfg(unix)]

mod learning;
mod leaving;
mod pty;
