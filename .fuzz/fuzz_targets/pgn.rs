//! Any file is told in printable words. Its moves are legal, and read the same when written out tidily.
#![no_main]

use chess_tutor::internals::Recorded;
use chess_tutor::notation::{Alphabet, write_fen, write_move};
use chess_tutor_fuzz::{assert_printable, with_readers};

fn tidy(game: &Recorded) -> Option<String> {
    let mut position = game.start?;
    let mut pgn = format!("[FEN \"{}\"]\n\n", write_fen(&position));
    for &mv in &game.moves {
        assert!(position.legal_moves().contains(&mv), "{pgn} {mv}");
        pgn += &(write_move(&position, mv, Alphabet::English) + " ");
        position = position.after(mv);
    }
    Some(pgn + "*\n")
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| with_readers(input, |readers| {
    // Telling a game in full searches its end for a dead position, which takes a hundred times as long.
    let (games, lines) = readers.games(input, input.len() % 61 == 0);
    assert!(!games.is_empty() || !lines.is_empty());
    assert_printable(lines);
    for (game, pgn) in games.iter().filter(|game| !game.moves.is_empty()).filter_map(|game| Some((game, tidy(game)?))) {
        let (again, _) = readers.games(pgn.as_bytes(), false);
        assert!(matches!(&again[..], [only] if only.is_sound && only.moves == game.moves), "{pgn}");
    }
}));
