//! What a line wins, in pieces first and in points only where pieces are traded.

use super::{Viewpoint, WinningLine};
use crate::analysis::tactic::{Pattern, Tactic};
use crate::phrase::{Phrase, Value};
use crate::rules::{Color, Role, lacks_mating_material};

/// The kinds of piece that can be lost, the most valuable first.
const ROLES: [Role; 5] = [
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
    Role::Pawn,
];

impl WinningLine<'_> {
    pub(super) fn result_sentences(&self, chief: Option<&Tactic>) -> Vec<Phrase> {
        let end = self.end();
        if end.is_checkmate() {
            return Vec::new();
        }
        let winner = self.start.turn();
        let mut won = self.lost_pieces(!winner);
        let mut given = self.lost_pieces(winner);
        cancel_even_trades(&mut won, &mut given);
        let new_pieces = self.new_pieces(winner);
        let points = end.board().balance(winner) - self.counted_from.balance(winner);
        let is_loser = self.viewpoint == Viewpoint::Loser;

        let mut sentences = Vec::new();
        // "It can take your rook" need not be followed by "You lose the rook".
        let is_said = self.moves.len() == 1 && given.is_empty();
        let has_other_promotion = !self.new_pieces(!winner).is_empty();
        if !won.is_empty() && given.is_empty() && !is_said && !has_other_promotion {
            let pieces = counted(&won, |piece, count| {
                phrase!("tactic-the-pieces", piece = piece, count = count)
            });
            sentences.push(if is_loser {
                phrase!(
                    "tactic-you-lose",
                    pieces = pieces,
                    check = self.is_fork_with_check(chief)
                )
            } else {
                phrase!("tactic-you-win", pieces = pieces)
            });
        } else if !won.is_empty()
            && !given.is_empty()
            && new_pieces.is_empty()
            && !has_other_promotion
        {
            let pieces = counted(&won, |piece, count| {
                phrase!("tactic-the-pieces", piece = piece, count = count)
            });
            let back = counted(&given, |piece, count| {
                phrase!("tactic-some-pieces", piece = piece, count = count)
            });
            sentences.push(if is_loser {
                phrase!(
                    "tactic-you-lose-trade",
                    pieces = pieces,
                    back = back,
                    points = points
                )
            } else {
                phrase!(
                    "tactic-you-win-trade",
                    pieces = pieces,
                    back = back,
                    points = points
                )
            });
        } else if has_other_promotion {
            // With promotions on both sides, the pieces no longer tell it simply.
            sentences.push(if is_loser {
                phrase!("miss-loses", points = points)
            } else {
                phrase!("tactic-you-win-points", points = points)
            });
            return sentences;
        }
        let is_promotion_said = self.moves.len() == 1 && self.moves[0].capture().is_none();
        if let Some(&piece) = new_pieces.first()
            && !is_promotion_said
        {
            sentences.push(if is_loser {
                phrase!("tactic-they-promote", side = winner, piece = piece)
            } else {
                phrase!("tactic-you-promote", piece = piece)
            });
        }
        if is_loser && lacks_mating_material(&end) {
            sentences.push(phrase!("miss-only-draws"));
        }
        sentences
    }

    fn is_fork_with_check(&self, chief: Option<&Tactic>) -> bool {
        chief.is_some_and(|tactic| {
            matches!(tactic.pattern, Pattern::Fork(_)) && self.after(tactic.ply).is_check()
        })
    }

    /// How many more of these pieces the side has at the end than it had.
    fn change(&self, side: Color, role: Role) -> i32 {
        let now = self.end().board().of(side, role).len() as i32;
        now - self.counted_from.of(side, role).len() as i32
    }

    /// What the side has gained by promoting, and kept.
    pub(super) fn new_pieces(&self, side: Color) -> Vec<Role> {
        let mut pieces = Vec::new();
        for role in ROLES {
            for _ in 0..self.change(side, role) {
                pieces.push(role);
            }
        }
        pieces
    }

    /// A pawn that has become a piece is not lost.
    fn lost_pieces(&self, side: Color) -> Vec<Role> {
        let mut pieces = Vec::new();
        for role in ROLES {
            let mut lost = -self.change(side, role);
            if role == Role::Pawn {
                lost -= self.new_pieces(side).len() as i32;
            }
            for _ in 0..lost {
                pieces.push(role);
            }
        }
        pieces
    }
}

/// Takes out the pieces of equal value that both sides lose, like for like first.
fn cancel_even_trades(won: &mut Vec<Role>, given: &mut Vec<Role>) {
    cancel_pairs(won, given, |a, b| a == b);
    cancel_pairs(won, given, |a, b| a.value() == b.value());
}

fn cancel_pairs(won: &mut Vec<Role>, given: &mut Vec<Role>, is_even: fn(Role, Role) -> bool) {
    won.retain(
        |&piece| match given.iter().position(|&other| is_even(piece, other)) {
            Some(index) => {
                given.remove(index);
                false
            }
            None => true,
        },
    );
}

/// "the rook and 2 pawns".
fn counted(pieces: &[Role], name: fn(Role, usize) -> Phrase) -> Value {
    let kinds = pieces.chunk_by(|a, b| a == b);
    Value::all(kinds.map(|kind| name(kind[0], kind.len())))
}
