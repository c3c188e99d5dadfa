//! The learner's own mistakes, kept for practice.
//!
//! Each is a card whose id holds its position and its move. So it is scheduled, exported and merged
//! as any other card is.

use super::game::GameToReview;
use crate::app::context::Context;
use crate::app::move_list::legal_move;
use crate::app::{activity, chosen_skills};
use crate::notation::{read_fen, write_fen};
use crate::progress::{AttemptOutcome, CardState, StepAttempt};
use crate::rules::{Move, Position};
use crate::tutor::review::Moment;

const CARD_PREFIX: &str = "mistake:";

#[derive(Clone, Copy, Debug)]
pub(crate) struct OwnMistake {
    pub(crate) before: Position,
    pub(crate) played: Move,
}

impl OwnMistake {
    pub(in crate::app) fn of(moment: &Moment) -> OwnMistake {
        OwnMistake {
            before: moment.before,
            played: moment.played,
        }
    }

    /// None for any other card. The id may have come from another machine, so it is checked.
    pub(in crate::app) fn of_card(card: &CardState) -> Option<OwnMistake> {
        OwnMistake::of_id(&card.id)
    }

    /// None unless each is the id of such a card.
    pub(in crate::app) fn of_ids(ids: &[String]) -> Option<Vec<OwnMistake>> {
        ids.iter().map(|id| OwnMistake::of_id(id)).collect()
    }

    fn of_id(id: &str) -> Option<OwnMistake> {
        let (uci, fen) = id.strip_prefix(CARD_PREFIX)?.split_once(' ')?;
        let before = read_fen(fen).ok()?;
        let played = legal_move(&before, uci)?;
        Some(OwnMistake { before, played })
    }

    pub(in crate::app) fn card_id(&self) -> String {
        format!("{CARD_PREFIX}{} {}", self.played, write_fen(&self.before))
    }
}

/// The mistake's own card, and its motif's.
pub(in crate::app) fn cards(moment: &Moment) -> Vec<String> {
    vec![OwnMistake::of(moment).card_id(), moment.card().id().into()]
}

/// Counts each moment against its cards, once however often the game is reviewed.
pub(crate) fn keep(game: &GameToReview, moments: &[Moment], cx: &Context) {
    let Some(own) = game.own else { return };
    let mut records = cx.store.lesson_records(cx.profile.id);
    let counted = records.remove(activity::REVIEW).unwrap_or_default().steps;
    for moment in moments {
        let side = moment.before.turn();
        let number = moment.before.move_number();
        let step = format!("{} {number} {}", own.ended_at.0, moment.played);
        if !own.played.include(side) || counted.contains_key(&step) {
            continue;
        }
        let attempt = StepAttempt {
            at: cx.now.time,
            lesson: activity::REVIEW.into(),
            step,
            outcome: AttemptOutcome::Wrong,
            answer: moment.played.to_string(),
            reason: Some(moment.reason().id().into()),
            cards: cards(moment),
        };
        cx.store.record(cx.profile.id, &attempt);
        chosen_skills::note_chosen(moment.card().skill(), cx);
    }
}
