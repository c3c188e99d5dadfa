//! What a move wins or loses against the best defence.

use super::budget::{Budget, OutOfBudget};
use super::exchange::material_gain;
use super::line::{self, LineFinder};
use super::search::{Method, Node, PAWN, Scoring, Search, is_decisive};
use super::{endgame, mate, opponent};
use crate::rules::{Color, Move, Position, Role, lacks_mating_material};

/// A move is judged by the five half-moves after it, and the checks and captures that follow. A
/// fixed horizon keeps a task's meaning the same on an empty board as on a full one.
const HORIZON: i32 = 5;
/// If the answer is still changing at the horizon, the search goes on, but no further than this.
const DEEPEST: i32 = 9;
/// A search that does not get this far gives no verdict.
const SHALLOWEST: i32 = 3;

/// For the yes or no, and again for the line that shows it.
const POSITIONS: u64 = 1_000_000;
/// About what three half-moves take.
const POSITIONS_FOR_A_QUICK_LOOK: u64 = 5_000;

/// A mate in three is two more moves after the first.
const MOVES_OF_CERTAIN_MATE: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MaterialOutcome {
    /// The mover's gain in points over the position before the move. A mate counts as the king's
    /// value, and a drawn end never as more than 0.
    pub(crate) gain: i32,
    /// The side that gets mated.
    pub(crate) mated: Option<Color>,
    /// From the opponent's reply to the last move that matters.
    pub(crate) line: Vec<Move>,
    /// Whether two depths in a row agreed. If not, the outcome is only the search's best guess.
    pub(crate) is_settled: bool,
}

/// The answer to "does the move gain so many points?", and the search that gave it.
struct GainAnswer {
    gains: bool,
    is_settled: bool,
    depth: i32,
    search: Search,
}

/// The score that the opponent must reach to keep the mover from gaining so many points.
///
/// After the move it is the opponent's turn, so every score in this file is the opponent's, with
/// `PAWN` for one point. A gain is the mover's, in points.
fn refuting_score(before: &Position, points: i32) -> i32 {
    let points = points.clamp(-Role::King.value(), Role::King.value());
    let wanted_lead = before.board().balance(before.turn()) + points;
    -PAWN * wanted_lead + 1
}

/// Deepens the search to the horizon, and on until two depths agree.
fn search_for_gain(
    before: &Position,
    mv: Move,
    points: i32,
    budget: &Budget,
) -> Result<GainAnswer, OutOfBudget> {
    let scoring = Scoring::for_task(before);
    let node = Node::root(before).after(mv);
    let refuting = refuting_score(before, points);
    let mut search = Search::new(scoring, Method::Selective, POSITIONS / 16);
    let mut answers: Vec<bool> = Vec::new();
    budget.limit(POSITIONS, |budget| {
        for depth in 1..=DEEPEST {
            let Ok(is_refuted) = search.reaches(&node, depth, refuting, budget) else {
                break;
            };
            answers.push(!is_refuted);
            if depth >= HORIZON && last_two_agree(&answers) {
                break;
            }
        }
        Ok(())
    })?;
    let depth = answers.len() as i32;
    if depth < SHALLOWEST {
        return Err(OutOfBudget);
    }
    let gains = answers.ends_with(&[true]);
    // The selective search can overlook a mate by zugzwang, and the mate search cannot.
    if !gains && mate::is_unavoidable(&node.position, MOVES_OF_CERTAIN_MATE, budget)? {
        return Ok(GainAnswer {
            gains: true,
            is_settled: true,
            depth: 2 * MOVES_OF_CERTAIN_MATE as i32,
            search: Search::new(scoring, Method::FixedDepth, POSITIONS / 16),
        });
    }
    Ok(GainAnswer {
        gains,
        is_settled: depth >= HORIZON && last_two_agree(&answers),
        depth,
        search,
    })
}

fn last_two_agree(answers: &[bool]) -> bool {
    matches!(answers, [.., earlier, last] if earlier == last)
}

/// Whether the move gains at least `points`. With 0 it asks whether the move is safe.
pub(crate) fn wins(
    before: &Position,
    mv: Move,
    points: i32,
    budget: &Budget,
) -> Result<bool, OutOfBudget> {
    Ok(search_for_gain(before, mv, points, budget)?.gains)
}

/// What the move gains, and how. The gain reaches `points` just when [`wins`] says so.
pub(crate) fn outcome(
    before: &Position,
    mv: Move,
    points: i32,
    budget: &Budget,
) -> Result<MaterialOutcome, OutOfBudget> {
    let mut answer = search_for_gain(before, mv, points, budget)?;
    let gains = answer.gains;
    let mut is_settled = answer.is_settled;
    let node = Node::root(before).after(mv);
    let found = budget.limit(POSITIONS, |budget| {
        Ok(score_and_line(&mut answer, before, mv, points, budget).ok())
    })?;
    let Some((score, mut line)) = found else {
        // The yes or no stands, though the position is too tangled to say by how much.
        return Ok(MaterialOutcome {
            gain: if gains { points } else { points - 1 },
            mated: None,
            line: Vec::from_iter(answer.search.best_move(&node.position)),
            is_settled: false,
        });
    };
    if is_decisive(score) {
        let is_mated = score > 0;
        return Ok(MaterialOutcome {
            gain: if is_mated { -1 } else { 1 } * Role::King.value(),
            mated: Some(if is_mated {
                before.turn()
            } else {
                !before.turn()
            }),
            line,
            is_settled: true,
        });
    }
    let mut gain = -score / PAWN - before.board().balance(before.turn());
    let gain_with = |line_gain: i32| material_gain(mv) - line_gain;
    let shown = gain_with(line::gain_of(&line));
    if shown != gain && !is_known_ending(&line::end_of(&node.position, &line)) {
        // The search saw more than the line shows, and only what is shown is stated.
        if (shown >= points) == gains {
            gain = shown;
        } else {
            is_settled = false;
        }
    }
    if shown == gain {
        line::cut_at_payoff(&node.position, &mut line, |line_gain| {
            let shown = gain_with(line_gain);
            (shown >= points) == gains
                && shown.signum() == gain.signum()
                && (gain < 0 || shown <= gain)
        });
        gain = gain_with(line::gain_of(&line));
    }
    Ok(MaterialOutcome {
        gain,
        mated: None,
        line,
        is_settled,
    })
}

/// Whether the position's worth is known without counting its material.
fn is_known_ending(position: &Position) -> bool {
    position.is_stalemate()
        || lacks_mating_material(position)
        || endgame::pawn_promotes(position).is_some()
}

/// The exact score behind a yes or no, and the line that shows it.
fn score_and_line(
    answer: &mut GainAnswer,
    before: &Position,
    mv: Move,
    points: i32,
    budget: &Budget,
) -> Result<(i32, Vec<Move>), OutOfBudget> {
    let search = &mut answer.search;
    let depth = answer.depth;
    let node = Node::root(before).after(mv);
    let scoring = Scoring::for_task(before);
    let refuting = refuting_score(before, points);
    let searched = search.score(&node, depth, refuting, budget)?;
    // The score is clamped to agree with the yes or no, which skipped other lines.
    let score = if answer.gains {
        searched.min(refuting - 1)
    } else {
        searched.max(refuting + PAWN - 1)
    };
    let line = LineFinder::new(search, scoring, budget).line(node, depth, score)?;
    // A reply that wins a piece speaks for itself. Any other that only counts material may be a
    // blunder.
    let lead = before.board().balance(before.turn());
    let opponent_wins_a_piece = score >= PAWN * (Role::Knight.value() - lead);
    if !answer.gains
        && !opponent_wins_a_piece
        && let Some(&natural) = line.first()
    {
        let reply = opponent::natural_or_better(&node.position, natural, budget)?;
        let its_score = -search.score(&node.after(reply), depth - 1, -score, budget)?;
        if reply != natural && its_score >= refuting {
            let mut finder = LineFinder::new(search, scoring, budget);
            return Ok((its_score, finder.line_from(node, reply, depth, its_score)?));
        }
    }
    Ok((score, line))
}

/// As [`wins`], by a search of just three half-moves. It is quick, but a check or a threat can push
/// a loss beyond its horizon.
pub(crate) fn seems_to_win(
    before: &Position,
    mv: Move,
    points: i32,
    budget: &Budget,
) -> Result<bool, OutOfBudget> {
    let mut search = Search::new(
        Scoring::for_task(before),
        Method::FixedDepth,
        POSITIONS_FOR_A_QUICK_LOOK,
    );
    let node = Node::root(before).after(mv);
    let refuting = refuting_score(before, points);
    budget.limit(POSITIONS, |budget| {
        Ok(!search.reaches(&node, SHALLOWEST, refuting, budget)?)
    })
}

/// Whether the move gains `points` at every depth from the third on, as far as `budget` reaches.
/// That is more than the judge asks, so that a drill is sure to keep its promise.
pub(crate) fn surely_wins(before: &Position, mv: Move, points: i32, budget: &Budget) -> bool {
    let mut search = Search::new(Scoring::for_task(before), Method::Selective, POSITIONS);
    let node = Node::root(before).after(mv);
    let refuting = refuting_score(before, points);
    for depth in SHALLOWEST..=2 * DEEPEST {
        match search.reaches(&node, depth, refuting, budget) {
            Ok(true) => return false,
            Ok(false) => {}
            Err(OutOfBudget) => return depth > HORIZON,
        }
    }
    true
}

/// Whether the side to move has a forced mate, as far as `budget` reaches.
pub(crate) fn finds_mate(position: &Position, budget: &Budget) -> bool {
    let mut search = Search::new(Scoring::Material, Method::Selective, POSITIONS / 8);
    let beyond_any_material = PAWN * Role::King.value();
    for depth in 1..=2 * DEEPEST {
        match search.reaches(&Node::root(position), depth, beyond_any_material, budget) {
            Ok(true) => return true,
            Ok(false) => {}
            Err(OutOfBudget) => break,
        }
    }
    false
}
