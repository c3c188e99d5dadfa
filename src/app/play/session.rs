//! A game as the arbiter sees it: the moves, the clock, touched pieces, offers, claims and the result.

use std::time::Duration;

use super::clock::Clock;
use super::options::GameOptions;
use crate::notation::write_fen;
use crate::progress::BrokenRule;
use crate::rules::{
    Attempt, CastleSide, Color, Game, Illegal, Move, Obligation, Reason, Square, can_ever_mate,
};
use crate::tutor::coach::Ending;
use crate::tutor::{Answer, Explanation, explain};

/// With equal material, the built-in opponent plays on until this move.
const LONG_GAME: u16 = 30;

/// The game is saved whole after each move, so the list of refused moves must not grow for ever.
const MAX_BROKEN_RULES: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct GameSession {
    pub(super) options: GameOptions,
    pub(super) game: Game,
    pub(super) clock: Option<Clock>,
    pub(super) ending: Option<Ending>,
    /// Who has offered a draw that still stands.
    pub(super) offer: Option<Color>,
    /// A draw is claimed with the next move (articles 9.2.1 and 9.3.1).
    pub(super) is_claiming: bool,
    /// Under club rules, in the order of touching.
    pub(super) touched: Vec<Square>,
    /// For White and for Black, the ply at which they were penalised for an illegal move.
    pub(super) penalised_at: [Option<usize>; 2],
    /// The moves that were refused, in order.
    pub(super) broken_rules: Vec<BrokenRule>,
}

impl GameSession {
    pub(super) fn new(options: GameOptions, game: Game) -> GameSession {
        GameSession {
            clock: options.clock.map(Clock::new),
            ending: options.ending_of(&game),
            options,
            game,
            offer: None,
            is_claiming: false,
            touched: Vec::new(),
            penalised_at: [None; 2],
            broken_rules: Vec::new(),
        }
    }

    pub(super) fn turn(&self) -> Color {
        self.game.position().turn()
    }

    /// Whether the game waits for a person's move.
    pub(super) fn awaits_person(&self) -> bool {
        self.ending.is_none() && self.options.is_human(self.turn())
    }

    /// The learner or, between two people, the player to move.
    fn player_at_keyboard(&self) -> Color {
        if self.options.level.is_some() {
            self.options.side
        } else {
            self.turn()
        }
    }

    /// Takes the time off the clock of the side to move.
    pub(super) fn spend(&mut self, time: Duration) {
        let side = self.turn();
        if self.ending.is_none()
            && let Some(clock) = &mut self.clock
            && clock.spend(side, time)
        {
            self.ending = Some(Ending::flag_fall(self.game.position(), side));
        }
    }

    /// The player to move touches a piece. If that declines an offer of a draw, says so.
    pub(super) fn touch(&mut self, square: Square) -> Option<Explanation> {
        self.game.position().piece_at(square)?;
        if self.options.club && !self.touched.contains(&square) {
            self.touched.push(square);
        }
        let side = self.turn();
        if self.offer != Some(!side) {
            return None;
        }
        self.offer = None;
        let declined = phrase!("play-offer-declined-by-touch", side = side);
        Some(Explanation::from(declined).citing("9.1.2.1"))
    }

    /// The player to move has tried an illegal move. Its pieces count as touched, which binds
    /// the move that replaces it (article 7.5.1). If that declines an offer of a draw, says so.
    pub(super) fn touch_for_illegal_move(
        &mut self,
        attempt: Attempt,
        illegal: &Illegal,
    ) -> Option<Explanation> {
        let us = self.turn();
        let (first, second) = match (illegal.castle, attempt) {
            (Some(wing), _) => (CastleSide::king_from(us), wing.rook_from(us)),
            (None, Attempt::Step { from, to, .. }) => (from, to),
            _ => return None,
        };
        let declined = self.touch(first);
        self.touch(second).or(declined)
    }

    /// Applies article 7.5.5. Returns what there is to say if the game goes on with a penalty.
    pub(super) fn penalise(&mut self, illegal: &Illegal) -> Option<Explanation> {
        // A move of a piece that is not there is a slip in typing, which no real board allows.
        if !self.options.penalises_illegal_moves() || illegal.reason() == Reason::NoPiece {
            return None;
        }
        let side = self.turn();
        let ply = self.game.plies().len();
        match self.penalised_at[side as usize] {
            None => self.penalised_at[side as usize] = Some(ply),
            // An illegal move is completed by pressing the clock (7.5.1). That is taken to happen
            // once a turn, so further tries to replace the move are the same offence.
            Some(earlier) if earlier == ply => return None,
            Some(_) => {
                self.ending = Some(Ending::second_illegal_move(self.game.position(), side));
                return None;
            }
        }
        let warning = phrase!("play-illegal-warning", side = side);
        let Some(minutes) = self.give_penalty_time(!side) else {
            return Some(Explanation::from(warning).citing("7.5.5"));
        };
        let penalty = phrase!("play-illegal-penalty", side = !side, minutes = minutes);
        let articles = if minutes == 1 { "7.5.5, A.3" } else { "7.5.5" };
        Some(Explanation::from(vec![penalty, warning]).citing(articles))
    }

    /// Returns the minutes added to that side's clock, if there is a clock.
    fn give_penalty_time(&mut self, side: Color) -> Option<u32> {
        let clock = self.clock.as_mut()?;
        let minutes = clock.control.penalty_minutes();
        clock.add(side, 60 * minutes);
        Some(minutes)
    }

    pub(super) fn note_broken_rule(&mut self, attempt: Attempt, reason: &str) {
        let broken = BrokenRule {
            fen: write_fen(self.game.position()),
            answer: Answer::Move(attempt).line(),
            reason: reason.into(),
        };
        if self.broken_rules.len() < MAX_BROKEN_RULES && !self.broken_rules.contains(&broken) {
            self.broken_rules.push(broken);
        }
    }

    pub(super) fn obligation(&self) -> Obligation {
        Obligation::after(self.game.position(), &self.touched)
    }

    /// Plays a legal move. If a claim went with it and was wrong, says why.
    pub(super) fn play(&mut self, mv: Move) -> Option<Explanation> {
        let side = self.turn();
        self.game.push(mv);
        self.touched.clear();
        if let Some(clock) = &mut self.clock {
            clock.add(side, clock.control.increment);
        }
        // A move declines the other side's offer.
        if self.offer == Some(!side) {
            self.offer = None;
        }
        self.ending = self.options.ending_of(&self.game);
        if std::mem::take(&mut self.is_claiming) && self.ending.is_none() {
            self.rule_on_claim(side)
        } else {
            None
        }
    }

    /// Claims a draw. If the claim fails or must wait for a move, says why.
    pub(super) fn claim(&mut self) -> Option<Explanation> {
        if !self.options.is_human(self.turn()) {
            let refusal = Explanation::from(phrase!("play-claim-own-turn")).citing("9.2, 9.3");
            return Some(self.offer_by_claim(self.player_at_keyboard(), refusal));
        }
        if !self.touched.is_empty() {
            let refusal = Explanation::from(phrase!("play-claim-after-touch")).citing("9.4");
            return Some(self.offer_by_claim(self.turn(), refusal));
        }
        let allows_claim = |&mv: &Move| !self.game.after(&[mv]).claims().is_empty();
        if self.game.claims().is_empty()
            && self.game.position().legal_moves().iter().any(allows_claim)
        {
            self.is_claiming = true;
            return Some(Explanation::from(phrase!("play-claim-with-move")).citing("9.2.1, 9.3.1"));
        }
        self.rule_on_claim(self.turn())
    }

    fn rule_on_claim(&mut self, side: Color) -> Option<Explanation> {
        if let Some(&claim) = self.game.claims().first() {
            self.ending = Some(Ending::Claimed(side, claim));
            return None;
        }
        let mut refusal = explain::no_claim(&self.game);
        if self.options.club
            && let Some(minutes) = self.give_penalty_time(!side)
        {
            let penalty = phrase!("play-claim-penalty", side = !side, minutes = minutes);
            let articles = if minutes == 1 { "9.5.3, A.3" } else { "9.5.3" };
            refusal = refusal.then(penalty).citing(articles);
        }
        Some(self.offer_by_claim(side, refusal))
    }

    /// A claim that fails is still an offer of a draw (article 9.1.2.3).
    fn offer_by_claim(&mut self, side: Color, refusal: Explanation) -> Explanation {
        if !self.can_agree_draw() {
            return refusal;
        }
        let answer = self.make_offer(side);
        refusal
            .then(phrase!("play-claim-is-offer", article = "9.1.2.3"))
            .then(answer.unwrap_or_default())
    }

    /// The built-in opponent claims a draw whenever it may, unless it is ahead.
    pub(super) fn let_opponent_claim(&mut self) {
        let side = self.turn();
        if self.game.position().board().balance(side) <= 0 {
            self.ending = self
                .game
                .claims()
                .first()
                .map(|&claim| Ending::Claimed(side, claim));
        }
    }

    /// Says why the offer fails, if it fails at once. Between two people it stands until answered.
    pub(super) fn offer_draw(&mut self) -> Option<Explanation> {
        if !self.can_agree_draw() {
            return Some(Explanation::from(phrase!("play-offer-too-early")).citing("5.2.3"));
        }
        self.make_offer(self.player_at_keyboard())
    }

    /// Each player must have made a move (article 5.2.3).
    fn can_agree_draw(&self) -> bool {
        self.game.position().move_number() >= 2
    }

    /// The built-in opponent answers at once. Returns its refusal, if it refuses.
    fn make_offer(&mut self, side: Color) -> Option<Explanation> {
        let position = *self.game.position();
        if self.options.is_human(!side) {
            self.offer = Some(side);
            return None;
        }
        let lead = position.board().balance(!side);
        let cannot_win = position.board().has_both_kings() && !can_ever_mate(&position, !side);
        let is_long_and_level = lead <= 0 && position.move_number() >= LONG_GAME;
        if lead < -1 || is_long_and_level || cannot_win {
            self.ending = Some(Ending::Agreed);
            return None;
        }
        Some(Explanation::from(phrase!("play-offer-declined", side = !side)).citing("9.1.2.1"))
    }

    pub(super) fn accept_draw(&mut self) {
        self.ending = Some(Ending::Agreed);
    }

    pub(super) fn resign(&mut self) {
        self.ending = Some(Ending::resignation(
            self.game.position(),
            self.player_at_keyboard(),
        ));
    }

    /// Goes back to a person's last turn, and returns the number of plies undone. A game that a
    /// player chose to end is reopened.
    pub(super) fn take_back(&mut self) -> Result<usize, Box<Explanation>> {
        if self.options.club {
            let refusal = Explanation::from(phrase!("play-undo-club")).citing("4.7");
            return Err(Box::new(refusal));
        }
        if matches!(self.ending, Some(Ending::OutOfTime { .. })) {
            return Err(Box::new(phrase!("play-over").into()));
        }
        let ended_by_choice = matches!(
            self.ending,
            Some(Ending::Resigned { .. } | Ending::Agreed | Ending::Claimed(..))
        );
        let plies_after_own_move = self
            .game
            .plies()
            .iter()
            .rev()
            .position(|(before, _)| self.options.is_human(before.turn()));
        let count = if ended_by_choice && self.options.is_human(self.turn()) {
            0
        } else if let Some(plies) = plies_after_own_move {
            plies + 1
        } else if ended_by_choice {
            0
        } else {
            return Err(Box::new(phrase!("play-undo-nothing").into()));
        };
        for _ in 0..count {
            self.game.undo();
        }
        self.ending = self.options.ending_of(&self.game);
        self.offer = None;
        self.is_claiming = false;
        Ok(count)
    }
}
