//! `place`: the learner puts pieces on the board, one at a time.

use super::answer::{Answer, Expects};
use super::hints;
use super::interface::Exercise;
use crate::analysis::geometry::{self, LineupKind};
use crate::analysis::{Budget, OutOfBudget};
use crate::lesson::{Goal, PlaceTarget};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Board, Game, Piece, Role, Setup, Square, Status};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::wrong_move::{attack, mate};
use crate::tutor::{explain, picks, praise};

pub(super) struct PlacePieces {
    game: Game,
    board: Board,
    pieces: Vec<Piece>,
    target: PlaceTarget,
    placed: Vec<Square>,
}

/// What a single piece may be asked to achieve where it is put.
#[derive(Clone, Copy)]
enum PlaceEffect {
    Check,
    Checkmate,
    Stalemate,
    Fork,
    Pin,
    Skewer,
}

impl PlaceEffect {
    fn of(goal: &Goal) -> PlaceEffect {
        match goal {
            Goal::Check => PlaceEffect::Check,
            Goal::Checkmate => PlaceEffect::Checkmate,
            Goal::Stalemate => PlaceEffect::Stalemate,
            Goal::Fork => PlaceEffect::Fork,
            Goal::Pin => PlaceEffect::Pin,
            Goal::Skewer => PlaceEffect::Skewer,
            Goal::Castle(_)
            | Goal::EnPassant
            | Goal::Promote(_)
            | Goal::Piece(_)
            | Goal::From(_)
            | Goal::To(_)
            | Goal::Capture(_)
            | Goal::Move(_)
            | Goal::Visit(_)
            | Goal::Attack(_)
            | Goal::Guard(_)
            | Goal::DiscoveredCheck
            | Goal::DoubleCheck
            | Goal::Escape(_)
            | Goal::MateIn(_)
            | Goal::Wins(_)
            | Goal::Safe
            | Goal::Draw
            | Goal::All(_)
            | Goal::Any(_)
            | Goal::Not(_) => unreachable!("no lesson file can give this goal as a target"),
        }
    }

    /// The key by which the messages tell the effects apart.
    fn id(self) -> &'static str {
        match self {
            PlaceEffect::Check => "check",
            PlaceEffect::Checkmate => "checkmate",
            PlaceEffect::Stalemate => "stalemate",
            PlaceEffect::Fork => "fork",
            PlaceEffect::Pin => "pin",
            PlaceEffect::Skewer => "skewer",
        }
    }
}

impl PlacePieces {
    pub(super) fn new(game: Game, pieces: Vec<Piece>, target: PlaceTarget) -> PlacePieces {
        PlacePieces {
            board: *game.position().board(),
            game,
            pieces,
            target,
            placed: Vec::new(),
        }
    }

    fn next_piece(&self) -> Option<Piece> {
        self.pieces.get(self.placed.len()).copied()
    }

    /// What the piece achieves on this square, or why it does not belong there.
    fn assess(&self, piece: Piece, square: Square) -> Result<Explanation, Explanation> {
        if let Some(occupant) = self.board.piece_at(square) {
            return Err(phrase!("place-occupied", piece = occupant, square = square).into());
        }
        match &self.target {
            PlaceTarget::Home if Board::initial().piece_at(square) == Some(piece) => {
                Ok(Explanation::default())
            }
            PlaceTarget::Home => {
                Err(
                    Explanation::from(phrase!("place-not-home", piece = piece, square = square))
                        .then(home(piece))
                        .citing("2.3"),
                )
            }
            PlaceTarget::Squares(squares) if squares.get(self.placed.len()) == Some(&square) => {
                Ok(Explanation::default())
            }
            PlaceTarget::Squares(_) => Err(picks::coordinates(square).into()),
            PlaceTarget::Achieving(goal) => self.achievement(piece, square, goal),
        }
    }

    fn achievement(
        &self,
        piece: Piece,
        square: Square,
        goal: &Goal,
    ) -> Result<Explanation, Explanation> {
        let mut board = self.board;
        board.put(square, piece);
        let position = Setup::new(board, !piece.color)
            .position()
            .map_err(|_| phrase!("place-impossible", piece = piece, square = square))?;
        match PlaceEffect::of(goal) {
            PlaceEffect::Check if position.checkers().contains(square) => {
                Ok(explain::status(&position, Status::Check))
            }
            PlaceEffect::Check => Err(attack::no_check_from(&position, square)),
            PlaceEffect::Checkmate if position.is_checkmate() => {
                Ok(explain::own_checkmate(&position))
            }
            PlaceEffect::Checkmate => Err(mate::not_mate(&position, square)),
            PlaceEffect::Stalemate if position.is_stalemate() => {
                Ok(explain::status(&position, Status::Stalemate))
            }
            PlaceEffect::Stalemate => Err(explain::not_stalemate(&position)),
            PlaceEffect::Fork if praise::targets(&board, square).has_several() => {
                Ok(praise::fork(&board, square))
            }
            PlaceEffect::Fork => Err(attack::no_fork(&board, square)),
            PlaceEffect::Pin => lineup_from(&board, piece, square, LineupKind::Pin),
            PlaceEffect::Skewer => lineup_from(&board, piece, square, LineupKind::Skewer),
        }
    }

    fn right_square(&self) -> Option<Square> {
        let piece = self.next_piece()?;
        Square::all().find(|&square| self.assess(piece, square).is_ok())
    }
}

/// The pin or skewer that the piece on this square makes, or why it makes none.
fn lineup_from(
    board: &Board,
    piece: Piece,
    square: Square,
    wanted: LineupKind,
) -> Result<Explanation, Explanation> {
    let mut lineups = geometry::lineups(board, piece.color);
    lineups.retain(|lineup| lineup.attacker == square);
    match lineups.iter().find(|lineup| lineup.kind == wanted) {
        Some(made) => Ok(praise::lineup(board, made)),
        None => Err(attack::no_lineup(board, square, lineups.first(), wanted)),
    }
}

/// Where such a piece stands at the start of a game.
fn home(piece: Piece) -> Phrase {
    phrase!(
        "place-home",
        piece = piece,
        rank = piece.color.rank(u8::from(piece.role == Role::Pawn)) + 1
    )
}

impl Exercise for PlacePieces {
    fn game(&self) -> &Game {
        &self.game
    }

    fn board(&self) -> Board {
        self.board
    }

    fn expects(&self) -> Expects {
        Expects::Squares
    }

    fn goal(&self) -> Vec<Phrase> {
        let Some(piece) = self.next_piece() else {
            return Vec::new();
        };
        let line = match &self.target {
            PlaceTarget::Achieving(goal) => {
                let effect = PlaceEffect::of(goal).id();
                phrase!("place-achieving", piece = piece, effect = effect)
            }
            PlaceTarget::Squares(_) if let Some(square) = self.right_square() => {
                phrase!("place-on", piece = piece, square = square)
            }
            _ => phrase!("place-at-home", piece = piece),
        };
        let mut lines = vec![line];
        if self.pieces.len() > 1 {
            lines.push(phrase!(
                "place-tally",
                placed = self.placed.len(),
                total = self.pieces.len()
            ));
        }
        lines
    }

    fn marks(&self) -> Marks {
        Marks::default().with(Mark::Found, self.placed.iter().copied())
    }

    fn answer(&mut self, answer: &Answer, _: &Budget) -> Result<Verdict, OutOfBudget> {
        let (&Answer::Square(square), Some(piece)) = (answer, self.next_piece()) else {
            return self.not_an_answer();
        };
        Ok(match self.assess(piece, square) {
            Ok(achieved) => {
                self.board.put(square, piece);
                self.placed.push(square);
                Verdict::new(
                    if self.next_piece().is_some() {
                        Ruling::RightSoFar
                    } else {
                        Ruling::Passed
                    },
                    achieved,
                )
            }
            Err(why) => {
                let marks = why.marks.clone().with(Mark::Forbidden, [square]);
                Verdict::new(Ruling::Missed, Explanation { marks, ..why })
            }
        })
    }

    fn solve(&self, _: &Budget) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.right_square().map(Answer::Square))
    }

    fn hints(&self, _: &Budget) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some((piece, square)) = self.next_piece().zip(self.right_square()) else {
            return Ok(Vec::new());
        };
        let idea = match self.target {
            PlaceTarget::Home => Some(home(piece)),
            PlaceTarget::Achieving(_) => Some(phrase!("how-it-attacks", piece = piece)),
            PlaceTarget::Squares(_) => None,
        };
        Ok(idea
            .into_iter()
            .map(Explanation::from)
            .chain(hints::file_then_square(square))
            .collect())
    }
}
