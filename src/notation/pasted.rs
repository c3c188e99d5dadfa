//! A position as people paste it: a FEN or an EPD line, perhaps inside a tag, quotes or a web
//! address.

use super::fen::{FenError, FenFault, read_setup};
use super::lookalikes::fold;
use crate::rules::{Position, Setup};

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];

/// The usual operations of EPD. Any other is recognised by its closing semicolon.
const EPD_OPERATIONS: [&str; 9] = ["bm", "am", "dm", "pv", "sm", "ce", "id", "hmvc", "fmvn"];

/// As [`read_fen`](super::read_fen), for a position in any of the forms that are pasted.
pub(crate) fn read_pasted_position(text: &str) -> Result<Position, FenError> {
    read_pasted_setup(text)?
        .position()
        .map_err(FenError::impossible)
}

/// Reads a pasted position, which may be impossible. A wrong paste gives only its chief fault of
/// syntax.
pub(crate) fn read_pasted_setup(text: &str) -> Result<Setup, FenError> {
    let text: String = text.chars().filter_map(fold).collect();
    let fen = match text.split_whitespace().find(|word| is_address(word)) {
        // In an EPD line, an address after the board is only a comment.
        Some(address) if !has_board_outside(&text, address) => {
            let from_address = &text[text.find(address).unwrap_or_default()..];
            fen_in_address(from_address)
                .ok_or_else(|| FenError::only(FenFault::AddressWithoutPosition))?
        }
        _ => text,
    };
    read_setup(&plain_fen(&fen)).map_err(chief_faults)
}

fn is_address(word: &str) -> bool {
    ["://", "www.", ".org/", ".com/"]
        .iter()
        .any(|sign| word.contains(sign))
}

fn is_board(word: &str) -> bool {
    word.matches('/').count() == 7
}

fn has_board_outside(text: &str, address: &str) -> bool {
    text.split_whitespace()
        .any(|word| word != address && is_board(word))
}

/// The FEN in a query such as `?fen=…`, or else at the end of the path, where Lichess has it.
fn fen_in_address(address: &str) -> Option<String> {
    let address = address
        .replace("%2F", "/")
        .replace("%2f", "/")
        .replace("%20", " ")
        .replace('+', " ");
    if let Some((_, query)) = address.split_once("fen=") {
        return query.split(['&', '#']).next().map(String::from);
    }
    let path = address
        .split(['?', '#'])
        .next()?
        .trim_end_matches(['/', ' ']);
    let (board_start, _) = path.rmatch_indices('/').nth(7)?;
    let fen = &path[board_start + 1..];
    let first_rank = fen.split('/').next()?;
    let is_rank = !first_rank.is_empty()
        && first_rank
            .chars()
            .all(|c| "12345678pnbrqkPNBRQK".contains(c));
    is_rank.then(|| fen.into())
}

/// The fields of the FEN, without whatever stands round them.
fn plain_fen(text: &str) -> String {
    let text = text.replace('_', " ");
    let record = text.split(';').next().unwrap_or_default();
    let has_semicolon = text.contains(';');
    let is_separator =
        |c: char| c.is_whitespace() || QUOTES.contains(&c) || matches!(c, '[' | ']' | ':' | '=');
    let words: Vec<&str> = record
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect();
    // Words before the board are a label, such as `FEN`.
    let board = words.iter().position(|word| is_board(word));
    let label = usize::from(
        words
            .first()
            .is_some_and(|word| word.eq_ignore_ascii_case("fen")),
    );
    let mut fields = words[board.unwrap_or(label)..].to_vec();

    let is_operation = |word: &str| {
        EPD_OPERATIONS.contains(&word) || has_semicolon && word.starts_with(char::is_alphabetic)
    };
    if let Some(first) = (4..fields.len()).find(|&at| is_operation(fields[at])) {
        fields.truncate(first);
    }
    let mut fields: Vec<String> = fields.into_iter().map(String::from).collect();
    // Some programs write a dash for a counter that they do not keep.
    while fields.len() > 4 && fields.last().is_some_and(|field| field == "-") {
        fields.pop();
    }
    if let Some(board) = fields.first_mut()
        && board.strip_suffix('/').is_some_and(is_board)
    {
        board.pop();
    }
    if fields.len() == 4 {
        fields.extend(epd_counters(&text));
    }
    if let Some(castling) = fields.get_mut(2) {
        *castling = usual_castling_letters(castling);
    }
    fields.join(" ")
}

/// EPD gives the two move counters as operations, if at all.
fn epd_counters(line: &str) -> [String; 2] {
    let operand = |operation: &str, default: &str| {
        let mut words = line.split([' ', ';']).filter(|word| !word.is_empty());
        words.find(|word| *word == operation);
        words.next().unwrap_or(default).to_owned()
    };
    [operand("hmvc", "0"), operand("fmvn", "1")]
}

/// Programs that also play Chess960 name each right by its rook's file: `HAha` is `KQkq`.
fn usual_castling_letters(field: &str) -> String {
    if !field.chars().all(|letter| "HAhaKQkq".contains(letter)) {
        return field.into();
    }
    field
        .replace('H', "K")
        .replace('A', "Q")
        .replace('h', "k")
        .replace('a', "q")
}

/// One slip, or the wrong text altogether, makes every later field faulty too. So only one fault of
/// syntax is kept.
fn chief_faults(error: FenError) -> FenError {
    let (of_position, of_syntax): (Vec<FenFault>, Vec<FenFault>) = error
        .faults
        .into_iter()
        .partition(|fault| matches!(fault, FenFault::Position(_)));
    let has_other_rank_count = matches!(of_syntax.first(), Some(FenFault::RankCount(_)));
    let has_other_letters = of_syntax
        .iter()
        .any(|fault| matches!(fault, FenFault::Letter(_)));
    if has_other_rank_count && has_other_letters {
        return FenError::only(FenFault::NotAFen);
    }
    FenError {
        faults: of_syntax.into_iter().take(1).chain(of_position).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::write_fen;

    const BOARD: &str = "6k1/5ppp/8/8/8/8/8/R3K3";

    fn read(text: &str) -> Result<String, Vec<FenFault>> {
        read_pasted_position(&text.replace("BOARD", BOARD))
            .map(|position| write_fen(&position))
            .map_err(|error| error.faults)
    }

    #[test]
    fn every_way_of_pasting_reads_alike() {
        let escaped = format!(
            "https://www.chess.com/analysis?fen={}+b+Q+-+0+1&flip=false",
            BOARD.replace('/', "%2F")
        );
        for text in [
            "BOARD b Q - 0 1",
            "BOARD b A -",
            "BOARD/ b Q - - -",
            "BOARD_b_Q_-_0_1",
            "[FEN \"BOARD b Q - 0 1\"]",
            "FEN: “BOARD b Q”",
            "position fen BOARD b Q - 0 1",
            "BOARD b Q - bm h6",
            "BOARD b Q - bm h6 g6; id \"a_b: c\"; c0 \"https://example.org/a\";",
            "BOARD b Q - acd 20; ce 35;",
            "BOARD b Q - 0 1 ;D1 8 ;D2 128",
            "BOARD b Q - 0 1 id \"one\";",
            "https://lichess.org/editor/BOARD_b_Q_-_0_1?color=black",
            "lichess.org/analysis/standard/BOARD_b_Q_-_0_1#1",
            "https://lichess.org/analysis/BOARD%20b%20Q%20-%200%201",
            "https://lichess.org/editor?fen=BOARD b Q - 0 1",
            &escaped,
        ] {
            assert_eq!(read(text), Ok(format!("{BOARD} b Q - 0 1")), "{text}");
        }
        assert_eq!(
            read("BOARD w - - hmvc 7; fmvn 30;"),
            Ok(format!("{BOARD} w - - 7 30"))
        );
    }

    #[test]
    fn a_wrong_paste_has_one_fault() {
        for (text, fault) in [
            (
                "https://lichess.org/abcdEFGH",
                FenFault::AddressWithoutPosition,
            ),
            (
                "https://example.org/a/b/c/d/e/f/g/h",
                FenFault::AddressWithoutPosition,
            ),
            ("1. e4 e5 2. Nf3 Nc6 1/2-1/2", FenFault::NotAFen),
            ("6k1/5ppp/8/8/8/8/R3K3 w", FenFault::RankCount(7)),
            ("trldklrt/8/8/8/8/8/8/TRLDKLRT v", FenFault::Letter('t')),
            (
                "BOARD White to move and win",
                FenFault::Turn("White".into()),
            ),
            ("BOARD w GBgb", FenFault::Castling("GBgb".into())),
            (
                "BOARD w - - 0 1 moves a1a8",
                FenFault::Extra("moves".into()),
            ),
        ] {
            assert_eq!(read(text), Err(vec![fault]), "{text}");
        }
    }
}
