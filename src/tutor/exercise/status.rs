//! `status`: the learner says whether a position is check, mate, a draw or none of these.

use super::quiz::{Quiz, QuizOption, QuizQuestion};
use crate::lesson::StatusAnswer;
use crate::phrase::Phrase;
use crate::rules::{Claim, Game, Status};
use crate::tutor::explain;
use crate::tutor::mistake_kind::MistakeKind;
use crate::tutor::verdict::{Explanation, Ruling, Verdict};
use crate::tutor::wrong_move::attack;

/// From so many half-moves with no capture or pawn move, a question about draws is about that count.
const HIGH_COUNT: u16 = 40;

pub(super) fn quiz(game: Game, offered: &[StatusAnswer]) -> Quiz {
    let facts = StatusFacts::of(&game);
    let options = offered
        .iter()
        .map(|&answer| QuizOption::new(label(answer, offered), facts.verdict(answer)))
        .collect();
    let idea = facts.idea(offered);
    let question = QuizQuestion {
        text: Some(phrase!("state-question")),
        options,
        first_hint: Some(idea.into()),
    };
    Quiz::new(game, vec![question])
}

/// What is true of the position.
struct StatusFacts<'a> {
    game: &'a Game,
    status: Status,
    /// A draw that may be claimed, in a game that is not over.
    claim: Option<Claim>,
}

impl StatusFacts<'_> {
    fn of(game: &Game) -> StatusFacts<'_> {
        let status = game.status();
        let claim = if status.is_over() {
            None
        } else {
            game.claims().first().copied()
        };
        StatusFacts {
            game,
            status,
            claim,
        }
    }

    fn right_answer(&self) -> StatusAnswer {
        match self.status {
            Status::Checkmate => StatusAnswer::Checkmate,
            Status::Stalemate => StatusAnswer::Stalemate,
            Status::Dead | Status::Fivefold | Status::SeventyFiveMoves => StatusAnswer::Draw,
            Status::Check | Status::Ongoing if self.claim.is_some() => StatusAnswer::Claim,
            Status::Check => StatusAnswer::Check,
            Status::Ongoing => StatusAnswer::None,
        }
    }

    /// What to look at. Among the draws it goes by what the position invites, and not by the answer.
    fn idea(&self, offered: &[StatusAnswer]) -> Phrase {
        let position = self.game.position();
        let offers_mate = offered.contains(&StatusAnswer::Checkmate)
            || offered.contains(&StatusAnswer::Stalemate);
        let offers_draw = offered.iter().copied().any(is_about_draws);
        let may_be_dead = position.board().straight_sliders().is_empty() && !position.is_check();
        let plies = self.game.plies();
        let has_gone_back = plies
            .iter()
            .zip(plies.iter().skip(2))
            .any(|((_, out), (_, back))| out.from() == back.to() && out.to() == back.from());
        if asks_only_about_check(offered) {
            phrase!("idea-status-check")
        } else if !offers_draw || position.count_moves() == 0 {
            phrase!("idea-status")
        } else if position.halfmoves() >= HIGH_COUNT {
            phrase!("idea-status-fifty-moves")
        } else if has_gone_back || self.game.repetitions() > 1 {
            phrase!("idea-status-repetition")
        } else if may_be_dead || !offers_mate {
            phrase!("idea-status-dead")
        } else {
            phrase!("idea-status")
        }
    }

    fn explanation(&self) -> Explanation {
        match self.claim {
            Some(claim) => explain::claim(claim),
            None => explain::status(self.game.position(), self.status),
        }
    }

    fn verdict(&self, given: StatusAnswer) -> Verdict {
        let right = self.right_answer();
        if given == right {
            return Verdict::new(Ruling::Passed, self.explanation());
        }
        // These two answers are true, but there is more to say.
        if given == StatusAnswer::Check && self.game.position().is_check() {
            return Verdict::new(Ruling::Unclear, phrase!("state-more-than-check"));
        }
        if given == StatusAnswer::Draw && right == StatusAnswer::Stalemate {
            return Verdict::new(Ruling::Unclear, phrase!("state-name-the-draw"));
        }
        let kind = if is_about_draws(given) || is_about_draws(right) {
            MistakeKind::MisjudgedDraw
        } else {
            MistakeKind::MisjudgedCheck
        };
        Verdict::missed(kind, self.why_not(given))
    }

    fn why_not(&self, given: StatusAnswer) -> Explanation {
        let position = self.game.position();
        match (given, self.right_answer()) {
            (StatusAnswer::Check, _) => attack::no_check(position),
            (StatusAnswer::Checkmate, StatusAnswer::Stalemate) => {
                phrase!("not-mate-no-check", side = position.turn()).into()
            }
            (StatusAnswer::Checkmate, _) => explain::not_mate(position),
            (StatusAnswer::Stalemate, _) => explain::not_stalemate(position),
            (StatusAnswer::Draw, StatusAnswer::Claim) => {
                self.explanation().then(phrase!("state-not-automatic"))
            }
            (StatusAnswer::Draw, StatusAnswer::Check | StatusAnswer::None) => {
                phrase!("state-no-draw").into()
            }
            (StatusAnswer::Claim, StatusAnswer::Check | StatusAnswer::None) => {
                explain::no_claim(self.game)
            }
            _ => self.explanation(),
        }
    }
}

fn is_about_draws(answer: StatusAnswer) -> bool {
    matches!(answer, StatusAnswer::Draw | StatusAnswer::Claim)
}

fn asks_only_about_check(offered: &[StatusAnswer]) -> bool {
    offered
        .iter()
        .all(|answer| matches!(answer, StatusAnswer::Check | StatusAnswer::None))
}

fn label(answer: StatusAnswer, offered: &[StatusAnswer]) -> Phrase {
    match answer {
        StatusAnswer::Check => phrase!("state-check"),
        StatusAnswer::Checkmate => phrase!("state-checkmate"),
        StatusAnswer::Stalemate => phrase!("state-stalemate"),
        StatusAnswer::Draw => phrase!("state-draw"),
        StatusAnswer::Claim => phrase!("state-claim"),
        StatusAnswer::None if asks_only_about_check(offered) => phrase!("state-no-check"),
        StatusAnswer::None => phrase!("state-none"),
    }
}
