//! Whether a move of a game was a mistake: one that lets the opponent win something, or that
//! misses a win, where another move would not have.

use super::budget::{Budget, OutOfBudget};
use super::exchange::material_gain;
use super::line::{self, LineFinder};
use super::race::is_race;
use super::search::{Method, Node, PAWN, Scoring, Search, is_decisive, plies_to_end};
use crate::rules::{Board, Move, Position, Role, lacks_mating_material};

/// A lost pawn is not worth stopping a game of chess for, though it decides a pawn race.
const SERIOUS_POINTS: i32 = 2;

/// A lead beyond which the game is as good as decided, and a mistake must be bigger to matter.
const DECIDED_LEAD: i32 = 3;

/// A player who stays so far ahead is told of a missed mate only if it was in one.
const HUGE_LEAD: i32 = 12;
/// So many pieces or fewer make an endgame.
const FEW_PIECES: usize = 10;

const DEEPEST: i32 = 14;
/// The depths at which a steady finding is taken as plain: a mate, and a loss of material.
const PLAIN_MATE_DEPTH: i32 = 4;
const PLAIN_LOSS_DEPTH: i32 = 7;

/// A move that has looked sound so far is let go after so many positions.
const POSITIONS_FOR_A_SOUND_MOVE: u64 = 30_000;
/// A move that looks bad gets so many to clear itself.
const POSITIONS_FOR_A_SUSPECT_MOVE: u64 = 200_000;
const POSITIONS_FOR_THE_LINE: u64 = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeEffect {
    /// The opponent can now win something.
    Allows,
    /// The player could have.
    Misses,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) effect: MistakeEffect,
    /// A move that would have done.
    pub(crate) better: Move,
    /// Where the line starts.
    pub(crate) start: Position,
    /// From the opponent's reply, or from the better move, to the payoff.
    pub(crate) line: Vec<Move>,
    /// The board against which the line's gains are counted: before the move, unless the better
    /// move would have made the same capture.
    pub(crate) counted_from: Board,
    /// The moves to mate, if the line ends in mate.
    pub(crate) mate: Option<u32>,
    /// What the line costs or would have gained, if it is material.
    pub(crate) points: Option<i32>,
}

/// What the search makes of a move. Scores are the mover's lead in hundredths of a pawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Appraisal {
    /// The score after the move.
    pub(crate) played: i32,
    /// The score after the best move, if the move is a mistake, and otherwise the same as `played`.
    pub(crate) best: i32,
    pub(crate) mistake: Option<Mistake>,
}

/// The move against the best one, at one depth.
#[derive(Clone, Copy)]
struct Comparison {
    depth: i32,
    played: i32,
    /// The best move, if it is seriously better.
    better: Option<ScoredMove>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct ScoredMove {
    mv: Move,
    score: i32,
}

pub(crate) fn appraise(
    before: &Position,
    mv: Move,
    budget: &Budget,
) -> Result<Appraisal, OutOfBudget> {
    let mut search = Search::new(
        Scoring::Material,
        Method::Selective,
        POSITIONS_FOR_A_SUSPECT_MOVE,
    );
    let root = Node::root(before);
    let comparisons = budget.limit(POSITIONS_FOR_A_SUSPECT_MOVE, |budget| {
        Ok(deepen(&mut search, &root, mv, budget))
    })?;
    let played = comparisons.last().ok_or(OutOfBudget)?.played;
    let sound = Appraisal {
        played,
        best: played,
        mistake: None,
    };
    let Some(finding) = settled_finding(&comparisons) else {
        return Ok(sound);
    };
    let mistake = budget.limit(POSITIONS_FOR_THE_LINE, |budget| {
        describe(&mut search, &root, mv, finding, budget)
    })?;
    Ok(match mistake.zip(finding.better) {
        Some((mistake, better)) => Appraisal {
            played,
            best: better.score,
            mistake: Some(mistake),
        },
        None => sound,
    })
}

/// The last comparison, if it finds a better move and can be trusted. A mate is proved when it is
/// found, and anything else must hold at two depths in a row.
fn settled_finding(comparisons: &[Comparison]) -> Option<Comparison> {
    let [.., earlier, last] = *comparisons else {
        return None;
    };
    let best = last.better?.score;
    if earlier.better.is_none() && !is_decisive(best) && !is_decisive(last.played) {
        return None;
    }
    // The least depth that shows the finding gives the plainest line.
    let is_much_the_same = |other: &&Comparison| {
        other
            .better
            .is_some_and(|better| (better.score - best).abs() <= PAWN)
            && (other.played - last.played).abs() <= PAWN
    };
    let shallowest = comparisons
        .iter()
        .rev()
        .take_while(is_much_the_same)
        .last()?;
    Some(Comparison {
        depth: last.depth.min(shallowest.depth + 1),
        ..last
    })
}

/// Iterative deepening, until the answer is plain or the budget runs out.
fn deepen(search: &mut Search, root: &Node, mv: Move, budget: &Budget) -> Vec<Comparison> {
    let at_start = budget.left();
    let mut comparisons: Vec<Comparison> = Vec::new();
    for depth in 2..=DEEPEST {
        let last = comparisons.last().copied();
        let positions = if is_suspect(root, &comparisons) {
            POSITIONS_FOR_A_SUSPECT_MOVE
        } else {
            POSITIONS_FOR_A_SOUND_MOVE
        };
        let positions_left = positions.saturating_sub(at_start - budget.left());
        let compared = budget.limit(positions_left, |budget| {
            compare(search, root, mv, depth, last, budget)
        });
        let Ok(comparison) = compared else {
            break;
        };
        comparisons.push(comparison);
        if is_plain(&comparisons) {
            break;
        }
    }
    comparisons
}

/// Whether the move has lately looked bad, or its score is still falling. In an endgame any move
/// is suspect, since a pawn takes many moves to show that it cannot be stopped.
fn is_suspect(root: &Node, comparisons: &[Comparison]) -> bool {
    let [.., earlier, last] = comparisons else {
        return true;
    };
    let is_endgame = root.position.board().occupied().len() <= FEW_PIECES;
    is_endgame
        || earlier.better.is_some()
        || last.better.is_some()
        || last.played < earlier.played - PAWN
}

/// Whether a deeper search could hardly change the finding.
fn is_plain(comparisons: &[Comparison]) -> bool {
    let [.., earlier, last] = comparisons else {
        return false;
    };
    let is_mate = last
        .better
        .is_some_and(|better| is_decisive(better.score) || is_decisive(last.played));
    let is_steady = earlier.played == last.played
        && earlier.better.map(|it| it.score) == last.better.map(|it| it.score);
    let needed_depth = if is_mate {
        PLAIN_MATE_DEPTH
    } else {
        PLAIN_LOSS_DEPTH
    };
    is_steady && last.better.is_some() && last.depth >= needed_depth
}

fn compare(
    search: &mut Search,
    root: &Node,
    mv: Move,
    depth: i32,
    earlier: Option<Comparison>,
    budget: &Budget,
) -> Result<Comparison, OutOfBudget> {
    let guess = earlier.map_or(PAWN * root.lead, |earlier| earlier.played);
    let played = -search.score(&root.after(mv), depth - 1, -guess, budget)?;
    let needed = seriously_better(&root.position, played);
    let mut better = None;
    if search.reaches(root, depth, needed, budget)? {
        let guess = earlier
            .and_then(|earlier| earlier.better)
            .map_or(PAWN * root.lead, |better| better.score);
        let best = search
            .score(root, depth, guess.max(needed), budget)?
            .max(needed);
        if matters(&root.position, played, best) {
            better = search
                .best_move(&root.position)
                .map(|mv| ScoredMove { mv, score: best });
        }
    }
    Ok(Comparison {
        depth,
        played,
        better,
    })
}

/// The least score that could make a mistake of a move that scores `played`.
fn seriously_better(position: &Position, played: i32) -> i32 {
    if is_decisive(played) && played < 0 {
        // Putting a mate off is no better. Escaping it is.
        return -PAWN * Role::King.value();
    }
    let points = if is_race(position) { 1 } else { SERIOUS_POINTS };
    played + PAWN * points
}

/// Whether the difference is worth a word. In a game that is decided, only a big one is.
fn matters(position: &Position, played: i32, best: i32) -> bool {
    let is_win_in_one = best > 0 && plies_to_end(best) == Some(1);
    if is_win_in_one {
        return true;
    }
    if is_decisive(played) {
        return played < 0;
    }
    if is_decisive(best) {
        return played < HUGE_LEAD * PAWN;
    }
    let still_ahead = played / PAWN - DECIDED_LEAD;
    let behind_anyway = -best / PAWN - DECIDED_LEAD;
    let beyond_decided = still_ahead.max(behind_anyway).max(0);
    is_race(position) || (best - played) / PAWN >= SERIOUS_POINTS + (beyond_decided + 1) / 2
}

/// Tells the mistake by what it loses or by what it misses, whichever is more.
fn describe(
    search: &mut Search,
    root: &Node,
    mv: Move,
    finding: Comparison,
    budget: &Budget,
) -> Result<Option<Mistake>, OutOfBudget> {
    let Comparison {
        depth,
        played,
        better: Some(searched),
    } = finding
    else {
        return Ok(None);
    };
    let best = searched.score;
    let mut finder = LineFinder::new(search, Scoring::Material, budget);
    let better = finder
        .plainest_move(root, depth, best)?
        .unwrap_or(searched.mv);
    // What the better move takes as well is no credit to the move played.
    let taken_anyway = if better.to() == mv.to() && material_gain(better) >= material_gain(mv) {
        material_gain(mv)
    } else {
        0
    };
    let standing = PAWN * (root.lead + taken_anyway);
    let lost = standing - played;
    let missed = match plies_to_end(best) {
        // A beginner cannot be expected to see a long mate before a piece that is lost.
        Some(plies) if plies > 1 => PAWN * Role::Rook.value(),
        _ => best - standing,
    };
    // A loss is the more urgent to tell, unless far more was missed.
    let is_loss = lost >= missed || lost >= PAWN * SERIOUS_POINTS && 2 * lost >= missed;
    let mut mistake = Mistake {
        effect: MistakeEffect::Misses,
        better,
        start: root.position,
        line: Vec::new(),
        counted_from: *root.position.board(),
        mate: None,
        points: None,
    };
    if is_loss {
        let after = root.after(mv);
        mistake.effect = MistakeEffect::Allows;
        mistake.start = after.position;
        mistake.line = finder.line(after, depth - 1, -played)?;
        if taken_anyway > 0 {
            mistake.counted_from = *after.position.board();
        }
    } else {
        mistake.line = finder.line(*root, depth, best)?;
        mistake.better = mistake.line.first().copied().unwrap_or(better);
    }
    if mistake.better == mv {
        return Ok(None);
    }
    Ok(with_payoff(mistake))
}

/// Fills in the mate or the points. None if the line does not show anything serious, since only what
/// can be shown is told.
fn with_payoff(mut mistake: Mistake) -> Option<Mistake> {
    let start = mistake.start;
    let end = line::end_of(&start, &mistake.line);
    if end.is_checkmate() && end.turn() != start.turn() {
        mistake.mate = Some(mistake.line.len().div_ceil(2) as u32);
        return Some(mistake);
    }
    let taken = mistake.counted_from.balance(start.turn()) - start.board().balance(start.turn());
    line::cut_at_payoff(&start, &mut mistake.line, |gain| {
        gain - taken >= SERIOUS_POINTS
    });
    let points = line::gain_of(&mistake.line) - taken;
    // One pawn is enough if it decides a race, or is the last that could have won.
    let is_last_chance = is_race(&start) || lacks_mating_material(&end);
    if points < if is_last_chance { 1 } else { SERIOUS_POINTS } {
        return None;
    }
    mistake.points = Some(points);
    Some(mistake)
}
