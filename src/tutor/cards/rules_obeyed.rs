//! The rules that a task cannot be passed without, though it does not ask about them.

use super::card::Card;
use crate::lesson::{Goal, Pick, Step, Task};
use crate::rules::{Attempt, CastleSide, Game, Reason, Role, Square, SquareSet, attacks};

/// The rules that forbid an answer which would otherwise have done.
pub(super) fn rules_obeyed(step: &Step) -> Vec<Card> {
    let game = &step.game;
    let mut reasons = Vec::new();
    if let Task::Squares(Pick::Reach(from)) = step.task {
        reasons.push(Reason::WrongShape);
        reasons.extend(against_moves_from(game, from));
    }
    if let Task::Move { goal, .. } = &step.task {
        for part in goal.parts() {
            reasons.extend(against_goal(game, part));
        }
    }
    let mut cards = Vec::new();
    for card in reasons.into_iter().filter_map(Card::of_rule) {
        if !cards.contains(&card) {
            cards.push(card);
        }
    }
    cards
}

fn refusal(game: &Game, attempt: Attempt) -> Option<Reason> {
    game.referee(attempt).err().map(|illegal| illegal.reason())
}

fn against_goal(game: &Game, part: &Goal) -> Vec<Reason> {
    let position = game.position();
    let mut reasons = Vec::new();
    if let Goal::Castle(wanted) = *part {
        for wing in CastleSide::ALL {
            if wanted.is_none_or(|wanted| wanted == wing) {
                reasons.extend(against_castling(game, wing));
            }
        }
    } else if *part == Goal::EnPassant {
        for pawn in position.board().of(position.turn(), Role::Pawn) {
            reasons.extend(against_moves_from(game, pawn));
        }
        reasons.retain(|&reason| is_about_en_passant(reason));
    } else if matches!(part, Goal::Escape(_)) && position.is_check() {
        reasons.push(if position.checkers().has_several() {
            Reason::DoubleCheck
        } else {
            Reason::CheckIgnored
        });
        let castling = CastleSide::ALL.map(|wing| against_castling(game, wing));
        if castling.contains(&Some(Reason::CastleOutOfCheck)) {
            reasons.push(Reason::CastleOutOfCheck);
        }
    }
    reasons
}

fn is_about_en_passant(reason: Reason) -> bool {
    matches!(
        reason,
        Reason::EnPassantExpired | Reason::EnPassantNoDoubleStep | Reason::EnPassantUnavailable
    )
}

/// With no rook in the corner, nobody is tempted.
fn against_castling(game: &Game, wing: CastleSide) -> Option<Reason> {
    let us = game.position().turn();
    let rooks = game.position().board().of(us, Role::Rook);
    if !rooks.contains(wing.rook_from(us)) {
        return None;
    }
    refusal(game, Attempt::Castle(wing))
}

/// Why the piece cannot go to some of the squares that its way of moving leads to.
fn against_moves_from(game: &Game, from: Square) -> Vec<Reason> {
    let position = game.position();
    let Some(piece) = position.piece_at(from) else {
        return Vec::new();
    };
    if piece.color != position.turn() {
        return Vec::new();
    }
    let mut squares = attacks::of(piece, from, SquareSet::EMPTY);
    if piece.role == Role::Pawn {
        for steps in [1, 2] {
            if let Some(ahead) = from.offset(0, steps * piece.color.forward()) {
                squares = squares.with(ahead);
            }
        }
    }
    let mut reasons = Vec::new();
    for to in squares & !position.reach(from) {
        let attempt = Attempt::Step {
            from,
            to,
            promotion: None,
        };
        reasons.extend(refusal(game, attempt));
    }
    reasons.sort_by_key(|&reason| reason as u8);
    reasons
}
