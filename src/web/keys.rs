//! The secrets that let a browser in.

use std::io::{self, Write};
use std::path::Path;

use constant_time_eq::constant_time_eq;

use crate::files;
use crate::phrase::Phrase;
use crate::progress::create_data_dir;

/// In the data folder. The keys outlive the server, so that open pages go on after a restart.
const KEY_FILE: &str = "serve-keys";
const KEY_DIGITS: usize = 32;

/// What a key opens. A later kind opens all that an earlier one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    Stranger,
    Pupil,
    /// Whoever started the server: the one learner, or the teacher.
    Owner,
}

#[derive(Clone)]
pub(super) struct Keys {
    pub(super) owner: String,
    /// In the QR code. A pupil who types the short code gets it in a cookie.
    pub(super) class: String,
    /// Six digits. It is not saved, so guesses at it do not add up from day to day.
    pub(super) code: String,
}

impl Keys {
    /// The saved keys. With none, new ones are made and saved, which may give a warning.
    pub(super) fn open(data_dir: Option<&Path>) -> (Keys, Option<Phrase>) {
        let saved = data_dir.and_then(|dir| files::read_text(&dir.join(KEY_FILE), 1024).ok());
        if let Some(keys) = saved.as_deref().and_then(Keys::parse) {
            return (keys, None);
        }
        let keys = Keys {
            owner: random_key(),
            class: random_key(),
            code: random_code(),
        };
        let warning = keys.save(data_dir).err();
        (keys, warning)
    }

    fn parse(text: &str) -> Option<Keys> {
        let is_key = |word: &str| {
            word.len() == KEY_DIGITS && word.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [owner, class] if is_key(owner) && is_key(class) && owner != class => Some(Keys {
                owner: owner.into(),
                class: class.into(),
                code: random_code(),
            }),
            _ => None,
        }
    }

    /// Every pupil has to join again after this.
    pub(super) fn with_new_class(&self) -> Keys {
        Keys {
            owner: self.owner.clone(),
            class: random_key(),
            code: random_code(),
        }
    }

    pub(super) fn save(&self, data_dir: Option<&Path>) -> Result<(), Phrase> {
        let Some(dir) = data_dir else { return Ok(()) };
        self.write_file(dir).map_err(|error| {
            let trouble = files::trouble(&dir.join(KEY_FILE), &error);
            trouble.followed_by(phrase!("serve-keys-not-saved"))
        })
    }

    fn write_file(&self, dir: &Path) -> io::Result<()> {
        create_data_dir(dir)?;
        // Only its owner can read a temporary file, and the new name keeps that.
        let mut file = tempfile::NamedTempFile::new_in(dir)?;
        writeln!(file, "{}\n{}", self.owner, self.class)?;
        file.persist(dir.join(KEY_FILE))?;
        Ok(())
    }

    pub(super) fn access_with(&self, key: &str) -> Access {
        if constant_time_eq(key.as_bytes(), self.owner.as_bytes()) {
            Access::Owner
        } else if constant_time_eq(key.as_bytes(), self.class.as_bytes()) {
            Access::Pupil
        } else {
            Access::Stranger
        }
    }

    /// Spaces and dashes do not matter, and Thai digits count as digits.
    pub(super) fn is_code(&self, typed: &str) -> bool {
        let mut digits = String::new();
        for c in typed.chars().filter(|c| c.is_alphanumeric()) {
            match c {
                '๐'..='๙' => digits += &(u32::from(c) - u32::from('๐')).to_string(),
                _ => digits.push(c),
            }
        }
        constant_time_eq(digits.as_bytes(), self.code.as_bytes())
    }

    /// In two groups, to be read from the back of the room.
    pub(super) fn spaced_code(&self) -> String {
        let (first, last) = self.code.split_at(3);
        format!("{first} {last}")
    }
}

pub(super) fn random_number() -> u64 {
    getrandom::u64().expect("the operating system gives random numbers")
}

pub(super) fn random_key() -> String {
    format!("{:016x}{:016x}", random_number(), random_number())
}

fn random_code() -> String {
    format!("{:06}", random_number() % 1_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_children_type_it() {
        let (mut keys, _) = Keys::open(None);
        keys.code = "012789".into();
        for typed in ["012789", " 012 789 ", "012-789", "๐๑๒ ๗๘๙"] {
            assert!(keys.is_code(typed), "{typed}");
        }
        for typed in ["", "12789", "0127890", "012x789"] {
            assert!(!keys.is_code(typed), "{typed}");
        }
    }

    #[test]
    fn a_damaged_file_never_gives_a_weak_key() {
        let key = "0123456789abcdef0123456789abcdef";
        let other = "f".repeat(32);
        for text in [
            "",
            "a b",
            key,
            &format!("{key} {key}"),
            &format!("{key} {}", &other[1..]),
        ] {
            assert!(Keys::parse(text).is_none(), "{text}");
        }
        assert!(Keys::parse(&format!("{key}\r\n{other}\r\n")).is_some());
    }
}
