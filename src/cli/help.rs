//! Replaces the English that clap would put in `--help`.

use clap::{Arg, ArgAction, Command};

use crate::text::Translator;

pub(super) fn localised(root: Command, text: &Translator) -> Command {
    let flag = |name: &'static str, short: char, action: ArgAction| {
        Arg::new(name).short(short).long(name).action(action)
    };
    let root = root
        .disable_help_flag(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .arg(
            flag("help", 'h', ArgAction::Help)
                .global(true)
                .help(text.say(&phrase!("option-help"))),
        )
        .arg(flag("version", 'V', ArgAction::Version).help(text.say(&phrase!("option-version"))));
    translated(root, "", text)
}

fn translated(command: Command, parents: &str, text: &Translator) -> Command {
    let path = format!("{parents}{} ", command.get_name());
    let (options, arguments) = (
        text.say(&phrase!("cli-options")),
        text.say(&phrase!("cli-arguments")),
    );
    let mut usage = format!("{path}[{}]", options.to_uppercase());
    for arg in command.get_positionals() {
        let name = arg
            .get_value_names()
            .and_then(<[_]>::first)
            .map_or(arg.get_id().as_str(), |name| name.as_str());
        let more = if matches!(arg.get_action(), ArgAction::Append)
            || arg
                .get_num_args()
                .is_some_and(|range| range.max_values() > 1)
        {
            "..."
        } else {
            ""
        };
        usage += &if arg.is_required_set() {
            format!(" {name}{more}")
        } else {
            format!(" [{name}]{more}")
        };
    }
    if command.has_subcommands() {
        usage += &format!(" [{}]", text.say(&phrase!("value-command")));
    }
    let mut place = 0;
    command
        .disable_help_subcommand(true)
        .override_usage(usage)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}",
            text.say(&phrase!("cli-usage"))
        ))
        .subcommand_help_heading(text.say(&phrase!("cli-commands")))
        .mut_args(|arg| {
            let (heading, takes_value) = (
                if arg.is_positional() {
                    &arguments
                } else {
                    &options
                },
                arg.get_action().takes_values(),
            );
            place += 1;
            let shared_last = if arg.is_global_set() { 100 } else { 0 };
            let arg = arg.display_order(place + shared_last);
            arg.help_heading(heading.clone())
                .hide_possible_values(takes_value)
                .hide_default_value(takes_value)
        })
        .mut_subcommands(|subcommand| translated(subcommand, &path, text))
}
