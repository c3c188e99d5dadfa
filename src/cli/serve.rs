//! `serve`: the tutor in a browser, for one learner or a class.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use clap::{ArgMatches, Command, value_parser};

use super::arguments::{flag, option};
use super::env::{CommandResult, Env, Exit};
use crate::phrase::Phrase;
use crate::teaching::{handout, lesson_file};
use crate::text::Translator;
use crate::web::{Server, Setup, qr_code_as_text};

/// It is fixed, so that an open page finds the server again after a restart.
const USUAL_PORT: u16 = 8064;

pub(super) fn command(text: &Translator) -> Command {
    Command::new("serve")
        .about(text.say(&phrase!("cli-serve")))
        .args([
            option(
                "port",
                phrase!("cli-serve-port", port = USUAL_PORT.to_string()),
                text,
            )
            .value_name("N")
            .value_parser(value_parser!(u16)),
            flag("no-open", phrase!("cli-serve-no-open"), text),
            flag("class", phrase!("cli-serve-class"), text),
            option("listen", phrase!("cli-serve-listen"), text)
                .value_name(text.say(&phrase!("value-address")))
                .requires("class"),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let is_class = args.get_flag("class");
    let ip: IpAddr = match args.get_one::<String>("listen") {
        Some(word) => word
            .parse()
            .map_err(|_| phrase!("serve-bad-address", word = word))?,
        None if is_class => Ipv4Addr::UNSPECIFIED.into(),
        None => Ipv4Addr::LOCALHOST.into(),
    };
    let address = SocketAddr::new(ip, args.get_one("port").copied().unwrap_or(USUAL_PORT));
    let (server, warning) = Server::bind(address, setup(is_class, env)?)
        .map_err(|error| cannot_listen(address, &error))?;

    let link = server.owners_link();
    if is_class {
        env.say(&phrase!("serve-teacher", address = &link));
        invite_pupils(&server, env);
    } else {
        env.say(&phrase!("serve-open", address = &link));
    }
    env.say(&phrase!("serve-stop"));
    env.flush();
    if let Some(warning) = warning {
        env.warn(&warning);
    }
    if !args.get_flag("no-open") && open::that_detached(&link).is_err() {
        env.warn(&phrase!("serve-no-browser"));
    }
    server
        .run()
        .map_err(|error| cannot_listen(address, &error))?;
    Ok(Exit::Yes)
}

fn setup(is_class: bool, env: &mut Env) -> Result<Setup, Phrase> {
    let (mut cx, profile) = if is_class {
        env.class_context()?
    } else {
        let cx = env.context()?;
        let named = env.options.profile.is_some().then(|| cx.profile.clone());
        (cx, named)
    };
    lesson_file::warn_of_names(&mut cx);
    handout::accept_from_data_folder(&mut cx);
    env.print_warnings(&cx);
    Ok(Setup {
        store: cx.store,
        data_dir: env.options.data_dir.clone(),
        locales_folder: env.options.locales_folder(),
        language: env.text.tag().into(),
        overrides: env.overrides(),
        profile,
        is_class,
    })
}

fn invite_pupils(server: &Server, env: &mut Env) {
    let Some(invitation) = server.invitation() else {
        return env.say(&phrase!("serve-no-network"));
    };
    env.say(&phrase!(
        "serve-pupils",
        address = invitation.address,
        code = invitation.code
    ));
    if !env.is_plain() {
        for line in qr_code_as_text(&invitation.link) {
            env.print(&line);
        }
    }
    env.say(&phrase!("serve-classroom-only"));
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Phrase {
    let port = address.port().to_string();
    match error.kind() {
        ErrorKind::AddrInUse => phrase!("serve-port-taken", port = port),
        ErrorKind::PermissionDenied => phrase!("serve-port-forbidden", port = port),
        ErrorKind::AddrNotAvailable => {
            phrase!("serve-not-our-address", address = address.ip().to_string())
        }
        _ => phrase!("serve-failed", cause = error.to_string()),
    }
}
