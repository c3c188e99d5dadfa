//! Every way that a game can end, who wins by it, and the rule that says so.

use crate::analysis::race::{CAPTURES_TO_WIN, captures_by, has_come_home, is_race};
use crate::marks::{Mark, Marks};
use crate::rules::{Claim, Color, Game, Position, Square, Status, can_ever_mate};
use crate::tutor::explain;
use crate::tutor::verdict::Explanation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Mate, or a draw that needs no claim.
    OnBoard(Status),
    Claimed(Color, Claim),
    Agreed,
    /// `is_draw` when the other side could never have mated.
    Resigned {
        side: Color,
        is_draw: bool,
    },
    OutOfTime {
        side: Color,
        is_draw: bool,
    },
    /// This side has made its second illegal move.
    IllegalMoves {
        side: Color,
        is_draw: bool,
    },
    /// In a race, this side's pawn is safe at the far end.
    Promoted(Color, Square),
    /// This side has no king, and nothing else either.
    AllTaken(Color),
    /// This side was the first to make enough captures.
    CaptureRaceWon(Color),
    /// This side has no king and no move.
    Stuck(Color),
}

fn race_won(game: &Game) -> Option<Ending> {
    let ((before, last), earlier) = game.plies().split_last()?;
    let spared = earlier
        .last()
        .filter(|(_, mv)| is_race(before) && mv.promotion().is_some() && mv.to() != last.to());
    match spared {
        Some((_, mv)) => Some(Ending::Promoted(!before.turn(), mv.to())),
        None => has_come_home(game.position(), *last)
            .then_some(Ending::Promoted(before.turn(), last.to())),
    }
}

impl Ending {
    /// The ending that the moves alone have brought about.
    pub(crate) fn of(game: &Game) -> Option<Ending> {
        let (position, side) = (game.position(), game.position().turn());
        let swept = || {
            Color::ALL
                .into_iter()
                .find(|&color| position.board().side(color).is_empty())
        };
        race_won(game)
            .or_else(|| swept().map(Ending::AllTaken))
            .or_else(|| {
                Some(game.status())
                    .filter(|status| status.is_over())
                    .map(Ending::OnBoard)
            })
            .or_else(|| (position.count_moves() == 0).then_some(Ending::Stuck(side)))
    }

    pub(crate) fn of_capture_race(game: &Game) -> Option<Ending> {
        let mover = !game.position().turn();
        if captures_by(game, mover) >= CAPTURES_TO_WIN {
            Some(Ending::CaptureRaceWon(mover))
        } else {
            Ending::of(game)
        }
    }

    pub(crate) fn resignation(position: &Position, side: Color) -> Ending {
        Ending::Resigned {
            side,
            is_draw: cannot_lose(position, side),
        }
    }

    pub(crate) fn flag_fall(position: &Position, side: Color) -> Ending {
        Ending::OutOfTime {
            side,
            is_draw: cannot_lose(position, side),
        }
    }

    pub(crate) fn second_illegal_move(position: &Position, side: Color) -> Ending {
        Ending::IllegalMoves {
            side,
            is_draw: cannot_lose(position, side),
        }
    }

    /// None for a draw. `position` is the last of the game.
    pub(crate) fn winner(self, position: &Position) -> Option<Color> {
        match self {
            Ending::OnBoard(status) => (status == Status::Checkmate).then_some(!position.turn()),
            Ending::Resigned { side, is_draw }
            | Ending::OutOfTime { side, is_draw }
            | Ending::IllegalMoves { side, is_draw } => (!is_draw).then_some(!side),
            Ending::Promoted(side, _) | Ending::CaptureRaceWon(side) => Some(side),
            Ending::AllTaken(side) => Some(!side),
            Ending::Claimed(..) | Ending::Agreed | Ending::Stuck(_) => None,
        }
    }

    /// As a scoresheet has it.
    pub(crate) fn result(self, position: &Position) -> &'static str {
        match self.winner(position) {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        }
    }

    pub(crate) fn explain(self, position: &Position) -> Explanation {
        let forfeit = |line, side: Color, is_draw: bool| {
            let saved = is_draw.then(|| phrase!("end-could-never-mate", side = !side));
            Explanation::from(line).then(Vec::from_iter(saved))
        };
        match self {
            Ending::OnBoard(status) => explain::status(position, status),
            Ending::Claimed(side, claim) => {
                explain::claim(claim).then(phrase!("end-claimed", side = side))
            }
            Ending::Agreed => Explanation::from(phrase!("end-agreed")).citing("5.2.3"),
            Ending::Resigned { side, is_draw } => {
                forfeit(phrase!("end-resigned", side = side), side, is_draw).citing("5.1.2")
            }
            Ending::OutOfTime { side, is_draw } => {
                forfeit(phrase!("end-out-of-time", side = side), side, is_draw).citing("6.9")
            }
            Ending::IllegalMoves { side, is_draw } => {
                forfeit(phrase!("end-illegal-moves", side = side), side, is_draw).citing("7.5.5")
            }
            Ending::Promoted(side, square) => Explanation::new(
                phrase!("end-promoted", side = side),
                Marks::default().with(Mark::Found, [square]),
            ),
            Ending::AllTaken(side) => phrase!("end-all-taken", side = side).into(),
            Ending::CaptureRaceWon(side) => phrase!("end-capture-race", side = side).into(),
            Ending::Stuck(side) => phrase!("end-stuck", side = side).into(),
        }
    }
}

/// A side without a king can lose in other ways than by mate.
fn cannot_lose(position: &Position, side: Color) -> bool {
    position.board().king(side).is_some() && !can_ever_mate(position, !side)
}
