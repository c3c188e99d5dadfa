//! Positions that look like chess: an opening is played, the board is thinned, and play goes on until it fits.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::move_filters::MoveFilter;
use super::natural_play::{self, non_pawn_pieces};
use crate::lesson::Step;
use crate::rules::{
    Board, Color, Game, Move, Piece, Position, Reason, Role, Setup, Square, SquareSet,
};

/// The learner's lead in points, in a game that either side might win.
pub(super) const EVEN: RangeInclusive<i32> = -2..=2;
/// How many ways of thinning one opening are tried.
const THINNING_TRIES: usize = 12;
/// How many half-moves are played on a thinned board before it is given up.
const MOST_PLIES: usize = 24;
/// How many moves are tried at each turn of a script but its last.
const BRANCHES: usize = 3;

/// The position, if it is legal and nobody is in check. Kings and rooks at home may castle.
pub(super) fn position_without_check(
    board: Board,
    turn: Color,
    move_number: u16,
) -> Option<Position> {
    let position = Setup {
        fullmoves: move_number,
        ..Setup::new(board, turn)
    }
    .position()
    .ok()?;
    (!position.is_check()).then_some(position)
}

pub(super) fn put_if_empty(board: &mut Board, square: Square, piece: Piece) -> Option<()> {
    if board.role_at(square).is_some() {
        return None;
    }
    board.put(square, piece);
    Some(())
}

/// The random source and the settings for making one drill.
pub(super) struct Generator {
    pub(super) rng: Rng,
    /// The learner's side.
    pub(super) us: Color,
    /// About how many pieces the board should hold.
    pub(super) piece_count: usize,
    /// The rule that the move in question is to break, if any.
    pub(super) rule_to_break: Option<Reason>,
}

impl Generator {
    pub(super) fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        // Drawn as a u32, so that a seed means the same on 32-bit machines.
        (!items.is_empty()).then(|| items.swap_remove(self.rng.u32(..items.len() as u32) as usize))
    }

    /// A square by its file, and its rank counted from the learner's side.
    pub(super) fn square(&self, file: u8, rank: u8) -> Square {
        Square::new(file, self.us.rank(rank))
    }

    /// A game's first moves, in which the pieces on `still` stay where they are.
    pub(super) fn opening(&mut self, still: SquareSet) -> Option<Position> {
        // A board that is to hold fewer pieces stands later in its game.
        let plies = self.rng.u32(16..30) + 26u32.saturating_sub(self.piece_count as u32) / 2;
        (0..plies).try_fold(Position::initial(), |position, _| {
            let allowed = |mv: Move| !still.contains(mv.from()) && !still.contains(mv.to());
            Some(position.after(natural_play::choose(&position, allowed, &mut self.rng)?))
        })
    }

    /// Takes pieces off, but none on `kept`, until the learner leads by so many points.
    pub(super) fn thin(
        &mut self,
        full: &Board,
        kept: SquareSet,
        lead: RangeInclusive<i32>,
    ) -> Option<Board> {
        // Each side keeps so many besides its king, and about two in five of them are not pawns.
        let per_side = self.piece_count / 2 - 1;
        let non_pawn_count = (2 * per_side + 2) / 5;
        (0..THINNING_TRIES).find_map(|_| {
            let mut board = *full;
            for color in Color::ALL {
                let king = full.king(color)?;
                let extra = usize::from(color == self.us && *lead.end() > 2 && self.rng.bool());
                self.keep(
                    &mut board,
                    non_pawn_pieces(full, color),
                    kept,
                    non_pawn_count + extra,
                    |_| 0,
                );
                let pawn_count = per_side.saturating_sub(non_pawn_pieces(&board, color).len());
                // The pawns that shelter a king are the last to go.
                self.keep(
                    &mut board,
                    full.of(color, Role::Pawn),
                    kept,
                    pawn_count,
                    |pawn| pawn.distance(king),
                );
            }
            lead.contains(&board.balance(self.us)).then_some(board)
        })
    }

    /// Leaves `count` of the pieces on `among`: those on `kept`, and others at random.
    /// A piece with a low `cost` is more likely to stay.
    fn keep(
        &mut self,
        board: &mut Board,
        among: SquareSet,
        kept: SquareSet,
        count: usize,
        cost: impl Fn(Square) -> u8,
    ) {
        let mut spare: Vec<(u8, Square)> = (among & !kept)
            .iter()
            .map(|square| (20 * cost(square) + self.rng.u8(..100), square))
            .collect();
        spare.sort_by_key(|&(cost, _)| cost);
        for &(_, square) in spare
            .iter()
            .skip(count.saturating_sub((among & kept).len()))
        {
            board.remove(square);
        }
    }

    /// A thinned position with the opponent to move.
    pub(super) fn random_position(&mut self, lead: RangeInclusive<i32>) -> Option<Position> {
        self.edited_position(lead, |_, _| Some(()))
    }

    /// As [`Generator::random_position`], after `edit` has changed the board.
    pub(super) fn edited_position(
        &mut self,
        lead: RangeInclusive<i32>,
        edit: impl FnOnce(&mut Generator, &mut Board) -> Option<()>,
    ) -> Option<Position> {
        let opening = self.opening(SquareSet::EMPTY)?;
        let mut board = self.thin(opening.board(), SquareSet::EMPTY, lead)?;
        edit(self, &mut board)?;
        position_without_check(
            board,
            !self.us,
            opening.move_number() + (32 - board.occupied().len() as u16),
        )
    }

    /// Moves one of this side's pawns to the square, and clears its file of the others.
    pub(super) fn plant_pawn(
        &mut self,
        board: &mut Board,
        color: Color,
        square: Square,
    ) -> Option<()> {
        let pawns = board.of(color, Role::Pawn);
        let on_file = pawns & SquareSet::file(square.file());
        let nearest = pawns
            .iter()
            .min_by_key(|pawn| pawn.file().abs_diff(square.file()));
        for pawn in on_file.iter().chain(nearest) {
            board.remove(pawn);
        }
        put_if_empty(board, square, color.piece(Role::Pawn))
    }

    /// Plays on with `allowed` moves until `find` makes a drill. It is offered each position in which
    /// the opponent is to move, nobody is in check and the learner has nothing hanging.
    pub(super) fn play_until<T>(
        &mut self,
        mut position: Position,
        allowed: impl Fn(Move) -> bool,
        mut find: impl FnMut(&mut Generator, &mut Game) -> Option<T>,
    ) -> Option<T> {
        for _ in 0..MOST_PLIES {
            let board = *position.board();
            if position.turn() != self.us
                && natural_play::has_nothing_hanging(&board, self.us)
                && let Some(start) = position_without_check(board, !self.us, position.move_number())
                && let Some(found) = find(self, &mut Game::new(start))
            {
                return Some(found);
            }
            position = position.after(natural_play::choose(&position, &allowed, &mut self.rng)?);
        }
        None
    }

    /// Plays sound moves that follow the script, the most natural first, until `accept` takes the result.
    pub(super) fn play_script<T>(
        &mut self,
        game: &mut Game,
        script: &[MoveFilter],
        accept: &mut dyn FnMut(&mut Generator, &Game) -> Option<T>,
    ) -> Option<T> {
        let Some((filter, rest)) = script.split_first() else {
            return accept(self, game);
        };
        let position = *game.position();
        let mut moves = position.legal_moves();
        moves.retain(|&mv| filter(game, mv) && natural_play::is_sound(&position, mv));
        moves.sort_by_cached_key(|&mv| Reverse(natural_play::score(&position, mv, &mut self.rng)));
        if !rest.is_empty() {
            moves.truncate(BRANCHES);
        }
        moves.into_iter().find_map(|mv| {
            game.push(mv);
            let found = self.play_script(game, rest, accept);
            game.undo();
            found
        })
    }

    /// Plays each move that the filter accepts, blunders too, until `accept` takes the result.
    pub(super) fn try_each_move<T>(
        &mut self,
        game: &mut Game,
        filter: MoveFilter,
        mut accept: impl FnMut(&mut Generator, &Game) -> Option<T>,
    ) -> Option<T> {
        let mut moves = game.position().legal_moves();
        moves.retain(|&mv| filter(game, mv));
        moves.sort_by_cached_key(|_| self.rng.u32(..));
        moves
            .into_iter()
            .find_map(|mv| accept(self, &game.after(&[mv])))
    }

    /// Looks through an ordinary game for a sound move of the opponent's after which `accept` finds a drill.
    pub(super) fn find_in_game(
        &mut self,
        lead: RangeInclusive<i32>,
        filter: MoveFilter,
        mut accept: impl FnMut(&mut Generator, &Game) -> Option<Step>,
    ) -> Option<Step> {
        let position = self.random_position(lead)?;
        self.play_until(
            position,
            |_| true,
            |generator, game| generator.play_script(game, &[filter], &mut accept),
        )
    }

    /// As [`Generator::find_in_game`], for drills that need the opponent to be careless.
    pub(super) fn find_after_blunder(
        &mut self,
        filter: MoveFilter,
        mut accept: impl FnMut(&mut Generator, &Game) -> Option<Step>,
    ) -> Option<Step> {
        let position = self.random_position(EVEN)?;
        self.play_until(
            position,
            |_| true,
            |generator, game| generator.try_each_move(game, filter, &mut accept),
        )
    }
}
