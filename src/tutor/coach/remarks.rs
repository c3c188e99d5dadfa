//! What is worth pointing out once a move has been played.

use crate::analysis::Budget;
use crate::analysis::material::{self, MaterialOutcome};
use crate::analysis::motifs::{self, Lineup, LineupKind};
use crate::analysis::race::is_race;
use crate::marks::{Mark, Marks};
use crate::rules::{CastleSide, Game, Move, Position, Role, SquareSet};
use crate::tutor::praise;
use crate::tutor::verdict::Explanation;

/// The points that a tactic must win to be pointed out.
const WORTH_NAMING: i32 = 2;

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
    let side = game.position().turn();
    let castling = CastleSide::ALL
        .into_iter()
        .filter(|&wing| castles(&earlier, wing).is_none())
        .filter_map(|wing| {
            let (from, to) = castles(&moves, wing).map(|mv| (mv.from(), mv.to()))?;
            let line = phrase!(
                "coach-may-castle",
                side = side,
                wing = wing,
                from = from,
                to = to
            );
            Some(Explanation::new(line, Marks::default().path(from, to)).citing("3.8.2"))
        });
    let en_passant = moves.iter().find(|mv| mv.is_en_passant()).and_then(|mv| {
        let (from, to, square) = (mv.from(), mv.to(), mv.capture_square()?);
        let line = phrase!(
            "coach-may-take-en-passant",
            side = side,
            from = from,
            to = to,
            square = square
        );
        Some(
            Explanation::new(
                line,
                Marks::default().path(from, to).with(Mark::Victim, [square]),
            )
            .citing("3.7.3.1"),
        )
    });
    en_passant
        .into_iter()
        .chain(castling)
        .fold(Explanation::default(), Explanation::then)
}

/// The fork, pin or skewer that a move makes, if it wins something or ties a piece to its king.
pub(crate) fn tactic(before: &Position, mv: Move) -> Option<Explanation> {
    let (after, lineups) = (before.after(mv), motifs::new_lineups(before, mv));
    let is_fork = motifs::is_fork(before, mv);
    if is_race(before) || !is_fork && lineups.is_empty() {
        return None;
    }
    let (board, us) = (after.board(), before.turn());
    let outcome = material::outcome(before, mv, 0, &Budget::unlimited()).ok()?;
    // What the move itself took is no merit of the pattern.
    let further_gain = outcome.gain - (board.balance(us) - before.board().balance(us));
    let wins_on = |squares: SquareSet| {
        further_gain >= WORTH_NAMING && !(captures(&outcome) & squares).is_empty()
    };
    if is_fork && wins_on(motifs::fork_targets(before, mv)) {
        return Some(Explanation::from(phrase!("coach-fork")).then(praise::fork(board, mv.to())));
    }
    let matters = |lineup: &&Lineup| {
        let is_tied = board.role_at(lineup.far) == Some(Role::King)
            && board.role_at(lineup.near) != Some(Role::Pawn);
        let squares = SquareSet::of(lineup.attacker)
            .with(lineup.near)
            .with(lineup.far);
        match lineup.kind {
            LineupKind::Pin => is_tied && outcome.gain >= 0 || wins_on(squares),
            LineupKind::Skewer => wins_on(SquareSet::of(lineup.far)),
            LineupKind::Even => false,
        }
    };
    let lineup = lineups.iter().find(matters)?;
    let name = if lineup.kind == LineupKind::Pin {
        phrase!("coach-pin")
    } else {
        phrase!("coach-skewer")
    };
    Some(Explanation::from(name).then(praise::lineup(board, lineup)))
}

/// Where the mover goes on to take something.
fn captures(outcome: &MaterialOutcome) -> SquareSet {
    outcome
        .line
        .iter()
        .skip(1)
        .step_by(2)
        .filter_map(|mv| mv.capture_square())
        .collect()
}
