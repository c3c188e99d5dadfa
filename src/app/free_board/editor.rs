//! Setting up a position: with a palette and the board, by typing, and from a list of rights.

use super::draft::{CASTLING_RIGHTS, DraftPosition};
use crate::app::board_words::position_in_words;
use crate::app::bookmark::{AsText, EditorBookmark};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::view::{Action, Block, BoardView, Item, Tone, View};
use crate::lesson::setup_fault;
use crate::marks::{Mark, Marks};
use crate::notation::fold;
use crate::phrase::Phrase;
use crate::rules::{Color, Piece, Role, Setup, Square};
use crate::text::Translator;

pub(super) struct PositionEditor {
    draft: DraftPosition,
    /// What an empty square gets.
    chosen_piece: Piece,
    /// The piece was chosen by the last action, so it goes on the next square even if that is taken.
    just_chosen: bool,
    /// A piece on the board that has been chosen, to be moved or removed.
    lifted: Option<Square>,
    shows_rights: bool,
}

fn palette() -> impl Iterator<Item = Piece> {
    Color::ALL.into_iter().flat_map(|color| {
        Role::ALL
            .into_iter()
            .rev()
            .map(move |role| color.piece(role))
    })
}

impl PositionEditor {
    pub(super) fn new(setup: Setup) -> PositionEditor {
        let chosen_piece = Color::White.piece(Role::King);
        PositionEditor {
            draft: DraftPosition::new(setup),
            chosen_piece,
            just_chosen: false,
            lifted: None,
            shows_rights: false,
        }
    }

    pub(super) fn bookmark(&self) -> EditorBookmark {
        EditorBookmark {
            setup: AsText(self.setup()),
            piece: self.chosen_index(),
            just_chosen: self.just_chosen,
            shows_rights: self.shows_rights,
        }
    }

    pub(super) fn reopen(saved: &EditorBookmark) -> PositionEditor {
        let fresh = PositionEditor::new(saved.setup.0);
        PositionEditor {
            chosen_piece: palette().nth(saved.piece).unwrap_or(fresh.chosen_piece),
            just_chosen: saved.just_chosen,
            shows_rights: saved.shows_rights,
            ..fresh
        }
    }

    fn chosen_index(&self) -> usize {
        let index = palette().position(|piece| piece == self.chosen_piece);
        index.unwrap_or_default()
    }

    pub(super) fn setup(&self) -> Setup {
        self.draft.setup()
    }

    pub(super) fn shows_palette(&self) -> bool {
        !self.shows_rights
    }

    /// Returns what there is to say about the action.
    pub(super) fn act(&mut self, action: &Action, cx: &Context) -> Option<Block> {
        let just_chosen = std::mem::take(&mut self.just_chosen);
        let lifted = self.lifted.take();
        match *action {
            Action::Command(Command::Turn) => self.draft.switch_turn(),
            Action::Command(Command::Rights) => self.shows_rights = true,
            Action::Command(Command::Pieces) => self.shows_rights = false,
            Action::Choose(row) if self.shows_rights => {
                if let Err(refusal) = self.switch_right(row) {
                    return Some(Block::new(Tone::Warning, refusal));
                }
            }
            Action::Choose(index) => {
                self.chosen_piece = palette().nth(index)?;
                self.just_chosen = true;
                if !cx.front_end.draws_board {
                    let question = phrase!("free-where", piece = self.chosen_piece);
                    return Some(Block::new(Tone::Plain, question));
                }
            }
            Action::Square(square) => match lifted {
                Some(from) if from == square => {
                    self.draft.remove(square);
                }
                Some(from) => self.move_piece(from, square),
                None if just_chosen || self.draft.board().piece_at(square).is_none() => {
                    self.draft.put(square, self.chosen_piece)
                }
                None => self.lifted = Some(square),
            },
            Action::Drag { from, to } => self.move_piece(from, to),
            Action::Line(ref line) => {
                if let Err(refusal) = self.type_in(line, just_chosen, &cx.text) {
                    return Some(Block::new(Tone::Warning, refusal));
                }
                if !cx.front_end.draws_board {
                    return Some(Block::Text(
                        Tone::Plain,
                        position_in_words(self.draft.board()),
                    ));
                }
            }
            Action::Command(_) | Action::Arrow { .. } | Action::Tick => {}
        }
        None
    }

    fn move_piece(&mut self, from: Square, to: Square) {
        if let Some(piece) = self.draft.remove(from) {
            self.draft.put(to, piece);
        }
    }

    /// The rows are the side to move, the four castling rights, and the en passant square.
    fn switch_right(&mut self, row: usize) -> Result<(), Phrase> {
        if row == 0 {
            self.draft.switch_turn();
        } else if let Some(&(color, wing)) = CASTLING_RIGHTS.get(row - 1) {
            self.draft
                .switch_castling(color, wing)
                .map_err(|fault| setup_fault(&fault))?;
        } else if !self.draft.switch_en_passant() {
            return Err(phrase!("free-no-double-step", side = !self.setup().turn));
        }
        Ok(())
    }

    /// Reads a line such as `white Ke1 h2 black Ke8 -a1`. If any word is unreadable, nothing changes.
    fn type_in(&mut self, line: &str, just_chosen: bool, text: &Translator) -> Result<(), Phrase> {
        let folded: String = line.chars().filter_map(fold).collect();
        let words: Vec<&str> = folded
            .split([' ', ',', ':', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            return Err(phrase!("free-edit-how"));
        }
        // What a bare square gets.
        let mut default_piece = if just_chosen {
            self.chosen_piece
        } else {
            self.chosen_piece.color.piece(Role::Pawn)
        };
        let mut changes = Vec::new();
        for word in words {
            let mut rest = word.chars();
            let sign = rest
                .next()
                .and_then(|first| first.to_uppercase().next())
                .unwrap_or_default();
            let square = |name: &str| Square::from_name(&name.to_lowercase());
            if let Some(color) = color_named(word, text) {
                default_piece = color.piece(Role::Pawn);
            } else if let Some(square) = square(word) {
                changes.push((square, Some(default_piece)));
            } else if let Some(square) = square(rest.as_str())
                && let Some(role) = text.letters().role(sign)
            {
                changes.push((square, Some(default_piece.color.piece(role))));
            } else if let Some(square) = square(rest.as_str())
                && matches!(sign, '-' | 'X')
            {
                changes.push((square, None));
            } else {
                let start: String = word.chars().take(40).collect();
                return Err(phrase!("free-unreadable", text = start));
            }
        }
        self.chosen_piece.color = default_piece.color;
        for (square, piece) in changes {
            match piece {
                Some(piece) => self.draft.put(square, piece),
                None => {
                    self.draft.remove(square);
                }
            }
        }
        Ok(())
    }

    fn rights(&self) -> Vec<Item> {
        let setup = self.setup();
        let turn = phrase!("play-side", side = setup.turn);
        let mut items = vec![Item::with_detail(phrase!("free-turn"), turn)];
        for (side, wing) in CASTLING_RIGHTS {
            items.push(Item::with_detail(
                phrase!("free-castling", side = side, wing = wing),
                phrase!("free-right", held = setup.castling.has(side, wing)),
            ));
        }
        let en_passant = setup
            .en_passant
            .map_or(phrase!("free-right", held = false), Phrase::verbatim);
        items.push(Item::with_detail(phrase!("free-en-passant"), en_passant));
        items
    }

    pub(super) fn view(&self, cx: &Context) -> View {
        let board = BoardView {
            marks: Marks::default().with(Mark::Selected, self.lifted),
            interactive: !self.shows_rights,
            ..BoardView::new(*self.draft.board(), Color::White)
        };
        let view = View {
            board: Some(board),
            prompt: Some(phrase!("prompt-pieces")),
            ..View::default()
        };
        if self.shows_rights {
            return View {
                items: self.rights(),
                buttons: vec![Command::Pieces],
                ..view
            };
        }
        let pictured = |piece| Item {
            picture: Some(piece),
            ..Item::new(phrase!("piece-named", piece = piece))
        };
        let how = if cx.front_end.has_keys {
            phrase!("free-palette-how")
        } else {
            phrase!("free-edit-how")
        };
        View {
            body: vec![Block::new(Tone::Plain, how)],
            items: palette().map(pictured).collect(),
            focus: self.chosen_index(),
            buttons: vec![Command::Clear, Command::Rights],
            ..view
        }
    }
}

/// In English, or in the learner's language.
fn color_named(word: &str, text: &Translator) -> Option<Color> {
    let word = word.to_lowercase();
    Color::ALL.into_iter().find(|&side| {
        let own = text.say(&phrase!("free-side-words", side = side));
        word == side.id() || own.split(',').any(|own| own.trim() == word)
    })
}
