//! What a subcommand works with: the language, the data folder and the output.

use std::cell::Cell;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use super::options::GlobalOptions;
use crate::app::{
    App, Context, FrontEnd, Now, Overrides, Preferences, Screen, profiles, store_messages,
};
use crate::lesson::{Catalog, fen_fault};
use crate::notation::FenError;
use crate::phrase::{Phrase, Value};
use crate::progress::{NameError, Profile, Store};
use crate::text::{Locales, Translator};
use crate::ui;

/// The exit status: 0, 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Yes,
    /// An illegal move, a goal missed, a faulty lesson or game.
    No,
    /// The call or its input could not be read.
    Unreadable,
}

/// An error is printed on standard error and gives [`Exit::Unreadable`].
pub(super) type CommandResult = Result<Exit, Phrase>;

pub(super) struct Env {
    pub(super) text: Translator,
    pub(super) locales: Locales,
    /// As given, with the data folder filled in.
    pub(super) options: GlobalOptions,
    store: Option<Store>,
    /// What went wrong in opening the store, until it has been told.
    store_warning: Option<Phrase>,
    out: BufWriter<Stdout>,
}

impl Env {
    pub(super) fn new(options: GlobalOptions, reads_progress: bool) -> Env {
        let folder = options.locales_folder();
        let locales = folder.map_or_else(Locales::builtin, |folder| Locales::with_folder(&folder));
        let overrides = overrides(&options, &locales);
        // Asking for help should not create a data folder.
        let has_data_dir = options.data_dir.as_ref().is_some_and(|dir| dir.is_dir());
        let (store, store_warning) = if reads_progress && has_data_dir {
            let (store, warning) = open_store(options.data_dir.as_ref());
            (Some(store), warning)
        } else {
            (None, None)
        };
        let learner = store
            .as_ref()
            .and_then(|store| Some((store, known_profile(store, &options)?.id)));
        let text = Preferences::of(learner, &overrides).text(&locales);
        Env {
            text,
            locales,
            options,
            store,
            store_warning,
            out: BufWriter::new(io::stdout()),
        }
    }

    pub(super) fn check_options(&self) -> Result<(), Phrase> {
        if let Some(folder) = &self.options.locales {
            folder
                .read_dir()
                .map_err(|error| crate::files::trouble(folder, &error))?;
        }
        if let Some(tag) = &self.options.lang
            && self.locales.find(tag).is_none()
        {
            let known = self
                .locales
                .languages()
                .into_iter()
                .map(|language| language.tag);
            return Err(phrase!(
                "usage-unknown-language",
                word = tag,
                words = Value::any(known)
            ));
        }
        Ok(())
    }

    pub(super) fn overrides(&self) -> Overrides {
        overrides(&self.options, &self.locales)
    }

    pub(super) fn is_plain(&self) -> bool {
        self.options.plain
            || !io::stdin().is_terminal()
            || !io::stdout().is_terminal()
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
    }

    /// Everything that a screen needs, the store included. `--profile` creates the profile if it is
    /// new.
    pub(super) fn context(&mut self) -> Result<Context, Phrase> {
        self.context_with(Store::find_or_create_profile)
    }

    /// As [`Env::context`], for a command that only prints. A new name creates no profile.
    pub(super) fn listing_context(&mut self) -> Result<Context, Phrase> {
        self.context_with(Store::find_or_blank_profile)
    }

    fn context_with(
        &mut self,
        profile_named: fn(&Store, &str) -> Result<Profile, NameError>,
    ) -> Result<Context, Phrase> {
        let data_dir = self.options.data_dir.clone();
        let (store, store_warning) = match self.store.take() {
            Some(store) => (store, self.store_warning.take()),
            None => open_store(data_dir.as_ref()),
        };
        let profile = match &self.options.profile {
            Some(name) => {
                profile_named(&store, name).map_err(|error| store_messages::name_error(&error))?
            }
            None => store.current_profile(),
        };
        let overrides = self.overrides();
        let files = Some(Rc::new(ui::disk::Disk) as _);
        let mut front_end = if self.is_plain() {
            FrontEnd::lines(files)
        } else {
            FrontEnd::drawn(files)
        };
        front_end.is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let catalog = Catalog::new(data_dir.map(|dir| dir.join("lessons")));
        let mut cx = Context::new(
            store,
            profile,
            catalog,
            self.locales.clone(),
            overrides,
            front_end,
            Now::read(),
        );
        cx.warnings.extend(store_warning);
        Ok(cx)
    }

    /// As [`Env::context`], and also the profile that `--profile` names. That profile must exist,
    /// so that a mistyped name is an error and not a new pupil.
    pub(super) fn teachers_context(&mut self) -> Result<(Context, Option<Profile>), Phrase> {
        let name = self.options.profile.take();
        let cx = self.context()?;
        let named = name
            .map(|name| existing_profile(&cx.store, &name))
            .transpose()?;
        Ok((cx, named))
    }

    /// As [`Env::teachers_context`], and from here on in the teacher's language. On a shared
    /// computer the current profile is some pupil's, so the unnamed one stands for the teacher.
    pub(super) fn class_context(&mut self) -> Result<(Context, Option<Profile>), Phrase> {
        let (mut cx, named) = self.teachers_context()?;
        let teacher = match &cx.store.profiles()[..] {
            [only] => Some(only.clone()),
            _ => cx.store.find_profile(""),
        };
        let preferences = Preferences::of(
            teacher.map(|teacher| (&cx.store, teacher.id)),
            &self.overrides(),
        );
        self.text = preferences.text(&self.locales);
        cx.text = preferences.text(&self.locales);
        Ok((cx, named))
    }

    /// Tells all that is wrong with `--fen`.
    pub(super) fn refuse_fen(&mut self, error: &FenError) -> CommandResult {
        for fault in &error.faults {
            self.warn(&fen_fault(fault));
        }
        Ok(Exit::Unreadable)
    }

    /// Tells what went wrong with the store or the locales, for a subcommand that shows no screen.
    pub(super) fn print_warnings(&mut self, cx: &Context) {
        for warning in &cx.warnings {
            self.warn(warning);
        }
        while let Some(warning) = cx.store.take_warning() {
            self.warn(&store_messages::warning(&warning));
        }
    }

    /// Runs the tutor from this screen, in the terminal or in plain mode.
    pub(super) fn interact(
        &mut self,
        open: impl FnOnce(&mut Context) -> Result<Box<dyn Screen>, Phrase>,
    ) -> CommandResult {
        let mut cx = self.context()?;
        let answered = Rc::new(Cell::new(false));
        if !self.is_plain()
            && self.options.profile.is_none()
            && let Some(question) = profiles::ask_who(answered.clone(), &cx)
        {
            let mut outcome = Ok(());
            let result = ui::terminal::run_then(&mut App::new(cx, question), |app| {
                if answered.get() {
                    outcome = app.reopen(open);
                }
            });
            self.exit_on_output_error(result);
            return outcome.map(|()| Exit::Yes);
        }
        let screen = open(&mut cx)?;
        let mut app = App::new(cx, screen);
        let result = if self.is_plain() {
            let prompts = io::stdin().is_terminal();
            ui::plain::run(&mut app, io::stdin().lock(), &mut self.out, prompts)
        } else {
            ui::terminal::run(&mut app)
        };
        self.exit_on_output_error(result);
        Ok(Exit::Yes)
    }

    pub(super) fn write(&mut self, bytes: &[u8]) {
        let result = self.out.write_all(bytes);
        self.exit_on_output_error(result);
    }

    /// The line must be printable already, as all that [`Translator`] says is.
    pub(super) fn print(&mut self, line: &str) {
        self.write(line.as_bytes());
        self.write(b"\n");
    }

    pub(super) fn say(&mut self, phrase: &Phrase) {
        self.print(&self.text.say(phrase));
    }

    pub(super) fn print_json(&mut self, object: &impl serde::Serialize) {
        let result = serde_json::to_writer(&mut self.out, object).map_err(io::Error::from);
        self.exit_on_output_error(result);
        self.write(b"\n");
    }

    pub(super) fn flush(&mut self) {
        let result = self.out.flush();
        self.exit_on_output_error(result);
    }

    /// Prints on standard error, after all that has been printed so far.
    pub(super) fn warn(&mut self, phrase: &Phrase) {
        self.flush();
        self.print_error(phrase);
    }

    fn print_error(&self, phrase: &Phrase) {
        // If standard error is closed too, nobody is left to tell.
        let _ = writeln!(io::stderr(), "{}", self.text.say(phrase));
    }

    /// A reader that has gone away, as `head` does, is no error.
    fn exit_on_output_error(&self, result: io::Result<()>) {
        match result {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => {
                self.print_error(&phrase!("output-failed", cause = error.to_string()));
                std::process::exit(Exit::Unreadable as i32)
            }
        }
    }

    pub(super) fn finish(mut self, outcome: CommandResult) -> ExitCode {
        let result = self.out.flush();
        self.exit_on_output_error(result);
        if let Some(warning) = &self.store_warning {
            self.print_error(warning);
        }
        if let Err(error) = &outcome {
            self.print_error(error);
        }
        ExitCode::from(outcome.unwrap_or(Exit::Unreadable) as u8)
    }
}

pub(super) fn existing_profile(store: &Store, name: &str) -> Result<Profile, Phrase> {
    store
        .find_profile(name)
        .ok_or_else(|| phrase!("profile-unknown", name = name))
}

fn overrides(options: &GlobalOptions, locales: &Locales) -> Overrides {
    Overrides {
        language: options.lang.as_ref().and_then(|tag| locales.find(tag)),
        letters: options.letters,
    }
}

fn known_profile(store: &Store, options: &GlobalOptions) -> Option<Profile> {
    match &options.profile {
        Some(name) => store.find_profile(name),
        None => Some(store.current_profile()),
    }
}

fn open_store(dir: Option<&PathBuf>) -> (Store, Option<Phrase>) {
    match dir.map(|dir| Store::open(dir)) {
        Some((store, found)) => (store, found.as_ref().map(store_messages::warning)),
        None => (Store::in_memory(), Some(phrase!("store-no-folder"))),
    }
}
