//! What is shown of a game: its board, what stands beside it, and the commands on offer.

use super::contest::GameSession;
use crate::app::command::Command;
use crate::app::feedback;
use crate::app::view::{Block, BoardView, Tone};
use crate::phrase::Phrase;
use crate::rules::{Color, Obligation, Square};
use crate::tutor::coach::Ending;
use crate::tutor::explain;

const SHEET_ROWS: usize = 4;
/// The fifty-move count comes into view after twenty moves each.
const QUIET_HALFMOVES: u16 = 40;

pub(super) fn title(contest: &GameSession) -> Phrase {
    contest
        .terms
        .mini
        .map_or_else(|| contest.terms.opponent(), |mini| mini.name())
}

/// The cursor starts on the learner's most central piece.
pub(super) fn board(contest: &GameSession) -> BoardView {
    let (position, side) = (contest.game.position(), contest.terms.side);
    let ending = contest
        .ending
        .map(|ending| ending.explain(position).marks)
        .unwrap_or_default();
    let middle = Square::new(4, side.rank(3));
    let distance = |square: &Square| {
        (
            square.distance(middle),
            square.file().abs_diff(middle.file()),
        )
    };
    BoardView {
        marks: feedback::game_marks(&contest.game).and(&ending),
        interactive: contest.ending.is_none(),
        cursor: position.board().side(side).iter().min_by_key(distance),
        ..BoardView::new(*position.board(), side)
    }
}

pub(super) fn status(contest: &GameSession, plain: bool) -> Vec<Block> {
    // A listener wants the state of the game once for each of their turns.
    if plain && contest.ending.is_none() && !contest.is_open() {
        return Vec::new();
    }
    let sheet = feedback::scoresheet(&contest.game, if plain { 1 } else { SHEET_ROWS });
    match contest.ending {
        Some(ending) => result(contest, ending)
            .into_iter()
            .chain(sheet.filter(|_| !plain))
            .collect(),
        None => [
            turn(contest),
            sheet.into_iter().collect(),
            reminders(contest),
        ]
        .concat(),
    }
}

fn result(contest: &GameSession, ending: Ending) -> Vec<Block> {
    let position = contest.game.position();
    let score = ending.result(position).replace("1/2", "½");
    let headline = match ending.winner(position) {
        Some(side) if contest.terms.is_human(side) => Block::new(Tone::Good, won(side, score)),
        Some(side) => Block::new(Tone::Heading, won(side, score)),
        None => Block::new(Tone::Heading, phrase!("end-draw", score = score)),
    };
    feedback::blocks(Some(headline), &ending.explain(position))
}

fn won(side: Color, score: String) -> Phrase {
    phrase!("end-win", side = side, score = score)
}

fn turn(contest: &GameSession) -> Vec<Block> {
    let Some(clock) = &contest.clock else {
        return vec![feedback::turn(contest.turn())];
    };
    let face = |side: Color| {
        Block::Side(
            side,
            phrase!(
                "play-clock",
                side = side,
                time = clock.face(side),
                runs = side == contest.turn()
            ),
        )
    };
    vec![face(!contest.terms.side), face(contest.terms.side)]
}

fn reminders(contest: &GameSession) -> Vec<Block> {
    let (game, duty) = (&contest.game, contest.duty());
    let [repetitions, quiet_moves] = explain::counts(game);
    let mut blocks: Vec<Block> = [
        (game.repetitions() > 1).then(|| Block::new(Tone::Plain, repetitions)),
        (game.position().halfmoves() >= QUIET_HALFMOVES)
            .then(|| Block::new(Tone::Plain, quiet_moves)),
        contest.offer.map(|side| {
            Block::new(
                Tone::Goal,
                phrase!("play-offer-stands", side = side, other = !side),
            )
        }),
    ]
    .into_iter()
    .flatten()
    .collect();
    if duty != Obligation::Free {
        blocks.push(Block::Text(
            Tone::Goal,
            explain::obligation(game.position(), duty).lines,
        ));
    }
    blocks
}

/// The buttons, and the other commands.
pub(super) fn commands(contest: &GameSession) -> (Vec<Command>, Vec<Command>) {
    let voice = if contest.terms.quiet {
        Command::Coach
    } else {
        Command::Quiet
    };
    let (buttons, mut others) = match contest.ending {
        Some(_) => (
            vec![Command::NewGame, Command::Save],
            vec![Command::Undo, Command::Sheet, Command::Hint, Command::Leave],
        ),
        None => {
            let buttons = match contest.offer {
                Some(_) => vec![Command::Accept, Command::Decline],
                None if contest.is_open() && !contest.game.claims().is_empty() => {
                    vec![Command::Claim]
                }
                None if contest.terms.club => vec![Command::Sheet],
                None => vec![Command::Hint, Command::Undo],
            };
            (
                buttons,
                vec![
                    Command::Hint,
                    Command::Undo,
                    Command::Offer,
                    Command::Claim,
                    Command::Resign,
                    Command::Sheet,
                    Command::Save,
                    voice,
                    Command::NewGame,
                    Command::Leave,
                ],
            )
        }
    };
    others.retain(|command| !buttons.contains(command));
    (buttons, others)
}
