//! A step's board, and the moves that are played on it.

use super::model::Opponent;
use super::node::TomlNode;
use super::position_faults::{fen_fault, setup_fault};
use super::reader::{LessonReader, read_each, shortened, square_named};
use crate::files::Problem;
use crate::notation::{
    Alphabet, MoveError, San, TypedMove, is_filler, pgn, read_move, read_pasted_setup, write_move,
};
use crate::phrase::Value;
use crate::rules::{Attempt, Board, Color, Game, Move, Position, Role, Setup, Square};

/// Moves that were pasted from an annotated game, reduced to their main line.
fn without_annotations(node: &TomlNode) -> TomlNode {
    let is_plain = |word: &str| {
        is_filler(word)
            || TypedMove::readings(word, Alphabet::English)
                .next()
                .is_some()
    };
    if let Some(text) = node.as_text()
        && !text.split([' ', '\n', '\t', ',', ';']).all(|word| word.is_empty() || is_plain(word))
        // In a lesson a semicolon separates moves, but in PGN it would begin a comment.
        && let Some(moves) = pgn::main_line_words(&text.replace(';', " "))
    {
        return node.part(node.span.clone(), &moves.join(" "));
    }
    node.clone()
}

const LISTS: [&str; 3] = ["white", "black", "turn"];

impl LessonReader<'_> {
    /// The game as the learner meets it, and how many of its last moves the learner sees being
    /// played.
    pub(super) fn game(&self, step: &TomlNode, opponent: Opponent) -> Option<(Game, usize)> {
        let mut game = Game::new(self.position(step, opponent)?);
        let mut play = |key| {
            step.get(key).map_or(Some(Vec::new()), |moves| {
                self.play(&mut game, moves, opponent)
            })
        };
        play("history")?;
        let shown = play("before")?.len();
        Some((game, shown))
    }

    fn position(&self, step: &TomlNode, opponent: Opponent) -> Option<Position> {
        let listed = LISTS.iter().find_map(|key| step.get(key));
        let (setup, place) = match (step.get("fen"), listed) {
            (None, None) => return Some(Position::empty()),
            (Some(fen), None) => (self.fen(fen)?, fen),
            (None, Some(list)) => (self.listed(step)?, list),
            (Some(_), Some(list)) => {
                self.note(
                    &list.key_span,
                    phrase!("author-board-twice", key = &list.key),
                    None,
                );
                return None;
            }
        };
        let position = if opponent == Opponent::Still {
            setup.still_position()
        } else {
            setup.position()
        };
        match position {
            Ok(position) => Some(position),
            Err(faults) => {
                for fault in &faults {
                    self.note(&place.span, setup_fault(fault), None);
                }
                None
            }
        }
    }

    fn fen(&self, node: &TomlNode) -> Option<Setup> {
        let fen = self.text(node)?;
        if fen.eq_ignore_ascii_case("start") {
            return Some(Position::initial().setup());
        }
        if !fen.contains('/') {
            return self.refuse(node, phrase!("author-not-a-fen"));
        }
        match read_pasted_setup(fen) {
            Ok(setup) => Some(setup),
            Err(error) => {
                for fault in &error.faults {
                    self.note(&node.span, fen_fault(fault), None);
                }
                None
            }
        }
    }

    /// A board given as lists of White's and Black's pieces.
    fn listed(&self, step: &TomlNode) -> Option<Setup> {
        let mut board = Board::default();
        let sides = Color::ALL.map(|color| {
            let pieces = step
                .get(color.id())
                .map_or(Some(Vec::new()), |list| self.list(list))?;
            read_each(&pieces, |node| {
                let (role, square) = self.piece_on_square(node)?;
                if board.piece_at(square).is_some() {
                    return self.refuse(node, phrase!("author-square-twice", square = square));
                }
                board.put(square, color.piece(role));
                Some(())
            })
        });
        let turn = step
            .get("turn")
            .map_or(Some(Color::White), |turn| self.color(turn))?;
        sides
            .iter()
            .all(Option::is_some)
            .then(|| Setup::new(board, turn))
    }

    fn piece_on_square(&self, node: &TomlNode) -> Option<(Role, Square)> {
        let word = self.text(node)?;
        if let Some(square) = square_named(word) {
            return Some((Role::Pawn, square));
        }
        let mut rest = word.chars();
        let role = Alphabet::English.role(rest.next()?.to_ascii_uppercase());
        match (role, square_named(rest.as_str())) {
            (Some(role), Some(square)) => Some((role, square)),
            _ => self.refuse(node, phrase!("author-bad-piece", word = shortened(word))),
        }
    }

    /// The moves of a list, without their numbers, comments and variations.
    pub(super) fn move_list(&self, node: &TomlNode) -> Option<Vec<TomlNode>> {
        let mut moves = self.list(&without_annotations(node))?;
        moves.retain(|word| !word.as_text().is_some_and(is_filler));
        Some(moves)
    }

    pub(super) fn legal_move(&self, game: &Game, node: &TomlNode) -> Option<Move> {
        match game.referee(self.attempt(game, node)?) {
            Ok(mv) => Some(mv),
            Err(illegal) => {
                let word = shortened(node.as_text().unwrap_or_default());
                let side = game.position().turn();
                let message = phrase!("author-illegal-move", word = word, side = side);
                self.add(Problem {
                    illegal: Some(illegal.into()),
                    ..self.problem(&node.span, message)
                });
                None
            }
        }
    }

    /// Stops at the first move that fails, since those after it have no position.
    pub(super) fn play(
        &self,
        game: &mut Game,
        moves: &TomlNode,
        opponent: Opponent,
    ) -> Option<Vec<Move>> {
        let mut played = Vec::new();
        for node in self.move_list(moves)? {
            let mv = self.legal_move(game, &node)?;
            game.push(mv);
            played.push(mv);
            if opponent == Opponent::Still {
                game.pass();
            }
        }
        Some(played)
    }

    /// A move in this game, legal or not.
    pub(super) fn attempt(&self, game: &Game, node: &TomlNode) -> Option<Attempt> {
        let text = self.text(node)?;
        let word = shortened(text);
        let message = match read_move(game, text, Alphabet::English) {
            Ok(attempt) => return Some(attempt),
            Err(MoveError::Unreadable) => phrase!("author-not-a-move", word = word),
            Err(MoveError::OtherAlphabet(meant)) => {
                phrase!("author-other-letters", word = word, meant = meant)
            }
            Err(MoveError::Ambiguous(moves)) => {
                let written = moves
                    .iter()
                    .map(|&mv| write_move(game.position(), mv, Alphabet::English));
                phrase!(
                    "author-ambiguous-move",
                    word = word,
                    moves = Value::any(written)
                )
            }
        };
        self.refuse(node, message)
    }

    /// A move as it is written, apart from any position.
    pub(super) fn written_move(&self, node: &TomlNode) -> Option<San> {
        let text = self.text(node)?;
        let san = TypedMove::readings(text, Alphabet::English)
            .next()
            .map(|typed| typed.san);
        san.or_else(|| self.refuse(node, phrase!("author-not-a-move", word = shortened(text))))
    }

    /// A square with a piece on it, if the board is known.
    pub(super) fn occupied(&self, node: &TomlNode, game: Option<&Game>) -> Option<Square> {
        let square = self.square(node)?;
        if game.is_some_and(|game| game.position().piece_at(square).is_none()) {
            return self.refuse(node, phrase!("author-empty-square", square = square));
        }
        Some(square)
    }
}
