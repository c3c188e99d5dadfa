//! Which cell of a row is which.
//!
//! Rows are split here and not by a CSV library, because no cell of the database spans lines: a stray
//! quotation mark then spoils one row, instead of swallowing the millions after it.

use crate::phrase::Phrase;

const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    delimiter: u8,
    /// A spreadsheet that expected another delimiter saves each whole row as one quoted cell.
    honours_quotes: bool,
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

fn split(line: &str, delimiter: u8, honours_quotes: bool) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |c: char| {
        is_quoted ^= c == '"' && honours_quotes;
        c == char::from(delimiter) && !is_quoted
    };
    let is_padding =
        |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '=' | '\u{feff}' | '\u{200b}');
    let mut cells = Vec::with_capacity(12);
    cells.extend(
        line.split(ends_cell)
            .map(|cell| cell.trim_matches(is_padding)),
    );
    cells
}

fn splittings(line: &str) -> impl Iterator<Item = (u8, bool, Vec<&str>)> {
    let ways = [true, false]
        .into_iter()
        .flat_map(|quotes| DELIMITERS.map(|delimiter| (delimiter, quotes)));
    ways.map(move |(delimiter, quotes)| (delimiter, quotes, split(line, delimiter, quotes)))
}

/// Whether the line holds nothing: blank, a row of empty cells, or a spreadsheet's `sep=;`.
pub(super) fn is_blank(line: &str) -> bool {
    !line.chars().any(char::is_alphanumeric) || line.trim_matches('"').starts_with("sep=")
}

impl Columns {
    /// None if the line is no header.
    pub(super) fn of_header(line: &str) -> Option<Result<Columns, Phrase>> {
        splittings(line).find_map(|(delimiter, honours_quotes, cells)| {
            let letters = |cell: &str| {
                cell.chars()
                    .filter(char::is_ascii_alphanumeric)
                    .collect::<String>()
            };
            let find = |name: &str| {
                cells
                    .iter()
                    .position(|cell| letters(cell).eq_ignore_ascii_case(name))
            };
            let need =
                |name: &str| find(name).ok_or_else(|| phrase!("puzzles-no-column", name = name));
            let (id, fen) = (find("PuzzleId"), find("FEN")?);
            let columns = || {
                let (moves, rating, themes) = (need("Moves")?, need("Rating")?, need("Themes")?);
                Ok(Columns {
                    delimiter,
                    honours_quotes,
                    id,
                    fen,
                    moves,
                    rating,
                    themes,
                })
            };
            Some(columns())
        })
    }

    /// With no header, the columns stand round the FEN in Lichess's order.
    pub(super) fn of_row(line: &str) -> Option<Columns> {
        splittings(line).find_map(|(delimiter, honours_quotes, cells)| {
            let is_fen = |cell: &&str| {
                cell.matches('/').count() == 7
                    && !cell.bytes().any(|byte| DELIMITERS.contains(&byte))
            };
            let fen = cells.iter().position(is_fen).filter(|_| cells.len() > 2)?;
            let (id, moves, rating, themes) = (fen.checked_sub(1), fen + 1, fen + 2, fen + 6);
            Some(Columns {
                delimiter,
                honours_quotes,
                id,
                fen,
                moves,
                rating,
                themes,
            })
        })
    }

    pub(super) fn cells<'a>(&self, line: &'a str) -> Result<Cells<'a>, Phrase> {
        let cells = split(line, self.delimiter, self.honours_quotes);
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
