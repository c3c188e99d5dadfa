//! Of all the lines that reach a score, the one to show a beginner: direct, plain and short.

use super::budget::{Budget, OutOfBudget};
use super::endgame;
use super::exchange::{self, material_gain};
use super::search::{Method, Node, PAWN, Scoring, Search, is_decisive};
use crate::rules::{Move, Position, Role};

/// No line is longer, in half-moves, except to walk a pawn to its promotion.
const LONGEST: usize = 16;

/// Where no move keeps the score, a search that was less deep than this is made deeper.
const DEEPEST_SECOND_LOOK: i32 = 5;

/// The depths at which a move's worth may show. The sooner it does, the more direct is the move.
const GLANCES: [i32; 2] = [0, 2];

pub(super) struct LineFinder<'a> {
    /// The search that found the score.
    search: &'a mut Search,
    /// A second search that stays shallow. The first would answer from what it has seen deeper.
    glance: Search,
    budget: &'a Budget,
}

impl<'a> LineFinder<'a> {
    pub(super) fn new(search: &'a mut Search, scoring: Scoring, budget: &'a Budget) -> Self {
        LineFinder {
            search,
            glance: Search::new(scoring, Method::FixedDepth, 10_000),
            budget,
        }
    }

    /// `score` must be the score of `node` at this depth.
    pub(super) fn line(
        &mut self,
        node: Node,
        depth: i32,
        score: i32,
    ) -> Result<Vec<Move>, OutOfBudget> {
        self.continue_line(Vec::new(), node, depth, score)
    }

    /// As [`LineFinder::line`], with the first move given.
    pub(super) fn line_from(
        &mut self,
        node: Node,
        first: Move,
        depth: i32,
        score: i32,
    ) -> Result<Vec<Move>, OutOfBudget> {
        self.continue_line(vec![first], node.after(first), depth - 1, -score)
    }

    fn continue_line(
        &mut self,
        mut line: Vec<Move>,
        mut node: Node,
        mut depth: i32,
        mut score: i32,
    ) -> Result<Vec<Move>, OutOfBudget> {
        while line.len() < LONGEST && !self.makes_the_point(&node, score, &line)? {
            match endgame::pawn_promotes(&node.position) {
                Some(true) => {
                    line.extend(way_to_promotion(node.position));
                    return Ok(line);
                }
                Some(false) if line.is_empty() => {
                    return Ok(Vec::from_iter(endgame::best_move(&node.position)));
                }
                _ => {}
            }
            if node.position.count_moves() == 0 || self.search.known_result(&node).is_some() {
                return Ok(line);
            }
            let mut found = self.plainest_move(&node, depth, score)?;
            if found.is_none() {
                // The score came from a deeper entry of the table, or from a line that was skipped.
                if depth < DEEPEST_SECOND_LOOK {
                    depth = depth.max(0) + 2;
                }
                score = self.search.score(&node, depth, score, self.budget)?;
                if self.makes_the_point(&node, score, &line)? {
                    break;
                }
                let searched = self.search.best_move(&node.position);
                found = self.plainest_move(&node, depth, score)?.or(searched);
            }
            let Some(mv) = found else {
                break;
            };
            line.push(mv);
            if !node.is_forcing() {
                depth -= 1;
            }
            node = node.after(mv);
            score = -score;
        }
        // Check, answer and flight are an escape worth seeing. Any other quiet end shows nothing.
        let last_gain = line.iter().rposition(|&mv| material_gain(mv) > 0);
        line.truncate(match last_gain {
            Some(index) => index + 1,
            None if line.len() >= 3 => 3,
            None => 1,
        });
        Ok(line)
    }

    /// Whether the line so far already shows the score, with nothing left hanging in the air.
    fn makes_the_point(
        &mut self,
        node: &Node,
        score: i32,
        line: &[Move],
    ) -> Result<bool, OutOfBudget> {
        if line.is_empty() || PAWN * node.lead != score {
            return Ok(false);
        }
        if line.iter().any(|&mv| material_gain(mv) > 0) {
            return Ok(self.glance.score(node, 0, score, self.budget)? == score);
        }
        if node.position.is_check() {
            return Ok(line.len() >= 3);
        }
        // After a check and its answer, the opponent may still have a piece to save.
        Ok(line.len() != 2
            || !self
                .glance
                .reaches(&node.passed(), 0, 1 - score, self.budget)?)
    }

    /// The most direct and natural of the moves that keep the score.
    pub(super) fn plainest_move(
        &mut self,
        node: &Node,
        depth: i32,
        score: i32,
    ) -> Result<Option<Move>, OutOfBudget> {
        let mut moves = node.position.legal_moves();
        if depth <= 0 && !node.is_forcing() && !is_decisive(score) {
            moves.retain(|&mv| material_gain(mv) > 0);
        }
        moves.sort_by_cached_key(|&mv| Oddness::of(node, mv));
        let reply_depth = if node.is_forcing() { depth } else { depth - 1 };
        if !is_decisive(score) {
            for glance_depth in GLANCES {
                // Throwing a piece away would show a loss at once, but it is no defence.
                for &mv in moves.iter().filter(|&&mv| !is_thrown_away(node, mv, score)) {
                    let next = node.after(mv);
                    if self.shows_at(&next, glance_depth, -score)?
                        && self.keeps(&next, reply_depth, score)?
                    {
                        return Ok(Some(mv));
                    }
                }
            }
        }
        // No move is direct, so the one that the search itself found will do best.
        let searched = self.search.best_move(&node.position);
        moves.sort_by_key(|&mv| Some(mv) != searched);
        for &mv in &moves {
            if self.keeps(&node.after(mv), reply_depth, score)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Whether a search of this small depth gives just this score.
    fn shows_at(&mut self, node: &Node, depth: i32, score: i32) -> Result<bool, OutOfBudget> {
        Ok(!self.glance.reaches(node, depth, score + 1, self.budget)?
            && self.glance.reaches(node, depth, score, self.budget)?)
    }

    /// Whether the move that led to `next` gets its player the score.
    fn keeps(&mut self, next: &Node, depth: i32, score: i32) -> Result<bool, OutOfBudget> {
        Ok(!self.search.reaches(next, depth, 1 - score, self.budget)?)
    }
}

/// Whether the side that is about to lose something gives a piece away, though it is not in check.
fn is_thrown_away(node: &Node, mv: Move, score: i32) -> bool {
    score < PAWN * node.lead
        && mv.capture().is_none()
        && !node.position.is_check()
        && exchange::after_move(node.position.board(), node.position.turn(), mv) < 0
}

fn way_to_promotion(mut position: Position) -> Vec<Move> {
    let mut line = Vec::new();
    while let Some(mv) = endgame::best_move(&position) {
        line.push(mv);
        if mv.promotion().is_some() {
            break;
        }
        position = position.after(mv);
    }
    line
}

pub(crate) fn end_of(start: &Position, line: &[Move]) -> Position {
    line.iter().fold(*start, |position, &mv| position.after(mv))
}

/// What the side to move gains by the line, in points.
pub(crate) fn gain_of(line: &[Move]) -> i32 {
    let own: i32 = line.iter().step_by(2).map(|&mv| material_gain(mv)).sum();
    let other: i32 = line
        .iter()
        .skip(1)
        .step_by(2)
        .map(|&mv| material_gain(mv))
        .sum();
    own - other
}

/// Cuts the line at its main capture, if what follows changes the gain by a small part only.
/// `is_enough` says whether a gain still makes the point.
pub(super) fn cut_at_payoff(
    start: &Position,
    line: &mut Vec<Move>,
    is_enough: impl Fn(i32) -> bool,
) {
    let whole_gain = gain_of(line);
    let mut position = *start;
    for index in 0..line.len() {
        let mv = line[index];
        position = position.after(mv);
        let gain = gain_of(&line[..=index]);
        let is_over_half = gain.abs() <= whole_gain.abs() && 2 * gain.abs() > whole_gain.abs();
        let is_within_a_pawn = (gain - whole_gain).abs() <= 1;
        // A piece won makes the point, unless the very next move wins much more.
        let is_a_piece = gain.abs() >= Role::Knight.value()
            && gain.abs() <= whole_gain.abs()
            && line.len() > index + 3;
        let is_most = gain.signum() == whole_gain.signum()
            && (is_over_half || is_within_a_pawn || is_a_piece);
        let is_recaptured = line.get(index + 1).is_some_and(|next| next.to() == mv.to());
        let is_quiet = !is_recaptured && !can_win(&position, 2);
        if material_gain(mv) > 0 && is_most && is_quiet && is_enough(gain) {
            line.truncate(index + 1);
            return;
        }
    }
}

/// Whether the side to move can win so many points by captures on one square.
pub(crate) fn can_win(position: &Position, points: i32) -> bool {
    let moves = position.legal_moves();
    moves
        .iter()
        .any(|&mv| exchange::after_move(position.board(), position.turn(), mv) >= points)
}

/// Orders equally good moves, the most natural first. The earlier fields weigh most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Oddness {
    is_underpromotion: bool,
    gives_a_piece_away: bool,
    ignores_the_last_move: bool,
    starts_a_trade: bool,
    minus_points_gained: i32,
    gives_check: bool,
    minus_points_rescued: i32,
    moves_the_king: bool,
    steps_from_the_centre: i32,
}

impl Oddness {
    fn of(node: &Node, mv: Move) -> Oddness {
        let them = !node.position.turn();
        let after = node.position.after(mv);
        let was_attacked = !node.position.board().attackers(mv.from(), them).is_empty();
        let is_attacked = !after.board().attackers(mv.to(), them).is_empty();
        let moves_the_king = mv.role() == Role::King;
        let captures = mv.capture().is_some();
        Oddness {
            is_underpromotion: mv.promotion().is_some_and(|role| role != Role::Queen),
            gives_a_piece_away: is_attacked
                && exchange::after_move(node.position.board(), !them, mv) < 0,
            ignores_the_last_move: !(captures
                && node.last.is_some_and(|last| last.to() == mv.to())),
            starts_a_trade: is_attacked && captures,
            minus_points_gained: -material_gain(mv),
            gives_check: after.is_check(),
            minus_points_rescued: if was_attacked { -mv.role().value() } else { 0 },
            moves_the_king,
            steps_from_the_centre: mv.from().centrality() - mv.to().centrality(),
        }
    }
}
