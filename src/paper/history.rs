//! What a diagram cannot show: the last move, lost rights to castle, and the counts for a draw.

use super::question::depends_on_play;
use crate::lesson::{Overlay, Step, Task};
use crate::notation::pgn::numbered_moves;
use crate::notation::{Alphabet, San};
use crate::phrase::Phrase;
use crate::rules::{CastleSide, Color, Game, Move, Position, Role, Square};
use crate::tutor::explain;

/// Of a longer game only the moves played in view are told, with the facts that the others have left.
const MOST_LISTED_PLIES: usize = 16;
/// From here on the fifty-move rule may decide a task.
const MANY_QUIET_PLIES: u16 = 80;

pub(super) fn history(step: &Step) -> Vec<Phrase> {
    let game = &step.game;
    let plies = game.plies();
    let mut lines = Vec::new();
    let is_whole = plies.len() <= MOST_LISTED_PLIES;
    let told_plies = if is_whole {
        plies.len()
    } else {
        step.shown.max(1)
    };
    let told = &plies[plies.len() - told_plies..];
    if told.len() > 1 {
        let moves = Phrase::moves(numbered_moves(told, long_form));
        lines.push(phrase!("paper-latest-moves", moves = moves));
    }
    if let Some(words) = last_move(game) {
        lines.push(phrase!("paper-last-move", words = words));
    }
    if !depends_on_play(step) {
        return lines;
    }
    // Where the moves are listed, seeing what they did to castling may be the very task.
    let position = game.position();
    let unexplained_from = told.first().map_or(position, |(before, _)| before);
    for color in Color::ALL {
        for wing in CastleSide::ALL {
            if stand_ready(position, color, wing) && !unexplained_from.castling().has(color, wing) {
                let rook = wing.rook_from(color);
                let king = CastleSide::king_from(color);
                lines.push(phrase!("paper-moved-before", king = king, rook = rook));
            }
        }
    }
    if step.display.overlays.contains(&Overlay::Counts)
        || matches!(step.task, Task::Claim { .. })
        || position.halfmoves() >= MANY_QUIET_PLIES
        || !is_whole && game.repetitions() > 1
    {
        lines.extend(explain::counts(game));
    }
    lines
}

/// `Ng1-f3`. The diagram shows the end of the moves, so the short form would not tell where a piece came from.
fn long_form(before: &Position, mv: Move) -> String {
    let short = San::of(before, mv);
    if short.castle.is_some() {
        return short.write(Alphabet::English);
    }
    let piece = San {
        role: short.role,
        ..San::default()
    };
    let landing = San {
        role: None,
        file: None,
        rank: None,
        ..short
    };
    format!(
        "{}{}{}{}",
        piece.write(Alphabet::English),
        mv.from(),
        if short.capture { "" } else { "-" },
        landing.write(Alphabet::English)
    )
}

/// In words, for a pupil who reads no notation. A FEN tells of it by its en passant square.
fn last_move(game: &Game) -> Option<Phrase> {
    if let Some((before, mv)) = game.plies().last() {
        return Some(explain::move_label(before, mv.attempt()));
    }
    let file = game.position().en_passant()?.file();
    let mover = !game.position().turn();
    Some(phrase!(
        "asked-move",
        piece = mover.piece(Role::Pawn),
        from = Square::new(file, mover.rank(1)),
        to = Square::new(file, mover.rank(3))
    ))
}

/// Whether the king and this rook are on their starting squares.
fn stand_ready(position: &Position, color: Color, wing: CastleSide) -> bool {
    position.piece_at(CastleSide::king_from(color)) == Some(color.piece(Role::King))
        && position.piece_at(wing.rook_from(color)) == Some(color.piece(Role::Rook))
}
