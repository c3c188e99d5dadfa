//! Of all the lines that reach a score, the one to show a beginner: direct, plain and short.

use super::search::{Node, Search, is_mate};
use crate::analysis::budget::OutOfBudget;
use crate::analysis::ordering::{self, MoveList};
use crate::rules::{Move, Role};

/// `score` must be the exact score of `node`.
pub(super) fn best(
    search: &mut Search,
    mut node: Node,
    mut score: i32,
) -> Result<Vec<Move>, OutOfBudget> {
    let mut line = Vec::new();
    while search.ending(&node).is_none() && !makes_the_point(search, &node, score, &line)? {
        let Some(mv) = plainest_move(search, &node, score)? else {
            break;
        };
        line.push(mv);
        (node, score) = (node.child(mv), -score);
    }
    // The three moves of an escape are check, answer and flight. Any other quiet tail shows nothing.
    if search.ending(&node).is_none() {
        let last_haul = line.iter().rposition(|&mv| ordering::haul(mv) > 0);
        line.truncate(last_haul.map_or(if line.len() >= 3 { 3 } else { 1 }, |index| index + 1));
    }
    Ok(line)
}

/// Whether the line so far already shows the score, with nothing left hanging in the air.
fn makes_the_point(
    search: &mut Search,
    node: &Node,
    score: i32,
    line: &[Move],
) -> Result<bool, OutOfBudget> {
    if line.is_empty() || is_mate(score) || node.gain != score {
        return Ok(false);
    }
    if line.iter().any(|&mv| ordering::haul(mv) > 0) {
        return Ok(true);
    }
    if node.position.is_check() {
        return Ok(node.depth <= 0);
    }
    // After a check and its answer, the opponent may still have a piece to save.
    let unanswered = Node {
        position: node.position.pass(),
        gain: -node.gain,
        depth: 0,
        ..*node
    };
    Ok(line.len() != 2 || !search.reaches(&unanswered, 1 - score)?)
}

fn plainest_move(
    search: &mut Search,
    node: &Node,
    score: i32,
) -> Result<Option<Move>, OutOfBudget> {
    let mut moves = MoveList::new();
    node.list_moves(node.may_rest(), None, &mut moves);
    let mut ranked = Vec::new();
    for mv in moves {
        let child = node.child(mv);
        // A move whose worth shows at once beats one that only puts the matter off.
        let is_roundabout = !is_mate(score)
            && search.exact(&Node {
                depth: child.depth.min(0),
                ..child
            })? != -score;
        ranked.push(((is_roundabout, oddness(node, mv)), mv));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    for (_, mv) in ranked {
        if !search.reaches(&node.child(mv), 1 - score)? {
            return Ok(Some(mv));
        }
    }
    Ok(None)
}

/// Orders equally good moves, the most natural first.
fn oddness(node: &Node, mv: Move) -> impl Ord + Copy + use<> {
    let (before, after, us) = (
        node.position.board(),
        node.position.after(mv),
        node.position.turn(),
    );
    let takes_last_mover = mv.capture().is_some() && mv.to() == node.last.to();
    let is_offered = !after.board().attackers(mv.to(), !us).is_empty();
    let is_given_away =
        is_offered && mv.role() != Role::King && ordering::haul(mv) < mv.role().value();
    let rescued = if before.attackers(mv.from(), !us).is_empty() {
        0
    } else {
        mv.role().value()
    };
    let is_underpromotion = mv.promotion().is_some_and(|role| role != Role::Queen);
    let is_needless_trade = is_offered && mv.capture().is_some();
    (
        (
            is_underpromotion,
            is_given_away,
            !takes_last_mover,
            is_needless_trade,
            -ordering::haul(mv),
        ),
        (
            after.is_check(),
            -rescued,
            mv.role() == Role::King,
            mv.from().centrality() - mv.to().centrality(),
        ),
    )
}
