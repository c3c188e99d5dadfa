//! A game: a position with its history.

use super::dead;
use super::history::History;
use super::illegal::Illegal;
use super::moves::{Attempt, Move};
use super::position::Position;
use super::referee::Referee;
use super::status::{Claim, Status};

/// In half-moves.
const FIFTY_MOVES: u16 = 100;
const SEVENTY_FIVE_MOVES: u16 = 150;

/// A position together with the moves that led to it.
///
/// ```
/// use chess_tutor::notation::read_fen;
/// use chess_tutor::rules::{Attempt, CastleSide, Game, Reason};
///
/// // 8 . . . r k . . .
/// // 1 R . . . K . . .
/// let mut game = Game::new(read_fen("3rk3/8/8/8/8/8/8/R3K3 w Q - 0 1")?);
/// let refusal = game.play(Attempt::Castle(CastleSide::Long)).unwrap_err();
/// assert_eq!(refusal.reason(), Reason::CastleThroughCheck);
/// assert_eq!(refusal.article(), "3.8.2.2");
/// assert_eq!(refusal.squares()[0].to_string(), "d8");
/// # Ok::<(), chess_tutor::notation::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    history: History,
}

impl Game {
    /// A game that starts from this position. Nothing is known of the moves before it.
    pub fn new(position: Position) -> Game {
        Game {
            position,
            history: History::default(),
        }
    }

    /// Makes room for this many more half-moves.
    pub(crate) fn reserve(&mut self, plies: usize) {
        self.history.0.reserve(plies);
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn start(&self) -> &Position {
        self.plies()
            .first()
            .map_or(&self.position, |(start, _)| start)
    }

    /// Each move, with the position before it.
    pub(crate) fn plies(&self) -> &[(Position, Move)] {
        &self.history.0
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.plies().last().map(|&(_, mv)| mv)
    }

    /// The move that an attempt amounts to, without making it. Moves are still judged after a draw,
    /// because real game records go on.
    ///
    /// # Errors
    ///
    /// The first rule that the attempt breaks, in the order of [`Reason`](super::Reason).
    ///
    /// ```
    /// # use chess_tutor::rules::{Attempt, CastleSide, Game, Position, Reason};
    /// let game = Game::new(Position::initial());
    /// let refusal = game.referee(Attempt::Castle(CastleSide::Short)).unwrap_err();
    /// assert_eq!(refusal.reason(), Reason::CastleBlocked);
    /// ```
    pub fn referee(&self, attempt: Attempt) -> Result<Move, Illegal> {
        Referee {
            position: &self.position,
            history: &self.history,
        }
        .judge(attempt)
    }

    /// Makes the move if it is legal.
    ///
    /// # Errors
    ///
    /// As for [`Game::referee`]. The game is then unchanged.
    ///
    /// ```
    /// # use chess_tutor::notation::{Alphabet, read_move};
    /// # use chess_tutor::rules::{Color, Game, Position};
    /// let mut game = Game::new(Position::initial());
    /// assert!(game.play(read_move(&game, "e5", Alphabet::English)?).is_err());
    /// game.play(read_move(&game, "e4", Alphabet::English)?)?;
    /// assert_eq!(game.position().turn(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, attempt: Attempt) -> Result<Move, Illegal> {
        let mv = self.referee(attempt)?;
        self.push(mv);
        Ok(mv)
    }

    pub(crate) fn push(&mut self, mv: Move) {
        self.history.0.push((self.position, mv));
        self.position = self.position.after(mv);
    }

    /// A copy of the game with these moves made.
    pub(crate) fn after(&self, moves: &[Move]) -> Game {
        let mut game = self.clone();
        for &mv in moves {
            game.push(mv);
        }
        game
    }

    /// Gives the turn back to the side that just moved, as on a teaching board.
    pub(crate) fn pass(&mut self) {
        self.position = self.position.pass();
    }

    /// Takes the last move back and returns it. At the start of the game there is none.
    ///
    /// ```
    /// # use chess_tutor::notation::{Alphabet, read_move};
    /// # use chess_tutor::rules::{Game, Position};
    /// let mut game = Game::new(Position::initial());
    /// let mv = game.play(read_move(&game, "e4", Alphabet::English)?)?;
    /// assert_eq!(game.undo(), Some(mv));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        let (before, mv) = self.history.0.pop()?;
        self.position = before;
        Some(mv)
    }

    /// The earlier positions that play could return to, latest first.
    pub(crate) fn repeatable(&self) -> impl Iterator<Item = &Position> {
        self.plies()
            .iter()
            .rev()
            .take_while(|(_, mv)| !mv.is_irreversible())
            .map(|(before, _)| before)
    }

    /// How many times the present position has stood, this time included.
    pub(crate) fn repetitions(&self) -> usize {
        let key = self.position.key();
        // The boards are compared first because that is quicker.
        let board = self.position.board();
        1 + self
            .repeatable()
            .filter(|earlier| earlier.board() == board && earlier.key() == key)
            .count()
    }

    /// Whether the present position ends the game, and how. A draw that was played through is not
    /// remembered. Proving a position dead may take a search of some thousands of positions.
    ///
    /// ```
    /// # use chess_tutor::notation::{Alphabet, read_move};
    /// # use chess_tutor::rules::{Game, Position, Status};
    /// let mut game = Game::new(Position::initial());
    /// for text in ["f3", "e5", "g4", "Qh4"] {
    ///     assert_eq!(game.status(), Status::Ongoing);
    ///     game.play(read_move(&game, text, Alphabet::English)?)?;
    /// }
    /// assert_eq!(game.status(), Status::Checkmate);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(&self) -> Status {
        self.status_with(dead::is_dead)
    }

    /// As [`Game::status`], but a position is dead only for lack of material. Cheap enough for
    /// searches.
    pub(crate) fn quick_status(&self) -> Status {
        self.status_with(dead::lacks_mating_material)
    }

    fn status_with(&self, is_dead: fn(&Position) -> bool) -> Status {
        let position = &self.position;
        if position.is_checkmate() {
            Status::Checkmate
        } else if position.is_stalemate() {
            Status::Stalemate
        } else if is_dead(position) {
            Status::Dead
        } else if self.repetitions() >= 5 {
            Status::Fivefold
        } else if position.halfmoves() >= SEVENTY_FIVE_MOVES {
            Status::SeventyFiveMoves
        } else if position.is_check() {
            Status::Check
        } else {
            Status::Ongoing
        }
    }

    /// The draws that the side to move may claim in the present position, in the order of
    /// [`Claim`]. After mate or stalemate there are none. For a claim that rests on an intended
    /// move, play it and ask.
    ///
    /// ```
    /// # use chess_tutor::notation::{Alphabet, read_move};
    /// # use chess_tutor::rules::{Claim, Game, Position};
    /// let mut game = Game::new(Position::initial());
    /// for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
    ///     assert_eq!(game.claims(), []);
    ///     game.play(read_move(&game, text, Alphabet::English)?)?;
    /// }
    /// assert_eq!(game.claims(), [Claim::Threefold]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claims(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        if self.repetitions() >= 3 {
            claims.push(Claim::Threefold);
        }
        if self.position.halfmoves() >= FIFTY_MOVES {
            claims.push(Claim::FiftyMoves);
        }
        if !claims.is_empty() && self.position.count_moves() == 0 {
            claims.clear();
        }
        claims
    }
}
