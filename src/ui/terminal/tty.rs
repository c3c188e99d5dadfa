//! Takes over the terminal, and gives it back however the program ends or stops.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};

use super::output::{self, ScreenFrame};
#[cfg(unix)]
use super::signals;

/// Signal handlers and the panic hook share the terminal with the main loop.
static STATE: Mutex<TtyState> = Mutex::new(TtyState {
    is_taken_over: false,
    shown: None,
});

struct TtyState {
    is_taken_over: bool,
    shown: Option<ScreenFrame>,
}

fn state() -> MutexGuard<'static, TtyState> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl TtyState {
    fn take_over(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        *self = TtyState {
            is_taken_over: true,
            shown: None,
        };
        let mut out = io::stdout().lock();
        queue!(
            out,
            EnterAlternateScreen,
            DisableLineWrap,
            EnableMouseCapture
        )?;
        // Old Windows consoles have no bracketed paste, and do well enough without.
        let _ = queue!(out, EnableBracketedPaste);
        Ok(())
    }

    /// Errors are ignored: the terminal may be gone, and each step is worth trying.
    fn give_back(&mut self) {
        if std::mem::take(&mut self.is_taken_over) {
            let mut out = io::stdout().lock();
            let _ = queue!(out, DisableBracketedPaste);
            let _ = queue!(out, DisableMouseCapture, style::ResetColor, EnableLineWrap);
            // The Linux console has no second screen, so the board would stay under the shell's
            // prompt.
            let _ = queue!(
                out,
                terminal::Clear(terminal::ClearType::All),
                cursor::MoveTo(0, 0)
            );
            let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
            let _ = terminal::disable_raw_mode();
        }
    }
}

/// The lock is held meanwhile, so that the main loop cannot take the terminal again.
#[cfg(unix)]
fn while_given_back(work: &dyn Fn()) {
    let mut state = state();
    state.give_back();
    work();
}

/// The terminal, from when it is taken until this is dropped.
pub(super) struct Tty(());

impl Tty {
    /// Takes the terminal and shows the first frame.
    pub(super) fn open(first: ScreenFrame) -> io::Result<Tty> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            state().give_back();
            report(panic);
        }));
        #[cfg(unix)]
        let caught = signals::catch()?;
        let tty = Tty(());
        tty.show(first)?;
        // The frame does not wait for the threads to start.
        #[cfg(unix)]
        signals::watch(caught, while_given_back)?;
        Ok(tty)
    }

    /// Writes what has changed, in one piece. It takes the terminal first, at the start and after a
    /// stop.
    pub(super) fn show(&self, frame: ScreenFrame) -> io::Result<()> {
        // The panic hook needs the lock, so nothing that could panic is done under it.
        let shown = state().shown.take();
        let changes = output::changes(shown.as_ref(), &frame);
        let mut state = state();
        if !state.is_taken_over {
            state.take_over()?;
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
    pub(super) fn invalidate(&self) {
        state().shown = None;
    }

    /// Ctrl-Z is only a key in raw mode, so the signal is sent by hand.
    pub(super) fn suspend(&self) {
        #[cfg(unix)]
        signals::suspend();
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        state().give_back();
    }
}
