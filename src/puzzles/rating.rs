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
            Some((low, high)) => {
                let low = number(low)?;
                let high = number(high)?;
                (low <= high).then_some(Rating::Between(low, high))
            }
            None => number(text).map(Rating::Near),
        }
    }

    /// How far a puzzle is from what is wanted, in steps of the tolerance. None if it will not do
    /// at all.
    pub(super) fn distance(self, rating: u32) -> Option<u32> {
        match self {
            Rating::Near(wanted) => Some(wanted.abs_diff(rating).saturating_sub(1) / TOLERANCE),
            Rating::Between(low, high) => (low..=high).contains(&rating).then_some(0),
        }
    }
}

/// Reads `1500`, `1,500`, `1.500`, `1 500`, `1500.00` and `1.50E+03`. Only one reading of each is a
/// possible rating.
pub(super) fn of_cell(cell: &str) -> Option<u32> {
    let cell: String = cell.chars().filter_map(fold).collect();
    if cell.contains(['e', 'E']) {
        let number = cell.replace(',', ".").parse::<f64>().ok()?.round() as u32;
        return RATINGS.contains(&number).then_some(number);
    }
    if let Some(rating) = whole_rating(&cell) {
        return Some(rating);
    }
    let (whole, fraction) = cell.rsplit_once(['.', ','])?;
    if fraction.bytes().all(|digit| digit == b'0') {
        whole_rating(whole)
    } else {
        None
    }
}

/// A whole number, perhaps with a separator after the thousands.
fn whole_rating(text: &str) -> Option<u32> {
    // A no-break space in an old code page may have been decoded as anything.
    let is_separator = |c: char| !c.is_ascii() || matches!(c, ' ' | '\t' | ',' | '.' | '\'');
    let number = match text.split_once(is_separator) {
        Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}").parse(),
        _ => text.parse(),
    };
    number.ok().filter(|number| RATINGS.contains(number))
}
