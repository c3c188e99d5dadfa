//! Finds the attempt that words stand for: "knight to f3", "castle long", "pawn takes queen".

use super::move_word::MoveWord;
use crate::notation::{MoveError, San, closeness, resolve};
use crate::rules::{Attempt, CastleSide, Color, Game, Move, Position, Role, Square};

/// Why words name no single attempt.
pub(super) enum WordsError {
    NotAMove,
    Ambiguous(Vec<Move>),
    /// They tell of a capture, and nothing on the board fits it.
    NoSuchCapture,
}

/// What a sentence tells of a move.
#[derive(Default)]
struct MoveDescription {
    side: Option<Color>,
    mover: Option<Role>,
    from_file: Option<u8>,
    from_rank: Option<u8>,
    to: Option<Square>,
    to_file: Option<u8>,
    takes: bool,
    victim: Option<Role>,
    en_passant: bool,
    promotion: Option<Role>,
}

pub(super) fn resolve_words(game: &Game, words: &[MoveWord]) -> Result<Attempt, WordsError> {
    if words.iter().any(is_castling_word) {
        return castling(game, words);
    }
    let described = describe(game.position(), words).ok_or(WordsError::NotAMove)?;
    let position = game.position();
    if described.side.is_some_and(|side| side != position.turn()) {
        // The referee will say whose turn it is.
        let theirs = described.fitting_moves(&position.with_turn(!position.turn()));
        return theirs
            .first()
            .map(|mv| mv.attempt())
            .ok_or(WordsError::NotAMove);
    }
    let mut fitting = described.fitting_moves(position);
    if described.promotion.is_none() {
        // The four promotions are one move so far, and the new piece is asked for next.
        fitting.retain(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
    }
    match fitting[..] {
        [] => described.illegal_attempt(game),
        [only] => Ok(described.step(only.from(), only.to())),
        _ => Err(WordsError::Ambiguous(fitting)),
    }
}

pub(super) fn is_castling_word(word: &MoveWord) -> bool {
    matches!(word, MoveWord::Castles(_))
}

fn castling(game: &Game, words: &[MoveWord]) -> Result<Attempt, WordsError> {
    let us = game.position().turn();
    let names_rook = words.contains(&MoveWord::Piece(Role::Rook))
        || words.contains(&MoveWord::Mover(Role::Rook));
    let fits = |wing: CastleSide, word: MoveWord| match word {
        MoveWord::Castles(Some(named)) | MoveWord::Wing(named) => named == wing,
        MoveWord::Square(square) => {
            square == CastleSide::king_from(us)
                || square == wing.king_to(us)
                || (names_rook && [wing.rook_from(us), wing.rook_to(us)].contains(&square))
        }
        MoveWord::Side(side) => side == us,
        MoveWord::Piece(role) | MoveWord::Mover(role) => matches!(role, Role::King | Role::Rook),
        MoveWord::Castles(None) | MoveWord::From | MoveWord::To => true,
        _ => false,
    };
    let attempts: Vec<Attempt> = CastleSide::ALL
        .into_iter()
        .filter(|&wing| words.iter().all(|&word| fits(wing, word)))
        .map(Attempt::Castle)
        .collect();
    let legal: Vec<Move> = attempts
        .iter()
        .filter_map(|&attempt| game.referee(attempt).ok())
        .collect();
    if legal.len() > 1 {
        return Err(WordsError::Ambiguous(legal));
    }
    closest_to_legal(game, attempts).ok_or(WordsError::NotAMove)
}

/// Of equals, the first.
fn closest_to_legal(game: &Game, attempts: Vec<Attempt>) -> Option<Attempt> {
    attempts
        .into_iter()
        .rev()
        .max_by_key(|&attempt| closeness(game, attempt))
}

/// None if the words do not make one move.
fn describe(position: &Position, words: &[MoveWord]) -> Option<MoveDescription> {
    let mut described = MoveDescription::default();
    let mut from = None;
    // Squares with neither "from" nor "to" before them.
    let mut unmarked = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let (before, after) = (&words[..index], &words[index + 1..]);
        match word {
            MoveWord::Square(square) => match before.last() {
                Some(MoveWord::From) => set_once(&mut from, square)?,
                Some(MoveWord::To) => set_once(&mut described.to, square)?,
                // "Take with the pawn on e5".
                Some(&MoveWord::Mover(role))
                    if position.piece_at(square) == Some(position.turn().piece(role)) =>
                {
                    set_once(&mut from, square)?
                }
                _ => unmarked.push(square),
            },
            // "C takes d".
            MoveWord::File(file) if before.last() == Some(&MoveWord::Takes) => {
                set_once(&mut described.to_file, file)?
            }
            MoveWord::File(file) => set_once(&mut described.from_file, file)?,
            // A number at the start is the move's own.
            MoveWord::Rank(_) if index == 0 => {}
            MoveWord::Rank(rank) => set_once(&mut described.from_rank, rank)?,
            MoveWord::Mover(role) => set_once(&mut described.mover, role)?,
            MoveWord::Piece(role) => described.add_piece(role, before, after, position.turn())?,
            // After "takes" it is the victim's colour.
            MoveWord::Side(side) if !described.takes => set_once(&mut described.side, side)?,
            MoveWord::Takes => described.takes = true,
            MoveWord::EnPassant => described.en_passant = true,
            MoveWord::Castles(_) | MoveWord::Wing(_) => return None,
            MoveWord::Side(_)
            | MoveWord::From
            | MoveWord::To
            | MoveWord::FromEnding
            | MoveWord::ToEnding
            | MoveWord::With
            | MoveWord::Becomes
            | MoveWord::Filler => {}
        }
    }
    described.add_squares(from, unmarked, position)?;
    let names_a_move = described.to.is_some()
        || described.takes
        || described.en_passant
        || described.promotion.is_some();
    names_a_move.then_some(described)
}

/// None if something else has been said already.
fn set_once<T: Copy + PartialEq>(slot: &mut Option<T>, value: T) -> Option<()> {
    (*slot.get_or_insert(value) == value).then_some(())
}

fn square_of(word: &MoveWord) -> Option<Square> {
    match *word {
        MoveWord::Square(square) => Some(square),
        _ => None,
    }
}

impl MoveDescription {
    /// Its place in the sentence tells whether a piece moves, is taken or is the pawn's new one.
    fn add_piece(
        &mut self,
        role: Role,
        before: &[MoveWord],
        after: &[MoveWord],
        us: Color,
    ) -> Option<()> {
        let previous = before
            .iter()
            .rfind(|word| !matches!(word, MoveWord::Side(_) | MoveWord::To));
        let follows_takes = previous == Some(&MoveWord::Takes);
        let is_last_rank_reached = before
            .iter()
            .rev()
            .find_map(square_of)
            .is_some_and(|square| square.rank() == us.rank(7))
            && !after.iter().any(|word| square_of(word).is_some());
        let may_promote = role != Role::Pawn && self.mover.is_none_or(|mover| mover == Role::Pawn);
        let is_new_piece = match previous {
            Some(MoveWord::Becomes) => role != Role::Pawn || after.is_empty(),
            _ => may_promote && is_last_rank_reached && !follows_takes,
        };
        let awaits_victim =
            self.takes && self.victim.is_none() && !after.contains(&MoveWord::Becomes);
        if is_new_piece {
            set_once(&mut self.promotion, role)
        } else if follows_takes || awaits_victim {
            set_once(&mut self.victim, role)
        } else {
            set_once(&mut self.mover, role)
        }
    }

    /// None if a square is left over.
    fn add_squares(
        &mut self,
        mut from: Option<Square>,
        mut unmarked: Vec<Square>,
        position: &Position,
    ) -> Option<()> {
        let us = position.turn();
        let is_ours = |square: Square| position.board().side(us).contains(square);
        if self.en_passant {
            // The pawn that is taken stands one rank short of where the taker lands.
            for square in unmarked.iter_mut().chain(&mut self.to) {
                if square.rank() == us.rank(4) && !is_ours(*square) {
                    *square = Square::new(square.file(), us.rank(5));
                }
            }
        }
        unmarked.retain(|&square| Some(square) != self.to);
        // "Take on d5 with the pawn on e4".
        if let [first, second] = unmarked[..]
            && self.takes
            && !is_ours(first)
            && is_ours(second)
        {
            unmarked.reverse();
        }
        let names_target = self.en_passant || (self.takes && self.victim.is_some());
        if let Some(&first) = unmarked.first()
            && from.is_none()
            && (self.to.is_some() || unmarked.len() > 1 || (names_target && is_ours(first)))
        {
            from = Some(unmarked.remove(0));
        }
        for square in unmarked {
            set_once(&mut self.to, square)?;
        }
        if let Some(from) = from {
            set_once(&mut self.from_file, from.file())?;
            set_once(&mut self.from_rank, from.rank())?;
        }
        Some(())
    }

    fn step(&self, from: Square, to: Square) -> Attempt {
        Attempt::Step {
            from,
            to,
            promotion: self.promotion,
        }
    }

    fn may_start_on(&self, square: Square) -> bool {
        self.from_file.is_none_or(|file| file == square.file())
            && self.from_rank.is_none_or(|rank| rank == square.rank())
    }

    fn fitting_moves(&self, position: &Position) -> Vec<Move> {
        // As in notation, a bare square is a pawn's move.
        let is_bare_square = !self.takes && self.from_rank.is_none();
        let mover = match self.mover {
            None if is_bare_square => Some(Role::Pawn),
            named => named,
        };
        let mut moves = position.legal_moves();
        moves.retain(|mv| {
            mover.is_none_or(|role| role == mv.role())
                && self.may_start_on(mv.from())
                && self.to.is_none_or(|to| to == mv.to())
                && self.to_file.is_none_or(|file| file == mv.to().file())
                && (!self.takes || mv.capture().is_some())
                && (self.victim.is_none() || self.victim == mv.capture())
                && (!self.en_passant || mv.is_en_passant())
                && (self.promotion.is_none() || self.promotion == mv.promotion())
        });
        moves
    }

    /// What was tried, when no legal move fits, so that the referee can say why not.
    fn illegal_attempt(&self, game: &Game) -> Result<Attempt, WordsError> {
        let mut attempts = Vec::new();
        for to in self.targets(game.position()) {
            if self.to_file.is_some_and(|file| file != to.file()) {
                continue;
            }
            let san = San {
                role: self.mover,
                file: self.from_file,
                rank: self.from_rank,
                capture: self.takes || self.en_passant,
                to: Some(to),
                promotion: self.promotion,
                ..San::default()
            };
            match resolve(game, &san) {
                Ok(attempt) => attempts.push(attempt),
                Err(MoveError::Ambiguous(moves)) => return Err(WordsError::Ambiguous(moves)),
                Err(_) => {}
            }
        }
        let tells_of_capture = self.takes || self.en_passant;
        match closest_to_legal(game, attempts) {
            // A legal move that takes nothing, or takes in another way, is not the one described.
            Some(attempt) if tells_of_capture && game.referee(attempt).is_ok() => {
                Err(WordsError::NoSuchCapture)
            }
            Some(attempt) => Ok(attempt),
            None if tells_of_capture => Err(WordsError::NoSuchCapture),
            None => Err(WordsError::NotAMove),
        }
    }

    /// The squares that the move may have been aimed at.
    fn targets(&self, position: &Position) -> Vec<Square> {
        let us = position.turn();
        let board = position.board();
        if let Some(to) = self.to {
            return vec![to];
        }
        if self.en_passant {
            let is_beside_our_pawn = |theirs: &Square| {
                let mut ours = board.of(us, Role::Pawn).iter();
                theirs.rank() == us.rank(4)
                    && ours.any(|own| own.rank() == theirs.rank() && own.distance(*theirs) == 1)
            };
            return board
                .of(!us, Role::Pawn)
                .iter()
                .filter(is_beside_our_pawn)
                .map(|theirs| Square::new(theirs.file(), us.rank(5)))
                .collect();
        }
        match self.victim {
            Some(role) if self.mover.is_some() => board.of(!us, role).iter().collect(),
            _ => Vec::new(),
        }
    }
}
