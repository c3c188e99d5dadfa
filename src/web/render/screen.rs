//! A whole view: the bar at the top, the board, and the panel of words and buttons.

use maud::{Markup, html};

use super::document::Document;
use super::icons::icon;
pub(in crate::web) use super::menu::Audience;
use super::{blocks, board, items, menu};
use crate::app::{
    Block, Command, Dot, Look, Motion, Setting, Tone, Typing, View, marks_in_words,
    position_in_words,
};
use crate::phrase::Phrase;
use crate::text::Translator;
use crate::ui::keyframes::Keyframe;
use crate::web::attachment::percent_encoded;
use crate::web::limits;

pub(in crate::web) struct ScreenPage<'a> {
    pub(in crate::web) view: &'a View,
    pub(in crate::web) text: &'a Translator,
    pub(in crate::web) look: Look,
    pub(in crate::web) audience: Audience,
    pub(in crate::web) version: String,
    /// How many have been given. The same verdict on a new answer is announced again.
    pub(in crate::web) answers: u64,
    pub(in crate::web) keyframes: Vec<Keyframe>,
    /// What the keyframes show, for a screen reader.
    pub(in crate::web) told_moves: &'a [String],
    /// The name of a file to download.
    pub(in crate::web) saved_file: Option<&'a str>,
    /// Shown above the task.
    pub(in crate::web) notices: Vec<Block>,
}

impl ScreenPage<'_> {
    fn say(&self, phrase: &Phrase) -> String {
        self.text.say(phrase)
    }

    fn title(&self) -> String {
        self.say(self.view.title.as_ref().unwrap_or(&phrase!("home-title")))
    }

    pub(in crate::web) fn whole(&self) -> String {
        Document::of_tutor(&self.title(), self.changing_part()).into_html(self.text)
    }

    /// The script makes the page match this after every action.
    pub(in crate::web) fn changing_part(&self) -> Markup {
        let view = self.view;
        html! {
            div #screen .with-board[view.board.is_some()].home[view.banner] lang=(self.text.tag())
                data-version=(self.version) data-scene=(view.scene) data-theme=(self.look.theme.id())
                data-reduces-motion[self.look.motion == Motion::Off]
                data-wake=[view.wake.map(|wake| wake.as_millis())] data-busy[view.busy] data-solved[view.solved]
                data-offline=(self.say(&phrase!("web-offline"))) {
                (self.bar())
                main {
                    @if let Some(shown) = &view.board {
                        div #board-area {
                            (board::playable(shown, &self.keyframes, self.text))
                            @if items::are_picker(view) { (items::all(view, self.text)) }
                            p.unseen {
                                (self.text.paragraph(&[position_in_words(&shown.board), marks_in_words(&shown.marks)].concat()))
                            }
                        }
                    }
                    div #panel { (self.words()) (self.controls()) }
                }
                (menu::dialog(view, self.audience, self.text))
            }
        }
    }

    fn bar(&self) -> Markup {
        let view = self.view;
        let (way_out, symbol) = if view.buttons.contains(&Command::Close) {
            (Command::Close, "left")
        } else {
            (Command::Home, "home")
        };
        let way_out_label = menu::label(way_out, self.text);
        html! {
            header.bar {
                @if !view.banner {
                    button.tool #way-out data-action="command" value=(way_out.id())
                        aria-label=(way_out_label) title=(way_out_label) { (icon(symbol)) }
                }
                div #heading {
                    h1 tabindex="-1" { (self.title()) }
                    @if let Some((dots, words)) = &view.place {
                        div.steps role="img" aria-label=(self.say(words)) {
                            @for &dot in dots { span.done[dot == Dot::Done].current[dot == Dot::Current] {} }
                        }
                    }
                }
                @if let Some(learner) = &view.learner { span #learner { (self.say(learner)) } }
                @if view.board.as_ref().is_some_and(|board| board.takes_arrows) {
                    (menu::tool_button("draw", "arrow", &phrase!("web-draw"), self.text))
                }
                @if view.banner {
                    @let label = menu::label(Command::Language, self.text);
                    button.tool #language data-action="command" value=(Command::Language.id())
                        aria-label=(label) title=(label) { (icon("globe")) }
                } @else {
                    (menu::tool_button("speak", "speaker", &phrase!("web-read-aloud"), self.text))
                }
                (menu::tool_button("open-menu", "list", &phrase!("menu-title"), self.text))
            }
        }
    }

    fn words(&self) -> Markup {
        let view = self.view;
        let text = self.text;
        let (announced, unannounced): (Vec<Block>, Vec<Block>) = view
            .status
            .iter()
            .cloned()
            .partition(|block| self.is_announced(block));
        html! {
            div #words tabindex="0" role="group" aria-labelledby="heading" {
                @if view.banner { (banner()) }
                @if view.typing == Typing::Search { (self.field()) }
                div #notices { (blocks::all(&self.notices, text)) }
                // A new key has the region read again, even if the words are the same.
                div #task aria-live="polite" {
                    @if !view.body.is_empty() {
                        div data-key=(view.scene) { (icon("white-knight")) (blocks::all(&view.body, text)) }
                    }
                }
                div #goals aria-live="polite" { (blocks::all(&announced, text)) }
                div #moves .unseen aria-live="polite" { @for line in self.told_moves { p { (line) } } }
                div #verdict aria-live="polite" {
                    @if !view.feedback.is_empty() {
                        div class={ "verdict " (self.verdict_class()) } data-key={ (self.answers) "-" (view.misses) } {
                            (blocks::all(&view.feedback, text))
                        }
                    }
                }
                @if let Some(name) = self.saved_file {
                    a #saved-file .button download href={ "/download?name=" (percent_encoded(name)) } {
                        (icon("download")) (self.say(&phrase!("web-download", name = name)))
                    }
                }
                div #status { (blocks::all(&unannounced, text)) }
                @if !view.items.is_empty() && !items::are_picker(view) { (items::all(view, text)) }
            }
        }
    }

    /// A goal is, and so is the result once it is nobody's move. A clock or a count changes too often.
    fn is_announced(&self, status: &Block) -> bool {
        let is_turn = |block: &Block| matches!(block, Block::Side(..));
        match status {
            Block::Text(Tone::Goal, _) => true,
            Block::Text(..) => !self.view.status.iter().any(is_turn),
            _ => false,
        }
    }

    /// That of the last headline, since warnings come before the verdict.
    fn verdict_class(&self) -> &'static str {
        let mut class = "";
        for block in &self.view.feedback {
            if let Block::Text(tone, _) = block
                && let Some((own, _)) = blocks::accent(*tone)
            {
                class = own;
            }
        }
        class
    }

    fn controls(&self) -> Markup {
        let view = self.view;
        let has_field = view.prompt.is_some() && view.typing != Typing::Search;
        // The bar and the menu have these. A field for free text has a button of its own.
        let mut elsewhere = vec![
            Command::Menu,
            Command::Close,
            Command::Help,
            Command::Language,
        ];
        if view.typing == Typing::Free {
            elsewhere.push(Command::Continue);
        }
        html! {
            div #controls {
                @if has_field { (self.field()) }
                div #buttons {
                    @if has_field && !self.needs_typing() {
                        (menu::tool_button("show-field", "keyboard", &phrase!("web-type"), self.text))
                    }
                    @for &command in view.buttons.iter().filter(|command| !elsewhere.contains(command)) {
                        (menu::command_button(command, self.text))
                    }
                }
            }
        }
    }

    /// If not, a small screen hides the field until it is asked for.
    fn needs_typing(&self) -> bool {
        let view = self.view;
        let takes_squares = view.board.as_ref().is_some_and(|board| board.interactive);
        matches!(view.typing, Typing::Free | Typing::Search)
            || (view.board.is_some()
                && view.place.is_some()
                && !takes_squares
                && view.items.is_empty())
    }

    fn field(&self) -> Markup {
        let prompt = self.view.prompt.as_ref().map(|prompt| self.say(prompt));
        let is_search = self.view.typing == Typing::Search;
        let send = self.say(&phrase!("web-send"));
        html! {
            form #typing .needed[self.needs_typing()] {
                input #line type=(if is_search { "search" } else { "text" }) aria-label=[&prompt] placeholder=[&prompt]
                    value=(self.view.query) maxlength=(limits::TYPED_CHARACTERS) autocomplete="off" autocapitalize="off" autocorrect="off"
                    spellcheck="false" enterkeyhint="go";
                @if !is_search { button.tool aria-label=(send) title=(send) { (icon("right")) } }
            }
        }
    }
}

/// The pieces in a row, over the home screen.
fn banner() -> Markup {
    html! {
        div #banner aria-hidden="true" {
            @for piece in ["white-rook", "black-knight", "white-bishop", "black-queen", "white-king", "black-pawn"] {
                (icon(piece))
            }
        }
    }
}
