//! The questions of `status` and `choice` steps, and the search for the slip in a scoresheet.

use super::quiz::{Question, Quiz};
use crate::lesson::{QuizChoice, StatusAnswer};
use crate::marks::Marks;
use crate::notation::{Alphabet, San, resolve};
use crate::phrase::Phrase;
use crate::rules::{Game, Status};
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::{explain, miss};

fn quiz(
    game: Game,
    ask: Vec<Phrase>,
    options: Vec<(Phrase, Verdict)>,
    idea: Option<Phrase>,
) -> Quiz {
    Quiz {
        game,
        marks: Marks::default(),
        questions: vec![Question {
            ask,
            options,
            idea: idea.map(Into::into),
        }],
    }
}

pub(super) fn choice(game: Game, choices: &[QuizChoice]) -> Quiz {
    let option = |choice: &QuizChoice| {
        let why = choice
            .why
            .clone()
            .filter(|_| !choice.right)
            .map(Explanation::from)
            .unwrap_or_default();
        (
            choice.say.clone(),
            Verdict::new(
                if choice.right {
                    Ruling::Passed
                } else {
                    Ruling::Missed
                },
                why,
            ),
        )
    };
    quiz(game, Vec::new(), choices.iter().map(option).collect(), None)
}

pub(super) fn status(game: Game, states: &[StatusAnswer]) -> Quiz {
    let (position, status) = (game.position(), game.status());
    let claim = game.claims().first().copied().filter(|_| !status.is_over());
    let actual = match status {
        Status::Checkmate => StatusAnswer::Checkmate,
        Status::Stalemate => StatusAnswer::Stalemate,
        _ if status.is_draw() => StatusAnswer::Draw,
        _ if claim.is_some() => StatusAnswer::Claim,
        Status::Check => StatusAnswer::Check,
        _ => StatusAnswer::None,
    };
    let truth = claim.map_or_else(|| explain::status(position, status), explain::claim);
    let verdict = |state: StatusAnswer| {
        let why = match (state, actual) {
            _ if state == actual => return Verdict::new(Ruling::Passed, truth.clone()),
            (StatusAnswer::Check, _) if position.is_check() => {
                return Verdict::new(Ruling::Unclear, phrase!("state-more-than-check"));
            }
            (StatusAnswer::Draw, StatusAnswer::Stalemate) => {
                return Verdict::new(Ruling::Unclear, phrase!("state-name-the-draw"));
            }
            (StatusAnswer::Check, _) => miss::no_check(position),
            (StatusAnswer::Checkmate, StatusAnswer::Stalemate) => {
                phrase!("not-mate-no-check", side = position.turn()).into()
            }
            (StatusAnswer::Checkmate, _) => explain::not_mate(position),
            (StatusAnswer::Stalemate, _) => explain::not_stalemate(position),
            (StatusAnswer::Draw, StatusAnswer::Claim) => {
                truth.clone().then(phrase!("state-not-automatic"))
            }
            (StatusAnswer::Draw, StatusAnswer::Check | StatusAnswer::None) => {
                phrase!("state-no-draw").into()
            }
            (StatusAnswer::Claim, StatusAnswer::Check | StatusAnswer::None) => {
                explain::no_claim(&game)
            }
            _ => truth.clone(),
        };
        let is_about_draws = [state, actual]
            .iter()
            .any(|state| matches!(state, StatusAnswer::Draw | StatusAnswer::Claim));
        Verdict::new(Ruling::Missed, why).because(if is_about_draws {
            "misjudged-draw"
        } else {
            "misjudged-check"
        })
    };
    let options = states
        .iter()
        .map(|&state| (label(state, states), verdict(state)))
        .collect();
    let idea = if states
        .iter()
        .all(|state| matches!(state, StatusAnswer::Check | StatusAnswer::None))
    {
        phrase!("idea-status-check")
    } else {
        phrase!("idea-status")
    };
    quiz(game, vec![phrase!("state-question")], options, Some(idea))
}

fn label(state: StatusAnswer, among: &[StatusAnswer]) -> Phrase {
    match state {
        StatusAnswer::Check => phrase!("state-check"),
        StatusAnswer::Checkmate => phrase!("state-checkmate"),
        StatusAnswer::Stalemate => phrase!("state-stalemate"),
        StatusAnswer::Draw => phrase!("state-draw"),
        StatusAnswer::Claim => phrase!("state-claim"),
        StatusAnswer::None
            if among == [StatusAnswer::Check, StatusAnswer::None]
                || among == [StatusAnswer::None, StatusAnswer::Check] =>
        {
            phrase!("state-no-check")
        }
        StatusAnswer::None => phrase!("state-none"),
    }
}

/// Each entry of the sheet is an option. Choosing one plays the sheet up to it.
pub(super) fn slip(game: Game, sheet: &[San]) -> Quiz {
    let start = *game.position();
    let (mut played, mut line) = (game.clone(), Vec::new());
    let mut options = Vec::new();
    let mut slip_seen = false;
    for (index, san) in sheet.iter().enumerate() {
        let ply = index + start.turn() as usize;
        let number = usize::from(start.move_number()) + ply / 2;
        let label = phrase!(
            "slip-entry",
            number = number,
            black = ply % 2 == 1,
            move_text = *san
        );
        let position = *played.position();
        let reading = resolve(&played, san)
            .map_err(|error| explain::move_error(&position, &san.write(Alphabet::Figurine), &error))
            .and_then(|attempt| {
                played
                    .referee(attempt)
                    .map_err(|illegal| explain::illegal(&illegal))
            });
        let verdict = match reading {
            _ if slip_seen => Verdict::new(Ruling::Missed, phrase!("slip-earlier")),
            Ok(mv) => {
                played.push(mv);
                line.push(mv);
                let lines = [
                    vec![phrase!("slip-fine")],
                    explain::described(&position, mv),
                ]
                .concat();
                let shown = Explanation::from(lines).supposing(&start, &line);
                Verdict::new(
                    Ruling::Missed,
                    Explanation {
                        marks: Marks::default(),
                        ..shown
                    },
                )
            }
            Err(why) => {
                slip_seen = true;
                Verdict::new(Ruling::Passed, why.playing(&start, &line))
            }
        };
        options.push((label, verdict));
    }
    quiz(
        game,
        vec![phrase!("slip-question")],
        options,
        Some(phrase!("idea-slip")),
    )
}
