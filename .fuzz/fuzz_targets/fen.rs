//! A FEN is refused in printable words, or gives a position that can be written, read again and played from.
#![no_main]

use chess_tutor::notation::{read_fen, write_fen};
use chess_tutor::rules::{Game, Position};
use chess_tutor_fuzz::{assert_printable, with_readers};

fn assert_round_trip(position: &Position) {
    let fen = write_fen(position);
    let again = read_fen(&fen).unwrap_or_else(|error| panic!("{fen}: {error}"));
    assert_eq!(write_fen(&again), fen);
    assert_eq!(again.legal_moves(), position.legal_moves(), "{fen}");
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    let pasted = with_readers(input, |readers| readers.pasted_position(&text));
    match &pasted {
        Ok(position) => assert_round_trip(position),
        Err(faults) => {
            assert!(!faults.is_empty());
            assert_printable(faults);
        }
    }
    match read_fen(&text) {
        Ok(position) => {
            assert_eq!(pasted, Ok(position));
            assert_round_trip(&position);
            let (game, moves) = (Game::new(position), position.legal_moves());
            for &mv in &moves {
                assert_eq!(game.referee(mv.attempt()), Ok(mv));
            }
            if !moves.is_empty() {
                assert_round_trip(&position.after(moves[input.len() % moves.len()]));
            }
        }
        Err(error) => {
            let faults = with_readers(input, |readers| readers.fen_faults(&error));
            assert!(!faults.is_empty());
            assert_printable(faults);
        }
    }
});
