//! Ends or stops the program when Unix says so, or when its terminal goes away.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGWINCH,
    SIGXCPU,
};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

/// Signals wait here until they are watched.
pub(super) struct PendingSignals(Signals);

pub(super) fn catch() -> io::Result<PendingSignals> {
    Signals::new([
        SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2, SIGTSTP, SIGCONT,
    ])
    .map(PendingSignals)
}

/// Starts the threads that handle signals and a hang-up. They cannot leave that to the main loop,
/// because crossterm's reader never returns once the terminal is gone.
pub(super) fn watch(
    PendingSignals(mut signals): PendingSignals,
    with_terminal_restored: fn(&dyn Fn()),
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            with_terminal_restored(&|| handle(signal));
        }
    })?;
    thread::Builder::new().spawn(move || {
        wait_for_hangup();
        with_terminal_restored(&|| handle(SIGHUP));
    })?;
    Ok(())
}

fn handle(signal: i32) {
    // With no shell above to resume it, a stopped program would hang for good.
    if signal == SIGCONT || (signal == SIGTSTP && getsid(None) == Ok(getpgrp())) {
        // A resize wakes the main loop, which takes the terminal again and draws it all.
        let _ = raise(SIGWINCH);
    } else {
        let _ = emulate_default_handler(signal);
    }
}

/// SIGHUP does not reach a program that its shell has let go of.
fn wait_for_hangup() {
    let input = io::stdin();
    loop {
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        if poll(&mut watched, None).is_err() {
            continue;
        }
        if watched[0].revents().contains(PollFlags::HUP) || !input.is_terminal() {
            return;
        }
        // Some systems cannot poll a terminal, and say so at once.
        thread::sleep(Duration::from_secs(1));
    }
}

pub(super) fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}
