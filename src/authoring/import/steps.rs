//! A chapter as steps: a task to solve, or moves to watch.

use super::chapter::ChapterContent;
use super::find_goal::find_goal;
use super::step_text::{ImportedStep, ImportedTask};
use crate::analysis::Budget;
use crate::lesson::TEXT_CHARACTERS;
use crate::notation::pgn::{AnnotatedLine, Comment};
use crate::phrase::Phrase;
use crate::rules::{Color, Move, Position};
use crate::text::Translator;

/// Moves without a comment are shown this many at a time.
const PLIES_IN_A_STEP: usize = 10;
/// Leaves room for the letters that are split up when text is normalised.
const SAID_CHARACTERS: usize = TEXT_CHARACTERS * 9 / 10;

pub(super) struct StepMaker<'a> {
    text: &'a Translator,
    view: Color,
    /// Words that wait for the next step, such as the chapter's name.
    heading: String,
    steps: Vec<ImportedStep>,
}

impl<'a> StepMaker<'a> {
    pub(super) fn new(name: Option<&str>, side: Option<Color>, text: &'a Translator) -> Self {
        StepMaker {
            text,
            view: side.unwrap_or(Color::White),
            heading: name.map(|name| as_sentence(name, text)).unwrap_or_default(),
            steps: Vec::new(),
        }
    }

    /// None if the chapter has no move for the pupil, and none can be found.
    pub(super) fn task(
        mut self,
        chapter: &ChapterContent,
        budget: &Budget,
    ) -> Option<Vec<ImportedStep>> {
        let mut line = chapter.line.clone();
        let mut comment = std::mem::take(&mut line.introduction);
        let Some(first) = line.moves.first() else {
            let task = ImportedTask::Goal(find_goal(&chapter.start, budget)?);
            self.push(chapter.start, Vec::new(), comment, task);
            return Some(self.steps);
        };
        let is_opponents = match chapter.side {
            Some(side) => side != chapter.start.turn(),
            // Nobody is asked to find a mistake.
            None => first.is_faulted(),
        };
        if !is_opponents {
            self.push(chapter.start, Vec::new(), comment, ImportedTask::Line(line));
            return Some(self.steps);
        }
        let first = line.moves.remove(0);
        if line.moves.is_empty() {
            return None;
        }
        comment.add_words(&first.comment.words);
        comment.arrows.extend(first.comment.arrows);
        comment.squares |= first.comment.squares;
        self.push(
            chapter.start,
            vec![first.mv],
            comment,
            ImportedTask::Line(line),
        );
        self.watch_variations(&first.variations, chapter.start);
        Some(self.steps)
    }

    pub(super) fn watched(mut self, chapter: &ChapterContent) -> Vec<ImportedStep> {
        self.watch(&chapter.line, chapter.start);
        self.steps
    }

    /// A step ends wherever the annotator has something to say.
    fn watch(&mut self, line: &AnnotatedLine, mut start: Position) {
        let watch = |maker: &Self| ImportedTask::Watch(maker.view);
        if !line.introduction.is_empty() || line.moves.is_empty() {
            self.push(start, Vec::new(), line.introduction.clone(), watch(self));
        }
        let mut position = start;
        let mut unshown = Vec::new();
        for (index, annotated) in line.moves.iter().enumerate() {
            let before = position;
            position = position.after(annotated.mv);
            unshown.push(annotated.mv);
            let is_annotated = !annotated.comment.is_empty()
                || !annotated.glyphs.is_empty()
                || !annotated.variations.is_empty();
            let is_last = index + 1 == line.moves.len();
            if !is_annotated && !is_last && unshown.len() < PLIES_IN_A_STEP {
                continue;
            }
            for &glyph in &annotated.glyphs {
                let words = self.text.say(&phrase!("replay-glyph", glyph = glyph));
                self.heading += &format!(" {}", as_sentence(&words, self.text));
            }
            let moves = std::mem::take(&mut unshown);
            self.push(start, moves, annotated.comment.clone(), watch(self));
            start = position;
            self.watch_variations(&annotated.variations, before);
        }
    }

    fn watch_variations(&mut self, variations: &[AnnotatedLine], start: Position) {
        for variation in variations {
            self.say_next(&phrase!("replay-variation-begins"));
            self.watch(variation, start);
            self.say_next(&phrase!("import-after-variation"));
        }
    }

    fn say_next(&mut self, phrase: &Phrase) {
        self.heading = self.text.say(phrase);
    }

    /// Words that are too long for one step get more steps, and the task comes with the last.
    fn push(&mut self, start: Position, before: Vec<Move>, comment: Comment, task: ImportedTask) {
        let all_words = format!("{} {}", std::mem::take(&mut self.heading), comment.words);
        let mut step = ImportedStep {
            start,
            before,
            comment,
            task,
        };
        let mut words = all_words.trim();
        while let Some((limit, _)) = words.char_indices().nth(SAID_CHARACTERS) {
            let cut = words[..limit].rfind(' ').unwrap_or(limit);
            let mut comment = step.comment.clone();
            comment.words = words[..cut].into();
            words = words[cut..].trim_start();
            let next_start = step.position();
            self.steps.push(ImportedStep {
                start: step.start,
                before: std::mem::take(&mut step.before),
                comment,
                task: ImportedTask::Watch(self.view),
            });
            step.start = next_start;
        }
        step.comment.words = words.into();
        self.steps.push(step);
    }
}

/// With the language's full stop, unless it ends in a sign of its own.
fn as_sentence(words: &str, text: &Translator) -> String {
    if words.ends_with(['.', '!', '?', ':']) {
        words.into()
    } else {
        text.say(&phrase!("import-sentence", words = words))
    }
}
