//! `completions` and `man`: what a packager installs beside the program.

use std::io;

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::env::{CommandResult, Env, Exit};
use crate::text::Translator;

pub(super) fn completions_command(text: &Translator) -> Command {
    let shell = Arg::new("shell")
        .required(true)
        .value_name("SHELL")
        .value_parser(value_parser!(Shell));
    Command::new("completions")
        .about(text.say(&phrase!("cli-completions")))
        .arg(shell.help("bash, elvish, fish, powershell, zsh"))
}

pub(super) fn completions(args: &ArgMatches, mut root: Command, env: &mut Env) -> CommandResult {
    let mut script = Vec::new();
    if let Some(&shell) = args.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut root, "chess-tutor", &mut script);
    }
    env.write(&script);
    Ok(Exit::Yes)
}

pub(super) fn man_command(text: &Translator) -> Command {
    Command::new("man").about(text.say(&phrase!("cli-man")))
}

/// One page for the program and all of its subcommands.
pub(super) fn man(root: Command, env: &mut Env) -> CommandResult {
    let render = |page: &mut Vec<u8>| -> io::Result<()> {
        let whole = Man::new(root.clone());
        whole.render_title(page)?;
        whole.render_name_section(page)?;
        whole.render_synopsis_section(page)?;
        whole.render_options_section(page)?;
        render_subcommands(&root, root.get_name(), page)
    };
    let mut page = Vec::new();
    render(&mut page).map_err(|error| phrase!("output-failed", cause = error.to_string()))?;
    env.write(&page);
    Ok(Exit::Yes)
}

/// A section for each, in place of the headings that a page of its own would have.
fn render_subcommands(parent: &Command, path: &str, page: &mut Vec<u8>) -> io::Result<()> {
    for subcommand in parent.get_subcommands() {
        let path = format!("{path} {}", subcommand.get_name());
        let part = Man::new(
            subcommand
                .clone()
                .disable_help_flag(true)
                .mut_args(|arg| arg.help_heading(None)),
        );
        let mut body = Vec::new();
        part.render_description_section(&mut body)?;
        part.render_options_section(&mut body)?;
        let body = String::from_utf8_lossy(&body);
        let lines: Vec<&str> = body
            .lines()
            .filter(|line| !line.starts_with(".SH"))
            .collect();
        page.extend(format!(".SH \"{path}\"\n{}\n", lines.join("\n")).bytes());
        render_subcommands(subcommand, &path, page)?;
    }
    Ok(())
}
