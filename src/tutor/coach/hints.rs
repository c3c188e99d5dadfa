//! Hints in a game. They climb as in a lesson: the idea, the piece, and then the move with why.

use super::motif_names::motif_idea;
use super::{opening, remarks};
use crate::analysis::gain::{self, ForcedGain};
use crate::analysis::tactic::{self, Tactic};
use crate::analysis::{exchange, opponent};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Move, Position, Role};
use crate::tutor::explain;
use crate::tutor::verdict::Explanation;

#[derive(Clone, Debug)]
pub(crate) struct GameHints {
    /// The move that they lead to.
    pub(crate) mv: Move,
    pub(crate) steps: [Explanation; 3],
}

/// What to think of, and why the move is good once it is shown.
struct MovePurpose {
    idea: Explanation,
    why: Explanation,
}

impl MovePurpose {
    fn new(idea: impl Into<Explanation>, why: impl Into<Explanation>) -> MovePurpose {
        MovePurpose {
            idea: idea.into(),
            why: why.into(),
        }
    }
}

/// They lead to the move of the strongest opponent. None if there is no move.
pub(crate) fn hints(game: &Game, seed: u64) -> Option<GameHints> {
    let mv = opponent::choose(game, opponent::LEVELS, seed)?;
    let purpose = purpose_of(game, mv);
    let [piece, whole_move] = piece_then_move(game.position(), mv);
    Some(GameHints {
        mv,
        steps: [purpose.idea, piece, whole_move.then(purpose.why.lines)],
    })
}

pub(crate) fn piece_then_move(position: &Position, mv: Move) -> [Explanation; 2] {
    let piece = position.turn().piece(mv.role());
    let words = explain::move_label(position, mv.castle().map_or(mv.attempt(), Attempt::Castle));
    [
        Explanation::new(
            phrase!("hint-piece", piece = piece, square = mv.from()),
            Marks::default().with(Mark::Note, [mv.from()]),
        ),
        Explanation::new(
            phrase!("play-hint", words = words),
            Marks::default().path(mv.from(), mv.to()),
        ),
    ]
}

fn purpose_of(game: &Game, mv: Move) -> MovePurpose {
    let position = game.position();
    if let Some(gain) = gain::of_move(position, game.last_move(), mv) {
        return winning(game, mv, &gain);
    }
    let is_recapture = game
        .last_move()
        .is_some_and(|last| last.capture().is_some() && last.to() == mv.to());
    if is_recapture {
        let idea = phrase!("coach-idea-take-back", square = mv.to());
        return MovePurpose::new(idea, phrase!("coach-why-take-back"));
    }
    if position.is_check() {
        return MovePurpose::new(phrase!("idea-escape"), phrase!("coach-why-escape"));
    }
    if let Some(threat) = gain::threat(position) {
        let why = if is_still_threatened(position, mv, threat.line[0]) {
            phrase!("coach-why-best")
        } else {
            phrase!("coach-why-stops-threat")
        };
        return MovePurpose::new(threat_in_words(position, &threat), why);
    }
    quiet(position, mv)
}

fn winning(game: &Game, mv: Move, gain: &ForcedGain) -> MovePurpose {
    let tactics = tactic::find(game.position(), &gain.line);
    let idea = motif_idea(tactics.first().map(Tactic::motif), gain.mate);
    let why = match gain.mate {
        Some(moves) => phrase!("coach-why-mate", moves = moves).into(),
        None => remarks::tactic(game, mv)
            .unwrap_or_default()
            .then(phrase!("coach-why-wins", points = gain.points)),
    };
    MovePurpose::new(idea, why)
}

fn is_still_threatened(position: &Position, mv: Move, threat: Move) -> bool {
    let after = position.after(mv);
    // A check only puts the threat off.
    if after.is_check() {
        return true;
    }
    after.legal_moves().contains(&threat) && gain::of_move(&after, Some(mv), threat).is_some()
}

fn threat_in_words(position: &Position, threat: &ForcedGain) -> Explanation {
    let side = !position.turn();
    let first = threat.line[0];
    let square = first.to();
    let line: Phrase = match (threat.mate, first.capture()) {
        (Some(1), _) => phrase!("coach-threat-mate", side = side, square = square),
        (_, Some(piece)) => phrase!(
            "coach-threat-capture",
            side = side,
            piece = piece,
            square = square
        ),
        (_, None) => phrase!(
            "coach-threat-move",
            side = side,
            piece = first.role(),
            square = square
        ),
    };
    Explanation::new(line, Marks::default().threats([first.from()], square))
}

/// For a move that neither wins much nor meets a threat.
fn quiet(position: &Position, mv: Move) -> MovePurpose {
    let board = position.board();
    let side = position.turn();
    if mv.castle().is_some() {
        return MovePurpose::new(phrase!("coach-idea-castle"), phrase!("coach-why-castle"));
    }
    if let Some(piece) = mv.capture() {
        let why = match exchange::after_move(board, side, mv) {
            points @ 1.. => phrase!("coach-why-wins", points = points),
            0 => phrase!("coach-why-trade", piece = piece),
            _ => phrase!("coach-why-best"),
        };
        return MovePurpose::new(phrase!("idea-capture"), why);
    }
    if opening::undeveloped(position).contains(mv.from()) {
        return MovePurpose::new(phrase!("coach-idea-develop"), phrase!("coach-why-develop"));
    }
    let is_central = (3..=4).contains(&mv.to().file()) && (3..=4).contains(&mv.to().rank());
    let are_officers_gone = board.side(!side).len() <= board.of(!side, Role::Pawn).len() + 2;
    if mv.role() == Role::Pawn && are_officers_gone {
        return MovePurpose::new(phrase!("idea-promote"), phrase!("coach-why-advance"));
    }
    if mv.role() == Role::Pawn && is_central {
        return MovePurpose::new(phrase!("coach-idea-centre"), phrase!("coach-why-centre"));
    }
    let is_more_active = mv.role() != Role::Pawn
        && position.after(mv).board().attacks_from(mv.to()).len()
            > board.attacks_from(mv.from()).len();
    let why = if is_more_active {
        phrase!("coach-why-active")
    } else {
        phrase!("coach-why-best")
    };
    MovePurpose::new(phrase!("coach-idea-improve"), why)
}
