//! The page of a worksheet or of its answers. Both have the same cards in the same order.

use maud::{Markup, html};

use super::answer::Solution;
use super::history::history;
use super::question::Question;
use crate::app::position_in_words;
use crate::html::{Diagram, Page};
use crate::lesson::{Script, Step, Task};
use crate::marks::Marks;
use crate::notation::pgn::LinePart;
use crate::phrase::Phrase;
use crate::text::Translator;
use crate::tutor::prove;

/// Two such rows fill an A4 page.
const CARDS_IN_A_ROW: usize = 3;

pub(crate) struct Sheet<'a> {
    pub(crate) title: Phrase,
    /// Tells one sheet of drills from another, so that each finds its answers.
    pub(crate) seed: Option<u64>,
    pub(crate) steps: &'a [Step],
    pub(crate) text: &'a Translator,
}

impl Sheet<'_> {
    pub(crate) fn worksheet(&self) -> String {
        let cards = self
            .numbered()
            .map(|(number, step)| self.task_card(number, step));
        let name = html! { p.name { (self.text.say(&phrase!("paper-name"))) } };
        self.page(&self.title, name, cards.collect())
    }

    /// Fails if a task has no answer.
    pub(crate) fn answers(&self) -> Result<String, Phrase> {
        let mut cards = Vec::new();
        for (number, step) in self.numbered() {
            let Some(number) = number else { continue };
            let proof = prove(step)
                .map_err(|cause| phrase!("paper-unsound", number = number, cause = cause))?;
            cards.push(self.answer_card(number, step, &Solution::of(step, &proof)));
        }
        if cards.is_empty() {
            return Err(phrase!("paper-no-tasks"));
        }
        let title = phrase!("paper-answers", title = self.title.clone());
        Ok(self.page(&title, html! {}, cards))
    }

    /// Only tasks have numbers.
    fn numbered(&self) -> impl Iterator<Item = (Option<usize>, &Step)> {
        let mut numbers = 1..;
        self.steps.iter().map(move |step| {
            let number = if step.is_task() { numbers.next() } else { None };
            (number, step)
        })
    }

    fn page(&self, title: &Phrase, name: Markup, cards: Vec<Markup>) -> String {
        let title = self.text.say(title);
        let body = html! {
            header {
                h1 {
                    (title)
                    @if let Some(seed) = self.seed {
                        " " small { (self.text.say(&phrase!("paper-seed", seed = seed.to_string()))) }
                    }
                }
                (name)
            }
            @for row in cards.chunks(CARDS_IN_A_ROW) {
                div.row { @for card in row { (card) } }
            }
        };
        Page {
            language: self.text.tag(),
            title: &title,
            style: include_str!("sheet.css"),
            body,
        }
        .into_html()
    }

    fn task_card(&self, number: Option<usize>, step: &Step) -> Markup {
        let question = Question::of(step);
        html! {
            section {
                (self.board(number, step, &question, &question.marks))
                p.history { @for line in history(step) { span { (keeping_moves_whole(&self.text.say(&line))) } " " } }
                (self.own_words(step.say.as_ref()))
                p.goal { (self.text.paragraph(&question.goal)) }
                @if !question.options.is_empty() {
                    ul { @for option in &question.options { li { (self.text.say(option)) } } }
                }
                @if question.is_written {
                    div.rule {
                        @if let Task::Legal(_) = step.task { (self.text.say(&phrase!("paper-why-not"))) }
                    }
                }
            }
        }
    }

    fn answer_card(&self, number: usize, step: &Step, solution: &Solution) -> Markup {
        let question = Question::of(step);
        let marks = question.marks.clone().and(&solution.marks);
        html! {
            section.answer {
                (self.board(Some(number), step, &question, &marks))
                p.history { (self.text.paragraph(&question.goal)) }
                @for line in &solution.answer { p.goal { (self.text.say(line)) } }
                p { (self.text.paragraph(&solution.reasons)) }
                @if let Task::Script(script) = &step.task { (self.annotated_line(step, script)) }
                (self.own_words(step.done.as_ref()))
            }
        }
    }

    /// The heading and the diagram. A question that uses no board gets none.
    fn board(
        &self,
        number: Option<usize>,
        step: &Step,
        question: &Question,
        marks: &Marks,
    ) -> Markup {
        let board = step.game.position().board();
        let needs_board = !board.occupied().is_empty()
            || *marks != Marks::default()
            || !matches!(step.task, Task::Show | Task::Choice(_));
        html! {
            h2 {
                @if let Some(number) = number { b { (number) } " " }
                @if let Some(side) = question.turn { (self.text.say(&phrase!("to-move", side = side))) }
            }
            @if needs_board {
                (Diagram {
                    board,
                    view: step.view,
                    turn: question.turn,
                    marks,
                    label: &self.text.paragraph(&position_in_words(board)),
                })
            }
        }
    }

    /// A built-in step names messages that it may not have.
    fn own_words(&self, words: Option<&Phrase>) -> Markup {
        html! {
            @if let Some(words) = words.filter(|words| self.text.has(words)) {
                p { (self.text.say(words)) }
            }
        }
    }

    /// Nothing if the line has only the moves that the answer already gives.
    fn annotated_line(&self, step: &Step, script: &Script) -> Markup {
        let parts = script.line.parts(step.game.position());
        if parts.iter().all(|part| matches!(part, LinePart::Move(_))) {
            return html! {};
        }
        let mut depth = 0;
        let mut written = Vec::new();
        for part in parts {
            written.push(match part {
                LinePart::Move(movetext) => {
                    let movetext = self.text.say(&Phrase::moves(movetext));
                    html! { span.move.main[depth == 0] { (movetext) } " " }
                }
                LinePart::Glyph(glyph) => {
                    html! { i { (self.text.say(&phrase!("replay-glyph", glyph = glyph))) } " " }
                }
                LinePart::Comment(comment) => {
                    html! { (self.text.paragraph(script.words(comment).as_slice())) " " }
                }
                LinePart::OpenVariation => {
                    depth += 1;
                    html! { "(\u{a0}" }
                }
                LinePart::CloseVariation => {
                    depth -= 1;
                    html! { ") " }
                }
            });
        }
        html! { p.line { @for part in written { (part) } } }
    }
}

/// A browser would break the line inside `Ng1-f3`.
fn keeping_moves_whole(sentence: &str) -> Markup {
    html! {
        @for word in sentence.split_inclusive(' ') {
            @let bare = word.trim_end();
            @if bare.contains('-') { span.move { (bare) } (&word[bare.len()..]) } @else { (word) }
        }
    }
}
