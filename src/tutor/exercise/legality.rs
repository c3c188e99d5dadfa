//! The questions of a `legal` step: is this move allowed, and if not, why not?

use super::doubts::false_reasons;
use super::quiz::{Question, Quiz};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Illegal, Reason, SquareSet};
use crate::tutor::explain;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

pub(super) fn legality(game: Game, attempt: Attempt) -> Quiz {
    let words = explain::request(game.position(), attempt);
    let marks = explain::requested(game.position(), attempt).marks;
    let ruling = game.referee(attempt);
    let castles = ruling
        .as_ref()
        .map_or_else(|illegal| illegal.castle, |mv| mv.castle())
        .is_some();
    let idea = if castles {
        phrase!("idea-legal-castling")
    } else {
        phrase!("idea-legal")
    };
    let first = |yes: Verdict, no: Verdict| Question {
        ask: vec![phrase!("legal-question", words = words.clone())],
        options: vec![(phrase!("legal-yes"), yes), (phrase!("legal-no"), no)],
        idea: Some(idea.clone().into()),
    };
    let questions = match ruling {
        Ok(mv) => {
            let why = explain::why_legal(&game, mv);
            let played = Explanation {
                marks: Marks::default(),
                ..why.clone()
            }
            .playing(game.position(), &[mv]);
            vec![first(
                Verdict::new(Ruling::Passed, played),
                Verdict::new(Ruling::Missed, why).because("refused-legal-move"),
            )]
        }
        Err(illegal) => {
            let truth = |ruling: Ruling| {
                Verdict::new(ruling, explain::illegal(&illegal)).because(illegal.reason().id())
            };
            let mut reasons = false_reasons(&game, &illegal);
            reasons.push((illegal.reason(), phrase!("legal-no")));
            reasons.sort_by_key(|&(reason, _)| reason as u8);
            let option = |(reason, denial): (Reason, Phrase)| {
                let wrong = Verdict::new(Ruling::Missed, denial).because(illegal.reason().id());
                (
                    explain::reason_label(reason),
                    if reason == illegal.reason() {
                        truth(Ruling::Passed)
                    } else {
                        wrong
                    },
                )
            };
            let pointer = Explanation::new(
                phrase!("hint-look-at", squares = pointers(&illegal)),
                Marks::default().with(Mark::Note, pointers(&illegal)),
            );
            let why = Question {
                ask: vec![phrase!("legal-why", words = words.clone())],
                options: reasons.into_iter().map(option).collect(),
                idea: Some(pointer),
            };
            match why.options.len() {
                1 => vec![first(truth(Ruling::Missed), truth(Ruling::Passed))],
                _ => vec![
                    first(
                        truth(Ruling::Missed),
                        Verdict::new(Ruling::Onward, Explanation::default()),
                    ),
                    why,
                ],
            }
        }
    };
    Quiz {
        game,
        marks,
        questions,
    }
}

fn pointers(illegal: &Illegal) -> SquareSet {
    let squares = illegal.squares();
    if squares.is_empty() {
        illegal
            .path
            .iter()
            .flat_map(|&(from, to)| [from, to])
            .collect()
    } else {
        squares.into_iter().collect()
    }
}
