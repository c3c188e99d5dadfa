//! A mistake as JSON.

use serde::Serialize;

use crate::analysis::mistake::MistakeEffect;
use crate::text::Translator;
use crate::tutor::coach::Finding;

#[derive(Serialize)]
pub(super) struct MistakeJson {
    kind: &'static str,
    motifs: Vec<&'static str>,
    points: Option<i32>,
    mate: Option<u32>,
    line: Vec<String>,
    better: String,
    lesson: &'static str,
    text: String,
}

impl MistakeJson {
    pub(super) fn new(finding: &Finding, text: &Translator) -> MistakeJson {
        let mistake = &finding.mistake;
        MistakeJson {
            kind: match mistake.effect {
                MistakeEffect::Allows => "allows",
                MistakeEffect::Misses => "misses",
            },
            motifs: finding.motifs.iter().map(|motif| motif.id()).collect(),
            points: mistake.points,
            mate: mistake.mate,
            line: mistake.line.iter().map(ToString::to_string).collect(),
            better: mistake.better.to_string(),
            lesson: finding.lesson(),
            text: text.paragraph(&finding.explanation.lines),
        }
    }
}
