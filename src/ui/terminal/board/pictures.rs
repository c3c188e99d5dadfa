//! The drawings in `pictures.txt`.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::rules::Role;

/// The heights that have drawings, in rows. Each is twice as many columns wide.
pub(crate) const HEIGHTS: RangeInclusive<i32> = 3..=7;

/// By size, then row, then picture.
static SHEETS: LazyLock<Vec<Vec<Vec<&str>>>> = LazyLock::new(|| {
    let mut rows = include_str!("pictures.txt")
        .lines()
        .filter_map(|line| line.strip_prefix('|'));
    HEIGHTS
        .map(|height| {
            rows.by_ref()
                .take(height as usize)
                .map(|row| row.split('|').collect())
                .collect()
        })
        .collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picture {
    Piece(Role),
    Dot,
    Ring,
    Star,
    Tick,
    Cross,
}

impl Picture {
    /// `height` is one of [`HEIGHTS`].
    pub(super) fn rows(self, height: i32) -> impl Iterator<Item = &'static str> {
        let column = match self {
            Picture::Piece(role) => role as usize,
            Picture::Dot => 6,
            Picture::Ring => 7,
            Picture::Star => 8,
            Picture::Tick => 9,
            Picture::Cross => 10,
        };
        SHEETS[(height - HEIGHTS.start()) as usize]
            .iter()
            .map(move |row| row[column])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_piece_reaches_the_bottom_of_its_square() {
        for height in HEIGHTS {
            for role in Role::ALL {
                let foot = Picture::Piece(role).rows(height).last().unwrap();
                assert!(
                    foot.chars().all(|block| " ▝▘▀🮃".contains(block)),
                    "{role:?} at {height}"
                );
            }
        }
    }

    #[test]
    fn every_picture_fills_its_square_and_leaves_room_for_the_coordinates() {
        let symbols = [
            Picture::Dot,
            Picture::Ring,
            Picture::Star,
            Picture::Tick,
            Picture::Cross,
        ];
        for height in HEIGHTS {
            for picture in Role::ALL.map(Picture::Piece).into_iter().chain(symbols) {
                let rows: Vec<_> = picture.rows(height).collect();
                assert_eq!(rows.len(), height as usize);
                assert!(
                    rows.iter().all(|row| row.chars().count() == 2 * rows.len()),
                    "{picture:?} at {height}"
                );
                assert!(
                    rows[0].starts_with([' ', '▗']) && rows[rows.len() - 1].ends_with(' '),
                    "{picture:?} at {height}"
                );
            }
        }
    }
}
