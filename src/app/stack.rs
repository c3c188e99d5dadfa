//! The stack of open screens, and the commands that work on all of them.

use super::board_words::{marks_in_words, position_in_words};
use super::command::{Command, Key};
use super::context::{Context, Now};
use super::drawing::Drawing;
use super::look::Look;
use super::screen::{Flow, Screen};
use super::typed_choice::choice_named;
use super::view::{Action, Block, Tone, Typing, View};
use super::{
    board_questions, dialogs, feedback, help, home, open_activity, settings, store_messages,
};
use crate::lesson::Catalog;
use crate::marks::Mark;
use crate::notation::keyboards;
use crate::phrase::Phrase;
use crate::progress::ProfileId;
use crate::text::Translator;

/// A screen numbers its scenes and animations below this. The stack adds multiples of it, to tell
/// screens apart and to have an animation played again.
const SPACING: u64 = 1 << 32;

/// No learner needs more, but help, settings and the like can open each other without end.
pub(super) const MOST_SCREENS: usize = 32;

pub(super) struct OpenScreen {
    pub(super) screen: Box<dyn Screen>,
    number: u64,
    pub(super) flipped: bool,
    pub(super) drawing: Drawing,
}

pub(crate) struct App {
    pub(super) cx: Context,
    pub(super) layers: Vec<OpenScreen>,
    pub(super) shows_attacks: bool,
    /// How often the learner has asked to watch an animation again.
    replays: u64,
    /// Stands in for the screen's feedback until the next action.
    pub(super) notice: Vec<Block>,
    /// What the store was last given, and for whom.
    pub(super) saved_bookmark: Option<(ProfileId, String)>,
}

impl App {
    pub(crate) fn new(cx: Context, screen: Box<dyn Screen>) -> App {
        let mut app = App {
            cx,
            layers: Vec::new(),
            shows_attacks: false,
            replays: 0,
            notice: Vec::new(),
            saved_bookmark: None,
        };
        app.open(screen);
        app.collect_store_warnings();
        app
    }

    /// Goes on with another screen, after the last one has closed.
    pub(crate) fn reopen(
        &mut self,
        open: impl FnOnce(&mut Context) -> Result<Box<dyn Screen>, Phrase>,
    ) -> Result<(), Phrase> {
        let screen = open(&mut self.cx)?;
        self.open(screen);
        self.collect_store_warnings();
        Ok(())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.layers.is_empty()
    }

    pub(crate) fn text(&self) -> &Translator {
        &self.cx.text
    }

    pub(crate) fn context(&self) -> &Context {
        &self.cx
    }

    /// For when a teacher has added a lesson while the learner is at work.
    pub(crate) fn set_catalog(&mut self, catalog: Catalog) {
        self.cx.catalog = catalog;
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
        if !view.hides_learner && !self.cx.profile.name.is_empty() {
            view.learner = Some(Phrase::verbatim(&self.cx.profile.name));
        }
        if !self.notice.is_empty() {
            view.feedback.clone_from(&self.notice);
        }
        let warnings = self
            .cx
            .warnings
            .iter()
            .map(|warning| Block::new(Tone::Warning, warning.clone()));
        view.feedback = warnings.chain(view.feedback).collect();
        if self.cx.front_end.files.is_none() {
            view.buttons.retain(|command| !command.saves_a_file());
            view.commands.retain(|command| !command.saves_a_file());
        }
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
            if let Some(drawn) = layer.drawing.marks_on(board.board) {
                board.marks = std::mem::take(&mut board.marks).and(drawn);
            }
            if layer.flipped {
                board.bottom = !board.bottom;
            }
            if let Some((number, _)) = &mut board.animation {
                *number += self.replays * SPACING;
            }
        }
        view
    }

    fn add_common_commands(&self, view: &mut View) {
        let has_escape = view
            .buttons
            .iter()
            .any(|button| button.key() == Some(Key::Escape));
        view.buttons.push(Command::Help);
        if !has_escape {
            let opens_menu = view.board.is_some() || self.layers.len() == 1;
            view.buttons.push(if opens_menu {
                Command::Menu
            } else {
                Command::Close
            });
        }
        let mut common = Vec::new();
        if let Some(board) = &view.board {
            if board.animation.is_some() {
                common.push(Command::Again);
            }
            common.extend([Command::Flip, Command::Attacks, Command::Board]);
            if !self.cx.front_end.redraws {
                common.push(Command::Task);
            }
        }
        common.extend([
            Command::Language,
            Command::Settings,
            Command::Home,
            Command::Quit,
        ]);
        common.retain(|&command| !view.offers(command));
        view.commands.extend(common);
        if !self.cx.front_end.can_quit {
            view.buttons.retain(|&command| command != Command::Quit);
            view.commands.retain(|&command| command != Command::Quit);
        }
    }

    /// Whether the line means something as it stands, and was not typed on the wrong keyboard layout.
    pub(crate) fn understands_as_words(&self, line: &str) -> bool {
        if !line.contains(char::is_alphabetic)
            || keyboards::number(line, self.cx.text.tag()).is_some()
        {
            return false;
        }
        self.choice_named(&self.view(), line).is_some()
            || self.cx.text.vocabulary().read(line).is_some()
    }

    fn choice_named(&self, view: &View, line: &str) -> Option<Action> {
        choice_named(view, line, &self.cx.text, self.cx.front_end.has_keys)
    }

    pub(crate) fn act(&mut self, action: Action, now: Now) {
        self.cx.now = now;
        let view = self.view();
        if self.draw(&action, &view) {
            return;
        }
        if action != Action::Tick {
            self.notice.clear();
            self.cx.warnings.clear();
        }
        if let Action::Line(line) = &action
            && let Some(answer) = self.answer_question(&view, line)
        {
            self.notice = answer;
            return;
        }
        let takes_squares = view.board.as_ref().is_some_and(|board| board.interactive);
        let takes_lines =
            view.prompt.is_some() || view.typing != Typing::Words || view.board.is_some();
        let action = match &action {
            Action::Line(line) => self.meaning_of_line(&view, line).unwrap_or(action),
            _ => action,
        };
        match action {
            Action::Command(command) => self.run_command(command, &view),
            Action::Line(line) if view.refuses_answers && line.trim().is_empty() => {
                self.send_to_screen(Action::Tick);
            }
            // It was meant for a board that the verdict may change, so it is not kept for later.
            Action::Line(_) | Action::Square(_) | Action::Drag { .. } | Action::Choose(_)
                if view.refuses_answers =>
            {
                self.cx.warnings.push(phrase!("input-too-early"));
                self.send_to_screen(Action::Tick);
            }
            Action::Choose(index) if index >= view.items.len() => {}
            Action::Square(_) | Action::Drag { .. } if !takes_squares => {}
            Action::Line(_) if !takes_lines => {
                let complaint = phrase!("not-understood", count = view.items.len());
                self.notice = vec![Block::new(Tone::Warning, complaint)];
            }
            action => self.send_to_screen(action),
        }
        self.collect_store_warnings();
    }

    /// True if the action is a stroke of the pen, which no screen needs to hear of.
    fn draw(&mut self, action: &Action, view: &View) -> bool {
        if let Some(layer) = self.layers.last_mut()
            && let Some(board) = &view.board
        {
            match *action {
                Action::Arrow { from, to } if board.takes_arrows => {
                    layer.drawing.toggle(from, to, board.board);
                }
                _ => layer.drawing.keep_only_on(board.board),
            }
        }
        matches!(action, Action::Arrow { .. })
    }

    /// None unless the line is a question about the board, such as `? g1`. A lone `?` asks for help.
    fn answer_question(&self, view: &View, line: &str) -> Option<Vec<Block>> {
        let question = line.trim().strip_prefix('?')?;
        if question.is_empty() || view.typing.is_verbatim() {
            return None;
        }
        let board = view.board.as_ref()?;
        Some(board_questions::answer(
            question,
            view,
            board,
            &self.cx.text,
        ))
    }

    /// A typed line may name a command or an item. An empty one does what Enter would.
    /// None if it is for the screen to read.
    fn meaning_of_line(&self, view: &View, line: &str) -> Option<Action> {
        if let Some(action) = self.choice_named(view, line) {
            return Some(action);
        }
        if !line.trim().is_empty() || view.typing.is_verbatim() {
            return None;
        }
        let is_on_enter = |button: &&Command| button.key() == Some(Key::Enter);
        if let Some(&button) = view.buttons.iter().find(is_on_enter) {
            return Some(Action::Command(button));
        }
        let is_menu =
            view.prompt.is_none() && view.typing == Typing::Words && !view.items.is_empty();
        is_menu.then_some(Action::Choose(view.focus))
    }

    fn run_command(&mut self, command: Command, view: &View) {
        if !view.offers(command) {
            return;
        }
        match command {
            Command::Quit => self.layers.clear(),
            Command::Flip => {
                if let Some(layer) = self.layers.last_mut() {
                    layer.flipped = !layer.flipped;
                }
            }
            Command::Attacks => self.shows_attacks = !self.shows_attacks,
            Command::Again => self.replays += 1,
            Command::Board => self.notice = board_notice(view),
            Command::Task => self.notice = task_notice(view),
            Command::Help if self.cx.front_end.has_keys => self.open(help::open(view, &self.cx)),
            Command::Help => self.notice = help::typed_commands(view, &self.cx),
            Command::Menu => self.open(dialogs::menu(view)),
            Command::Language => self.open(settings::languages()),
            Command::Settings => self.open(settings::open()),
            Command::Close => self.follow(Flow::Close),
            Command::Home => {
                self.layers.clear();
                self.open(home::open());
            }
            _ => self.send_to_screen(Action::Command(command)),
        }
    }

    fn send_to_screen(&mut self, action: Action) {
        if let Some(layer) = self.layers.last_mut() {
            let flow = layer.screen.act(action, &mut self.cx);
            self.follow(flow);
        }
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::Open(screen) => self.open(screen),
            Flow::Replace(screen) => {
                self.layers.pop();
                self.open(screen);
            }
            Flow::Close => {
                self.layers.pop();
            }
            Flow::Onward => {
                self.layers.pop();
                self.layers.truncate(1);
                let screen = open_activity::open_best(&mut self.cx);
                self.open(screen);
            }
            Flow::CloseAll => self.layers.clear(),
            Flow::CloseWith(command) => {
                self.layers.pop();
                self.run_command(command, &self.view());
            }
        }
    }

    pub(super) fn open(&mut self, screen: Box<dyn Screen>) {
        if self.layers.len() >= MOST_SCREENS {
            self.drop_a_covered_screen();
        }
        self.layers.push(OpenScreen {
            screen,
            number: self.cx.fresh_number(),
            flipped: false,
            drawing: Drawing::default(),
        });
    }

    /// Drops the oldest dialog, or else the oldest screen. The bottom one and the top one stay.
    fn drop_a_covered_screen(&mut self) {
        let is_dialog = |&index: &usize| {
            let bookmark = self.layers[index].screen.bookmark();
            bookmark.is_some_and(|it| it.is_dialog())
        };
        let index = (1..self.layers.len() - 1).find(is_dialog).unwrap_or(1);
        self.layers.remove(index);
    }

    pub(super) fn collect_store_warnings(&mut self) {
        while let Some(found) = self.cx.store.take_warning() {
            self.cx.warnings.push(store_messages::warning(&found));
        }
    }
}

/// What the learner is asked to do just now, without the position.
fn task_notice(view: &View) -> Vec<Block> {
    let mut blocks = view.body.clone();
    if let Some(board) = &view.board {
        for line in marks_in_words(&board.marks) {
            blocks.push(Block::new(Tone::Plain, line));
        }
        let tells_turn = view
            .status
            .iter()
            .any(|block| matches!(block, Block::Side(..)));
        if !tells_turn
            && let Some(game) = &board.game
            && game.position().count_moves() > 0
        {
            blocks.push(feedback::turn(game.position().turn()));
        }
    }
    blocks.extend_from_slice(&view.status);
    for (number, item) in (1..).zip(&view.items) {
        let number = Phrase::verbatim(format!("{number}."));
        blocks.push(Block::Text(Tone::Plain, vec![number, item.label.clone()]));
    }
    blocks
}

fn board_notice(view: &View) -> Vec<Block> {
    let Some(board) = &view.board else {
        return Vec::new();
    };
    let mut lines = position_in_words(&board.board);
    lines.extend(marks_in_words(&board.marks));
    lines
        .into_iter()
        .map(|line| Block::new(Tone::Plain, line))
        .collect()
}
