//! Which cell of a row is which.
//!
//! Rows are split here and not by a CSV library, because no cell of the database spans lines: a
//! stray quotation mark then spoils one row, instead of swallowing the millions after it.

use crate::phrase::Phrase;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// How the cells of a row are separated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Dialect {
    delimiter: u8,
    /// A spreadsheet that expected another delimiter saves each whole row as one quoted cell.
    honours_quotes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    dialect: Dialect,
    id: Option<usize>,
    fen: usize,
    moves: usize,
    rating: usize,
    themes: usize,
}

pub(super) struct Cells<'a> {
    pub(super) id: &'a str,
    pub(super) fen: &'a str,
    pub(super) moves: &'a str,
    pub(super) rating: &'a str,
    pub(super) themes: &'a str,
}

impl Dialect {
    /// The likeliest first.
    fn all() -> impl Iterator<Item = Dialect> {
        [true, false].into_iter().flat_map(|honours_quotes| {
            DELIMITERS.map(|delimiter| Dialect {
                delimiter,
                honours_quotes,
            })
        })
    }

    fn split(self, line: &str) -> Vec<&str> {
        let mut cells = Vec::with_capacity(12);
        let mut is_quoted = false;
        let mut start = 0;
        for end in memchr::memchr2_iter(self.delimiter, b'"', line.as_bytes()) {
            if line.as_bytes()[end] == b'"' {
                is_quoted = self.honours_quotes && !is_quoted;
            } else if !is_quoted {
                cells.push(line[start..end].trim_matches(is_padding));
                start = end + 1;
            }
        }
        cells.push(line[start..].trim_matches(is_padding));
        cells
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '=' | '\u{feff}' | '\u{200b}')
}

/// Which cell of a header has this name. Case, spaces and signs do not count.
fn column_named(header: &[&str], name: &str) -> Option<usize> {
    header.iter().position(|cell| {
        let letters: String = cell.chars().filter(char::is_ascii_alphanumeric).collect();
        letters.eq_ignore_ascii_case(name)
    })
}

fn looks_like_fen(cell: &str) -> bool {
    cell.matches('/').count() == 7 && !cell.bytes().any(|byte| DELIMITERS.contains(&byte))
}

/// Whether the line holds nothing: blank, a row of empty cells, or a spreadsheet's `sep=;`.
pub(super) fn is_blank(line: &str) -> bool {
    !line.chars().any(char::is_alphanumeric) || line.trim_matches('"').starts_with("sep=")
}

impl Columns {
    /// None if the line is no header.
    pub(super) fn of_header(line: &str) -> Option<Result<Columns, Phrase>> {
        let dialect =
            Dialect::all().find(|dialect| column_named(&dialect.split(line), "FEN").is_some())?;
        Some(Columns::named_in(&dialect.split(line), dialect))
    }

    fn named_in(header: &[&str], dialect: Dialect) -> Result<Columns, Phrase> {
        let required = |name: &str| {
            column_named(header, name).ok_or_else(|| phrase!("puzzles-no-column", name = name))
        };
        Ok(Columns {
            dialect,
            id: column_named(header, "PuzzleId"),
            fen: required("FEN")?,
            moves: required("Moves")?,
            rating: required("Rating")?,
            themes: required("Themes")?,
        })
    }

    /// With no header, the columns stand round the FEN in Lichess's order.
    pub(super) fn of_row(line: &str) -> Option<Columns> {
        for dialect in Dialect::all() {
            let cells = dialect.split(line);
            if cells.len() > 2
                && let Some(fen) = cells.iter().position(|cell| looks_like_fen(cell))
            {
                return Some(Columns {
                    dialect,
                    id: fen.checked_sub(1),
                    fen,
                    moves: fen + 1,
                    rating: fen + 2,
                    themes: fen + 6,
                });
            }
        }
        None
    }

    pub(super) fn cells<'a>(&self, line: &'a str) -> Result<Cells<'a>, Phrase> {
        let cells = self.dialect.split(line);
        let cell = |index: usize| {
            cells
                .get(index)
                .copied()
                .ok_or_else(|| phrase!("puzzles-too-few-cells"))
        };
        Ok(Cells {
            id: self
                .id
                .and_then(|index| cell(index).ok())
                .unwrap_or_default(),
            fen: cell(self.fen)?,
            moves: cell(self.moves)?,
            rating: cell(self.rating)?,
            themes: cell(self.themes)?,
        })
    }
}
