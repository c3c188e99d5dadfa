//! Where the pieces stand, and what they attack.

use super::attacks;
use super::piece::{Color, Piece, Role};
use super::square::Square;
use super::square_set::SquareSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    roles: [SquareSet; 6],
    colors: [SquareSet; 2],
}

impl Board {
    pub(crate) fn initial() -> Board {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut board = Board::default();
        for color in Color::ALL {
            for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
            {
                board.put(Square::new(file, color.rank(0)), color.piece(role));
                board.put(Square::new(file, color.rank(1)), color.piece(Pawn));
            }
        }
        board
    }

    #[inline]
    pub(crate) fn occupied(&self) -> SquareSet {
        self.colors[0] | self.colors[1]
    }

    #[inline]
    pub(crate) fn side(&self, color: Color) -> SquareSet {
        self.colors[color as usize]
    }

    #[inline]
    pub(crate) fn all(&self, role: Role) -> SquareSet {
        self.roles[role as usize]
    }

    #[inline]
    pub(crate) fn of(&self, color: Color, role: Role) -> SquareSet {
        self.side(color) & self.all(role)
    }

    /// Bishops and queens.
    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> SquareSet {
        self.all(Role::Bishop) | self.all(Role::Queen)
    }

    /// Rooks and queens.
    #[inline]
    pub(crate) fn straight_sliders(&self) -> SquareSet {
        self.all(Role::Rook) | self.all(Role::Queen)
    }

    #[inline]
    pub(crate) fn king(&self, color: Color) -> Option<Square> {
        self.of(color, Role::King).first()
    }

    pub(crate) fn has_both_kings(&self) -> bool {
        Color::ALL
            .into_iter()
            .all(|color| self.king(color).is_some())
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        if !self.occupied().contains(square) {
            return None;
        }
        // A sum, because a search for the one role that holds the square would mispredict its
        // branches.
        let index_if_here =
            |role: Role| role as usize * usize::from(self.all(role).contains(square));
        let index: usize = Role::ALL.into_iter().map(index_if_here).sum();
        Role::ALL.get(index).copied()
    }

    #[inline]
    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::White).contains(square) {
            Color::White
        } else {
            Color::Black
        };
        self.role_at(square).map(|role| color.piece(role))
    }

    /// The pieces that stand on any of these squares.
    pub(crate) fn pieces_on(&self, squares: SquareSet) -> impl Iterator<Item = (Square, Piece)> {
        squares
            .iter()
            .filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Replaces whatever stood there.
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.remove(square);
        self.toggle(piece, SquareSet::of(square));
    }

    pub(crate) fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(piece, SquareSet::of(square));
        Some(piece)
    }

    #[inline]
    pub(super) fn toggle(&mut self, piece: Piece, squares: SquareSet) {
        self.roles[piece.role as usize] ^= squares;
        self.colors[piece.color as usize] ^= squares;
    }

    /// What the piece on this square attacks, its friends included.
    pub(crate) fn attacks_from(&self, square: Square) -> SquareSet {
        self.piece_at(square).map_or(SquareSet::EMPTY, |piece| {
            attacks::of(piece, square, self.occupied())
        })
    }

    /// The pieces of `color` that attack or guard this square.
    #[inline]
    pub(crate) fn attackers(&self, square: Square, color: Color) -> SquareSet {
        self.attackers_among(square, color, self.occupied())
    }

    /// As [`Board::attackers`], as if only `occupied` stood in the way.
    #[inline]
    pub(crate) fn attackers_among(
        &self,
        square: Square,
        color: Color,
        occupied: SquareSet,
    ) -> SquareSet {
        self.side(color)
            & (attacks::pawn(!color, square) & self.all(Role::Pawn)
                | attacks::knight(square) & self.all(Role::Knight)
                | attacks::king(square) & self.all(Role::King)
                | attacks::bishop(square, occupied) & self.diagonal_sliders()
                | attacks::rook(square, occupied) & self.straight_sliders())
    }

    /// The pieces that attack the king of `color`.
    #[inline]
    pub(crate) fn checkers_of(&self, color: Color) -> SquareSet {
        self.king(color)
            .map_or(SquareSet::EMPTY, |king| self.attackers(king, !color))
    }

    /// Every square that `color` attacks. Attacks pass through the enemy king, since it cannot
    /// escape by stepping back along the same line.
    #[inline]
    pub(crate) fn attacked_by(&self, color: Color) -> SquareSet {
        let side = self.side(color);
        let occupied = self.occupied() ^ self.of(!color, Role::King);
        let (west, east) = attacks::pawns(color, self.of(color, Role::Pawn));
        let mut attacked = west | east | self.king(color).map_or(SquareSet::EMPTY, attacks::king);
        for from in self.of(color, Role::Knight) {
            attacked |= attacks::knight(from);
        }
        for from in side & self.diagonal_sliders() {
            attacked |= attacks::bishop(from, occupied);
        }
        for from in side & self.straight_sliders() {
            attacked |= attacks::rook(from, occupied);
        }
        attacked
    }

    /// How many points of material `color` is ahead.
    pub(crate) fn balance(&self, color: Color) -> i32 {
        let lead =
            |role: Role| self.of(color, role).len() as i32 - self.of(!color, role).len() as i32;
        let all_but_king = &Role::ALL[..Role::King as usize];
        all_but_king
            .iter()
            .map(|&role| lead(role) * role.value())
            .sum()
    }
}
