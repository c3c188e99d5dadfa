//! What is worth pointing out once a move has been played.

use super::motif_names::motif_name;
use crate::analysis::geometry::{self, LineupKind};
use crate::analysis::race::is_race;
use crate::analysis::tactic::{self, Motif, Pattern};
use crate::analysis::{exchange, gain};
use crate::marks::{Mark, Marks};
use crate::rules::{CastleSide, Game, Move, Position, Role};
use crate::tutor::praise;
use crate::tutor::verdict::Explanation;

/// The special moves that the side to move has now, and did not have at its last turn.
pub(crate) fn chances(game: &Game) -> Explanation {
    let moves = game.position().legal_moves();
    let earlier = game
        .plies()
        .iter()
        .nth_back(1)
        .map(|(position, _)| position.legal_moves())
        .unwrap_or_default();
    let castles = |moves: &[Move], wing| moves.iter().copied().find(|mv| mv.castle() == Some(wing));
    let castling = CastleSide::ALL
        .into_iter()
        .filter(|&wing| castles(&earlier, wing).is_none())
        .filter_map(|wing| castles(&moves, wing));
    let en_passant = moves.iter().copied().find(|mv| mv.is_en_passant());
    en_passant
        .into_iter()
        .chain(castling)
        .filter_map(|mv| chance_to_play(game.position(), mv))
        .fold(Explanation::default(), Explanation::then)
}

/// Points out that this castling or en passant capture is possible. None for any other move.
pub(crate) fn chance_to_play(position: &Position, mv: Move) -> Option<Explanation> {
    let side = position.turn();
    let (from, to) = (mv.from(), mv.to());
    let path = Marks::default().path(from, to);
    if let Some(wing) = mv.castle() {
        let line = phrase!(
            "coach-may-castle",
            side = side,
            wing = wing,
            from = from,
            to = to
        );
        return Some(Explanation::new(line, path).citing("3.8.2"));
    }
    if !mv.is_en_passant() {
        return None;
    }
    let square = mv.capture_square()?;
    let line = phrase!(
        "coach-may-take-en-passant",
        side = side,
        from = from,
        to = to,
        square = square
    );
    Some(Explanation::new(line, path.with(Mark::Victim, [square])).citing("3.7.3.1"))
}

/// The tactic that the game's next move makes, if it wins something or ties a piece to its king.
pub(crate) fn tactic(game: &Game, mv: Move) -> Option<Explanation> {
    tactic_after(game.position(), game.last_move(), mv)
}

/// As [`tactic`], for the move that was played last.
pub(crate) fn last_tactic(game: &Game) -> Option<Explanation> {
    let ((before, mv), earlier) = game.plies().split_last()?;
    tactic_after(before, earlier.last().map(|&(_, last)| last), *mv)
}

fn tactic_after(before: &Position, last_move: Option<Move>, mv: Move) -> Option<Explanation> {
    if is_race(before) {
        return None;
    }
    winning_tactic(before, last_move, mv).or_else(|| pin_to_king(before, mv))
}

fn winning_tactic(before: &Position, last_move: Option<Move>, mv: Move) -> Option<Explanation> {
    let gain = gain::of_move(before, last_move, mv)?;
    let after = before.after(mv);
    let board = after.board();
    let mut tactics = tactic::find(before, &gain.line);
    tactics.retain(|it| it.ply == 0);
    // A fork that a pin makes possible is still seen as a fork.
    let fork = tactics.iter().find(|it| it.motif() == Motif::Fork);
    let chief = fork.or(tactics.first())?;
    let named = Explanation::from(phrase!(
        "coach-tactic",
        motif = motif_name(Some(chief.motif()))
    ));
    match chief.pattern {
        Pattern::Fork(_) => {
            Some(Explanation::from(phrase!("coach-fork")).then(praise::fork(board, mv.to())))
        }
        Pattern::Skewer(lineup) => {
            Some(Explanation::from(phrase!("coach-skewer")).then(praise::lineup(board, &lineup)))
        }
        Pattern::PinnedTarget(lineup) => {
            Some(Explanation::from(phrase!("coach-pin")).then(praise::lineup(board, &lineup)))
        }
        Pattern::DiscoveredAttack { attacker, target } => Some(Explanation {
            marks: Marks::default().threats([attacker], target),
            ..named
        }),
        Pattern::TrappedPiece(square)
        | Pattern::RemovedDefender {
            guarded: square, ..
        } => Some(Explanation {
            marks: Marks::default().with(Mark::Victim, [square]),
            ..named
        }),
        Pattern::BackRankMate if after.is_checkmate() => Some(named),
        _ => None,
    }
}

fn pin_to_king(before: &Position, mv: Move) -> Option<Explanation> {
    let after = before.after(mv);
    let board = after.board();
    let pin = geometry::new_lineups(before, mv)
        .into_iter()
        .find(|lineup| {
            lineup.kind == LineupKind::Pin
                && board.role_at(lineup.far) == Some(Role::King)
                && board.role_at(lineup.near) != Some(Role::Pawn)
                && exchange::at_risk(board, lineup.attacker) == 0
        })?;
    Some(Explanation::from(phrase!("coach-pin")).then(praise::lineup(board, &pin)))
}
