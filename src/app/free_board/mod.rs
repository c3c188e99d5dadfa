//! The free board: set up any position, and try any move in it.

mod draft;
mod editor;
mod step_form;
#[cfg(test)]
mod tests;

use super::bookmark::{AsText, Bookmark, FreeBoardBookmark};
use super::command::Command;
use super::context::Context;
use super::feedback::{self, Feedback};
use super::move_input::MoveInput;
use super::play;
use super::screen::{Flow, Screen};
use super::view::{Action, Block, BoardView, Tone, Typing, View};
use crate::lesson::{fen_fault, setup_fault};
use crate::marks::{Animation, Marks};
use crate::notation::{read_pasted_setup, write_setup};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Board, Color, Game, Position, Setup, Status};
use crate::tutor::{Explanation, Ruling, explain};
use editor::PositionEditor;
pub(super) use step_form::LAST_FILE;

/// No ending stops the moves here. Past this many, the older half can no longer be taken back.
const MOST_PLIES: usize = 2000;

struct FreeBoard {
    /// The game's first position, with an en passant square even where that capture is illegal.
    start: Setup,
    game: Game,
    /// While the position is being set up.
    editor: Option<PositionEditor>,
    input: MoveInput,
    /// The last attempt, unless a move has been taken back since.
    last_try: Option<Attempt>,
    was_refused: bool,
    scene: u64,
    reply: Feedback,
}

pub(crate) fn open(cx: &mut Context) -> Box<dyn Screen> {
    at(Game::new(Position::initial()), cx)
}

/// The game's moves count as history, and can be taken back.
pub(super) fn at(game: Game, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(FreeBoard::new(game, cx))
}

/// An impossible position opens in the editor.
pub(crate) fn with_setup(setup: Setup, cx: &mut Context) -> Box<dyn Screen> {
    let mut board = FreeBoard::new(Game::new(Position::initial()), cx);
    board.load(setup, cx);
    Box::new(board)
}

pub(super) fn reopen(saved: &FreeBoardBookmark, cx: &mut Context) -> Box<dyn Screen> {
    let mut board = FreeBoard::new(saved.game.0.clone(), cx);
    if saved.start.0.position().as_ref().ok() == Some(board.game.start()) {
        board.start = saved.start.0;
    }
    if let Some(editor) = &saved.editor {
        board.editor = Some(PositionEditor::reopen(editor));
        board.reply = Feedback::default();
    } else if let Some(AsText(attempt)) = saved.last_try {
        if !saved.was_refused {
            board.game.undo();
        }
        board.judge(attempt, cx);
    }
    Box::new(board)
}

/// Check, an ending, or a draw to claim.
fn status_in_words(game: &Game) -> Explanation {
    let status = game.status();
    let mut said = Explanation::default();
    if status != Status::Ongoing {
        said = said.then(explain::status(game.position(), status));
    }
    if !status.is_over() {
        for claim in game.claims() {
            said = said.then(explain::claim(claim));
        }
    }
    said
}

impl FreeBoard {
    fn new(game: Game, cx: &mut Context) -> FreeBoard {
        FreeBoard {
            start: game.start().setup(),
            reply: Feedback::new(None, status_in_words(&game), cx),
            game,
            editor: None,
            input: MoveInput::new(true),
            last_try: None,
            was_refused: false,
            scene: cx.fresh_number(),
        }
    }

    fn setup(&self) -> Setup {
        match &self.editor {
            Some(editor) => editor.setup(),
            None if self.game.plies().is_empty() => self.start,
            None => self.game.position().setup(),
        }
    }

    fn edit(&mut self, setup: Setup, cx: &mut Context) {
        self.editor = Some(PositionEditor::new(setup));
        self.scene = cx.fresh_number();
        self.input.clear();
        self.reply = Feedback::default();
    }

    /// Starts afresh from a position, or stays with the editor and names what is wrong with it.
    fn load(&mut self, setup: Setup, cx: &mut Context) {
        match setup.position() {
            Ok(position) => {
                *self = FreeBoard {
                    start: setup,
                    ..FreeBoard::new(Game::new(position), cx)
                }
            }
            Err(faults) => {
                if self.editor.as_ref().map(PositionEditor::setup) != Some(setup) {
                    self.edit(setup, cx);
                }
                self.refuse(faults.iter().map(setup_fault).collect());
            }
        }
    }

    fn refuse(&mut self, faults: Vec<Phrase>) {
        self.reply.blocks = vec![Block::Text(Tone::Warning, faults)];
    }

    /// Closes the editor unless its position is impossible, and says whether it is closed.
    /// If nothing was changed, the history stays.
    fn finish_editing(&mut self, cx: &mut Context) -> bool {
        let Some(editor) = self.editor.take() else {
            return true;
        };
        let drafted = editor.setup();
        if drafted == self.setup() {
            *self = FreeBoard {
                start: self.start,
                ..FreeBoard::new(self.game.clone(), cx)
            };
        } else {
            self.editor = Some(editor);
            self.load(drafted, cx);
        }
        self.editor.is_none()
    }

    fn take_move(&mut self, action: &Action, cx: &mut Context) {
        let attempt = match action {
            Action::Line(line) => self.input.read(line, &self.game, &cx.text),
            _ => Ok(self
                .input
                .act(action, &self.game)
                .filter(|&attempt| !self.input.asks_for_piece(attempt, &self.game))),
        };
        match attempt {
            Ok(Some(attempt)) => self.judge(attempt, cx),
            Ok(None) => self.reply.marks = Marks::default(),
            Err(unclear) => self.reply = Feedback::new(None, *unclear, cx),
        }
    }

    fn judge(&mut self, attempt: Attempt, cx: &mut Context) {
        let before = self.game.clone();
        let ruling = self.game.play(attempt);
        self.last_try = Some(attempt);
        self.was_refused = ruling.is_err();
        let (headline, explanation) = match ruling {
            Ok(mv) => {
                let told = Explanation::from(explain::describe_move(before.position(), mv));
                let why = Explanation {
                    animation: Animation::default(),
                    ..explain::why_legal(&before, mv)
                };
                let told = told
                    .playing(before.position(), &[mv])
                    .then(why)
                    .then(status_in_words(&self.game));
                (Some(Block::new(Tone::Good, phrase!("free-allowed"))), told)
            }
            Err(illegal) => (
                feedback::headline(Ruling::Illegal),
                explain::illegal(&illegal),
            ),
        };
        self.reply = Feedback::new(headline, explanation, cx);
        if self.game.plies().len() > MOST_PLIES {
            self.forget_older_moves();
        }
    }

    fn forget_older_moves(&mut self) {
        let plies = self.game.plies();
        let kept = &plies[plies.len() - MOST_PLIES / 2..];
        let (start, _) = kept[0];
        let moves: Vec<_> = kept.iter().map(|&(_, mv)| mv).collect();
        self.start = start.setup();
        self.game = Game::new(start).after(&moves);
    }

    fn run_command(&mut self, command: Command, cx: &mut Context) -> Flow {
        // An open picker would hide the answer.
        self.input.clear();
        match command {
            Command::Leave => return Flow::Close,
            Command::Edit => self.edit(self.setup(), cx),
            Command::Clear => self.edit(Setup::new(Board::default(), Color::White), cx),
            Command::Reset => self.load(Position::initial().setup(), cx),
            // These need a possible position. The editor says why this one is not.
            Command::Try | Command::PlayOn | Command::SaveStep if !self.finish_editing(cx) => {}
            Command::PlayOn
                if Color::ALL
                    .into_iter()
                    .any(|side| self.game.position().board().side(side).is_empty()) =>
            {
                self.refuse(vec![phrase!("free-needs-both-sides")]);
            }
            Command::PlayOn => return Flow::Open(play::open_from(self.game.clone())),
            Command::SaveStep => {
                let refused = if self.was_refused {
                    self.last_try
                } else {
                    None
                };
                return step_form::open(&self.start, &self.game, refused, cx)
                    .map_or(Flow::Stay, Flow::Open);
            }
            Command::Undo => {
                let said = match self.game.undo() {
                    Some(mv) => feedback::taken_back(&[(*self.game.position(), mv)], cx),
                    None => phrase!("play-undo-nothing"),
                };
                self.last_try = None;
                self.reply = Feedback::new(None, said.into(), cx);
            }
            Command::Hint => self.reply.blocks = vec![Block::new(Tone::Hint, self.instructions())],
            Command::Turn | Command::Rights if self.editor.is_none() => {
                self.edit(self.setup(), cx);
                self.pass_to_editor(&Action::Command(command), cx);
                if command == Command::Turn {
                    self.finish_editing(cx);
                }
            }
            _ => self.pass_to_editor(&Action::Command(command), cx),
        }
        Flow::Stay
    }

    fn pass_to_editor(&mut self, action: &Action, cx: &Context) {
        if let Some(editor) = &mut self.editor {
            self.reply.blocks = editor.act(action, cx).into_iter().collect();
        }
    }

    fn instructions(&self) -> Phrase {
        if self.editor.is_some() {
            phrase!("free-edit-how")
        } else {
            phrase!("free-try-how")
        }
    }

    /// Nothing has been moved or set up yet. A child who has just come in has no use for a FEN.
    fn is_untouched(&self) -> bool {
        self.editor.is_none() && *self.game.position() == Position::initial()
    }

    fn trying_view(&self) -> View {
        let game = &self.game;
        let feedback = self.input.question_or(&self.reply.blocks);
        let mut body = Vec::new();
        if feedback.is_empty() {
            body.push(Block::new(Tone::Plain, self.instructions()));
        }
        let board = BoardView {
            marks: feedback::game_marks(game)
                .and(&self.reply.marks)
                .and(&self.input.marks(game)),
            animation: self.reply.animation.clone(),
            interactive: !self.input.has_picker(),
            takes_arrows: true,
            ..BoardView::of_game(game, Color::White)
        };
        View {
            board: Some(board),
            body,
            feedback,
            items: self.input.items(game),
            prompt: Some(if self.is_untouched() {
                phrase!("prompt-move")
            } else {
                phrase!("prompt-move-or-fen")
            }),
            buttons: vec![Command::Edit, Command::Undo, Command::PlayOn],
            ..View::default()
        }
    }
}

impl Screen for FreeBoard {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::FreeBoard(FreeBoardBookmark {
            start: AsText(self.start),
            game: AsText(self.game.clone()),
            last_try: self.last_try.map(AsText),
            was_refused: self.was_refused,
            editor: self.editor.as_ref().map(PositionEditor::bookmark),
        }))
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = match &self.editor {
            Some(editor) => View {
                feedback: self.reply.blocks.clone(),
                ..editor.view(cx)
            },
            None => self.trying_view(),
        };
        if self.editor.is_some() {
            view.buttons.insert(0, Command::Try);
        }
        let others = [
            Command::Turn,
            Command::Rights,
            Command::Clear,
            Command::Reset,
            Command::PlayOn,
            Command::SaveStep,
            Command::Hint,
            Command::Leave,
        ];
        view.commands.extend(
            others
                .into_iter()
                .filter(|command| !view.buttons.contains(command)),
        );
        let setup = self.setup();
        view.status.push(feedback::turn(setup.turn));
        // Above the palette, a FEN that grows would push the pieces from under the mouse.
        let shows_palette = self
            .editor
            .as_ref()
            .is_some_and(PositionEditor::shows_palette);
        let is_in_the_way = shows_palette && cx.front_end.draws_board;
        if !is_in_the_way && !self.is_untouched() {
            view.status.push(Block::new(
                Tone::Faint,
                phrase!("free-fen", fen = write_setup(&setup)),
            ));
        }
        View {
            scene: self.scene,
            title: Some(phrase!("home-free-board")),
            typing: Typing::Moves,
            ..view
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if let Action::Line(line) = &action
            && (line.contains('/') || line.contains("%2F"))
        {
            match read_pasted_setup(line) {
                Ok(setup) => self.load(setup, cx),
                Err(error) => self.refuse(error.faults.iter().map(fen_fault).collect()),
            }
            return Flow::Stay;
        }
        match action {
            Action::Command(command) => return self.run_command(command, cx),
            Action::Tick => {}
            _ if self.editor.is_some() => self.pass_to_editor(&action, cx),
            _ => self.take_move(&action, cx),
        }
        Flow::Stay
    }
}
