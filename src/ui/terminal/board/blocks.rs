//! Block characters as shapes: the part of a cell that each one covers, on a grid of 8 by 8.

use std::sync::LazyLock;

/// Each bit of the index is a quarter: top left, top right, bottom left, bottom right.
const QUARTERS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];
/// From one eighth to seven, growing from that edge.
const LOWER: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const UPPER: [char; 7] = ['▔', '🮂', '🮃', '▀', '🮄', '🮅', '🮆'];
const LEFT: [char; 7] = ['▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const RIGHT: [char; 7] = ['▕', '🮇', '🮈', '▐', '🮉', '🮊', '🮋'];

static SHAPES: LazyLock<Vec<(char, u64)>> = LazyLock::new(|| {
    let quarters = (0..16).map(|bits| {
        (
            QUARTERS[bits],
            shape(|x, y| bits >> (x / 4 + y / 4 * 2) & 1 == 1),
        )
    });
    let eighths = (0..7).flat_map(|last| {
        [
            (LOWER[last], shape(|_, y| 7 - y <= last)),
            (UPPER[last], shape(|_, y| y <= last)),
            (LEFT[last], shape(|x, _| x <= last)),
            (RIGHT[last], shape(|x, _| 7 - x <= last)),
        ]
    });
    quarters.chain(eighths).collect()
});

pub(super) fn shape(is_covered: impl Fn(usize, usize) -> bool) -> u64 {
    (0..64)
        .filter(|bit| is_covered(bit % 8, bit / 8))
        .fold(0, |bits, bit| bits | 1 << bit)
}

/// The block that comes nearest to a shape.
pub(super) fn nearest(wanted: u64) -> char {
    SHAPES
        .iter()
        .min_by_key(|(_, bits)| (bits ^ wanted).count_ones())
        .map_or(' ', |&(block, _)| block)
}

pub(super) fn is_block(symbol: char) -> bool {
    matches!(symbol, ' ' | '▀'..='▟' | '🮂'..='🮋')
}

/// The block to print with the two colours swapped, where that is safer: few fonts have the upper
/// and right eighths, and a full block leaves seams.
pub(super) fn opposite(block: char) -> Option<char> {
    let across = |from: [char; 7], to: [char; 7]| {
        from.iter()
            .position(|&own| own == block)
            .map(|at| to[6 - at])
    };
    match block {
        '█' => Some(' '),
        ' ' | '▀' | '▐' => None,
        _ => across(UPPER, LOWER).or_else(|| across(RIGHT, LEFT)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opposite_inks_the_rest_of_the_cell_and_is_in_every_font() {
        for &(block, bits) in SHAPES.iter() {
            let printed = opposite(block).unwrap_or(block);
            assert!(printed <= '▟', "{block}");
            assert!(
                printed == block || SHAPES.contains(&(printed, !bits)),
                "{block}"
            );
        }
    }
}
