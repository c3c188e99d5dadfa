//! `legal`: is this move allowed, and if not, why not?

use super::distractors::distractors;
use super::quiz::{Quiz, QuizOption, QuizQuestion};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Illegal, Move, Role, Square, SquareSet, attacks};
use crate::tutor::explain;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) fn quiz(game: Game, attempt: Attempt) -> Quiz {
    let questions = match game.referee(attempt) {
        Ok(mv) => vec![about_legal_move(&game, attempt, mv)],
        Err(illegal) => about_illegal_move(&game, attempt, &illegal),
    };
    let arrow = explain::move_label_with_arrow(game.position(), attempt).marks;
    Quiz::new(game, questions).with_marks(arrow)
}

fn about_legal_move(game: &Game, attempt: Attempt, mv: Move) -> QuizQuestion {
    let why = explain::why_legal(game, mv);
    let mut shown = why.clone().playing(game.position(), &[mv]);
    shown.marks = Marks::default();
    let yes = Verdict::new(Ruling::Passed, shown);
    let no = Verdict::missed(MistakeKind::RefusedLegalMove, why);
    is_it_legal(game, attempt, yes, no)
}

/// "Why not?" follows only if there are wrong reasons to choose among.
fn about_illegal_move(game: &Game, attempt: Attempt, illegal: &Illegal) -> Vec<QuizQuestion> {
    let mistake = MistakeKind::Rule(illegal.reason());
    let yes = Verdict::missed(mistake, explain::illegal(illegal));
    let passed = Verdict::new(Ruling::Passed, explain::illegal(illegal));
    let distractors = distractors(game, illegal);
    if distractors.is_empty() {
        return vec![is_it_legal(game, attempt, yes, passed)];
    }

    let mut reasons = vec![(illegal.reason(), passed)];
    for distractor in distractors {
        let verdict = Verdict::missed(mistake, distractor.denial);
        reasons.push((distractor.reason, verdict));
    }
    reasons.sort_by_key(|&(reason, _)| reason as u8);
    let options = reasons
        .into_iter()
        .map(|(reason, verdict)| QuizOption::new(explain::reason_label(reason), verdict))
        .collect();
    let squares = squares_to_look_at(illegal);
    let words = explain::move_label(game.position(), attempt);
    let why_not = QuizQuestion {
        text: Some(phrase!("legal-why", words = words)),
        options,
        first_hint: Some(Explanation::new(
            phrase!("hint-look-at", squares = squares),
            Marks::default().with(Mark::Note, squares),
        )),
    };
    let no = Verdict::new(Ruling::RightSoFar, Explanation::default());
    vec![is_it_legal(game, attempt, yes, no), why_not]
}

/// The first question, with the verdicts on its two options.
fn is_it_legal(game: &Game, attempt: Attempt, yes: Verdict, no: Verdict) -> QuizQuestion {
    let words = explain::move_label(game.position(), attempt);
    QuizQuestion {
        text: Some(phrase!("legal-question", words = words)),
        options: vec![
            QuizOption::new(phrase!("legal-yes"), yes),
            QuizOption::new(phrase!("legal-no"), no),
        ],
        first_hint: Some(idea(game, attempt).into()),
    }
}

/// The questions to ask of this kind of move. They are the same whether it is legal or not.
fn idea(game: &Game, attempt: Attempt) -> Phrase {
    let position = game.position();
    let castling = match game.referee(attempt) {
        Ok(mv) => mv.castle(),
        Err(illegal) => illegal.castle,
    };
    if castling.is_some() {
        return phrase!("idea-legal-castling");
    }
    if let Attempt::Step {
        from,
        to,
        promotion,
    } = attempt
        && position
            .board()
            .of(position.turn(), Role::Pawn)
            .contains(from)
    {
        let us = position.turn();
        let beside = Square::new(to.file(), from.rank());
        if promotion.is_some() || to.rank() == us.rank(7) {
            return phrase!("idea-legal-promotion");
        }
        if attacks::pawn(us, from).contains(to)
            && position.piece_at(to).is_none()
            && position.board().side(!us).contains(beside)
        {
            return phrase!("idea-legal-en-passant", square = beside);
        }
    }
    if position.is_check() {
        phrase!("idea-legal-check")
    } else {
        phrase!("idea-legal")
    }
}

/// The pieces that forbid the move, or else the two ends of the move itself.
fn squares_to_look_at(illegal: &Illegal) -> SquareSet {
    let culprits: SquareSet = illegal.squares().into_iter().collect();
    match illegal.path {
        Some((from, to)) if culprits.is_empty() => SquareSet::of(from).with(to),
        _ => culprits,
    }
}
