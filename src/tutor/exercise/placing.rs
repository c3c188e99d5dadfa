//! `place`: the learner puts pieces on the board, one at a time.

use super::picking::file_then_square;
use super::task::{Answer, Exercise, Expects};
use crate::analysis::{OutOfBudget, motifs};
use crate::lesson::{Goal, PlaceTarget};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Board, Game, Piece, Role, Setup, Square, Status};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, miss, picks, praise};

pub(super) struct Placing {
    game: Game,
    board: Board,
    pieces: Vec<Piece>,
    target: PlaceTarget,
    placed: Vec<Square>,
}

impl Placing {
    pub(super) fn new(game: Game, pieces: Vec<Piece>, target: PlaceTarget) -> Placing {
        Placing {
            board: *game.position().board(),
            game,
            pieces,
            target,
            placed: Vec::new(),
        }
    }

    fn in_hand(&self) -> Option<Piece> {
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
        let lineups: Vec<_> = motifs::lineups(&board, piece.color)
            .into_iter()
            .filter(|lineup| lineup.attacker == square)
            .collect();
        match goal {
            Goal::Checkmate if position.is_checkmate() => {
                Ok(explain::status(&position, Status::Checkmate))
            }
            Goal::Checkmate => Err(explain::not_mate(&position)),
            Goal::Stalemate if position.is_stalemate() => {
                Ok(explain::status(&position, Status::Stalemate))
            }
            Goal::Stalemate => Err(explain::not_stalemate(&position)),
            Goal::Fork if praise::targets(&board, square).has_several() => {
                Ok(praise::fork(&board, square))
            }
            Goal::Fork => Err(miss::no_fork(&board, square)),
            Goal::Pin | Goal::Skewer => match lineups
                .iter()
                .find(|lineup| lineup.kind == praise::lineup_kind(goal))
            {
                Some(made) => Ok(praise::lineup(&board, made)),
                None => Err(miss::no_lineup(&board, lineups.first(), goal)),
            },
            _ if position.checkers().contains(square) => {
                Ok(explain::status(&position, Status::Check))
            }
            _ => Err(miss::no_check(&position)),
        }
    }

    fn right_square(&self) -> Option<Square> {
        let piece = self.in_hand()?;
        Square::all().find(|&square| self.assess(piece, square).is_ok())
    }
}

fn home(piece: Piece) -> Phrase {
    phrase!(
        "place-home",
        piece = piece,
        rank = piece.color.rank(u8::from(piece.role == Role::Pawn)) + 1
    )
}

impl Exercise for Placing {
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
        let Some(piece) = self.in_hand() else {
            return Vec::new();
        };
        let line = match &self.target {
            PlaceTarget::Achieving(goal) => {
                let effect = match goal {
                    Goal::Checkmate => "checkmate",
                    Goal::Stalemate => "stalemate",
                    Goal::Fork => "fork",
                    Goal::Pin => "pin",
                    Goal::Skewer => "skewer",
                    _ => "check",
                };
                phrase!("place-achieving", piece = piece, effect = effect)
            }
            PlaceTarget::Squares(_) if let Some(square) = self.right_square() => {
                phrase!("place-on", piece = piece, square = square)
            }
            _ => phrase!("place-at-home", piece = piece),
        };
        let tally = phrase!(
            "place-tally",
            placed = self.placed.len(),
            total = self.pieces.len()
        );
        [line]
            .into_iter()
            .chain((self.pieces.len() > 1).then_some(tally))
            .collect()
    }

    fn marks(&self) -> Marks {
        Marks::default().with(Mark::Found, self.placed.iter().copied())
    }

    fn answer(&mut self, answer: &Answer) -> Result<Verdict, OutOfBudget> {
        let (&Answer::Square(square), Some(piece)) = (answer, self.in_hand()) else {
            return self.not_an_answer();
        };
        Ok(match self.assess(piece, square) {
            Ok(achieved) => {
                self.board.put(square, piece);
                self.placed.push(square);
                Verdict::new(
                    if self.in_hand().is_some() {
                        Ruling::Onward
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

    fn solve(&self) -> Result<Option<Answer>, OutOfBudget> {
        Ok(self.right_square().map(Answer::Square))
    }

    fn hints(&self) -> Result<Vec<Explanation>, OutOfBudget> {
        let Some((piece, square)) = self.in_hand().zip(self.right_square()) else {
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
            .chain(file_then_square(square))
            .collect())
    }
}
