//! Moments, as whole seconds.

use std::time::{SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Local};

pub(super) const HOUR: i64 = 3600;
pub(super) const DAY: i64 = 24 * HOUR;

/// Seconds since 1970 (UTC). Always passed in, so that tests can choose the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Time(pub i64);

impl Time {
    /// The last second of the year 9999.
    pub(super) const LATEST: Time = Time(253_402_300_799);

    /// The system clock, for the outermost caller only.
    pub(crate) fn now() -> Time {
        // `Utc::now` panics if the clock is before 1970.
        let since_1970 = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        Time(since_1970.as_secs().try_into().unwrap_or(i64::MAX)).bounded()
    }

    /// `2026-03-14`, in this computer's time zone.
    pub(crate) fn local_date(self) -> String {
        let utc = DateTime::from_timestamp(self.bounded().0, 0).unwrap_or_default();
        utc.with_timezone(&Local).date_naive().to_string()
    }

    /// Clamped to the years 1970 to 9999, so that a wrong clock cannot make arithmetic overflow.
    pub(super) fn bounded(self) -> Time {
        self.clamp(Time(0), Time::LATEST)
    }
}
