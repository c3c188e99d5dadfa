//! All that the server refuses, and how it says so.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::http::Server;
use crate::support::Tutor;

const LEARNERS_ROUTES: [(&str, &str); 4] = [
    ("POST", "/act"),
    ("POST", "/upload?name=a.pgn"),
    ("GET", "/download?name=a.pgn"),
    ("GET", "/progress"),
];

const TEACHERS_ROUTES: [(&str, &str); 6] = [
    ("GET", "/teacher"),
    ("GET", "/teacher/invitation"),
    ("GET", "/teacher/report?format=csv"),
    ("GET", "/teacher/sheet?work=rook&answers=true"),
    ("POST", "/teacher/act"),
    ("POST", "/teacher/upload?name=a.toml"),
];

fn body_for(method: &str) -> &'static [u8] {
    if method == "POST" {
        b"action=tick"
    } else {
        b""
    }
}

#[test]
fn nobody_gets_in_without_a_key() {
    let tutor = Tutor::new();
    let server = Server::for_one(tutor.command(&[]));
    let mut stranger = server.stranger();
    let nearly_right = &server.owners_path[..server.owners_path.len() - 1];
    let pages = [("GET", "/"), ("GET", "/?key="), ("GET", nearly_right)];
    for (method, path) in pages.into_iter().chain(LEARNERS_ROUTES) {
        stranger
            .request(method, path, &[], body_for(method))
            .says(403, "open the whole address");
    }
    assert!(stranger.cookies.is_empty());
    for name in server.owner().cookies.into_keys() {
        stranger.cookies.insert(name, "0".repeat(32));
    }
    assert_eq!(stranger.get("/").status, 403);
}

#[test]
fn nobody_sees_or_joins_a_class_without_its_code() {
    let tutor = Tutor::new();
    let server = Server::for_class(tutor.command(&[]));
    let mut cookies = server.pupil("Aino").cookies;
    cookies.retain(|name, _| name.ends_with("pupil"));
    let mut stranger = server.stranger();
    stranger.cookies = cookies;
    assert!(
        !stranger
            .get("/")
            .says(200, "Type the class code")
            .body
            .contains("Aino")
    );
    assert_eq!(stranger.post("/join", &[("name", "Bo")]).status, 403);
    for (method, path) in LEARNERS_ROUTES.into_iter().chain(TEACHERS_ROUTES) {
        assert_eq!(
            stranger.request(method, path, &[], body_for(method)).status,
            403,
            "{path}"
        );
    }
}

#[test]
fn a_pupil_opens_no_results_and_deletes_nothing() {
    let tutor = Tutor::new();
    let server = Server::for_class(tutor.command(&[]));
    server.pupil("Bo");
    let mut pupil = server.pupil("Aino");
    assert!(!pupil.page.body.contains("Who is learning?") && !pupil.page.body.contains(">Bo<"));
    // The class's key does not become the teacher's by being put in its place.
    let (name, key) = pupil
        .cookies
        .clone()
        .into_iter()
        .find(|(name, _)| name.ends_with("class"))
        .unwrap();
    pupil
        .cookies
        .insert(name.replace("class", "owner"), key.clone());
    for (method, path) in TEACHERS_ROUTES {
        pupil
            .request(method, path, &[], body_for(method))
            .says(403, "teacher only");
    }
    pupil
        .get(&format!("/teacher?key={key}"))
        .says(403, "teacher only");
    // Nor is the teacher's own tutor open to a pupil with no name.
    pupil.post("/leave", &[]);
    pupil
        .post("/act", &[("action", "tick")])
        .says(403, "Choose your name");
}

#[test]
fn the_classes_key_does_not_open_the_tutor_of_one_learner() {
    let tutor = Tutor::new();
    let mut pupil = Server::for_class(tutor.command(&[])).pupil("Aino");
    let server = Server::for_one(tutor.command(&[]));
    pupil.move_to(&server);
    assert_eq!(pupil.get("/").status, 403);
    assert_eq!(server.owner().get("/teacher").status, 404);
}

#[test]
fn guessing_is_slowed_but_a_room_may_mistype_and_the_qr_code_still_works() {
    let tutor = Tutor::new();
    let server = Server::for_class(tutor.command(&[]));
    let mut guesser = server.stranger();
    for _ in 0..59 {
        guesser
            .post("/code", &[("code", "x")])
            .says(403, "That is not the code");
    }
    let mut early = server.pupil("Aino");
    assert!((0..30).any(|_| guesser.post("/code", &[("code", "x")]).status == 429));
    let refused = guesser.post("/code", &[("code", "x")]);
    assert!(guesser.cookies.is_empty() && refused.status >= 400);

    early.choose("Start learning").says(200, "The rook");
    let (_, key) = early
        .cookies
        .iter()
        .find(|(name, _)| name.ends_with("class"))
        .unwrap();
    server
        .stranger()
        .open(&format!("/?key={key}"))
        .says(200, "Who is learning?");
}

#[test]
fn another_host_or_origin_is_refused_even_with_the_key() {
    let tutor = Tutor::new();
    let server = Server::for_one(tutor.command(&[]));
    let mut owner = server.owner();
    let port = server.host.rsplit(':').next().unwrap();
    for host in [
        "",
        "tutor.example",
        "localhost.example",
        "127.0.0.1.example",
        "192.0.2.1",
    ] {
        let host = if host.is_empty() {
            String::new()
        } else {
            format!("{host}:{port}")
        };
        let reply = owner.request("GET", &server.owners_path, &[("Host", &host)], b"");
        assert_eq!(reply.says(403, "own page").header("set-cookie"), "");
    }
    let secure = format!("https://{}", server.host);
    for origin in [
        "",
        "null",
        "http://tutor.example",
        "http://127.0.0.1:1",
        &secure,
    ] {
        owner
            .request("POST", "/act", &[("Origin", origin)], b"action=tick")
            .says(403, "own page");
    }
    owner
        .request("GET", "/", &[("Origin", "http://tutor.example")], b"")
        .says(403, "own page");
    let by_name = format!("localhost:{port}");
    assert_eq!(
        owner.request("GET", "/", &[("Host", &by_name)], b"").status,
        200
    );
}

#[test]
fn every_response_has_a_strict_policy_and_cookies_stay_on_their_site() {
    let tutor = Tutor::new();
    let server = Server::for_class(tutor.command(&[]));
    let mut teacher = server.stranger();
    let entered = teacher.get(&server.owners_path);
    let joined = server.stranger().post("/code", &[("code", &server.code)]);
    for reply in [&entered, &joined] {
        assert!(
            reply
                .header("set-cookie")
                .ends_with("; HttpOnly; SameSite=Lax")
        );
    }
    let others = [
        "/",
        "/nothing",
        "/assets/0/base.css",
        "/teacher/sheet?work=rook",
    ];
    for reply in others
        .map(|path| teacher.get(path))
        .into_iter()
        .chain([entered, joined])
    {
        let policy = reply.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none'") && policy.contains("frame-ancestors 'none'")
        );
        assert!(
            !policy.contains("unsafe") && !policy.contains('*'),
            "{policy}"
        );
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
}

#[cfg(unix)]
#[test]
fn only_their_owner_can_read_the_saved_keys() {
    use std::os::unix::fs::PermissionsExt;
    let tutor = Tutor::new();
    let _server = Server::for_one(tutor.command(&[]));
    let saved = tutor.data_dir().join("serve-keys").metadata().unwrap();
    assert_eq!(saved.permissions().mode() & 0o777, 0o600);
}

#[test]
fn what_is_too_large_or_malformed_is_refused_in_the_pages_language() {
    let tutor = Tutor::new();
    let server = Server::for_one(tutor.command(&["--lang", "en"]));
    let mut owner = server.owner();
    let spaces = |count: usize| vec![b' '; count];
    owner
        .request("POST", "/act", &[], &spaces((16 << 10) + 1))
        .says(413, "16 kB");
    owner
        .request("POST", "/act?lang=fi", &[], &spaces((16 << 10) + 1))
        .says(413, "Raja on 16 kt");
    owner
        .upload("/upload", "a.pgn", spaces((1 << 20) + 1))
        .says(413, "1024 kB");
    assert_eq!(
        owner.upload("/upload", "a.pgn", spaces(1 << 20)).status,
        200
    );
    server
        .stranger()
        .upload("/upload", "a.pgn", spaces((16 << 10) + 1))
        .says(413, "16 kB");
    owner
        .send("line", &"ä".repeat(1001))
        .says(422, "at most 1000 characters");
    for (action, value) in [
        ("fly", ""),
        ("square", "i9"),
        ("drag", "eä4"),
        ("choose", "-1"),
    ] {
        owner.send(action, value).says(400, "did not understand");
    }
    owner.post("/act?lang=th", &[]).says(422, "ไม่เข้าใจคำขอ");
    owner.get("/act").says(405, "no such page");
    owner
        .get("/assets/0/..%2F..%2FCargo.toml")
        .says(404, "no such page");
    let page = owner.request("GET", "/nothing?lang=eo", &[("Accept", "text/html")], b"");
    assert_eq!(page.between("<html lang=\"", "\""), "eo");
    let padding = "a".repeat(32 << 10);
    assert_eq!(
        owner
            .request("GET", "/", &[("Padding", &padding)], b"")
            .status,
        431
    );
    owner.open("/").says(200, "Start learning");
}

#[test]
fn a_flood_from_one_pupil_is_refused_and_the_others_go_on() {
    let tutor = Tutor::new();
    let server = Server::for_class(tutor.command(&[]));
    let mut flooder = server.pupil("Aino");
    let mut other = server.pupil("Bo");
    let mut replies = (0..100_000).map(|_| flooder.get("/download?name=a"));
    replies
        .find(|reply| reply.status != 404)
        .unwrap()
        .says(429, "Too many requests");
    other.choose("Start learning").says(200, "The rook");
}

#[test]
#[ignore = "waits for 30 seconds"]
fn a_request_that_never_ends_is_cut_off_and_holds_up_nobody() {
    let tutor = Tutor::new();
    let server = Server::for_one(tutor.command(&["--lang", "en"]));
    let host = &server.host;
    let head = format!("POST /act HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n");
    let unfinished = [head.clone(), head + "Content-Length: 9\r\n\r\na"].map(|start| {
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    server.owner().page.says(200, "Start learning");
    let [in_headers, in_body] = unfinished.map(|mut stream| {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    });
    assert_eq!(in_headers, "");
    assert!(in_body.contains("within 30 seconds"), "{in_body}");
}

#[test]
fn no_request_however_odd_breaks_the_server() {
    let tutor = Tutor::new();
    let server = Server::for_one(tutor.command(&["--lang", "en"]));
    let mut owner = server.owner();
    let mut random = fastrand::Rng::with_seed(1);
    let odd = [
        "",
        "e4",
        "e2e4",
        "0",
        "1",
        "2",
        "3",
        "99",
        "ม้า",
        "\0\x1b[2J",
        "%",
        "<b>",
        "? e4",
        "../a",
    ];
    for _ in 0..600 {
        let action = random
            .choice([
                "line", "square", "drag", "arrow", "choose", "command", "tick",
            ])
            .unwrap();
        let commands = owner
            .page
            .body
            .split("data-action=\"command\" value=\"")
            .skip(1);
        let commands: Vec<&str> = commands
            .map(|rest| rest.split('"').next().unwrap())
            .collect();
        let value = match action {
            "command" => random.choice(commands).unwrap().to_owned(),
            "choose" => random.usize(..9).to_string(),
            _ => random.choice(odd).unwrap().to_owned(),
        };
        let reply = owner.send(action, &value);
        assert!(
            [200, 400].contains(&reply.status),
            "{action} {value:?}: {reply:?}"
        );
        assert!(!reply.body.contains(['\0', '\x1b']) && !reply.body.contains("<b>"));
        if reply.status == 200 {
            owner.page = reply;
        }
    }
}

#[test]
fn a_mangled_request_is_answered_and_never_opens_the_teachers_page() {
    let tutor = Tutor::new();
    let server = Server::for_class(tutor.command(&[]));
    let host = &server.host;
    let pupil = server.pupil("Aino");
    let cookies = pupil
        .cookies
        .iter()
        .map(|(name, value)| format!("{name}={value}"));
    let headers = format!(
        "Host: {host}\r\nOrigin: http://{host}\r\nCookie: {}\r\nConnection: close\r\n\
         Content-Type: application/x-www-form-urlencoded\r\n",
        cookies.collect::<Vec<_>>().join("; ")
    );
    let seeds = [
        (
            "POST /act?lang=fi",
            "version=1-2-3&action=drag&value=e2e4&reduces_motion=true",
        ),
        ("POST /join?lang=th", "name=V%C3%A4in%C3%B6"),
        ("POST /upload?name=a.pgn", "1. e4 {a} (1. d4) e5 *"),
        ("GET /teacher?key=0123&lesson=rook", ""),
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..400 {
        let (start, body) = random.choice(seeds).unwrap();
        let length = body.len();
        let mut bytes =
            format!("{start} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
                .into_bytes();
        // The end of the headers is left whole, or the server would wait for more.
        let framing = bytes.len() - length - 26..bytes.len() - length;
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len());
            if !framing.contains(&at) {
                bytes[at] = random.choice(*b"%&=;-/ \0\xff\xc3a9").unwrap();
            }
        }
        let mut stream = TcpStream::connect(host).unwrap();
        stream.write_all(&bytes).unwrap();
        let mut status = [0; "HTTP/1.1 200".len()];
        stream.read_exact(&mut status).unwrap();
        let is_teachers = bytes.starts_with(b"GET /teacher");
        let allowed: &[u8] = if is_teachers { b"4" } else { b"234" };
        assert!(
            allowed.contains(&status[9]),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[cfg(unix)]
#[test]
fn connections_never_take_the_files_that_saving_needs() {
    let tutor = Tutor::new();
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -n 100; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_chess-tutor"),
    ]);
    limited
        .args(["--lang", "en", "--data-dir"])
        .arg(tutor.data_dir());
    let server = Server::for_one(limited);
    let mut learner = server.owner();
    let idle: Vec<_> = (0..120)
        .map(|_| TcpStream::connect(&server.host).unwrap())
        .collect();
    learner.choose("Start learning");
    learner.type_in("b2b7").says(200, "Right!");
    drop(idle);
    assert_eq!(tutor.run(&["lessons", "--json"]).json()[0]["solved"], 1);
}
