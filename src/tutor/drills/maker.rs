//! Positions that look like chess: an opening is played, the board is thinned, and play goes on until it fits.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::play::{self, officers};
use crate::lesson::{Goal, Step, Task};
use crate::rules::{Board, Color, Game, Move, Position, Role, Setup, Square, SquareSet};

/// How many half-moves are played on a thinned board before it is given up.
const WALK: usize = 24;
/// How many moves are tried at each turn of a script but its last.
const BRANCHES: usize = 3;

/// One move of a script: whether this move will do, after the game so far.
pub(super) type Cue<'a> = &'a dyn Fn(&Game, Move) -> bool;

pub(super) fn any(_: &Game, _: Move) -> bool {
    true
}

pub(super) fn quiet(game: &Game, mv: Move) -> bool {
    mv.capture().is_none() && mv.promotion().is_none() && !checks(game, mv)
}

pub(super) fn checks(game: &Game, mv: Move) -> bool {
    game.position().after(mv).is_check()
}

/// The mover's previous move, backwards.
pub(super) fn returns(game: &Game, mv: Move) -> bool {
    game.plies().iter().rev().nth(1).is_some_and(|(_, out)| (out.from(), out.to()) == (mv.to(), mv.from()))
}

/// A step whose whole history is played in view.
pub(super) fn step(game: &Game, task: Task) -> Step {
    Step { shown: game.plies().len(), ..Step::new("", game.clone(), task) }
}

pub(super) fn goal_step(game: &Game, goal: Goal) -> Step {
    step(game, Task::Move { goal, moves: 1, touch: Vec::new() })
}

/// The position, if it is legal and nobody is in check. Kings and rooks at home may castle.
pub(super) fn calm(board: Board, turn: Color, move_number: u16) -> Option<Position> {
    let position = Setup { fullmoves: move_number, ..Setup::new(board, turn) }.position().ok()?;
    (!position.is_check()).then_some(position)
}

pub(super) struct Maker {
    pub(super) rng: Rng,
    /// The learner's side.
    pub(super) us: Color,
    /// About how many pieces the board should hold.
    pub(super) men: usize,
}

impl Maker {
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
        let plies = self.rng.u32(16..30) + 26u32.saturating_sub(self.men as u32) / 2;
        (0..plies).try_fold(Position::initial(), |position, _| {
            let allowed = |mv: Move| !still.contains(mv.from()) && !still.contains(mv.to());
            Some(position.after(play::choose(&position, allowed, &mut self.rng)?))
        })
    }

    /// Takes pieces off, but none on `kept`, until the learner leads by so many points.
    pub(super) fn thin(&mut self, full: &Board, kept: SquareSet, lead: RangeInclusive<i32>) -> Option<Board> {
        let each = self.men / 2 - 1;
        let officer_count = (2 * each + 2) / 5;
        (0..12).find_map(|_| {
            let mut board = *full;
            for color in Color::ALL {
                let king = full.king(color)?;
                let extra = usize::from(color == self.us && *lead.end() > 2 && self.rng.bool());
                self.keep(&mut board, officers(full, color), kept, officer_count + extra, |_| 0);
                let pawn_count = each.saturating_sub(officers(&board, color).len());
                // The pawns that shelter a king are the last to go.
                self.keep(&mut board, full.of(color, Role::Pawn), kept, pawn_count, |pawn| pawn.distance(king));
            }
            lead.contains(&board.balance(self.us)).then_some(board)
        })
    }

    fn keep(
        &mut self,
        board: &mut Board,
        among: SquareSet,
        kept: SquareSet,
        count: usize,
        cost: impl Fn(Square) -> u8,
    ) {
        let mut spare: Vec<(u8, Square)> =
            (among & !kept).iter().map(|square| (20 * cost(square) + self.rng.u8(..100), square)).collect();
        spare.sort_by_key(|&(cost, _)| cost);
        for &(_, square) in spare.iter().skip(count.saturating_sub((among & kept).len())) {
            board.remove(square);
        }
    }

    /// A thinned position with the opponent to move, after `edit` has had its way with the board.
    pub(super) fn table(
        &mut self,
        lead: RangeInclusive<i32>,
        edit: impl FnOnce(&mut Maker, &mut Board) -> Option<()>,
    ) -> Option<Position> {
        let opening = self.opening(SquareSet::EMPTY)?;
        let mut board = self.thin(opening.board(), SquareSet::EMPTY, lead)?;
        edit(self, &mut board)?;
        calm(board, !self.us, opening.move_number() + (32 - board.occupied().len() as u16))
    }

    /// Moves one of this side's pawns to the square, and clears its file of the others.
    pub(super) fn plant_pawn(&mut self, board: &mut Board, color: Color, square: Square) -> Option<()> {
        let pawns = board.of(color, Role::Pawn);
        let on_file = pawns & SquareSet::file(square.file());
        let nearest = pawns.iter().min_by_key(|pawn| pawn.file().abs_diff(square.file()));
        for pawn in on_file.iter().chain(nearest) {
            board.remove(pawn);
        }
        board.role_at(square).is_none().then(|| board.put(square, color.piece(Role::Pawn)))
    }

    /// Plays on with `allowed` moves, and offers every calm turn of the opponent's as the start of a drill.
    pub(super) fn walk<T>(
        &mut self,
        mut position: Position,
        allowed: impl Fn(Move) -> bool,
        mut find: impl FnMut(&mut Maker, &mut Game) -> Option<T>,
    ) -> Option<T> {
        for _ in 0..WALK {
            let board = *position.board();
            if position.turn() != self.us
                && play::exposure(&board, self.us) <= 1
                && let Some(start) = calm(board, !self.us, position.move_number())
                && let Some(found) = find(self, &mut Game::new(start))
            {
                return Some(found);
            }
            position = position.after(play::choose(&position, &allowed, &mut self.rng)?);
        }
        None
    }

    /// Plays sound moves that follow the script, the most natural first, until `accept` takes the result.
    pub(super) fn stage<T>(
        &mut self,
        game: &mut Game,
        script: &[Cue],
        accept: &mut dyn FnMut(&mut Maker, &Game) -> Option<T>,
    ) -> Option<T> {
        let Some((cue, rest)) = script.split_first() else { return accept(self, game) };
        let position = *game.position();
        let mut moves = position.legal_moves();
        moves.retain(|&mv| cue(game, mv) && play::is_sound(&position, mv));
        moves.sort_by_cached_key(|&mv| Reverse(play::appeal(&position, mv, &mut self.rng)));
        moves.into_iter().take(if rest.is_empty() { usize::MAX } else { BRANCHES }).find_map(|mv| {
            game.push(mv);
            let found = self.stage(game, rest, accept);
            game.undo();
            found
        })
    }

    /// As a script of one move, which may be a blunder.
    pub(super) fn blunder<T>(
        &mut self,
        game: &mut Game,
        cue: Cue,
        mut accept: impl FnMut(&mut Maker, &Game) -> Option<T>,
    ) -> Option<T> {
        let mut moves = game.position().legal_moves();
        moves.retain(|&mv| cue(game, mv));
        moves.sort_by_cached_key(|_| self.rng.u32(..));
        moves.into_iter().find_map(|mv| accept(self, &game.after(&[mv])))
    }

    /// Looks through an ordinary game for a sound move of the opponent's after which `accept` finds a drill.
    pub(super) fn mine(
        &mut self,
        lead: RangeInclusive<i32>,
        cue: Cue,
        mut accept: impl FnMut(&mut Maker, &Game) -> Option<Step>,
    ) -> Option<Step> {
        let position = self.table(lead, |_, _| Some(()))?;
        self.walk(position, |_| true, |maker, game| maker.stage(game, &[cue], &mut accept))
    }

    /// As [`Maker::mine`], for drills that need the opponent to be careless.
    pub(super) fn mine_blunders(
        &mut self,
        cue: Cue,
        mut accept: impl FnMut(&mut Maker, &Game) -> Option<Step>,
    ) -> Option<Step> {
        let position = self.table(-2..=2, |_, _| Some(()))?;
        self.walk(position, |_| true, |maker, game| maker.blunder(game, cue, &mut accept))
    }
}
