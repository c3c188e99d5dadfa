//! What is settled before a game starts.

use super::clock::TimeControl;
use crate::notation::read_fen;
use crate::phrase::Phrase;
use crate::rules::{Color, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameOptions {
    /// The level of the built-in opponent. With none, two people play.
    pub(crate) level: Option<u8>,
    /// The learner's side, which is drawn at the bottom.
    pub(crate) side: Color,
    pub(crate) seed: u64,
    pub(crate) mini: Option<MiniGame>,
    /// Touch-move holds, and no move is taken back.
    pub(crate) club: bool,
    /// Under club rules, illegal moves are penalised (article 7.5.5).
    pub(crate) penalties: bool,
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
            penalties: true,
            clock: None,
            quiet: false,
        }
    }
}

impl GameOptions {
    /// The position that a new game starts from.
    pub(super) fn start(&self) -> Position {
        self.mini
            .and_then(MiniGame::start)
            .unwrap_or_else(Position::initial)
    }

    pub(super) fn penalises_illegal_moves(&self) -> bool {
        self.club && self.penalties
    }

    pub(super) fn is_human(&self, side: Color) -> bool {
        self.level.is_none() || side == self.side
    }

    /// The name of the mini-game, or else of the opponent.
    pub(crate) fn title(&self) -> Phrase {
        self.mini.map_or_else(|| self.opponent(), MiniGame::name)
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
        match self {
            MiniGame::PawnRace => "pawn-race",
            MiniGame::Bishop => "bishop",
            MiniGame::Rook => "rook",
            MiniGame::Queen => "queen",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<MiniGame> {
        MiniGame::ALL
            .into_iter()
            .find(|mini| mini.id().eq_ignore_ascii_case(id))
    }

    pub(super) fn name(self) -> Phrase {
        match self.white_role() {
            Role::Pawn => phrase!("play-pawn-race"),
            role => phrase!("play-piece-against-pawns", piece = role),
        }
    }

    fn white_role(self) -> Role {
        match self {
            MiniGame::PawnRace => Role::Pawn,
            MiniGame::Bishop => Role::Bishop,
            MiniGame::Rook => Role::Rook,
            MiniGame::Queen => Role::Queen,
        }
    }

    fn start(self) -> Option<Position> {
        let fen = match self {
            MiniGame::PawnRace => "8/pppppppp/8/8/8/8/PPPPPPPP/8 w",
            MiniGame::Bishop => "8/ppp5/8/8/8/8/8/5B2 w",
            MiniGame::Rook => "8/ppppp3/8/8/8/8/8/7R w",
            MiniGame::Queen => "8/pppppppp/8/8/8/8/8/3Q4 w",
        };
        read_fen(fen).ok()
    }
}
