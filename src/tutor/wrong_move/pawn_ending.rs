//! Why a move throws away the win, or the draw, with king and pawn against king.

use crate::analysis::{endgame, king_and_pawn};
use crate::marks::{Mark, Marks};
use crate::phrase::Phrase;
use crate::rules::{Move, Position, Role, Status};
use crate::tutor::explain;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Verdict};

/// The verdict on a move of the stronger side, if the game is no longer won after it.
pub(in crate::tutor) fn lost_win(before: &Position, mv: Move) -> Option<Verdict> {
    let after = before.after(mv);
    if endgame::moves_to_mate(&after).is_some() {
        return None;
    }
    let missed = |why: Explanation, kind| {
        Some(Verdict::missed(
            kind,
            why.shown_then_taken_back(before, &[mv]),
        ))
    };
    if after.is_stalemate() {
        return missed(
            explain::status(&after, Status::Stalemate),
            MistakeKind::GaveStalemate,
        );
    }
    let replies = after.legal_moves();
    if let Some(&capture) = replies.iter().find(|reply| reply.capture().is_some()) {
        let why = explain::opponent_answers(&after, &[capture]).then(phrase!("mating-keep-pieces"));
        return missed(why, MistakeKind::MissedMaterial);
    }
    if let Some(role @ (Role::Bishop | Role::Knight)) = mv.promotion() {
        let why = phrase!("pawn-ending-too-little", piece = role);
        return missed(why.into(), MistakeKind::MissedPromotion);
    }
    let reply = king_and_pawn::defence(&after)?;
    let why = shown(how_it_is_held(before, &after, reply), &after, reply);
    missed(why, MistakeKind::MissedGoal)
}

/// The verdict on a move of the lone king, if the game is lost after it.
pub(in crate::tutor) fn lost_draw(before: &Position, mv: Move) -> Option<Verdict> {
    let after = before.after(mv);
    endgame::moves_to_mate(&after)?;
    let why = if king_and_pawn::pawn(&after).is_none() {
        phrase!("pawn-ending-take-it").into()
    } else {
        let reply = king_and_pawn::advance(&after)?;
        shown(how_it_is_won(&after, reply), &after, reply)
    };
    Some(Verdict::missed(
        MistakeKind::MissedDraw,
        why.shown_then_taken_back(before, &[mv]),
    ))
}

fn shown(line: Phrase, position: &Position, reply: Move) -> Explanation {
    let marks = Marks::default().with(Mark::Culprit, [reply.to()]);
    Explanation::new(line, marks).shown_then_taken_back(position, &[reply])
}

fn how_it_is_held(before: &Position, after: &Position, reply: Move) -> Phrase {
    let held = after.after(reply);
    let to = reply.to();
    if king_and_pawn::can_run(before) {
        phrase!("pawn-ending-caught", to = to)
    } else if king_and_pawn::kings_face(&held) {
        phrase!("pawn-ending-faced", to = to)
    } else {
        phrase!("pawn-ending-stopped", to = to)
    }
}

fn how_it_is_won(position: &Position, reply: Move) -> Phrase {
    let won = position.after(reply);
    let to = reply.to();
    if reply.promotion().is_some() {
        phrase!("pawn-ending-queens", to = to)
    } else if reply.role() == Role::Pawn && king_and_pawn::can_run(position) {
        phrase!("pawn-ending-outrun", to = to)
    } else if reply.role() == Role::Pawn {
        phrase!("pawn-ending-squeezed", to = to)
    } else if king_and_pawn::kings_face(&won) {
        phrase!("pawn-ending-give-way", to = to)
    } else {
        phrase!("pawn-ending-escorted", to = to)
    }
}
