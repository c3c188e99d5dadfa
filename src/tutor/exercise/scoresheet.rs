//! `choice` with a `sheet`: the learner finds the first entry of a scoresheet that cannot be played.

use super::quiz::{Quiz, QuizOption, QuizQuestion};
use crate::marks::Marks;
use crate::notation::{Alphabet, San, resolve};
use crate::phrase::Phrase;
use crate::rules::{Game, Move, Position};
use crate::tutor::explain;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};

/// Each entry of the sheet is an option. Choosing one plays the sheet up to it.
pub(super) fn quiz(game: Game, sheet: &[San]) -> Quiz {
    let start = *game.position();
    let mut line = Vec::new();
    let mut options = Vec::new();
    let mut is_past_error = false;
    for (index, san) in sheet.iter().enumerate() {
        let so_far = game.after(&line);
        let verdict = match read_entry(&so_far, san) {
            _ if is_past_error => Verdict::new(Ruling::Missed, phrase!("slip-earlier")),
            Ok(mv) => {
                line.push(mv);
                let mut explanation = Explanation::from(phrase!("slip-fine"))
                    .then(explain::describe_move(so_far.position(), mv))
                    .shown_then_taken_back(&start, &line);
                explanation.marks = Marks::default();
                Verdict::new(Ruling::Missed, explanation)
            }
            Err(why) => {
                is_past_error = true;
                Verdict::new(Ruling::Passed, why.playing(&start, &line))
            }
        };
        options.push(QuizOption::new(label(&start, index, *san), verdict));
    }
    let question = QuizQuestion {
        text: Some(phrase!("slip-question")),
        options,
        first_hint: Some(phrase!("idea-slip").into()),
    };
    Quiz::new(game, vec![question])
}

/// The entry's move, or why it cannot be played.
fn read_entry(game: &Game, san: &San) -> Result<Move, Explanation> {
    let attempt = resolve(game, san).map_err(|error| {
        explain::move_error(game.position(), &san.write(Alphabet::Figurine), &error)
    })?;
    game.referee(attempt)
        .map_err(|illegal| explain::illegal(&illegal))
}

fn label(start: &Position, index: usize, san: San) -> Phrase {
    // Counted from White's half of the first move, even if Black begins.
    let ply = index + start.turn() as usize;
    phrase!(
        "slip-entry",
        number = usize::from(start.move_number()) + ply / 2,
        black = ply % 2 == 1,
        move_text = san
    )
}
