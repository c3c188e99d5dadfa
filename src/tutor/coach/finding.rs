//! What the coach thinks of a move: the mistake, its motifs, and how it is told.

use super::ending::Ending;
use super::telling::{Viewpoint, WinningLine};
use crate::analysis::mistake::{self, Mistake, MistakeEffect};
use crate::analysis::race::{has_come_home, is_race};
use crate::analysis::tactic::Motif;
use crate::analysis::{Budget, OutOfBudget, endgame, glance, king_and_pawn};
use crate::marks::{Mark, Marks};
use crate::rules::{Game, Move, Position};
use crate::tutor::explain;
use crate::tutor::verdict::Explanation;

/// A mistake as it is told. Everything that is said and shown about it comes from here.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) mistake: Mistake,
    /// At most three, the chief one first.
    pub(crate) motifs: Vec<Motif>,
    /// Its animation starts from the position before the move, and is taken back.
    pub(crate) explanation: Explanation,
}

impl Finding {
    /// The id of the lesson to reread.
    pub(crate) fn lesson(&self) -> &'static str {
        let start = &self.mistake.start;
        let is_stalemate = self.motifs.first() == Some(&Motif::Stalemate);
        if endgame::pawn_promotes(start).is_some()
            && !is_stalemate
            && !king_and_pawn::can_run(start)
        {
            return "king-and-pawn";
        }
        self.motifs
            .first()
            .map_or("exchanges", |&motif| lesson_of(motif))
    }
}

/// The id of the lesson that teaches the motif.
pub(crate) fn lesson_of(motif: Motif) -> &'static str {
    match motif {
        Motif::HangingPiece => "threats",
        Motif::RemoveDefender => "remove-defender",
        Motif::TrappedPiece => "trapped-piece",
        Motif::BadTrade => "exchanges",
        Motif::Fork => "fork",
        Motif::Skewer => "skewer",
        Motif::Pin => "pin",
        Motif::DiscoveredAttack => "discovered-check",
        Motif::Promotion => "pawn-square",
        Motif::BackRankMate => "back-rank-mate",
        Motif::Mate => "checkmate",
        Motif::Stalemate => "stalemate",
    }
}

/// What the coach makes of one move.
#[derive(Clone, Debug)]
pub(crate) struct Opinion {
    /// The mover's lead after the move with best play, in hundredths of a pawn. A forced mate is
    /// far beyond any material.
    pub(crate) played: i32,
    /// The same after the better move, or `played` if nothing is found.
    pub(crate) best: i32,
    pub(crate) finding: Option<Finding>,
}

/// Looks at a move that is about to be played in the game. Nothing is found unless some other move
/// would do much better.
pub(crate) fn opinion(game: &Game, mv: Move, budget: &Budget) -> Result<Opinion, OutOfBudget> {
    let before = game.position();
    let appraisal = mistake::appraise(before, mv, budget)?;
    let finding = if before.after(mv).is_stalemate() {
        stalemated_win(before, mv, appraisal.mistake)
    } else if Ending::of(&game.after(&[mv]))
        .is_some_and(|end| end.winner(&before.after(mv)).is_some())
    {
        None
    } else {
        appraisal.mistake.map(|mistake| told(before, mv, mistake))
    };
    Ok(Opinion {
        played: appraisal.played,
        best: appraisal.best,
        finding,
    })
}

fn told(before: &Position, mv: Move, mistake: Mistake) -> Finding {
    let viewpoint = match mistake.effect {
        MistakeEffect::Allows => Viewpoint::Loser,
        MistakeEffect::Misses => Viewpoint::Winner,
    };
    let win = WinningLine::new(
        &mistake.start,
        &mistake.line,
        &mistake.counted_from,
        viewpoint,
    );
    let explanation = match mistake.effect {
        MistakeEffect::Allows => match lost_race(&mistake) {
            Some(lost) => lost.shown_then_taken_back(before, &[mv]),
            None => win.explain().shown_then_taken_back(before, &[mv]),
        },
        MistakeEffect::Misses => {
            let missed = match mistake.mate {
                Some(moves) => phrase!("coach-missed-mate", moves = moves),
                None => phrase!("coach-missed-win"),
            };
            Explanation::from(missed).then(win.explain())
        }
    };
    Finding {
        motifs: win.motifs(),
        explanation,
        mistake,
    }
}

/// In a pawn race a promotion wins the game, and is told as that.
fn lost_race(mistake: &Mistake) -> Option<Explanation> {
    let [reply] = mistake.line[..] else {
        return None;
    };
    if !is_race(&mistake.start) || !has_come_home(&mistake.start.after(reply), reply) {
        return None;
    }
    let line = phrase!("coach-allows-promotion", from = reply.from());
    let marks = Marks::default().with(Mark::Culprit, [reply.to()]);
    Some(Explanation::new(line, marks).shown_then_taken_back(&mistake.start, &[reply]))
}

/// A stalemate is a mistake for the side that is ahead, or that could have mated.
fn stalemated_win(before: &Position, mv: Move, searched: Option<Mistake>) -> Option<Finding> {
    let after = before.after(mv);
    let better = match searched {
        Some(mistake) => mistake.better,
        None => move_that_keeps_the_lead(before)?,
    };
    let line = phrase!("coach-stalemate", side = after.turn());
    let explanation = Explanation::new(line, explain::guards(&after)).citing("5.2.1");
    Some(Finding {
        mistake: Mistake {
            effect: MistakeEffect::Allows,
            better,
            start: after,
            line: Vec::new(),
            counted_from: *after.board(),
            mate: None,
            points: None,
        },
        motifs: vec![Motif::Stalemate],
        explanation: explanation.shown_then_taken_back(before, &[mv]),
    })
}

fn move_that_keeps_the_lead(position: &Position) -> Option<Move> {
    // With king and pawn against king, a lead of that pawn may be no win at all.
    if endgame::covers(position) {
        endgame::moves_to_mate(position)?;
        return endgame::best_move(position);
    }
    let mut moves = position.legal_moves();
    moves.retain(|&mv| !position.after(mv).is_stalemate());
    let best = moves
        .into_iter()
        .max_by_key(|&mv| glance::score(position, mv))?;
    (glance::score(position, best) > 0).then_some(best)
}
