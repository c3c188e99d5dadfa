//! Takes over the terminal, and gives it back however the program ends or stops.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};

use super::output::{self, Frame};

/// Signal handlers and the panic hook share the terminal with the main loop.
static STATE: Mutex<State> = Mutex::new(State { taken: false, shown: None });

struct State {
    taken: bool,
    shown: Option<Frame>,
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    fn take(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        *self = State { taken: true, shown: None };
        let mut out = io::stdout().lock();
        queue!(out, EnterAlternateScreen, DisableLineWrap, EnableMouseCapture)?;
        // Old Windows consoles have no bracketed paste, and do well enough without.
        let _ = queue!(out, EnableBracketedPaste);
        Ok(())
    }

    /// Errors are ignored: the terminal may be gone, and each step is worth trying.
    fn give_back(&mut self) {
        if std::mem::take(&mut self.taken) {
            let mut out = io::stdout().lock();
            let _ = queue!(out, DisableBracketedPaste);
            let _ = queue!(out, DisableMouseCapture, style::ResetColor, EnableLineWrap);
            // The Linux console has no second screen, so the board would stay under the shell's prompt.
            let _ = queue!(out, terminal::Clear(terminal::ClearType::All), cursor::MoveTo(0, 0));
            let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
            let _ = terminal::disable_raw_mode();
        }
    }
}

/// The terminal, from when it is taken until this is dropped.
pub(super) struct Tty(());

impl Tty {
    pub(super) fn open() -> io::Result<Tty> {
        static GUARDS: Once = Once::new();
        let mut watched = Ok(());
        GUARDS.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                state().give_back();
                report(panic);
            }));
            watched = signals::watch();
        });
        watched.map(Tty)
    }

    pub(super) fn take(&self) -> io::Result<()> {
        state().take()
    }

    /// Writes what has changed, in one piece. After a stop it takes the terminal again.
    pub(super) fn show(&self, frame: Frame) -> io::Result<()> {
        // The panic hook needs the lock, so nothing that could panic is done under it.
        let shown = state().shown.take();
        let changes = output::changes(shown.as_ref(), &frame);
        let mut state = state();
        if !state.taken {
            state.take()?;
            if shown.is_some() {
                drop(state);
                return self.show(frame);
            }
        }
        state.shown = Some(frame);
        let mut out = io::stdout().lock();
        out.write_all(changes.as_bytes())?;
        out.flush()
    }

    /// Makes the next frame a whole one.
    pub(super) fn forget(&self) {
        state().shown = None;
    }

    /// Ctrl-Z is only a key in raw mode, so the signal is sent by hand.
    pub(super) fn suspend(&self) {
        signals::suspend();
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        state().give_back();
    }
}

#[cfg(unix)]
mod signals {
    use std::io::{self, IsTerminal};
    use std::thread;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    /// The threads act by themselves, because crossterm's reader never returns once the terminal is gone.
    pub(super) fn watch() -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
        thread::Builder::new().spawn(move || signals.forever().for_each(obey))?;
        thread::Builder::new().spawn(|| {
            wait_for_hangup();
            obey(SIGHUP);
        })?;
        Ok(())
    }

    fn obey(signal: i32) {
        let mut state = super::state();
        state.give_back();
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
}

#[cfg(not(unix))]
mod signals {
    pub(super) fn watch() -> std::io::Result<()> {
        Ok(())
    }

    pub(super) fn suspend() {}
}
