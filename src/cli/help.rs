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
    let options = text.say(&phrase!("cli-options"));
    let arguments = text.say(&phrase!("cli-arguments"));
    let mut usage = format!("{path}[{}]", options.to_uppercase());
    for arg in command.get_positionals() {
        usage += &format!(" {}", positional_usage(arg));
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
            let heading = if arg.is_positional() {
                &arguments
            } else {
                &options
            };
            let takes_value = arg.get_action().takes_values();
            place += 1;
            // The options that every subcommand has are listed last.
            let order = if arg.is_global_set() {
                place + 100
            } else {
                place
            };
            let arg = arg.display_order(order);
            arg.help_heading(heading.clone())
                .hide_possible_values(takes_value)
                .hide_default_value(takes_value)
        })
        .mut_subcommands(|subcommand| translated(subcommand, &path, text))
}

/// `FILE`, `[FILE]`, `FILE...` or `[FILE]...`.
fn positional_usage(arg: &Arg) -> String {
    let name = match arg.get_value_names() {
        Some([name, ..]) => name.as_str(),
        _ => arg.get_id().as_str(),
    };
    let takes_many = matches!(arg.get_action(), ArgAction::Append)
        || arg
            .get_num_args()
            .is_some_and(|range| range.max_values() > 1);
    let dots = if takes_many { "..." } else { "" };
    if arg.is_required_set() {
        format!("{name}{dots}")
    } else {
        format!("[{name}]{dots}")
    }
}
