//! Locked pawns, reasoned about without playing a move.
//!
//! Suppose that no pawn ever captures, is captured or promotes, and that some men never move at
//! all. That confines every other man to a region. If nothing in those regions can capture a pawn
//! or one of the fixed men, the supposition holds for ever, and any mate must be built within the
//! regions.

use crate::rules::attacks;
use crate::rules::board::Board;
use crate::rules::piece::{Color, Piece, Role};
use crate::rules::position::Position;
use crate::rules::square::Square;
use crate::rules::square_set::SquareSet;

/// Everything that the men of one side could ever do, and usually more.
#[derive(Default)]
struct Mobility {
    /// Where the king may stand.
    king: SquareSet,
    /// Where the other men may stand, one region for each that can move.
    regions: Vec<SquareSet>,
    pawns: SquareSet,
    /// What the men other than the king may attack.
    attacks: SquareSet,
}

pub(super) struct Blockade {
    mobilities: [Mobility; 2],
    /// The men that never move and are never taken. A king that is shut in is one of them.
    wall: SquareSet,
}

impl Blockade {
    pub(super) fn of(position: &Position) -> Option<Blockade> {
        let board = position.board();
        let pawns = board.all(Role::Pawn);
        if pawns.is_empty() || position.is_check() || position.en_passant().is_some() {
            return None;
        }
        if has_loose_pawn(board) {
            return None;
        }
        let mut wall = board.occupied();
        loop {
            let firm = wall & !able_to_move(board, wall);
            if firm != wall {
                wall = firm;
                continue;
            }
            let mobilities = [
                Mobility::of(board, Color::White, wall)?,
                Mobility::of(board, Color::Black, wall)?,
            ];
            let mut exposed = SquareSet::EMPTY;
            for color in Color::ALL {
                let ours = &mobilities[color as usize];
                let theirs = &mobilities[!color as usize];
                let reached =
                    theirs.attacks | attacks::kings(theirs.king) & !guarded(board, color, wall);
                let prey = theirs.regions.iter().fold(
                    wall & board.side(!color) & !board.all(Role::King),
                    |all, &region| all | region,
                );
                if !(ours.pawns & reached | pawn_attacks(color, ours.pawns) & prey).is_empty() {
                    return None;
                }
                // A king that is attacked is in check, but it is never taken.
                exposed |= wall & board.side(color) & !board.all(Role::King) & reached;
            }
            if exposed.is_empty() {
                return Some(Blockade { mobilities, wall });
            }
            wall &= !exposed;
        }
    }

    /// Whether the enemy king could be checked on a square whose every exit could be closed.
    pub(super) fn may_allow_mate(&self, color: Color) -> bool {
        let ours = &self.mobilities[color as usize];
        let theirs = &self.mobilities[!color as usize];
        (theirs.king & ours.attacks).iter().any(|king| {
            let exits = attacks::king(king) & theirs.king & !ours.attacks & !self.wall;
            let king_squares = ours.king & !attacks::king(king).with(king);
            let can_fill = |open: SquareSet| {
                let fillers = theirs
                    .regions
                    .iter()
                    .filter(|&&region| !(region & open).is_empty());
                let (count, covered) = fillers.fold((0, SquareSet::EMPTY), |(n, all), &region| {
                    (n + 1, all | region)
                });
                count >= open.len() && (open & !covered).is_empty()
            };
            can_fill(exits)
                || king_squares
                    .iter()
                    .any(|square| can_fill(exits & !attacks::king(square)))
        })
    }
}

impl Mobility {
    /// None if a pawn might promote.
    fn of(board: &Board, color: Color, wall: SquareSet) -> Option<Mobility> {
        let mut mobility = Mobility::default();
        for from in board.of(color, Role::Pawn) {
            let free = !(wall | board.of(!color, Role::Pawn));
            let region = flood_fill(from, |squares| attacks::advance(color, squares) & free);
            if !(region & SquareSet::rank(color.rank(7))).is_empty() {
                return None;
            }
            mobility.pawns |= region;
            if !wall.contains(from) {
                mobility.regions.push(region);
            }
        }
        mobility.attacks = pawn_attacks(color, mobility.pawns);
        let pieces = board.side(color) & !(wall | board.all(Role::Pawn) | board.all(Role::King));
        for (from, piece) in board.pieces_on(pieces) {
            let region = flood_fill(from, |squares| steps(piece, squares) & !wall);
            mobility.attacks |= steps(piece, region);
            mobility.regions.push(region);
        }
        let free = !(wall | guarded(board, !color, wall));
        mobility.king = flood_fill(board.king(color)?, |squares| attacks::kings(squares) & free);
        Some(mobility)
    }
}

/// A quick test that settles most real positions: some pawn has an empty file ahead, or is attacked
/// by something other than the king.
fn has_loose_pawn(board: &Board) -> bool {
    Color::ALL.into_iter().any(|color| {
        board.of(color, Role::Pawn).iter().any(|pawn| {
            let goal = Square::new(pawn.file(), color.rank(7));
            let ahead = attacks::between(pawn, goal).with(goal);
            let attackers = board.attackers(pawn, !color) & !board.all(Role::King);
            (ahead & board.occupied()).is_empty() || !attackers.is_empty()
        })
    })
}

/// The men of the wall that have somewhere to go, were only the wall on the board.
fn able_to_move(board: &Board, wall: SquareSet) -> SquareSet {
    let can_go = |&(from, piece): &(Square, Piece)| {
        let friends = wall & board.side(piece.color);
        let ways = match piece.role {
            Role::Pawn => attacks::advance(piece.color, SquareSet::of(from)) & !wall,
            Role::King => attacks::king(from) & !(friends | guarded(board, !piece.color, wall)),
            _ => steps(piece, SquareSet::of(from)) & !friends,
        };
        !ways.is_empty()
    };
    board
        .pieces_on(wall)
        .filter(can_go)
        .map(|(from, _)| from)
        .collect()
}

/// The squares that the wall of `color` attacks for good.
fn guarded(board: &Board, color: Color, wall: SquareSet) -> SquareSet {
    let men = board.pieces_on(wall & board.side(color));
    men.fold(SquareSet::EMPTY, |all, (from, piece)| {
        all | steps(piece, SquareSet::of(from))
    })
}

/// What the piece attacks at the closest range. A longer slide is a series of such steps.
fn steps(piece: Piece, from: SquareSet) -> SquareSet {
    from.iter().fold(SquareSet::EMPTY, |all, square| {
        all | attacks::of(piece, square, SquareSet::ALL)
    })
}

fn pawn_attacks(color: Color, from: SquareSet) -> SquareSet {
    let (west, east) = attacks::pawns(color, from);
    west | east
}

fn flood_fill(from: Square, step: impl Fn(SquareSet) -> SquareSet) -> SquareSet {
    let mut region = SquareSet::EMPTY;
    let mut edge = SquareSet::of(from);
    while !edge.is_empty() {
        region |= edge;
        edge = step(edge) & !region;
    }
    region
}
