//! What is settled before a game starts.

use super::clock::TimeControl;
use crate::phrase::Phrase;
use crate::rules::{Board, Color, Position, Role, Setup, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameOptions {
    /// The built-in opponent's. With none, two people play.
    pub(crate) level: Option<u8>,
    /// The learner's side, which is drawn at the bottom.
    pub(crate) side: Color,
    pub(crate) seed: u64,
    pub(crate) mini: Option<MiniGame>,
    /// Touch-move holds, and no move is taken back.
    pub(crate) club: bool,
    pub(crate) clock: Option<TimeControl>,
    /// The coach speaks only of the rules.
    pub(crate) quiet: bool,
}

impl Default for GameOptions {
    fn default() -> GameOptions {
        let seed = fastrand::u64(..);
        GameOptions {
            level: Some(1),
            side: Color::White,
            seed,
            mini: None,
            club: false,
            clock: None,
            quiet: false,
        }
    }
}

impl GameOptions {
    pub(super) fn start(&self) -> Position {
        self.mini
            .and_then(MiniGame::start)
            .unwrap_or_else(Position::initial)
    }

    pub(super) fn is_human(&self, side: Color) -> bool {
        self.level.is_none() || side == self.side
    }

    pub(super) fn opponent(&self) -> Phrase {
        self.level.map_or(phrase!("play-two-players"), |level| {
            phrase!("play-level", level = level)
        })
    }
}

/// A game without kings. White has the pawns or the piece, and Black has pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MiniGame {
    PawnRace,
    Bishop,
    Rook,
    Queen,
}

impl MiniGame {
    pub(crate) const ALL: [MiniGame; 4] = [
        MiniGame::PawnRace,
        MiniGame::Bishop,
        MiniGame::Rook,
        MiniGame::Queen,
    ];

    pub(crate) const fn id(self) -> &'static str {
        ["pawn-race", "bishop", "rook", "queen"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<MiniGame> {
        MiniGame::ALL
            .into_iter()
            .find(|mini| mini.id().eq_ignore_ascii_case(id))
    }

    pub(super) fn name(self) -> Phrase {
        match self.forces().0 {
            Role::Pawn => phrase!("play-pawn-race"),
            role => phrase!("play-piece-against-pawns", piece = role),
        }
    }

    /// White's kind of piece, the files that it stands on, and the number of Black's pawns.
    fn forces(self) -> (Role, std::ops::Range<u8>, u8) {
        match self {
            MiniGame::PawnRace => (Role::Pawn, 0..8, 8),
            MiniGame::Bishop => (Role::Bishop, 5..6, 3),
            MiniGame::Rook => (Role::Rook, 7..8, 5),
            MiniGame::Queen => (Role::Queen, 3..4, 8),
        }
    }

    fn start(self) -> Option<Position> {
        let (role, files, pawns) = self.forces();
        let mut board = Board::default();
        files.for_each(|file| {
            board.put(
                Square::new(file, u8::from(role == Role::Pawn)),
                Color::White.piece(role),
            )
        });
        (0..pawns).for_each(|file| board.put(Square::new(file, 6), Color::Black.piece(Role::Pawn)));
        Setup::new(board, Color::White).position().ok()
    }
}
