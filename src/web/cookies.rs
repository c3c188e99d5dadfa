//! What a browser remembers: its keys, and whose name was chosen on it.

use axum::http::{HeaderMap, HeaderValue, header};

const YEAR_SECONDS: u32 = 365 * 24 * 60 * 60;

#[derive(Clone, Copy)]
pub(super) enum Cookie {
    OwnerKey,
    ClassKey,
    /// A profile's id. It is no secret, since any pupil may choose any name.
    Pupil,
}

impl Cookie {
    /// A browser shares cookies among the ports of a host, and two tutors may run on one.
    fn name(self, port: u16) -> String {
        let word = match self {
            Cookie::OwnerKey => "owner",
            Cookie::ClassKey => "class",
            Cookie::Pupil => "pupil",
        };
        format!("chess-tutor-{port}-{word}")
    }

    pub(super) fn read(self, headers: &HeaderMap, port: u16) -> Option<String> {
        let prefix = self.name(port) + "=";
        for line in headers.get_all(header::COOKIE) {
            let line = String::from_utf8_lossy(line.as_bytes());
            for pair in line.split(';') {
                if let Some(value) = pair.trim().strip_prefix(&prefix) {
                    return Some(value.to_owned());
                }
            }
        }
        None
    }

    /// With no value, the browser forgets the cookie.
    pub(super) fn write(self, headers: &mut HeaderMap, port: u16, value: Option<&str>) {
        let seconds = if value.is_some() { YEAR_SECONDS } else { 0 };
        // Not Strict, which would hold the cookie back when a camera app or a link opens the page.
        let line = format!(
            "{}={}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax",
            self.name(port),
            value.unwrap_or_default()
        );
        let line = HeaderValue::try_from(line).expect("keys and ids are hexadecimal");
        headers.append(header::SET_COOKIE, line);
    }
}
