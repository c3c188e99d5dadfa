//! The methods that the course teaches for mating a lone king. They are slower than perfect play,
//! but a learner can follow them.
//!
//! A queen shuts the king in a box and shrinks it until the king is on the edge. Rooks make a wall
//! and push it forward. Then the other king comes to help.

use crate::analysis::endgame;
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position, Role, Square, SquareSet, attacks};
use crate::tutor::verdict::Explanation;

/// A mate that is this near is simply played.
const FINISH: u32 = 2;

/// Where the queen or the rooks confine the lone king.
struct Confinement {
    has_queen: bool,
    /// The queen's box, or all the squares behind the best wall of the rooks.
    squares: SquareSet,
    /// The ranks or files between the nearest wall and the edge.
    lines: usize,
}

impl Confinement {
    fn of(position: &Position) -> Option<Confinement> {
        let board = position.board();
        let pieces = board.straight_sliders();
        let strong = board.piece_at(pieces.first()?)?.color;
        let king = board.king(!strong)?;
        let files = side_of_walls(
            king.file(),
            pieces.iter().map(Square::file),
            SquareSet::file,
        );
        let ranks = side_of_walls(
            king.rank(),
            pieces.iter().map(Square::rank),
            SquareSet::rank,
        );
        let narrower = if files.len() < ranks.len() {
            files
        } else {
            ranks
        };
        let has_queen = !board.all(Role::Queen).is_empty();
        Some(Confinement {
            has_queen,
            squares: if has_queen { files & ranks } else { narrower },
            lines: narrower.len() / 8,
        })
    }

    fn is_on_edge(&self) -> bool {
        self.lines == 1
    }

    /// What the method makes smaller. Once the king is on the edge, there is nothing more to gain.
    fn size(&self) -> usize {
        if self.is_on_edge() {
            0
        } else {
            self.squares.len()
        }
    }

    fn marks(&self) -> Marks {
        Marks::default().with(Mark::Note, self.squares)
    }
}

/// The files, or ranks, from one of the walls to the edge on the king's side: as few as any wall leaves.
fn side_of_walls(
    king: u8,
    walls: impl Iterator<Item = u8>,
    line: fn(u8) -> SquareSet,
) -> SquareSet {
    let sides = walls.filter(|&wall| wall != king).map(|wall| {
        let lines = if king < wall { 0..wall } else { wall + 1..8 };
        lines.flat_map(line).collect::<SquareSet>()
    });
    sides
        .min_by_key(|side| side.len())
        .unwrap_or(SquareSet::ALL)
}

fn king_distance(position: &Position) -> u8 {
    let mut kings = position.board().all(Role::King).iter();
    match (kings.next(), kings.next()) {
        (Some(one), Some(other)) => one.distance(other),
        _ => 0,
    }
}

/// A move that gives no stalemate and loses no piece.
#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    /// The size of the confinement after the reply that leaves it largest.
    size: usize,
    moves_to_mate: u32,
    is_check: bool,
    is_knight_jump_away: bool,
}

fn candidate(position: &Position, mv: Move) -> Option<Candidate> {
    let after = position.after(mv);
    let mut size = 0;
    for reply in after.legal_moves() {
        if reply.capture().is_some() {
            return None;
        }
        size = size.max(Confinement::of(&after.after(reply))?.size());
    }
    Some(Candidate {
        mv,
        size,
        moves_to_mate: endgame::moves_to_mate(&after)?,
        is_check: after.is_check(),
        is_knight_jump_away: attacks::knight(after.board().king(after.turn())?).contains(mv.to()),
    })
}

/// The method's next move, and the idea behind it.
pub(super) fn next_move(game: &Game) -> Option<(Move, Explanation)> {
    let position = game.position();
    let moves_to_mate = endgame::moves_to_mate(position)?;
    let confinement = match Confinement::of(position) {
        Some(confinement) if moves_to_mate > FINISH => confinement,
        // The mate is near, or there is only a pawn, for which the course has no method.
        _ => {
            return Some((
                endgame::best_move(position)?,
                phrase!("idea-mating", moves = moves_to_mate).into(),
            ));
        }
    };
    let is_new_position = game.repetitions() == 1;
    let shrinks_box = |it: Candidate| confinement.has_queen && it.size < confinement.size();
    let chosen = match method_move(position, &confinement) {
        Some(chosen) if is_new_position || shrinks_box(chosen) => chosen,
        // Waiting moves can go round in a circle. The quickest move gets out of it.
        _ => candidate(position, endgame::best_move(position)?)?,
    };
    let idea = idea(position, &confinement, chosen);
    Some((chosen.mv, Explanation::new(idea, confinement.marks())))
}

fn method_move(position: &Position, confinement: &Confinement) -> Option<Candidate> {
    let moves = position.legal_moves().into_iter();
    let mut candidates: Vec<Candidate> = moves.filter_map(|mv| candidate(position, mv)).collect();
    candidates.retain(|it| it.size <= confinement.size());
    // A check that gains nothing is no part of either method, and the queen's method has no checks at all.
    candidates.retain(|it| !it.is_check || !confinement.has_queen && it.size < confinement.size());
    let shrinking = candidates
        .iter()
        .copied()
        .filter(|it| it.size < confinement.size());
    let best_shrinking = if confinement.has_queen {
        shrinking.min_by_key(|it| (!it.is_knight_jump_away, it.size, it.moves_to_mate))
    } else {
        shrinking.min_by_key(|it| (it.size, it.moves_to_mate))
    };
    if best_shrinking.is_some() {
        return best_shrinking;
    }
    let needs_king = !position.board().straight_sliders().has_several();
    let brings_king = |it: &Candidate| {
        needs_king && king_distance(&position.after(it.mv)) < king_distance(position)
    };
    candidates
        .into_iter()
        .min_by_key(|it| (!brings_king(it), it.moves_to_mate))
}

fn idea(position: &Position, confinement: &Confinement, chosen: Candidate) -> Phrase {
    let board = position.board();
    let mv = chosen.mv;
    let shrinks = chosen.size < confinement.size();
    let is_attacked = !board.attackers(mv.from(), !position.turn()).is_empty();
    if mv.role() == Role::King && confinement.has_queen && confinement.is_on_edge() {
        phrase!("method-leave-queen")
    } else if mv.role() == Role::King {
        phrase!("method-bring-king")
    } else if confinement.has_queen && shrinks && chosen.is_knight_jump_away {
        phrase!("method-knight-jump")
    } else if confinement.has_queen && shrinks {
        phrase!("method-shrink-box")
    } else if shrinks && chosen.is_check {
        phrase!("method-check")
    } else if shrinks {
        phrase!("method-move-wall")
    } else if is_attacked {
        phrase!("method-slide-away", piece = mv.role())
    } else {
        phrase!("method-prepare", piece = mv.role())
    }
}

/// What the learner's last move did to the box or the wall.
///
/// `plies` are the moves of the task so far, which end with the reply, and `now` is the position after them.
pub(super) fn progress(plies: &[(Position, Move)], now: &Position) -> Explanation {
    let [.., (before, mv), _] = plies else {
        return Explanation::default();
    };
    let (Some(old), Some(new)) = (Confinement::of(before), Confinement::of(now)) else {
        return Explanation::default();
    };
    let learners_turns = plies.iter().step_by(2);
    let mut earlier = learners_turns.filter_map(|(position, _)| Confinement::of(position));
    let is_smallest_yet = earlier.all(|it| new.size() < it.size());
    let after = before.after(*mv);
    let is_nearer_to_mate = endgame::moves_to_mate(&after) < endgame::moves_to_mate(before);
    let change = if is_smallest_yet {
        "smaller"
    } else if new.size() < old.size() {
        "regained"
    } else if king_distance(&after) < king_distance(before) && new.size() == old.size() {
        return phrase!("mating-king-nearer").into();
    } else if is_nearer_to_mate {
        // A waiting move, or a rook that slides to safety, is progress though nothing shrinks.
        return Explanation::default();
    } else if new.size() > old.size() {
        "larger"
    } else if new.is_on_edge() {
        return Explanation::new(phrase!("mating-on-edge"), new.marks());
    } else {
        "same"
    };
    let line = if new.has_queen {
        phrase!("mating-box", change = change, squares = new.squares.len())
    } else {
        phrase!("mating-wall", change = change, lines = new.lines)
    };
    Explanation::new(line, new.marks())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::notation::write_fen;
    use crate::rules::{Board, Color, Setup};

    /// White to move, with a king and these pieces against the black king, if the squares allow it.
    fn ending(roles: &[Role], squares: [usize; 4]) -> Option<Position> {
        let mut pieces = vec![
            Color::Black.piece(Role::King),
            Color::White.piece(Role::King),
        ];
        pieces.extend(roles.iter().map(|&role| Color::White.piece(role)));
        let mut board = Board::default();
        for (piece, index) in pieces.into_iter().zip(squares) {
            let square = Square::from_index(index);
            if board.role_at(square).is_some() {
                return None;
            }
            board.put(square, piece);
        }
        Setup::new(board, Color::White).position().ok()
    }

    /// How many moves the hints take against the longest defence, if they mate within fifty.
    fn moves_by_hints(start: Position) -> Option<usize> {
        let mut game = Game::new(start);
        for moves in 1..=50 {
            game.push(next_move(&game)?.0);
            if game.position().is_checkmate() {
                return Some(moves);
            }
            game.push(endgame::best_move(game.position())?);
        }
        None
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn following_the_hints_mates_within_fifty_moves(
            roles in prop::sample::select(vec![vec![Role::Queen], vec![Role::Rook], vec![Role::Rook; 2]]),
            squares in prop::array::uniform4(0..64usize),
        ) {
            let start = ending(&roles, squares);
            prop_assume!(start.is_some());
            let start = start.unwrap();
            prop_assert!(moves_by_hints(start).is_some(), "{}", write_fen(&start));
        }
    }
}
