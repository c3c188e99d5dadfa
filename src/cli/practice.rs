use clap::{ArgMatches, Command};

use super::env::{Env, Outcome};
use crate::text::Text;

pub(super) fn command(_: &Text) -> Command {
    Command::new("practice").hide(true)
}

pub(super) fn run(_: &ArgMatches, _: &mut Env) -> Outcome {
    Err(phrase!("usage-unknown-command", word = "practice"))
}
