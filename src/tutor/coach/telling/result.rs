//! What a line wins, in pieces first and in points only where pieces are traded.

use super::tally::Tally;
use super::{Viewpoint, WinningLine};
use crate::analysis::tactic::{Motif, Pattern, Tactic};
use crate::phrase::{Phrase, Value};
use crate::rules::{Role, lacks_mating_material};

impl WinningLine<'_> {
    pub(super) fn result_sentences(&self, chief: Option<&Tactic>) -> Vec<Phrase> {
        let end = self.end();
        if end.is_checkmate() {
            return Vec::new();
        }
        let winner = self.start.turn();
        let tally = Tally::of(self.counted_from, self.start, self.moves);
        let points = end.board().balance(winner) - self.counted_from.balance(winner);
        let is_loser = self.viewpoint == Viewpoint::Loser;
        // With a promotion on the losing side, the pieces no longer tell it simply.
        if tally.has_loser_promoted {
            return vec![if is_loser {
                phrase!("miss-loses", points = points)
            } else {
                phrase!("tactic-you-win-points", points = points)
            }];
        }

        let mut sentences = Vec::from_iter(self.pieces_sentence(&tally, points, chief));
        let is_promotion_said = self.moves.len() == 1 && self.moves[0].capture().is_none();
        if let Some(piece) = tally.new_piece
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

    fn pieces_sentence(
        &self,
        tally: &Tally,
        points: i32,
        chief: Option<&Tactic>,
    ) -> Option<Phrase> {
        let is_loser = self.viewpoint == Viewpoint::Loser;
        let is_a_trade = !tally.given.is_empty();
        // "It can take your rook" need not be followed by "You lose the rook".
        let is_said = self.moves.len() == 1 && !is_a_trade;
        // Beside a new queen, what was traded for it is a detail.
        if tally.won.is_empty() || is_said || is_a_trade && tally.new_piece.is_some() {
            return None;
        }
        // "It can take your queen. You lose the bishop" would be a riddle.
        let is_net_result = tally.is_last_capture_traded
            || self
                .named_victim(chief)
                .is_some_and(|role| !tally.won.contains(&role));
        let pieces = the_pieces(&tally.won);
        Some(if is_a_trade && is_loser {
            phrase!(
                "tactic-you-lose-trade",
                pieces = pieces,
                back = some_pieces(&tally.given),
                points = points
            )
        } else if is_a_trade {
            phrase!(
                "tactic-you-win-trade",
                pieces = pieces,
                back = some_pieces(&tally.given),
                points = points
            )
        } else if is_net_result && is_loser {
            phrase!("tactic-you-lose-in-all", pieces = some_pieces(&tally.won))
        } else if is_net_result {
            phrase!("tactic-you-win-in-all", pieces = some_pieces(&tally.won))
        } else if is_loser {
            phrase!(
                "tactic-you-lose",
                pieces = pieces,
                check = self.is_fork_with_check(chief)
            )
        } else {
            phrase!("tactic-you-win", pieces = pieces)
        })
    }

    /// The piece whose capture is itself the tactic.
    fn named_victim(&self, chief: Option<&Tactic>) -> Option<Role> {
        let is_a_capture =
            |tactic: &&Tactic| matches!(tactic.motif(), Motif::HangingPiece | Motif::BadTrade);
        self.moves[chief.filter(is_a_capture)?.ply].capture()
    }

    fn is_fork_with_check(&self, chief: Option<&Tactic>) -> bool {
        chief.is_some_and(|tactic| {
            matches!(tactic.pattern, Pattern::Fork(_)) && self.after(tactic.ply).is_check()
        })
    }
}

/// "the rook and 2 pawns". Nobody knows which pawn "the pawn" would be.
fn the_pieces(pieces: &[Role]) -> Value {
    Value::all(pieces.chunk_by(|a, b| a == b).map(|kind| match kind[0] {
        Role::Pawn => phrase!("tactic-some-pieces", piece = kind[0], count = kind.len()),
        _ => phrase!("tactic-the-pieces", piece = kind[0], count = kind.len()),
    }))
}

/// "a rook and 2 pawns".
fn some_pieces(pieces: &[Role]) -> Value {
    let kinds = pieces.chunk_by(|a, b| a == b);
    Value::all(kinds.map(|kind| phrase!("tactic-some-pieces", piece = kind[0], count = kind.len())))
}
