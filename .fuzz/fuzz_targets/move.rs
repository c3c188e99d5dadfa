//! Each line is a typed move. It is refused in printable words, or is a legal move that reads back from its notation.
#![no_main]

use chess_tutor::notation::{Alphabet, read_fen, read_move, write_move};
use chess_tutor::rules::Game;
use chess_tutor_fuzz::{BOARDS, assert_printable, with_readers};

const ALPHABETS: [Alphabet; 5] =
    [Alphabet::English, Alphabet::Finnish, Alphabet::Esperanto, Alphabet::German, Alphabet::Figurine];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, typed @ ..] = input else { return };
    let letters = ALPHABETS[usize::from(*choice) % ALPHABETS.len()];
    let mut game = Game::new(read_fen(BOARDS[usize::from(*choice) % BOARDS.len()]).unwrap());
    for line in String::from_utf8_lossy(typed).lines() {
        if let Some(why) = with_readers(input, |readers| readers.refusal(&game, line, letters)) {
            assert!(!why.is_empty(), "{line:?}");
            assert_printable([why]);
            continue;
        }
        let mv = game.referee(read_move(&game, line, letters).unwrap()).unwrap();
        assert!(game.position().legal_moves().contains(&mv), "{line:?}");
        for written in [write_move(game.position(), mv, letters), mv.to_string()] {
            assert_eq!(game.referee(read_move(&game, &written, letters).unwrap()), Ok(mv), "{written}");
        }
        game.play(mv.attempt()).unwrap();
    }
});
