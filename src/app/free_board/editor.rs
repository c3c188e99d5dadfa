//! Setting up a position: with a palette and the board, by typing, and from a list of rights.

use super::draft::{Draft, RIGHTS as CASTLING};
use crate::app::board_words::position_in_words;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::view::{Action, Block, BoardView, Item, Tone, View};
use crate::lesson::setup_fault;
use crate::marks::{Mark, Marks};
use crate::notation::fold;
use crate::phrase::Phrase;
use crate::rules::{Color, Piece, Role, Setup, Square};
use crate::text::Translator;

pub(super) struct Editor {
    draft: Draft,
    /// What an empty square gets.
    brush: Piece,
    /// The brush was chosen by the last action, so it goes on the next square even if that is taken.
    is_fresh: bool,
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

impl Editor {
    pub(super) fn new(setup: Setup) -> Editor {
        let brush = Color::White.piece(Role::King);
        Editor {
            draft: Draft::new(setup),
            brush,
            is_fresh: false,
            lifted: None,
            shows_rights: false,
        }
    }

    pub(super) fn setup(&self) -> Setup {
        self.draft.setup()
    }

    pub(super) fn shows_palette(&self) -> bool {
        !self.shows_rights
    }

    /// What there is to say about the action.
    pub(super) fn act(&mut self, action: &Action, cx: &Context) -> Option<Block> {
        let (is_fresh, lifted) = (std::mem::take(&mut self.is_fresh), self.lifted.take());
        match (action, lifted) {
            (Action::Command(Command::Turn), _) => self.draft.switch_turn(),
            (&Action::Command(command @ (Command::Rights | Command::Pieces)), _) => {
                self.shows_rights = command == Command::Rights
            }
            (&Action::Choose(row), _) if self.shows_rights => {
                return self
                    .switch(row)
                    .err()
                    .map(|refusal| Block::new(Tone::Warning, refusal));
            }
            (&Action::Choose(index), _) => {
                (self.brush, self.is_fresh) = (palette().nth(index)?, true);
                return cx
                    .plain
                    .then(|| Block::new(Tone::Plain, phrase!("free-where", piece = self.brush)));
            }
            (&Action::Square(square), Some(from)) if square == from => {
                self.draft.remove(square);
            }
            (&Action::Square(to), Some(from)) | (&Action::Drag { from, to }, _) => {
                let piece = self.draft.remove(from)?;
                self.draft.put(to, piece);
            }
            (&Action::Square(square), None)
                if is_fresh || self.draft.board().piece_at(square).is_none() =>
            {
                self.draft.put(square, self.brush);
            }
            (&Action::Square(square), None) => self.lifted = Some(square),
            (Action::Line(line), _) => {
                return match self.type_in(line, is_fresh, &cx.text) {
                    Ok(()) => cx
                        .plain
                        .then(|| Block::Text(Tone::Plain, position_in_words(self.draft.board()))),
                    Err(refusal) => Some(Block::new(Tone::Warning, refusal)),
                };
            }
            _ => {}
        }
        None
    }

    fn switch(&mut self, row: usize) -> Result<(), Phrase> {
        match row.checked_sub(1).map(|index| CASTLING.get(index)) {
            None => self.draft.switch_turn(),
            Some(Some(&(color, wing))) => self
                .draft
                .switch_castling(color, wing)
                .map_err(|it| setup_fault(&it))?,
            Some(None) if self.draft.switch_en_passant() => {}
            Some(None) => return Err(phrase!("free-no-double-step", side = !self.setup().turn)),
        }
        Ok(())
    }

    /// `white Ke1 h2 black Ke8 -a1`. One word that cannot be read, and nothing is changed.
    fn type_in(&mut self, line: &str, is_fresh: bool, text: &Translator) -> Result<(), Phrase> {
        let folded: String = line.chars().filter_map(fold).collect();
        let words: Vec<&str> = folded
            .split([' ', ',', ':', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            return Err(phrase!("free-edit-how"));
        }
        let mut usual = if is_fresh {
            self.brush
        } else {
            self.brush.color.piece(Role::Pawn)
        };
        let mut changes = Vec::new();
        for word in words {
            let mut rest = word.chars();
            let sign = rest
                .next()
                .and_then(|first| first.to_uppercase().next())
                .unwrap_or_default();
            let square = |name: &str| Square::from_name(&name.to_lowercase());
            match (
                color_named(word, text),
                square(word),
                square(rest.as_str()),
                text.letters().role(sign),
            ) {
                (Some(color), ..) => usual = color.piece(Role::Pawn),
                (_, Some(square), ..) => changes.push((square, Some(usual))),
                (_, _, Some(square), Some(role)) => {
                    changes.push((square, Some(usual.color.piece(role))))
                }
                (_, _, Some(square), None) if matches!(sign, '-' | 'X') => {
                    changes.push((square, None))
                }
                _ => {
                    return Err(phrase!(
                        "free-unreadable",
                        text = word.chars().take(40).collect::<String>()
                    ));
                }
            }
        }
        self.brush.color = usual.color;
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
        let castling = CASTLING.map(|(side, wing)| {
            let held = setup.castling.has(side, wing);
            (
                phrase!("free-castling", side = side, wing = wing),
                phrase!("free-right", held = held),
            )
        });
        let passed = setup
            .en_passant
            .map_or(phrase!("free-right", held = false), Phrase::verbatim);
        [(
            phrase!("free-turn"),
            phrase!("play-side", side = setup.turn),
        )]
        .into_iter()
        .chain(castling)
        .chain([(phrase!("free-en-passant"), passed)])
        .map(|(label, value)| Item {
            detail: Some(value),
            ..Item::new(label)
        })
        .collect()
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
        let how = if cx.plain {
            phrase!("free-edit-how")
        } else {
            phrase!("free-palette-how")
        };
        View {
            body: vec![Block::new(Tone::Plain, how)],
            items: palette().map(pictured).collect(),
            focus: palette()
                .position(|piece| piece == self.brush)
                .unwrap_or_default(),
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
