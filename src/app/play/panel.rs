//! What is shown of a game: its board, what stands beside it, and the commands on offer.

use super::levels::{WINS_TO_MOVE_UP, Wins};
use super::session::GameSession;
use crate::analysis::opponent::LEVELS;
use crate::analysis::race;
use crate::app::command::Command;
use crate::app::feedback;
use crate::app::view::{Block, BoardView, Meter, Tone};
use crate::marks::Marks;
use crate::phrase::Phrase;
use crate::rules::{Color, Obligation, Square};
use crate::tutor::coach::Ending;
use crate::tutor::explain;

const SHEET_ROWS: usize = 4;
/// The fifty-move count comes into view after twenty moves each.
const QUIET_HALFMOVES: u16 = 40;

/// The cursor starts on the learner's most central piece.
pub(super) fn board(session: &GameSession) -> BoardView {
    let position = session.game.position();
    let side = session.options.side;
    let mut ending_marks = Marks::default();
    if let Some(ending) = session.ending {
        ending_marks = ending.explain(position).marks;
        if ending
            .winner(position)
            .is_some_and(|winner| session.options.is_human(winner))
        {
            ending_marks = ending_marks.praising_culprits();
        }
    }
    let middle = Square::new(4, side.rank(3));
    let distance = |square: &Square| {
        (
            square.distance(middle),
            square.file().abs_diff(middle.file()),
        )
    };
    BoardView {
        marks: feedback::game_marks(&session.game).and(&ending_marks),
        interactive: session.ending.is_none(),
        cursor: position.board().side(side).iter().min_by_key(distance),
        ..BoardView::of_game(&session.game, side)
    }
}

pub(super) fn status(
    session: &GameSession,
    wins: Option<&Wins>,
    sees_board: bool,
    has_told_moves: bool,
) -> Vec<Block> {
    if let Some(ending) = session.ending {
        let mut blocks = result(session, ending);
        if let Some(level) = session.options.level
            && let Some(wins) = wins
        {
            blocks.extend(level_progress(level, wins));
        } else if sees_board {
            blocks.extend(feedback::scoresheet(&session.game, SHEET_ROWS));
        }
        return blocks;
    }
    // Someone who only listens wants the state of the game once for each of their turns.
    if !sees_board && !session.awaits_person() {
        return Vec::new();
    }
    let mut blocks = turn(session);
    if session.options.is_capture_race() {
        blocks.extend(Color::ALL.map(|side| captures(session, side)));
    } else if sees_board {
        blocks.extend(feedback::scoresheet(&session.game, SHEET_ROWS));
    } else if !has_told_moves {
        // Where a resumed game stopped. From then on, each move is told in words.
        blocks.extend(feedback::scoresheet(&session.game, 1));
    }
    blocks.extend(reminders(session));
    blocks
}

fn captures(session: &GameSession, side: Color) -> Block {
    let count = race::captures_by(&session.game, side);
    let line = phrase!(
        "play-captures-of",
        side = side,
        count = count,
        total = race::CAPTURES_TO_WIN
    );
    Block::new(Tone::Plain, line)
}

fn result(session: &GameSession, ending: Ending) -> Vec<Block> {
    let position = session.game.position();
    let score = ending.result(position).replace("1/2", "½");
    if session.options.level.is_some() && ending.winner(position) == Some(session.options.side) {
        let mut blocks = vec![
            Block::new(Tone::Good, phrase!("end-you-win")),
            Block::new(Tone::Heading, won(session.options.side, score)),
        ];
        blocks.extend(feedback::blocks(None, &ending.explain(position)));
        return blocks;
    }
    let headline = match ending.winner(position) {
        Some(side) if session.options.is_human(side) => Block::new(Tone::Good, won(side, score)),
        Some(side) => Block::new(Tone::Heading, won(side, score)),
        None => Block::new(Tone::Heading, phrase!("end-draw", score = score)),
    };
    feedback::blocks(Some(headline), &ending.explain(position))
}

/// The wins against this level so far and, after enough of them, the level to try next.
fn level_progress(level: u8, wins: &Wins) -> Vec<Block> {
    let count = wins.against(level);
    let counted = Block::new(
        Tone::Plain,
        phrase!("end-wins-at-level", count = count, level = level),
    );
    let suggested = wins.suggested_level();
    if suggested > level {
        let name = phrase!("play-level", level = suggested);
        vec![
            counted,
            Block::new(Tone::Goal, phrase!("end-next-level", level = name)),
        ]
    } else if level < LEVELS {
        let meter = Meter {
            done: count,
            total: WINS_TO_MOVE_UP,
        };
        let label = phrase!("end-wins-to-next-level", level = level + 1);
        vec![counted, Block::Meter(meter, label)]
    } else {
        vec![counted]
    }
}

fn won(side: Color, score: String) -> Phrase {
    phrase!("end-win", side = side, score = score)
}

/// Whose move it is, or both clocks.
fn turn(session: &GameSession) -> Vec<Block> {
    if session.clock.is_some() {
        clocks(session)
    } else {
        vec![feedback::turn(session.turn())]
    }
}

pub(super) fn clocks(session: &GameSession) -> Vec<Block> {
    let Some(clock) = &session.clock else {
        return Vec::new();
    };
    let display = |side: Color| {
        Block::Side(
            side,
            phrase!(
                "play-clock",
                side = side,
                time = clock.display(side),
                runs = side == session.turn() && session.ending.is_none()
            ),
        )
    };
    vec![
        display(!session.options.side),
        display(session.options.side),
    ]
}

fn reminders(session: &GameSession) -> Vec<Block> {
    let game = &session.game;
    let obligation = session.obligation();
    let [repetitions, quiet_moves] = explain::counts(game);
    let mut blocks = Vec::new();
    if game.repetitions() > 1 {
        blocks.push(Block::new(Tone::Plain, repetitions));
    }
    if game.position().halfmoves() >= QUIET_HALFMOVES {
        blocks.push(Block::new(Tone::Plain, quiet_moves));
    }
    if let Some(side) = session.offer {
        let offer = phrase!("play-offer-stands", side = side, other = !side);
        blocks.push(Block::new(Tone::Goal, offer));
    }
    if obligation != Obligation::Free {
        blocks.push(Block::Text(
            Tone::Goal,
            explain::obligation(game.position(), obligation).lines,
        ));
    }
    blocks
}

pub(super) fn buttons(session: &GameSession) -> Vec<Command> {
    if session.ending.is_some() && session.options.mini.is_some() {
        vec![Command::Continue, Command::NewGame, Command::ReviewRecord]
    } else if session.ending.is_some() {
        vec![Command::Review, Command::NewGame, Command::Save]
    } else if session.offer.is_some() {
        vec![Command::Accept, Command::Decline]
    } else if session.awaits_person() && !session.game.claims().is_empty() {
        vec![Command::Claim]
    } else if session.options.club {
        vec![Command::Sheet]
    } else {
        vec![Command::Hint, Command::Undo]
    }
}

/// The commands for the menu. Some of them may be buttons too.
pub(super) fn commands(session: &GameSession) -> Vec<Command> {
    if session.ending.is_some() {
        return vec![
            Command::Undo,
            Command::Sheet,
            Command::Save,
            Command::Hint,
            Command::Leave,
        ];
    }
    let coach_switch = if session.options.quiet {
        Command::Coach
    } else {
        Command::Quiet
    };
    vec![
        Command::Hint,
        Command::Undo,
        Command::Offer,
        Command::Claim,
        Command::Resign,
        Command::Sheet,
        Command::Save,
        coach_switch,
        Command::NewGame,
        Command::Leave,
    ]
}
