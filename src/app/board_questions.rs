//! Answers the questions of someone who cannot see the board: `? g1`, `? e`, `? knight`, `? last`.

use super::board_words::pieces_in_words;
use super::view::{Block, BoardView, Tone, View};
use crate::notation::{keyboards, normalize};
use crate::phrase::{Phrase, Value};
use crate::rules::{Board, Color, Game, Role, Square, SquareSet};
use crate::text::Translator;
use crate::tutor::explain::describe_move;

#[derive(Clone, Copy)]
enum BoardQuestion {
    Square(Square),
    /// Counted from 0, as are ranks.
    OnFile(u8),
    OnRank(u8),
    /// At least one of the two is given.
    Pieces(Option<Color>, Option<Role>),
    LastMove,
    AllMoves,
    Clocks,
}

/// `question` is what follows the question mark.
pub(super) fn answer(
    question: &str,
    view: &View,
    board: &BoardView,
    text: &Translator,
) -> Vec<Block> {
    let asked = read(&normalize(question), text)
        .or_else(|| read(&normalize(&keyboards::latin_move(question)?), text));
    let lines = match asked {
        Some(BoardQuestion::Square(square)) => about_square(square, board),
        Some(BoardQuestion::OnFile(file)) => {
            let name = phrase!("ask-file", file = Square::new(file, 0).file_letter());
            vec![about_line(
                name,
                (0..8).map(|rank| Square::new(file, rank)),
                &board.board,
            )]
        }
        Some(BoardQuestion::OnRank(rank)) => {
            let name = phrase!("ask-rank", rank = rank + 1);
            vec![about_line(
                name,
                (0..8).map(|file| Square::new(file, rank)),
                &board.board,
            )]
        }
        Some(BoardQuestion::Pieces(color, role)) => find_pieces(color, role, &board.board),
        Some(BoardQuestion::LastMove) => return last_moves(board.game.as_ref(), 1),
        Some(BoardQuestion::AllMoves) => return last_moves(board.game.as_ref(), usize::MAX),
        Some(BoardQuestion::Clocks) if view.clocks.is_empty() => vec![phrase!("ask-no-clock")],
        Some(BoardQuestion::Clocks) => return view.clocks.clone(),
        None => vec![phrase!("help-questions")],
    };
    lines
        .into_iter()
        .map(|line| Block::new(Tone::Plain, line))
        .collect()
}

fn read(word: &str, text: &Translator) -> Option<BoardQuestion> {
    if let Some(square) = Square::from_name(word) {
        return Some(BoardQuestion::Square(square));
    }
    match *word.as_bytes() {
        [letter @ b'a'..=b'h'] => return Some(BoardQuestion::OnFile(letter - b'a')),
        [digit @ b'1'..=b'8'] => return Some(BoardQuestion::OnRank(digit - b'1')),
        _ => {}
    }
    // Each question has an English word that works in every language, and the language's own words.
    let mut names = vec![
        (
            BoardQuestion::LastMove,
            "last".to_owned(),
            phrase!("ask-last-words"),
        ),
        (
            BoardQuestion::AllMoves,
            "moves".to_owned(),
            phrase!("ask-moves-words"),
        ),
        (
            BoardQuestion::Clocks,
            "clock".to_owned(),
            phrase!("ask-clock-words"),
        ),
    ];
    for role in Role::ALL {
        let own = phrase!("ask-piece-words", piece = role);
        names.push((
            BoardQuestion::Pieces(None, Some(role)),
            role.id().into(),
            own,
        ));
    }
    for color in Color::ALL {
        let own = phrase!("ask-side-words", side = color);
        names.push((
            BoardQuestion::Pieces(Some(color), None),
            color.id().into(),
            own,
        ));
        for role in Role::ALL {
            let english = format!("{} {}", color.id(), role.id());
            let own = Phrase::verbatim(color.piece(role));
            names.push((BoardQuestion::Pieces(Some(color), Some(role)), english, own));
        }
    }
    for (question, english, own) in names {
        if normalize(&english) == word
            || text.say(&own).split(',').any(|own| normalize(own) == word)
        {
            return Some(question);
        }
    }
    let role = text.vocabulary().read_piece(word)?;
    Some(BoardQuestion::Pieces(None, Some(role)))
}

fn about_square(square: Square, board: &BoardView) -> Vec<Phrase> {
    let light = square.is_light();
    let Some(piece) = board.board.piece_at(square) else {
        return vec![phrase!("ask-empty-square", square = square, light = light)];
    };
    let mut lines = vec![phrase!(
        "ask-square",
        square = square,
        light = light,
        piece = piece
    )];
    if board.tells_reach
        && let Some(game) = &board.game
    {
        let position = game.position();
        let reach = if piece.color == position.turn() {
            position.reach(square)
        } else {
            // The side to move may be in check, but a king is never taken.
            let king = board.board.of(position.turn(), Role::King);
            let reach = position.with_turn(piece.color).reach(square);
            reach
                .iter()
                .filter(|&to| !king.contains(to))
                .collect::<SquareSet>()
        };
        lines.push(if reach.is_empty() {
            phrase!("ask-no-reach")
        } else {
            phrase!("words-reach", squares = reach)
        });
    }
    lines
}

/// The pieces on a file or a rank, in the order in which they stand.
fn about_line(name: Phrase, squares: impl Iterator<Item = Square>, board: &Board) -> Phrase {
    let mut pieces = Vec::new();
    for square in squares {
        if let Some(piece) = board.piece_at(square) {
            pieces.push(phrase!("ask-piece-on", piece = piece, square = square));
        }
    }
    if pieces.is_empty() {
        phrase!("ask-line-empty", line = name)
    } else {
        phrase!("ask-line", line = name, pieces = Value::all(pieces))
    }
}

fn find_pieces(color: Option<Color>, role: Option<Role>, board: &Board) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for side in Color::ALL {
        if color.is_none_or(|color| color == side) {
            lines.extend(pieces_in_words(board, side, role));
        }
    }
    if lines.is_empty() {
        lines.push(phrase!("ask-no-such-piece"));
    }
    lines
}

/// At most `count` moves of either side, each on a line with its number.
fn last_moves(game: Option<&Game>, count: usize) -> Vec<Block> {
    let plies = game.map_or(&[][..], Game::plies);
    if plies.is_empty() {
        return vec![Block::new(Tone::Plain, phrase!("play-no-moves"))];
    }
    let mut blocks = Vec::new();
    for (before, mv) in &plies[plies.len().saturating_sub(count)..] {
        let mut sentences = vec![phrase!("ask-move-number", number = before.move_number())];
        sentences.extend(describe_move(before, *mv));
        blocks.push(Block::Text(Tone::Plain, sentences));
    }
    blocks
}
