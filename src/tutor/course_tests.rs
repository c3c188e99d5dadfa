//! Every tempting wrong move of the course, and whether the learner is told a real reason.
//!
//! `cargo test --lib tempting -- --nocapture` prints each move with what is said about it.

use super::{Answer, Expects, Ruling, StepSession, Verdict};
use crate::analysis::Budget;
use crate::lesson::{Catalog, Step, Task};
use crate::notation::{Alphabet, write_fen};
use crate::rules::{Move, Position};
use crate::text::Translator;

/// The sentences that are a real reason: each names the piece, square, count or rule that makes this
/// particular move fail. Sentences that only repeat the goal or say that it was missed are left out,
/// and so is a reply whose purpose is not told. An id that ends in `-` stands for a whole family.
const REAL_REASONS: &[&str] = &[
    // The opponent's answer, with what it does.
    "coach-",
    "tactic-",
    "reply-takes",
    "reply-king-escapes",
    "reply-blocks",
    "reply-checks",
    "reply-flees",
    "reply-guards",
    "move-takes",
    "move-takes-en-passant",
    "move-promotes",
    "miss-gets-mated",
    "miss-mated-later",
    "status-",
    // The defence against a mate.
    "not-mate-capture",
    "not-mate-flight",
    "not-mate-block",
    "not-stalemate-",
    "mate-try-",
    "miss-mate-longer",
    // What the piece does or does not attack from its new square.
    "miss-check-from",
    "miss-fork-",
    "miss-lineup-order",
    "miss-lineup-equal",
    "miss-lineup-old",
    "miss-lineup-nothing",
    "miss-lineup-alone",
    "miss-attack-old",
    "miss-attack-took",
    "miss-guard-moved",
    "miss-no-threat",
    "miss-only-guarded",
    "unfit-shielded",
    "unfit-no-attack",
    // What stands in the way, or how far it still is.
    "illegal-",
    "miss-too-far",
    "miss-star-behind",
    "miss-castle-spoiled",
    "miss-castle-shut-in",
    "miss-promote-far",
    "miss-draw-pieces",
    "miss-claim-reset",
    "miss-claim-new",
    "claim-too-early",
    "claim-threefold",
    "claim-fifty-moves",
    // How the move differs from the one that was asked for.
    "miss-piece",
    "miss-from",
    "miss-to",
    "miss-move",
    "miss-visit",
    "miss-capture",
    "miss-capture-piece",
    "miss-promote-piece",
    "miss-castle",
    "miss-castle-wing",
    "miss-escape",
    "miss-en-passant-",
    "miss-wins-little",
];

fn gives_a_real_reason(verdict: &Verdict) -> bool {
    let is_real = |id: &str| {
        REAL_REASONS
            .iter()
            .any(|&real| id == real || real.ends_with('-') && id.starts_with(real))
    };
    verdict
        .explanation
        .lines
        .iter()
        .any(|line| is_real(&line.id))
}

/// A capture, check, promotion or castling, or a move that shares its piece or its square with a right one.
fn is_tempting(position: &Position, mv: Move, right_moves: &[Move]) -> bool {
    let resembles = |right: &Move| right.from() == mv.from() || right.to() == mv.to();
    mv.capture().is_some()
        || mv.promotion().is_some()
        || mv.castle().is_some()
        || position.after(mv).is_check()
        || right_moves.iter().any(resembles)
}

fn session_after(step: &Step, lines: &[String]) -> StepSession {
    let mut session = StepSession::new(step.clone());
    for line in lines {
        session.answer_line(line, Alphabet::English);
    }
    session
}

struct WrongMove {
    position: Position,
    mv: Move,
    verdict: Verdict,
}

/// The tempting wrong moves at each turn of the step's solution.
fn tempting_wrong_moves(step: &Step) -> Vec<WrongMove> {
    let solution = super::answer(step, &Budget::unlimited()).unwrap();
    let mut found = Vec::new();
    for turn in 0..solution.len() {
        // A wrong move is taken back, so one session serves for all of them.
        let mut session = session_after(step, &solution[..turn]);
        if session.expects() != Expects::Move || session.solve() == Ok(Some(Answer::Claim)) {
            continue;
        }
        let position = *session.game().position();
        let right_moves = session.solutions(&Budget::unlimited()).unwrap();
        for mv in position.legal_moves() {
            if right_moves.contains(&mv) || !is_tempting(&position, mv, &right_moves) {
                continue;
            }
            let verdict = session.answer(&Answer::Move(mv.attempt()));
            assert!(verdict.is_wrong(), "{} {mv}", step.id);
            // Breaking the touch-move rule is an illegal move, and those have tests of their own.
            if verdict.ruling == Ruling::Missed {
                found.push(WrongMove {
                    position,
                    mv,
                    verdict,
                });
            }
        }
    }
    found
}

#[test]
fn at_most_one_tempting_wrong_move_in_twenty_gets_no_real_reason() {
    let english = Translator::builtin("en");
    let mut total = 0;
    let mut unexplained = 0;
    for entry in Catalog::new(None).course() {
        for step in entry.load().unwrap().steps {
            if !matches!(step.task, Task::Move { .. } | Task::Claim { .. }) {
                continue;
            }
            for wrong in tempting_wrong_moves(&step) {
                let is_explained = gives_a_real_reason(&wrong.verdict);
                total += 1;
                unexplained += usize::from(!is_explained);
                println!(
                    "{}\t{} {}\t{}\t{}\t{}",
                    if is_explained { "reason" } else { "none" },
                    entry.id,
                    step.id,
                    write_fen(&wrong.position),
                    wrong.mv,
                    english.paragraph(&wrong.verdict.explanation.lines)
                );
            }
        }
    }
    println!("{unexplained} of {total} get no real reason");
    assert!(total > 1000, "only {total} moves were tried");
    assert!(20 * unexplained <= total, "{unexplained} of {total}");
}
