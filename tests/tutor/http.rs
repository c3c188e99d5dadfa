//! Runs `serve` on loopback, and visits it as a browser would. The benchmark uses this too.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

pub struct Server {
    pub child: Child,
    /// Kept open, or the server's next line would end it.
    _output: BufReader<ChildStdout>,
    /// `127.0.0.1:PORT`.
    pub host: String,
    /// The printed address, from its path on.
    pub owners_path: String,
    /// Empty unless there is a class.
    pub code: String,
}

impl Server {
    pub fn for_one(mut program: Command) -> Server {
        program.args(["serve", "--no-open", "--port", "0"]);
        Server::start(program, false)
    }

    pub fn for_class(mut program: Command) -> Server {
        program.args(["serve", "--no-open", "--port", "0"]);
        program.args(["--class", "--listen", "127.0.0.1"]);
        Server::start(program, true)
    }

    fn start(mut program: Command, is_class: bool) -> Server {
        let mut child = program.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut lines = output.by_ref().lines().map(Result::unwrap);
        let first = lines.next().unwrap();
        let (_, link) = first.split_once("http://").unwrap();
        let (host, path) = link.split_at(link.find('/').unwrap());
        let mut code = String::new();
        if is_class {
            let second = lines.next().unwrap();
            code = second[second.len() - "123 456".len()..].into();
        }
        Server {
            child,
            _output: output,
            host: host.into(),
            owners_path: path.into(),
            code,
        }
    }

    pub fn stranger(&self) -> Browser {
        Browser {
            host: self.host.clone(),
            connection: None,
            cookies: BTreeMap::new(),
            page: Reply::default(),
        }
    }

    pub fn owner(&self) -> Browser {
        let mut browser = self.stranger();
        browser.open(&self.owners_path);
        browser
    }

    /// One who has typed the code, and added a name.
    pub fn pupil(&self, name: &str) -> Browser {
        let mut browser = self.stranger();
        assert_eq!(browser.post("/code", &[("code", &self.code)]).status, 303);
        assert_eq!(browser.post("/join", &[("name", name)]).status, 303);
        browser.open("/");
        browser
    }
}

/// With no warning, as when the power goes.
impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub status: u16,
    /// The names are in lower case.
    pub headers: Vec<(String, String)>,
    pub body: String,
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        let found = self.headers.iter().find(|(own, _)| own == name);
        found.map_or("", |(_, value)| value)
    }

    /// What stands between the first `start` and the next `end`.
    #[track_caller]
    pub fn between(&self, start: &str, end: &str) -> &str {
        let Some((_, rest)) = self.body.split_once(start) else {
            panic!("no {start:?} in {} {}", self.status, self.words());
        };
        rest.split_once(end).unwrap().0
    }

    /// The body without its tags.
    pub fn words(&self) -> String {
        let pieces = self.body.split('<');
        let words = pieces.map(|piece| piece.rsplit('>').next().unwrap().trim());
        let words: Vec<&str> = words.filter(|words| !words.is_empty()).collect();
        words.join(" ")
    }

    #[track_caller]
    pub fn says(&self, status: u16, words: &str) -> &Reply {
        let said = self.words();
        assert!(
            self.status == status && said.contains(words),
            "no {words:?} in {} {said}",
            self.status
        );
        self
    }

    /// Whether the screen has a mark such as `data-solved`.
    pub fn is(&self, state: &str) -> bool {
        self.between("id=\"screen\"", ">")
            .contains(&format!(" data-{state}"))
    }
}

pub struct Browser {
    host: String,
    /// With the time of its last use.
    connection: Option<(BufReader<TcpStream>, Instant)>,
    pub cookies: BTreeMap<String, String>,
    /// What is on the screen.
    pub page: Reply,
}

impl Browser {
    /// Goes on with a server that has started on another port, as if it had the old one.
    pub fn move_to(&mut self, server: &Server) {
        let port = |host: &str| format!("-{}-", host.rsplit(':').next().unwrap());
        let (old, new) = (port(&self.host), port(&server.host));
        let renamed = self
            .cookies
            .iter()
            .map(|(name, value)| (name.replace(&old, &new), value.clone()));
        self.cookies = renamed.collect();
        self.host.clone_from(&server.host);
        self.connection = None;
    }

    /// `changes` replace the usual headers, and an empty one takes a header away.
    pub fn request(
        &mut self,
        method: &str,
        path: &str,
        changes: &[(&str, &str)],
        body: &[u8],
    ) -> Reply {
        let cookies: Vec<String> = self
            .cookies
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        let mut headers =
            BTreeMap::from([("Host", self.host.clone()), ("Cookie", cookies.join("; "))]);
        if method == "POST" {
            headers.insert("Origin", format!("http://{}", self.host));
            headers.insert("Content-Type", "application/x-www-form-urlencoded".into());
            headers.insert("Content-Length", body.len().to_string());
        }
        headers.extend(changes.iter().map(|&(name, value)| (name, value.into())));
        let mut head = format!("{method} {path} HTTP/1.1\r\n");
        for (name, value) in headers.iter().filter(|(_, value)| !value.is_empty()) {
            head += &format!("{name}: {value}\r\n");
        }
        head += "\r\n";

        // The server closes a connection that is not used.
        let mut connection = match self.connection.take() {
            Some((open, used)) if used.elapsed() < Duration::from_secs(10) => open,
            _ => BufReader::new(TcpStream::connect(&self.host).unwrap()),
        };
        connection
            .get_mut()
            .write_all(&[head.as_bytes(), body].concat())
            .unwrap();
        let reply = read_reply(&mut connection);
        // The server may hang up after a refusal.
        if reply.status < 400 {
            self.connection = Some((connection, Instant::now()));
        }
        for (_, line) in reply
            .headers
            .iter()
            .filter(|(name, _)| name == "set-cookie")
        {
            let (name, value) = line.split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        self.cookies.retain(|_, value| !value.is_empty());
        reply
    }

    pub fn get(&mut self, path: &str) -> Reply {
        self.request("GET", path, &[], b"")
    }

    pub fn open(&mut self, path: &str) -> &Reply {
        self.page = self.get(path);
        &self.page
    }

    pub fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Reply {
        let mut form = form_urlencoded::Serializer::new(String::new());
        self.request(
            "POST",
            path,
            &[],
            form.extend_pairs(fields).finish().as_bytes(),
        )
    }

    /// `path` is `/upload` or `/teacher/upload`.
    pub fn upload(&mut self, path: &str, name: &str, contents: impl AsRef<[u8]>) -> Reply {
        let name: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
        let reply = self.request(
            "POST",
            &format!("{path}?name={name}"),
            &[],
            contents.as_ref(),
        );
        if reply.body.contains("id=\"screen\"") {
            self.page = reply.clone();
        }
        reply
    }

    /// Sends an action on the view that is on the screen, and leaves the screen as it is.
    pub fn send(&mut self, action: &str, value: &str) -> Reply {
        let version = self.page.between("data-version=\"", "\"").to_owned();
        loop {
            let reply = self.post(
                "/act",
                &[("version", &version), ("action", action), ("value", value)],
            );
            if reply.status != 429 {
                return reply;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// As the page's script does it: until the tutor is no longer busy.
    pub fn act(&mut self, action: &str, value: &str) -> &Reply {
        self.page = self.send(action, value);
        while self.page.is("busy") {
            std::thread::sleep(Duration::from_millis(60));
            self.page = self.send("tick", "");
        }
        &self.page
    }

    pub fn type_in(&mut self, line: &str) -> &Reply {
        self.act("line", line)
    }

    /// The item with this label.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &Reply {
        let mut items = self.page.body.split("data-action=\"choose\"").skip(1);
        let Some(index) = items.position(|item| item.contains(&format!(">{label}<"))) else {
            panic!("no {label:?} in {}", self.page.words());
        };
        self.act("choose", &index.to_string())
    }
}

fn read_reply(connection: &mut BufReader<TcpStream>) -> Reply {
    let mut lines = connection.by_ref().lines().map(Result::unwrap);
    let status = lines
        .next()
        .unwrap()
        .split(' ')
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    let header = |line: String| {
        let (name, value) = line.split_once(": ").unwrap();
        (name.to_lowercase(), value.to_owned())
    };
    let mut reply = Reply {
        status,
        headers: lines
            .take_while(|line| !line.is_empty())
            .map(header)
            .collect(),
        body: String::new(),
    };
    let length = reply.header("content-length").parse().unwrap();
    connection
        .take(length)
        .read_to_string(&mut reply.body)
        .unwrap();
    reply
}
