//! Rate limits, as token buckets.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::limits;

#[derive(Clone, Copy)]
pub(super) struct TokenBucket {
    /// How long one token takes to come back.
    interval: Duration,
    capacity: u32,
    /// When the bucket will be full again. None if nothing has been taken.
    full_at: Option<Instant>,
}

impl TokenBucket {
    pub(super) fn new(capacity: u32, tokens: u32, period: Duration) -> TokenBucket {
        TokenBucket {
            interval: period / tokens,
            capacity,
            full_at: None,
        }
    }

    fn time_to_fill(&self, now: Instant) -> Duration {
        self.full_at.unwrap_or(now).saturating_duration_since(now)
    }

    fn has_token(&self, now: Instant) -> bool {
        self.time_to_fill(now) + self.interval <= self.interval * self.capacity
    }

    /// False if there is none.
    pub(super) fn take_token(&mut self, now: Instant) -> bool {
        if !self.has_token(now) {
            return false;
        }
        self.full_at = Some(now + self.time_to_fill(now) + self.interval);
        true
    }
}

#[derive(Clone, Copy)]
struct AddressBuckets {
    requests: TokenBucket,
    wrong_codes: TokenBucket,
}

/// The limits on each address, and on the guesses of all of them together.
pub(super) struct RateLimits {
    addresses: HashMap<IpAddr, AddressBuckets>,
    wrong_codes: TokenBucket,
}

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);

impl RateLimits {
    pub(super) fn new() -> RateLimits {
        RateLimits {
            addresses: HashMap::new(),
            wrong_codes: TokenBucket::new(
                limits::WRONG_CODES_AT_ONCE,
                limits::WRONG_CODES_A_MINUTE,
                MINUTE,
            ),
        }
    }

    fn buckets_of(&mut self, address: IpAddr) -> &mut AddressBuckets {
        self.addresses.entry(address).or_insert(AddressBuckets {
            requests: TokenBucket::new(
                limits::ADDRESS_REQUESTS_AT_ONCE,
                limits::ADDRESS_REQUESTS_A_SECOND,
                SECOND,
            ),
            wrong_codes: TokenBucket::new(
                limits::ADDRESS_WRONG_CODES_AT_ONCE,
                limits::ADDRESS_WRONG_CODES_A_MINUTE,
                MINUTE,
            ),
        })
    }

    pub(super) fn allow_request(&mut self, address: IpAddr, now: Instant) -> bool {
        self.buckets_of(address).requests.take_token(now)
    }

    /// Only a wrong code is counted. Past the limit the right one is refused too, or the answer
    /// would still tell a guesser which it is.
    pub(super) fn allow_code(&mut self, address: IpAddr, is_right: bool, now: Instant) -> bool {
        if !self.wrong_codes.has_token(now) || !self.buckets_of(address).wrong_codes.has_token(now)
        {
            return false;
        }
        if !is_right {
            self.wrong_codes.take_token(now);
            self.buckets_of(address).wrong_codes.take_token(now);
        }
        true
    }

    pub(super) fn forget_quiet_addresses(&mut self, now: Instant) {
        self.addresses.retain(|_, buckets| {
            !buckets.requests.time_to_fill(now).is_zero()
                || !buckets.wrong_codes.time_to_fill(now).is_zero()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(number: u8) -> IpAddr {
        IpAddr::from([192, 0, 2, number])
    }

    #[test]
    fn an_address_has_a_burst_of_requests_and_then_a_steady_rate() {
        let mut rates = RateLimits::new();
        let start = Instant::now();
        let mut allowed_at = |number, now| {
            (0..5000)
                .filter(|_| rates.allow_request(address(number), now))
                .count()
        };
        assert_eq!(allowed_at(1, start), 2000);
        assert_eq!(allowed_at(2, start), 2000);
        assert_eq!(allowed_at(1, start + SECOND), 1000);
        assert_eq!(allowed_at(1, start + MINUTE), 2000);
    }

    #[test]
    fn one_guesser_is_slowed_and_locks_nobody_else_out() {
        let mut rates = RateLimits::new();
        let start = Instant::now();
        let mut guesses = 0;
        for second in 0..=3600 {
            let now = start + SECOND * second;
            while rates.allow_code(address(1), false, now) {
                guesses += 1;
            }
            rates.forget_quiet_addresses(now);
            assert!(!rates.allow_code(address(1), true, now));
            assert!(rates.allow_code(address(2), true, now));
        }
        assert_eq!(guesses, 60 + 12 * 60);
    }

    #[test]
    fn many_addresses_together_get_2100_guesses_in_an_hour() {
        let mut rates = RateLimits::new();
        let start = Instant::now();
        let mut guesses = 0;
        for minute in 0..=60 {
            for number in 0..=255 {
                while rates.allow_code(address(number), false, start + MINUTE * minute) {
                    guesses += 1;
                }
            }
        }
        assert_eq!(guesses, 2100);
    }

    #[test]
    fn quiet_addresses_are_forgotten() {
        let mut rates = RateLimits::new();
        let start = Instant::now();
        rates.allow_request(address(1), start);
        rates.allow_code(address(2), false, start);
        rates.forget_quiet_addresses(start + SECOND);
        assert_eq!(Vec::from_iter(rates.addresses.keys()), [&address(2)]);
    }
}
