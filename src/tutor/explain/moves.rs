//! Moves in words, for learners who have not met notation.

use crate::marks::{Mark, Marks};
use crate::notation::{MoveError, San};
use crate::phrase::{Phrase, Value};
use crate::rules::{Attempt, Board, CastleSide, Color, Move, Position, Role, Square, SquareSet};
use crate::tutor::verdict::Explanation;

/// How many characters of unreadable text are quoted back.
const LONGEST_ECHO: usize = 40;

/// "the rook on f8 and the knight on c3".
pub(crate) fn piece_list(board: &Board, squares: SquareSet) -> Value {
    Value::all(
        board
            .pieces_on(squares)
            .map(|(square, piece)| phrase!("piece-on-square", piece = piece, square = square)),
    )
}

/// What a legal move does, in one or two sentences.
pub(crate) fn describe_move(position: &Position, mv: Move) -> Vec<Phrase> {
    let us = position.turn();
    let piece = us.piece(mv.role());
    let from = mv.from();
    let to = mv.to();
    let main = match (mv.castle(), mv.capture().zip(mv.capture_square())) {
        (Some(wing), _) => phrase!(
            "move-castles",
            side = us,
            wing = wing,
            king = to,
            rook = wing.rook_to(us)
        ),
        (_, Some((_, square))) if mv.is_en_passant() => {
            phrase!(
                "move-takes-en-passant",
                piece = piece,
                from = from,
                to = to,
                square = square
            )
        }
        (_, Some((role, _))) => phrase!(
            "move-takes",
            piece = piece,
            from = from,
            to = to,
            victim = (!us).piece(role)
        ),
        (_, None) => phrase!("move-goes", piece = piece, from = from, to = to),
    };
    let mut lines = vec![main];
    if let Some(role) = mv.promotion() {
        lines.push(phrase!("move-promotes", piece = us.piece(role)));
    }
    lines
}

#[derive(Clone, Copy)]
pub(crate) enum Tense {
    Past,
    /// The move is only shown, and will not be played.
    Supposed,
}

/// As [`describe_move`], for a move that is not being made just now.
pub(crate) fn describe_move_in(tense: Tense, position: &Position, mv: Move) -> Vec<Phrase> {
    let tense = match tense {
        Tense::Past => "past",
        Tense::Supposed => "supposed",
    };
    let us = position.turn();
    let piece = us.piece(mv.role());
    let from = mv.from();
    let to = mv.to();
    let main = match (mv.castle(), mv.capture().zip(mv.capture_square())) {
        (Some(wing @ CastleSide::Short), _) => phrase!(
            "told-castles-short",
            tense = tense,
            side = us,
            king = to,
            rook = wing.rook_to(us)
        ),
        (Some(wing @ CastleSide::Long), _) => phrase!(
            "told-castles-long",
            tense = tense,
            side = us,
            king = to,
            rook = wing.rook_to(us)
        ),
        (_, Some((_, square))) if mv.is_en_passant() => phrase!(
            "told-takes-en-passant",
            tense = tense,
            piece = piece,
            from = from,
            to = to,
            square = square
        ),
        (_, Some((role, _))) => phrase!(
            "told-takes",
            tense = tense,
            piece = piece,
            from = from,
            to = to,
            victim = (!us).piece(role)
        ),
        (_, None) => phrase!(
            "told-goes",
            tense = tense,
            piece = piece,
            from = from,
            to = to
        ),
    };
    let mut lines = vec![main];
    if let Some(role) = mv.promotion() {
        lines.push(phrase!(
            "told-promotes",
            tense = tense,
            piece = us.piece(role)
        ));
    }
    lines
}

/// A move that the learner is asked to try or to judge, in words.
pub(crate) fn move_label(position: &Position, attempt: Attempt) -> Phrase {
    let us = position.turn();
    match attempt {
        Attempt::Castle(wing) => {
            phrase!(
                "asked-castle",
                wing = wing,
                from = king_square(position),
                to = wing.king_to(us)
            )
        }
        Attempt::Step {
            from,
            to,
            promotion,
        } => match (position.piece_at(from), promotion) {
            (_, Some(role)) => phrase!(
                "asked-promotion",
                from = from,
                to = to,
                piece = us.piece(role)
            ),
            (Some(piece), None) => phrase!("asked-move", piece = piece, from = from, to = to),
            (None, None) => phrase!("asked-squares", from = from, to = to),
        },
        Attempt::Absent(role) => phrase!("asked-piece", piece = us.piece(role)),
    }
}

/// The [`move_label`] with its path.
pub(crate) fn move_label_with_arrow(position: &Position, attempt: Attempt) -> Explanation {
    let marks = match attempt {
        Attempt::Castle(wing) => {
            Marks::default().path(king_square(position), wing.king_to(position.turn()))
        }
        Attempt::Step { from, to, .. } => Marks::default().path(from, to),
        Attempt::Absent(_) => Marks::default(),
    };
    Explanation::new(move_label(position, attempt), marks)
}

/// Where the king of the side to move stands, or would start on a board that has none.
fn king_square(position: &Position) -> Square {
    position
        .board()
        .king(position.turn())
        .unwrap_or(CastleSide::king_from(position.turn()))
}

/// Why typed text names no single move.
pub(crate) fn move_error(position: &Position, typed: &str, error: &MoveError) -> Explanation {
    let typed: String = typed.chars().take(LONGEST_ECHO).collect();
    match error {
        MoveError::Unreadable => match example_move(position) {
            Some(example) => {
                phrase!("typed-unreadable-here", text = typed, example = example).into()
            }
            None => phrase!("typed-unreadable", text = typed).into(),
        },
        MoveError::OtherAlphabet(meant) => {
            phrase!("typed-other-alphabet", text = typed, meant = meant).into()
        }
        MoveError::Ambiguous(moves) => which_move(position, moves),
    }
}

/// How to type a move, with an example from this position if it has one.
pub(crate) fn how_to_type_move(position: &Position) -> Phrase {
    match example_move(position) {
        Some(example) => phrase!("answer-move-here", example = example),
        None => phrase!("answer-move"),
    }
}

/// A legal move as two squares. It is short and quiet, so it is seldom what a task asks for.
fn example_move(position: &Position) -> Option<String> {
    // Any way out of check might be the very answer.
    if position.is_check() {
        return None;
    }
    let mut moves = position.legal_moves();
    moves.retain(|&mv| {
        mv.capture().is_none() && mv.promotion().is_none() && !position.after(mv).is_check()
    });
    let shortest = moves
        .iter()
        .min_by_key(|mv| (mv.from().distance(mv.to()), mv.role()))?;
    Some(shortest.to_string())
}

/// Asks which of several legal moves was meant.
pub(crate) fn which_move(position: &Position, moves: &[Move]) -> Explanation {
    let origins: SquareSet = moves.iter().map(|mv| mv.from()).collect();
    let forms = Value::any(moves.iter().map(|&mv| San::of(position, mv)));
    let marks = moves
        .iter()
        .fold(Marks::default(), |marks, mv| marks.path(mv.from(), mv.to()))
        .with(Mark::Note, origins);
    if origins.has_several() {
        let question = phrase!("typed-ambiguous", squares = origins, moves = forms);
        Explanation::new(question, marks).citing("C.10")
    } else {
        Explanation::new(phrase!("typed-which-move", moves = forms), marks)
    }
}

/// The sentences about moves and lists, filled in with anything, for learning their other words.
pub(crate) fn sample_move_phrases() -> Vec<Phrase> {
    let a1 = Square::new(0, 0);
    let mut phrases = vec![
        phrase!("list-all", first = a1, last = a1),
        phrase!("asked-squares", from = a1, to = a1),
    ];
    // A word may agree with the piece or its colour.
    for side in Color::ALL {
        for piece in Role::ALL.map(|role| side.piece(role)) {
            phrases.push(phrase!("move-goes", piece = piece, from = a1, to = a1));
        }
    }
    let piece = Color::White.piece(Role::Queen);
    phrases.extend([
        phrase!("asked-move", piece = piece, from = a1, to = a1),
        phrase!("asked-promotion", from = a1, to = a1, piece = piece),
        phrase!("move-promotes", piece = piece),
        phrase!(
            "move-takes",
            piece = piece,
            from = a1,
            to = a1,
            victim = piece
        ),
    ]);
    phrases
}
