//! A chess clock with an increment.

use std::fmt;
use std::time::Duration;

use crate::rules::Color;

const MINUTE: u32 = 60;
const MAX_SECONDS: u32 = 600 * MINUTE;
const MAX_INCREMENT: u32 = 10 * MINUTE;

/// The seconds that each player starts with, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub(super) seconds: u32,
    pub(super) increment: u32,
}

impl TimeControl {
    pub(crate) const CLUB: TimeControl = TimeControl::minutes(15, 10);
    pub(super) const USUAL: [TimeControl; 4] = [
        TimeControl::minutes(30, 30),
        TimeControl::CLUB,
        TimeControl::minutes(10, 5),
        TimeControl::minutes(5, 3),
    ];

    const fn minutes(minutes: u32, increment: u32) -> TimeControl {
        TimeControl {
            seconds: minutes * MINUTE,
            increment,
        }
    }

    /// `10`, `10+5` or `0:30+2`: minutes, or minutes and seconds, and then the increment in seconds.
    pub(crate) fn read(text: &str) -> Option<TimeControl> {
        let number = |digits: &str| {
            // `parse` would take a sign, and so read `5++3`.
            if digits.contains('+') {
                return None;
            }
            digits.trim().parse::<u16>().ok().map(u32::from)
        };
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        let (minutes, seconds) = time.split_once(':').unwrap_or((time, "0"));
        let seconds =
            number(minutes)? * MINUTE + number(seconds).filter(|&seconds| seconds < MINUTE)?;
        let increment = number(increment).filter(|&increment| increment <= MAX_INCREMENT)?;
        (1..=MAX_SECONDS)
            .contains(&seconds)
            .then_some(TimeControl { seconds, increment })
    }

    /// The value of PGN's `TimeControl` tag, in which sudden death has no increment.
    pub(super) fn pgn_tag(self) -> String {
        match self.increment {
            0 => self.seconds.to_string(),
            increment => format!("{}+{increment}", self.seconds),
        }
    }

    pub(super) fn whole_minutes(self) -> Option<u32> {
        self.seconds
            .is_multiple_of(MINUTE)
            .then_some(self.seconds / MINUTE)
    }

    /// What an illegal move (article 7.5.5) or a wrong claim (9.5.3) gives the opponent: two minutes,
    /// but one in a game of under an hour (A.3).
    /// A game's length counts the increment of sixty moves.
    pub(super) fn penalty_minutes(self) -> u32 {
        if self.seconds + 60 * self.increment < 60 * MINUTE {
            1
        } else {
            2
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.seconds / MINUTE, self.seconds % MINUTE) {
            (minutes, 0) => write!(f, "{minutes}+{}", self.increment),
            (minutes, seconds) => write!(f, "{minutes}:{seconds:02}+{}", self.increment),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    pub(super) control: TimeControl,
    /// White's, then Black's.
    pub(super) left: [Duration; 2],
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            left: [Duration::from_secs(control.seconds.into()); 2],
        }
    }

    /// Takes the time off that side's clock, and says whether its flag has fallen.
    pub(super) fn spend(&mut self, side: Color, time: Duration) -> bool {
        let left = &mut self.left[side as usize];
        *left = left.saturating_sub(time);
        left.is_zero()
    }

    pub(super) fn add(&mut self, side: Color, seconds: u32) {
        self.left[side as usize] += Duration::from_secs(seconds.into());
    }

    /// Minutes and seconds. Rounded up, so that 0:00 means that the flag has fallen.
    pub(super) fn display(&self, side: Color) -> String {
        let seconds = self.left[side as usize].as_nanos().div_ceil(1_000_000_000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// How long until that side's display changes.
    pub(super) fn next_tick(&self, side: Color) -> Duration {
        match self.left[side as usize].subsec_nanos() {
            0 => Duration::from_secs(1),
            nanos => Duration::from_nanos(nanos.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_reads_back_as_it_is_written() {
        for (text, seconds, increment) in [("10", 600, 0), ("15+10", 900, 10), ("0:30 + 2", 30, 2)]
        {
            let control = TimeControl { seconds, increment };
            assert_eq!(TimeControl::read(text), Some(control));
            assert_eq!(TimeControl::read(&control.to_string()), Some(control));
        }
    }

    #[test]
    fn what_is_no_time_control_is_refused() {
        for text in [
            "",
            "0",
            "0+5",
            "-5",
            "5+",
            "5++3",
            "1:60",
            "1.5",
            "601",
            "5+601",
            "99999999999",
        ] {
            assert_eq!(TimeControl::read(text), None, "{text}");
        }
    }
}
