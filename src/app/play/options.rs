//! What is settled before a game starts.

use super::clock::TimeControl;
use crate::notation::read_fen;
use crate::phrase::Phrase;
use crate::rules::{Color, Game, Position, Role};
use crate::tutor::coach::Ending;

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

    pub(super) fn is_capture_race(&self) -> bool {
        matches!(
            self.mini,
            Some(MiniGame::CaptureRace | MiniGame::BigCaptureRace)
        )
    }

    /// The learner has one piece, and the built-in opponent has the pawns.
    pub(super) fn has_piece_against_pawns(&self) -> bool {
        let is_uneven = matches!(
            self.mini,
            Some(MiniGame::Bishop | MiniGame::Rook | MiniGame::Queen)
        );
        is_uneven && self.level.is_some() && self.side == Color::White
    }

    /// The ending that the moves alone have brought about, by the rules of this kind of game.
    pub(super) fn ending_of(&self, game: &Game) -> Option<Ending> {
        if self.is_capture_race() {
            Ending::of_capture_race(game)
        } else {
            Ending::of(game)
        }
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

/// A game without kings. Outside the capture races, Black has only pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MiniGame {
    PawnRace,
    Bishop,
    Rook,
    Queen,
    /// With rooks and bishops.
    CaptureRace,
    /// With queens and knights too.
    BigCaptureRace,
}

impl MiniGame {
    pub(crate) const ALL: [MiniGame; 6] = [
        MiniGame::PawnRace,
        MiniGame::Bishop,
        MiniGame::Rook,
        MiniGame::Queen,
        MiniGame::CaptureRace,
        MiniGame::BigCaptureRace,
    ];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            MiniGame::PawnRace => "pawn-race",
            MiniGame::Bishop => "bishop",
            MiniGame::Rook => "rook",
            MiniGame::Queen => "queen",
            MiniGame::CaptureRace => "capture-race",
            MiniGame::BigCaptureRace => "big-capture-race",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<MiniGame> {
        MiniGame::ALL
            .into_iter()
            .find(|mini| mini.id().eq_ignore_ascii_case(id))
    }

    pub(in crate::app) fn name(self) -> Phrase {
        let against_pawns = |role: Role| phrase!("play-piece-against-pawns", piece = role);
        match self {
            MiniGame::PawnRace => phrase!("play-pawn-race"),
            MiniGame::Bishop => against_pawns(Role::Bishop),
            MiniGame::Rook => against_pawns(Role::Rook),
            MiniGame::Queen => against_pawns(Role::Queen),
            MiniGame::CaptureRace => phrase!("play-capture-race"),
            MiniGame::BigCaptureRace => phrase!("play-big-capture-race"),
        }
    }

    fn start(self) -> Option<Position> {
        let fen = match self {
            MiniGame::PawnRace => "8/pppppppp/8/8/8/8/PPPPPPPP/8 w",
            MiniGame::Bishop => "8/ppp5/8/8/8/8/8/5B2 w",
            MiniGame::Rook => "8/ppppp3/8/8/8/8/8/7R w",
            MiniGame::Queen => "8/pppppppp/8/8/8/8/8/3Q4 w",
            MiniGame::CaptureRace => "4bbrr/8/8/8/8/8/8/RRBB4 w",
            MiniGame::BigCaptureRace => "4bbrq/5nnr/8/8/8/8/RNN5/QRBB4 w",
        };
        read_fen(fen).ok()
    }
}
