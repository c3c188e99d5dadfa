//! What is said to a legal move that leaves a teacher's line. The move is always taken back.

use crate::analysis::{OutOfBudget, endgame, material};
use crate::lesson::{Goal, Script};
use crate::marks::Marks;
use crate::notation::pgn::{AnnotatedLine, AnnotatedMove, LinePart};
use crate::phrase::Phrase;
use crate::rules::Role;
use crate::tutor::explain;
use crate::tutor::judge::CandidateMove;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

const POSITIONS_FOR_A_LONG_MATE: u64 = 400_000;

/// `script` begins with the move that was wanted. What the teacher wrote comes before the judge.
pub(super) fn verdict(
    played: &CandidateMove,
    script: &Script,
    forced_mate: Option<u32>,
) -> Result<Verdict, OutOfBudget> {
    let Some(wanted) = script.line.moves.first() else {
        return Ok(Verdict::new(Ruling::Unclear, phrase!("answer-nothing")));
    };
    let mut variations = wanted.variations.iter();
    let Some(foreseen) = variations.find(|line| line.moves[0].mv == played.mv) else {
        return judged(played, script, wanted, forced_mate);
    };
    let first = &foreseen.moves[0];
    let has_words = foreseen.comments().iter().any(|it| !it.words.is_empty());
    if first.is_praised() {
        return Ok(also_good(told(played, script, foreseen)));
    }
    if has_words || first.is_faulted() && foreseen.moves.len() > 1 {
        let why = told(played, script, foreseen);
        return Ok(Verdict::missed(MistakeKind::MissedGoal, why));
    }
    let verdict = judged(played, script, wanted, forced_mate)?;
    if first.is_faulted() && !verdict.is_wrong() {
        return Ok(missed(played, phrase!("puzzle-stronger")));
    }
    Ok(verdict)
}

/// The teacher's variation in words and moves, without the variations inside it.
fn told(played: &CandidateMove, script: &Script, variation: &AnnotatedLine) -> Explanation {
    let mut line = variation.clone();
    for annotated in &mut line.moves {
        annotated.variations.clear();
    }
    let mut explanation = Explanation::default();
    for part in line.parts(played.before()) {
        match part {
            LinePart::Move(written) if line.moves.len() > 1 => {
                explanation.lines.push(Phrase::moves(written));
            }
            LinePart::Comment(comment) => explanation.lines.extend(script.words(comment)),
            _ => {}
        }
    }
    if let Some(last) = line.moves.last() {
        explanation.marks = Marks::of_comment(&last.comment);
    }
    explanation.shown_then_taken_back(played.before(), &line.main_line())
}

/// Holds the move to what the search finds in the teacher's.
fn judged(
    played: &CandidateMove,
    script: &Script,
    wanted: &AnnotatedMove,
    forced_mate: Option<u32>,
) -> Result<Verdict, OutOfBudget> {
    if let Some(moves) = forced_mate {
        return played.verdict(&Goal::MateIn(moves));
    }
    if let Some(why) = spoiled_ending(played, script, wanted) {
        return Ok(missed(played, why));
    }
    let before = played.before();
    let end = played.game.after(&script.line.main_line());
    let is_own_mate = end.position().is_checkmate() && end.position().turn() != before.turn();
    let gain = if is_own_mate && is_mating_problem(played)? {
        Role::King.value()
    } else {
        material::outcome(before, wanted.mv, 0, played.budget)?.gain
    };
    // A sacrifice may pay off only beyond the search, so to lose as much is not to do as well.
    let is_sacrifice = gain < 0 && (wanted.is_praised() || is_own_mate);
    let is_as_good = if gain > 0 {
        played.meets(&Goal::Wins(gain))?
    } else {
        !is_sacrifice && !wanted.is_praised() && played.meets(&Goal::Wins(gain))?
    };
    if is_as_good {
        return Ok(also_good(
            Explanation::default().shown_then_taken_back(before, &[played.mv]),
        ));
    }
    let is_mate = gain >= Role::King.value();
    let least = if gain > 0 && !is_mate {
        Goal::Wins(gain)
    } else {
        Goal::Safe
    };
    let verdict = played.verdict(&least)?;
    if verdict.is_wrong() {
        return Ok(verdict);
    }
    Ok(missed(played, phrase!("puzzle-stronger")))
}

/// Whether a deeper search than the judge's finds a mate. Against a lone king there always is one,
/// and a slower way to it is still good.
fn is_mating_problem(played: &CandidateMove) -> Result<bool, OutOfBudget> {
    if endgame::covers(played.before()) {
        return Ok(false);
    }
    played.budget.limit(POSITIONS_FOR_A_LONG_MATE, |budget| {
        Ok(material::finds_mate(played.before(), budget))
    })
}

/// The harm that counting material does not show: a draw, or a pawn ending thrown away.
fn spoiled_ending(
    played: &CandidateMove,
    script: &Script,
    wanted: &AnnotatedMove,
) -> Option<Explanation> {
    let before = played.before();
    let is_ahead = before.board().balance(before.turn()) > 0;
    let status = played.game.after(&[played.mv]).quick_status();
    let end = played.game.after(&script.line.main_line());
    if is_ahead && status.is_draw() && !end.quick_status().is_draw() {
        return Some(explain::status(&played.after, status));
    }
    let promotes = endgame::pawn_promotes(&played.after)?;
    let would_promote = endgame::pawn_promotes(&before.after(wanted.mv))?;
    match (is_ahead, would_promote, promotes) {
        (true, true, false) => Some(phrase!("miss-only-draws").into()),
        (false, false, true) => Some(phrase!("line-lets-pawn-through").into()),
        _ => None,
    }
}

/// It is not held against the learner.
fn also_good(shown: Explanation) -> Verdict {
    let explanation = Explanation::from(phrase!("line-also-good"))
        .then(shown)
        .then(phrase!("line-find-the-other"));
    Verdict::new(Ruling::Unclear, explanation)
}

fn missed(played: &CandidateMove, why: impl Into<Explanation>) -> Verdict {
    let explanation = why
        .into()
        .shown_then_taken_back(played.before(), &[played.mv]);
    Verdict::missed(MistakeKind::MissedGoal, explanation)
}
