//! Adding a step to a teacher's lesson file without disturbing what is in it.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

use encoding_rs::{WINDOWS_874, WINDOWS_1252};

use crate::files;
use crate::lesson::{Reading, quoted};
use crate::phrase::Phrase;

/// Far enough below the limit of a lesson file to leave room for any step.
const LARGEST_FILE: u64 = 500 * 1024;

/// A whole file with this one step.
pub(super) fn lesson_with(step: &str, title: &str) -> String {
    format!("format = 1\ntitle = {}\n\n{step}", quoted(title))
}

/// Creates the file if need be, and gives the step's number. Nothing is written unless the result reads as a lesson.
pub(super) fn add_step(path: &Path, step: &str) -> Result<usize, Phrase> {
    if !path.is_file() {
        let source = lesson_with(
            step,
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        );
        let number = count_steps(path, source.clone())?;
        return files::create_new(path, source.as_bytes()).map(|()| number);
    }
    let old = files::read_text(path, LARGEST_FILE)?;
    let addition = match old.trim().is_empty() {
        true => lesson_with(
            step,
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        ),
        false => format!("{}\n{step}", if old.ends_with('\n') { "" } else { "\n" }),
    };
    let number = count_steps(path, format!("{old}{addition}"))?;
    let trouble = |error| files::trouble(path, &error);
    let saved = fs::read(path).map_err(trouble)?;
    let bytes = encoded_alike(&saved, &old, &addition)
        .ok_or_else(|| phrase!("step-other-encoding", path = path))?;
    let mut file = OpenOptions::new()
        .append(true)
        .open(path)
        .map_err(trouble)?;
    file.write_all(&bytes)
        .and_then(|()| file.sync_all())
        .map(|()| number)
        .map_err(|error| {
            // Half a step would break the lesson. If it cannot be cut off either, the first error still says why.
            drop(file.set_len(saved.len() as u64));
            trouble(error)
        })
}

fn count_steps(path: &Path, source: String) -> Result<usize, Phrase> {
    let reading = Reading::of_text(path, Ok(source));
    match reading.problems.first() {
        Some(problem) => Err(phrase!("step-faulty-file", problem = problem.phrase())),
        None => Ok(reading.lesson.steps.len()),
    }
}

/// The addition in the file's own encoding and line ends: the one in which the whole reads back rightly.
fn encoded_alike(saved: &[u8], old: &str, addition: &str) -> Option<Vec<u8>> {
    let text = if saved.contains(&b'\r') {
        addition.replace('\n', "\r\n")
    } else {
        addition.into()
    };
    let encodings = [
        text.clone().into_bytes(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        WINDOWS_1252.encode(&text).0.into_owned(),
        WINDOWS_874.encode(&text).0.into_owned(),
    ];
    let whole = Ok(format!("{old}{addition}"));
    encodings
        .into_iter()
        .find(|bytes| files::decode(&[saved, bytes].concat()) == whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: &str = "format = 1\ntitle = \"Hääyö\"\n[[step]]\nwhite = \"Ra1\"";
    const STEP: &str = "[[step]]\nwhite = \"Bc1\"\nsay = \"Lähetti\"\n";

    fn added_to(saved: &[u8], step: &str) -> (Result<usize, String>, Vec<u8>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.toml");
        fs::write(&path, saved).unwrap();
        (
            add_step(&path, step).map_err(|refusal| refusal.id.into()),
            fs::read(&path).unwrap(),
        )
    }

    #[test]
    fn a_file_keeps_its_bytes_its_encoding_and_its_line_ends() {
        let ways: [fn(&str) -> Vec<u8>; 4] = [
            |text| text.into(),
            |text| text.replace('\n', "\r\n").into(),
            |text| {
                format!("\u{feff}{text}")
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect()
            },
            |text| WINDOWS_1252.encode(text).0.into(),
        ];
        for save in ways {
            assert_eq!(
                added_to(&save(OLD), STEP),
                (Ok(2), save(&format!("{OLD}\n\n{STEP}")))
            );
        }
    }

    #[test]
    fn a_file_that_cannot_take_the_step_is_left_alone() {
        let western = WINDOWS_1252.encode(OLD).0.into_owned();
        let thai_step = STEP.replace("Lähetti", "บิชอป");
        assert_eq!(
            added_to(&western, &thai_step),
            (Err("step-other-encoding".into()), western)
        );
        let other = b"[package]\nname = \"x\"\n".to_vec();
        assert_eq!(
            added_to(&other, STEP),
            (Err("step-faulty-file".into()), other)
        );
    }
}
