//! The stack of open screens, and the commands that work on all of them.

use unicode_normalization::UnicodeNormalization;

use super::board_words::{marks_in_words, position_in_words};
use super::command::{Command, Key};
use super::context::{Context, Now};
use super::look::Look;
use super::screen::{Flow, Screen};
use super::view::{Action, Block, Tone, Typing, View};
use super::{dialogs, help, home, settings, trouble};
use crate::marks::Mark;
use crate::notation::fold;
use crate::text::Translator;

/// Room for a screen's own scene and film numbers beside the stack's.
const SPACING: u64 = 1 << 32;

struct Layer {
    screen: Box<dyn Screen>,
    number: u64,
    flipped: bool,
}

pub(crate) struct App {
    cx: Context,
    layers: Vec<Layer>,
    shows_attacks: bool,
    replays: u64,
    /// Stands in for the screen's feedback until the next action.
    notice: Vec<Block>,
}

impl App {
    pub(crate) fn new(cx: Context, screen: Box<dyn Screen>) -> App {
        let mut app = App {
            cx,
            layers: Vec::new(),
            shows_attacks: false,
            replays: 0,
            notice: Vec::new(),
        };
        app.follow(Flow::Open(screen));
        app.collect_trouble();
        app
    }

    pub(crate) fn is_over(&self) -> bool {
        self.layers.is_empty()
    }

    pub(crate) fn text(&self) -> &Translator {
        &self.cx.text
    }

    pub(crate) fn look(&self) -> Look {
        self.cx.preferences.look
    }

    pub(crate) fn view(&self) -> View {
        let Some(layer) = self.layers.last() else {
            return View::default();
        };
        let mut view = layer.screen.view(&self.cx);
        view.scene = view.scene.wrapping_add(layer.number * SPACING);
        if !self.notice.is_empty() {
            view.feedback.clone_from(&self.notice);
        }
        view.feedback.splice(
            ..0,
            self.cx
                .warnings
                .iter()
                .map(|warning| Block::new(Tone::Warning, warning.clone())),
        );
        self.add_common_commands(&mut view);
        if let Some(board) = &mut view.board {
            if self.shows_attacks {
                let attacked = board.board.attacked_by(!board.bottom);
                board.marks = std::mem::take(&mut board.marks).with(Mark::Attacked, attacked);
                view.status.push(Block::new(
                    Tone::Faint,
                    phrase!("attacks-shown", side = !board.bottom),
                ));
            }
            board.bottom = if layer.flipped {
                !board.bottom
            } else {
                board.bottom
            };
            board
                .animation
                .iter_mut()
                .for_each(|(number, _)| *number += self.replays * SPACING);
        }
        view
    }

    fn add_common_commands(&self, view: &mut View) {
        let has_escape = view
            .buttons
            .iter()
            .any(|button| button.key() == Some(Key::Escape));
        let escape = if view.board.is_some() || self.layers.len() == 1 {
            Command::Menu
        } else {
            Command::Close
        };
        view.buttons.extend(
            [Command::Help]
                .into_iter()
                .chain((!has_escape).then_some(escape)),
        );
        let mut common = Vec::new();
        if let Some(board) = &view.board {
            common.extend(board.animation.is_some().then_some(Command::Again));
            common.extend([Command::Flip, Command::Attacks, Command::Board]);
        }
        common.extend([
            Command::Language,
            Command::Settings,
            Command::Home,
            Command::Quit,
        ]);
        common.retain(|&command| !view.offers(command));
        view.commands.extend(common);
    }

    pub(crate) fn is_command_word(&self, line: &str) -> bool {
        self.command_named(&self.view(), line).is_some()
    }

    fn command_named(&self, view: &View, line: &str) -> Option<Command> {
        let word = comparable(line);
        if word.is_empty() || view.typing.is_verbatim() && !self.cx.plain {
            return None;
        }
        // In plain mode a name or a search has no Esc key to leave it by, so the words for leaving still work.
        let is_heard = |command: &Command| {
            !view.typing.is_verbatim() || [Command::Close, Command::Quit].contains(command)
        };
        let is_named = |command: &Command| {
            command.id() == word
                || self
                    .cx
                    .text
                    .say(&command.own_words())
                    .split(',')
                    .any(|own| comparable(own) == word)
        };
        let means_close = view.offers(Command::Close) && is_named(&Command::Back);
        view.offered()
            .filter(is_heard)
            .find(is_named)
            .or(means_close.then_some(Command::Close))
    }

    pub(crate) fn act(&mut self, action: Action, now: Now) {
        self.cx.now = now;
        let view = self.view();
        if action != Action::Tick {
            self.notice.clear();
            self.cx.warnings.clear();
        }
        match self.understand(&view, action) {
            Action::Command(command) => self.obey(command, &view),
            Action::Choose(index) if index >= view.items.len() => {}
            Action::Square(_) | Action::Drag { .. }
                if !view.board.as_ref().is_some_and(|board| board.interactive) => {}
            Action::Line(_)
                if view.prompt.is_none()
                    && view.typing == Typing::Words
                    && view.board.is_none() =>
            {
                self.notice = vec![Block::new(
                    Tone::Warning,
                    phrase!("not-understood", count = view.items.len()),
                )];
            }
            action => self.pass_on(action),
        }
        self.collect_trouble();
    }

    /// A typed line may be a command word or an item's number. An empty one does what Enter would.
    fn understand(&self, view: &View, action: Action) -> Action {
        let Action::Line(line) = &action else {
            return action;
        };
        let number = comparable(line)
            .trim_end_matches(['.', ')'])
            .parse::<usize>()
            .ok();
        let takes_numbers =
            view.typing != Typing::Free && (view.typing != Typing::Search || self.cx.plain);
        let enter = view
            .buttons
            .iter()
            .find(|button| button.key() == Some(Key::Enter));
        let is_menu =
            view.prompt.is_none() && view.typing == Typing::Words && !view.items.is_empty();
        match (
            self.command_named(view, line),
            number.filter(|number| takes_numbers && (1..=view.items.len()).contains(number)),
        ) {
            (Some(command), _) => Action::Command(command),
            (_, Some(number)) => Action::Choose(number - 1),
            _ if !line.trim().is_empty() || view.typing.is_verbatim() => action,
            _ => enter
                .map(|&command| Action::Command(command))
                .or(is_menu.then_some(Action::Choose(view.focus)))
                .unwrap_or(action),
        }
    }

    fn obey(&mut self, command: Command, view: &View) {
        if !view.offers(command) {
            return;
        }
        let flow = match command {
            Command::Quit => return self.layers.clear(),
            Command::Flip => {
                return self
                    .layers
                    .iter_mut()
                    .rev()
                    .take(1)
                    .for_each(|layer| layer.flipped ^= true);
            }
            Command::Attacks => return self.shows_attacks ^= true,
            Command::Again => return self.replays += 1,
            Command::Board => return self.notice = board_notice(view),
            Command::Help if self.cx.plain => return self.notice = help::plain(view, &self.cx),
            Command::Help => Flow::Open(help::open(view, &self.cx)),
            Command::Menu => Flow::Open(dialogs::menu(view)),
            Command::Language => Flow::Open(settings::languages()),
            Command::Settings => Flow::Open(settings::open()),
            Command::Close => Flow::Close,
            Command::Home => {
                self.layers.clear();
                Flow::Open(home::open())
            }
            _ => return self.pass_on(Action::Command(command)),
        };
        self.follow(flow);
    }

    fn pass_on(&mut self, action: Action) {
        if let Some(layer) = self.layers.last_mut() {
            let flow = layer.screen.act(action, &mut self.cx);
            self.follow(flow);
        }
    }

    fn follow(&mut self, flow: Flow) {
        if matches!(flow, Flow::Replace(_) | Flow::Close | Flow::CloseWith(_)) {
            self.layers.pop();
        }
        match flow {
            Flow::Open(screen) | Flow::Replace(screen) => {
                self.layers.push(Layer {
                    screen,
                    number: self.cx.fresh_number(),
                    flipped: false,
                });
            }
            Flow::CloseWith(command) => self.obey(command, &self.view()),
            Flow::Stay | Flow::Close => {}
        }
    }

    fn collect_trouble(&mut self) {
        while let Some(found) = self.cx.store.take_warning() {
            self.cx.warnings.push(trouble::with_store(&found));
        }
    }
}

fn comparable(word: &str) -> String {
    word.nfc()
        .filter_map(fold)
        .collect::<String>()
        .trim()
        .to_lowercase()
}

fn board_notice(view: &View) -> Vec<Block> {
    let words = view.board.iter().flat_map(|board| {
        [
            position_in_words(&board.board),
            marks_in_words(&board.marks),
        ]
    });
    words
        .flatten()
        .map(|phrase| Block::new(Tone::Plain, phrase))
        .collect()
}
