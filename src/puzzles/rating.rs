//! How hard a puzzle is, and how hard the learner wants it.

use std::ops::RangeInclusive;

use crate::notation::fold;

const RATINGS: RangeInclusive<u32> = 100..=4000;
/// Puzzles this near the rating asked for are all equally good.
const TOLERANCE: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    Near(u32),
    /// Both ends included.
    Between(u32, u32),
}

impl Rating {
    /// `1200` or `1000-1400`.
    pub(crate) fn read(text: &str) -> Option<Rating> {
        let number = |text: &str| text.trim().parse::<u32>().ok();
        match text.split_once(['-', '–']) {
            Some((low, high)) => number(low)
                .zip(number(high))
                .filter(|(low, high)| low <= high)
                .map(|(low, high)| Rating::Between(low, high)),
            None => number(text).map(Rating::Near),
        }
    }

    /// How badly a puzzle fits, if it will do at all.
    pub(super) fn misfit(self, rating: u32) -> Option<u32> {
        match self {
            Rating::Near(wanted) => Some(wanted.abs_diff(rating).saturating_sub(1) / TOLERANCE),
            Rating::Between(low, high) => (low..=high).contains(&rating).then_some(0),
        }
    }
}

/// Reads `1500`, `1,500`, `1.500`, `1 500`, `1500.00` and `1.50E+03`. Only one reading of each is a possible rating.
pub(super) fn of_cell(cell: &str) -> Option<u32> {
    if !cell.is_ascii()
        && cell
            .chars()
            .all(|c| fold(c).is_some_and(|c| c.is_ascii_digit()))
    {
        return of_cell(&cell.chars().filter_map(fold).collect::<String>());
    }
    if cell.contains(['e', 'E']) {
        let number = cell.replace(',', ".").parse::<f64>().ok()?.round() as u32;
        return RATINGS.contains(&number).then_some(number);
    }
    let whole = |text: &str| {
        let is_separator =
            |c: char| c.is_whitespace() || matches!(c, ',' | '.' | '\'' | '’' | '\u{fffd}');
        let number = match text.split_once(is_separator) {
            Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}").parse(),
            _ => text.parse(),
        };
        number.ok().filter(|number| RATINGS.contains(number))
    };
    let is_zero = |(_, fraction): &(&str, &str)| fraction.bytes().all(|digit| digit == b'0');
    whole(cell).or_else(|| whole(cell.rsplit_once(['.', ',']).filter(is_zero)?.0))
}
