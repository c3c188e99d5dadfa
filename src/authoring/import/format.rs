//! Tells the kinds of file apart by what is in them, since their names are often wrong.

use std::io::Read;

use crate::encoding::ByteStream;
use crate::files::signature;

/// Enough to see past a title and some remarks.
pub(super) const HEAD_BYTES: u64 = 16 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SourceFormat {
    Pgn,
    /// A FEN or an EPD record on each line.
    Positions,
    /// Rows of the Lichess puzzle database.
    Puzzles,
}

impl SourceFormat {
    /// The first line that is typical of a format decides.
    pub(super) fn of(head: &[u8]) -> SourceFormat {
        if signature::is_zstd(head) {
            return SourceFormat::Puzzles;
        }
        let mut bytes = Vec::new();
        // A head that is cut inside a letter is read as far as it goes.
        let _ = ByteStream::new(head, Box::new(head))
            .bytes
            .read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes)
            .split(['\n', '\r'])
            .find_map(SourceFormat::of_line)
            .unwrap_or(SourceFormat::Pgn)
    }

    fn of_line(line: &str) -> Option<SourceFormat> {
        let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
        if line.starts_with('[') && line.contains(['"', '“', '”']) || line.starts_with('{') {
            return Some(SourceFormat::Pgn);
        }
        if !has_board(line) {
            return None;
        }
        if line.split([',', ';', '\t']).any(is_puzzle_solution) {
            Some(SourceFormat::Puzzles)
        } else {
            Some(SourceFormat::Positions)
        }
    }
}

/// Whether the line has something like the eight ranks of a FEN.
pub(super) fn has_board(line: &str) -> bool {
    line.split_whitespace()
        .any(|word| word.matches('/').count() + word.matches("%2F").count() >= 6)
}

/// A cell with nothing but moves such as `e2e4`, and at least two.
fn is_puzzle_solution(cell: &str) -> bool {
    let is_move = |word: &&str| {
        matches!(
            word.to_ascii_lowercase().as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..]
        )
    };
    let words: Vec<&str> = cell.trim_matches(['"', ' ']).split_whitespace().collect();
    words.len() >= 2 && words.iter().all(is_move)
}
