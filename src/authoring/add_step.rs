//! Adding a step to a teacher's lesson file without disturbing what is in it.

use std::path::Path;

use encoding_rs::{WINDOWS_874, WINDOWS_1252};

use super::step_draft::{StepDraft, lesson_with};
use crate::files;
use crate::lesson::ParsedLesson;
use crate::phrase::Phrase;

/// Far enough below the limit of a lesson file to leave room for any step.
pub(crate) const MAX_BYTES_BEFORE_STEP: u64 = 500 * 1024;

/// What must be written at the end of a lesson's file to give it one more step.
pub(crate) struct StepAddition {
    pub(crate) bytes: Vec<u8>,
    /// The number that the step then has, from 1.
    pub(crate) number: usize,
}

/// `saved` is the whole of the file at `path`, and is empty for a new one. It is an error if the
/// result would not read as a lesson.
pub(crate) fn add_step(
    path: &Path,
    saved: &[u8],
    step: &StepDraft,
) -> Result<StepAddition, Phrase> {
    let old = files::decode(saved).map_err(|cause| files::about(path, cause))?;
    let addition = if old.trim().is_empty() {
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        lesson_with(&step.toml, &title)
    } else if old.ends_with('\n') {
        format!("\n{}", step.toml)
    } else {
        format!("\n\n{}", step.toml)
    };
    let number = count_steps(path, format!("{old}{addition}"))?;
    let bytes = encoded_alike(saved, &old, &addition)
        .ok_or_else(|| phrase!("step-other-encoding", path = path))?;
    Ok(StepAddition { bytes, number })
}

fn count_steps(path: &Path, source: String) -> Result<usize, Phrase> {
    let reading = ParsedLesson::of_text(path, Ok(source));
    match reading.problems.first() {
        Some(problem) => Err(phrase!("step-faulty-file", problem = problem.phrase())),
        None => Ok(reading.lesson.steps.len()),
    }
}

/// The addition in the file's own encoding and line ends. Of the encodings tried, the right one is
/// that in which the whole file reads back as it should.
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
        let step = StepDraft {
            label: phrase!("step-task-show"),
            toml: step.into(),
        };
        match add_step(Path::new("club.toml"), saved, &step) {
            Ok(addition) => (Ok(addition.number), [saved, &addition.bytes].concat()),
            Err(refusal) => (Err(refusal.id.into()), saved.into()),
        }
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
    fn a_file_that_cannot_take_the_step_is_refused() {
        let western = WINDOWS_1252.encode(OLD).0.into_owned();
        let thai_step = STEP.replace("Lähetti", "บิชอป");
        assert_eq!(
            added_to(&western, &thai_step).0,
            Err("step-other-encoding".into())
        );
        let other = b"[package]\nname = \"x\"\n".to_vec();
        assert_eq!(added_to(&other, STEP).0, Err("step-faulty-file".into()));
    }
}
