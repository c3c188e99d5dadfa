//! Each line is a move in words. It is refused in printable words, or is a legal move that reads back from the tutor's sentence.
#![no_main]

use chess_tutor::notation::read_fen;
use chess_tutor::rules::Game;
use chess_tutor_fuzz::{BOARDS, assert_printable, with_readers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, typed @ ..] = input else { return };
    let mut game = Game::new(read_fen(BOARDS[usize::from(*choice) % BOARDS.len()]).unwrap());
    for line in String::from_utf8_lossy(typed).lines() {
        with_readers(input, |readers| match readers.move_in_words(&game, line) {
            Ok(mv) => {
                assert!(game.position().legal_moves().contains(&mv), "{line:?}");
                let told = readers.told_move(&game, mv);
                assert_eq!(readers.move_in_words(&game, &told), Ok(mv), "{told}");
                game.play(mv.attempt()).unwrap();
            }
            Err(why) => {
                assert!(!why.is_empty(), "{line:?}");
                assert_printable([why]);
            }
        });
    }
});
