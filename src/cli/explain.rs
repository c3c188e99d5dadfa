//! `explain`: plays moves and explains the last, or the first that fails.

use clap::{ArgAction, ArgMatches, Command};
use serde::Serialize;

use super::arguments::{flag, option, word};
use super::env::{CommandResult, Env, Exit};
use super::mistake_json::MistakeJson;
use crate::analysis::Budget;
use crate::app::position_in_words;
use crate::lesson::Goal;
use crate::notation::{Alphabet, San, is_filler, read_pasted_position, write_fen, write_move};
use crate::phrase::Phrase;
use crate::rules::{Game, Position, Status};
use crate::text::Translator;
use crate::tutor::{
    CandidateMove, Explanation, Ruling, coach, explain, goal_line, is_move_in_words, near_miss,
    read_attempt,
};

#[derive(Default, Serialize)]
struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    uci: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    san: Option<String>,
    #[serde(flatten)]
    refusal: Option<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    fen: String,
    status: &'static str,
    claims: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<GoalReport>,
    /// Present with `--coach`, and null if the coach has nothing against the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    coach: Option<Option<MistakeJson>>,
    text: String,
}

#[derive(Serialize)]
struct Refusal {
    reason: &'static str,
    article: &'static str,
    squares: Vec<String>,
}

#[derive(Default, Serialize)]
struct GoalReport {
    met: bool,
    refutation: Vec<String>,
}

pub(super) fn command(text: &Translator) -> Command {
    Command::new("explain")
        .about(text.say(&phrase!("cli-explain")))
        .args([
            option("fen", phrase!("cli-explain-fen"), text).value_name("FEN"),
            word(
                "goal",
                phrase!("value-goal"),
                phrase!("cli-explain-goal"),
                text,
            )
            .long("goal")
            .action(ArgAction::Append)
            .requires("moves"),
            flag("coach", phrase!("cli-explain-coach"), text),
            word(
                "moves",
                phrase!("value-move"),
                phrase!("cli-explain-moves"),
                text,
            )
            .action(ArgAction::Append),
        ])
}

pub(super) fn run(args: &ArgMatches, env: &mut Env) -> CommandResult {
    let strings = |id: &str| args.get_many::<String>(id).into_iter().flatten();
    let start = match args
        .get_one::<String>("fen")
        .map_or(Ok(Position::initial()), |fen| read_pasted_position(fen))
    {
        Ok(position) => position,
        Err(error) => return env.refuse_fen(&error),
    };
    let goals = strings("goal")
        .map(|goal| Goal::from_argument(goal))
        .collect::<Result<Vec<_>, _>>()?;
    let goal = if goals.is_empty() {
        None
    } else {
        Some(Goal::All(goals))
    };
    let arguments: Vec<&str> = strings("moves").map(String::as_str).collect();

    let mut game = Game::new(start);
    let mut report = Report {
        goal: goal.as_ref().map(|_| GoalReport::default()),
        ..Report::default()
    };
    let played = play_all(&arguments, &mut game, &env.text, &mut report);
    let all_are_legal = played.is_ok();
    let (exit, mut explanation) = match played {
        Err(failure) => *failure,
        Ok(()) => judge_last(&game, goal.as_ref(), env.text.letters(), &mut report)?,
    };
    if args.get_flag("coach") {
        report.coach = Some(None);
        if all_are_legal {
            let said = ask_coach(&game, &env.text, &mut report);
            // With a goal, the verdict may have told the same loss already.
            let is_told = said
                .lines
                .iter()
                .all(|line| explanation.lines.contains(line));
            if !is_told {
                explanation = explanation.then(said);
            }
        }
    }
    if let Some(article) = explanation.article {
        explanation
            .lines
            .push(phrase!("article-sentence", number = article));
    }
    report.text = env.text.paragraph(&explanation.lines);
    report.fen = write_fen(game.position());
    report.status = game.status().id();
    report.claims = game.claims().into_iter().map(|claim| claim.id()).collect();
    if env.options.json {
        env.print_json(&report)
    } else {
        env.print(&report.text)
    }
    Ok(exit)
}

fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// An argument is one move in words, or any number in notation.
fn play_all(
    arguments: &[&str],
    game: &mut Game,
    text: &Translator,
    report: &mut Report,
) -> Result<(), Box<(Exit, Explanation)>> {
    // Move numbers and signs are passed over, unless there is nothing else.
    let has_moves = arguments
        .iter()
        .flat_map(|argument| argument.split_whitespace())
        .any(|word| !is_filler(word));
    for argument in arguments {
        if is_move_in_words(game, argument, text) {
            play(argument.trim(), game, text, report)?;
            continue;
        }
        for word in argument.split_whitespace() {
            if !has_moves || !is_filler(word) {
                play(word, game, text, report)?;
            }
        }
    }
    Ok(())
}

fn play(
    word: &str,
    game: &mut Game,
    text: &Translator,
    report: &mut Report,
) -> Result<(), Box<(Exit, Explanation)>> {
    let attempt = read_attempt(game, word, text).map_err(|unread| {
        if unread.candidates.is_empty() {
            report.verdict = Some("unreadable");
            return (Exit::Unreadable, unread.explanation);
        }
        report.verdict = Some("ambiguous");
        report.candidates = Some(names(&unread.candidates));
        (Exit::No, unread.explanation)
    })?;
    game.play(attempt).map(drop).map_err(|illegal| {
        report.verdict = Some("illegal");
        report.refusal = Some(Refusal {
            reason: illegal.reason().id(),
            article: illegal.article(),
            squares: names(illegal.squares()),
        });
        let mut why = Explanation::from(phrase!("explain-illegal", text = word))
            .then(explain::illegal(&illegal));
        why.lines
            .extend(near_miss(game, word, illegal.reason(), text));
        Box::new((Exit::No, why))
    })
}

/// Explains the last move, all having been legal, or else the position.
fn judge_last(
    game: &Game,
    goal: Option<&Goal>,
    letters: Alphabet,
    report: &mut Report,
) -> Result<(Exit, Explanation), Phrase> {
    let mut before = game.clone();
    let Some(mv) = before.undo() else {
        let lines = [
            position_in_words(game.position().board()),
            vec![phrase!("explain-turn", side = game.position().turn())],
        ]
        .concat();
        return Ok((Exit::Yes, Explanation::from(lines).then(state(game, true))));
    };
    let position = before.position();
    report.verdict = Some("legal");
    report.uci = Some(mv.to_string());
    report.san = Some(write_move(position, mv, letters));
    let lines = [
        vec![phrase!("explain-legal", move_text = San::of(position, mv))],
        explain::describe_move(position, mv),
    ]
    .concat();
    let told = Explanation::from(lines);
    let Some(goal) = goal else {
        return Ok((Exit::Yes, told.then(state(game, false))));
    };

    let budget = Budget::unlimited();
    let played = CandidateMove::new(&before, mv, &budget);
    let too_deep = |_| phrase!("explain-too-deep");
    let mut verdict = played.verdict(goal).map_err(too_deep)?;
    let met = verdict.ruling == Ruling::Passed;
    let mut refutation = Vec::new();
    if !met {
        refutation = names(played.refutation(goal, &verdict).map_err(too_deep)?);
    }
    report.goal = Some(GoalReport { met, refutation });
    verdict
        .explanation
        .lines
        .retain(|line| !told.lines.contains(line));
    let ruling = if met {
        phrase!("explain-goal-met")
    } else {
        phrase!("explain-goal-missed")
    };
    Ok((
        if met { Exit::Yes } else { Exit::No },
        told.then(goal_line(goal, position, 1))
            .then(ruling)
            .then(verdict.explanation),
    ))
}

/// What the coach says of the last move, if there is one.
fn ask_coach(game: &Game, text: &Translator, report: &mut Report) -> Explanation {
    let mut before = game.clone();
    let Some(mv) = before.undo() else {
        return Explanation::default();
    };
    let Ok(opinion) = coach::opinion(&before, mv, &Budget::unlimited()) else {
        return phrase!("coach-cannot-tell").into();
    };
    let Some(finding) = opinion.finding else {
        return phrase!("coach-nothing-wrong").into();
    };
    report.coach = Some(Some(MistakeJson::new(&finding, text)));
    finding.explanation
}

/// The status and the claims. That the game simply goes on is said only if asked for.
fn state(game: &Game, even_if_ongoing: bool) -> Explanation {
    let status = game.status();
    let mut told = Explanation::default();
    if even_if_ongoing || status != Status::Ongoing {
        told = explain::status(game.position(), status);
    }
    if !status.is_over() {
        for claim in game.claims() {
            told = told.then(explain::claim(claim));
        }
    }
    told
}
