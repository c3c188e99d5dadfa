//! Writes a game as PGN in the standard's export format.

use crate::notation::{Alphabet, write_fen, write_move};
use crate::rules::{Color, Game, Position};

const LINE_WIDTH: usize = 79;
/// The standard allows a string 255 characters. Readers count bytes, escapes included.
const LONGEST_VALUE: usize = 255;

/// What a record says of its game, besides the moves.
pub(crate) struct PgnHeader {
    pub(crate) event: String,
    /// `YYYY.MM.DD`.
    pub(crate) date: String,
    /// White, then Black.
    pub(crate) players: [String; 2],
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub(crate) result: &'static str,
    pub(crate) more: Vec<(&'static str, String)>,
}

pub(crate) fn write_pgn(game: &Game, header: &PgnHeader) -> String {
    let [white, black] = &header.players;
    let mut tags: Vec<(&str, &str)> = vec![
        ("Event", &header.event),
        ("Site", ""),
        ("Date", &header.date),
        ("Round", "-"),
        ("White", white),
        ("Black", black),
        ("Result", header.result),
    ];
    let fen = write_fen(game.start());
    if *game.start() != Position::initial() {
        tags.extend([("SetUp", "1"), ("FEN", &fen)]);
    }
    tags.extend(
        header
            .more
            .iter()
            .map(|(name, value)| (*name, value.as_str())),
    );
    // The standard fixes the order of the first seven tags, and wants the rest in ASCII order.
    tags[7..].sort_unstable();
    let tags: String = tags
        .into_iter()
        .map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value)))
        .collect();
    format!(
        "{tags}\n{}\n\n",
        wrapped(numbered_moves(game).chain([header.result.into()]))
    )
}

/// An empty value is written as unknown.
fn escaped(value: &str) -> String {
    let mut written = String::new();
    for letter in value
        .trim()
        .chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter })
    {
        let needs_escape = matches!(letter, '"' | '\\');
        if written.len() + letter.len_utf8() + usize::from(needs_escape) > LONGEST_VALUE {
            break;
        }
        if needs_escape {
            written.push('\\');
        }
        written.push(letter);
    }
    if written.is_empty() {
        "?".into()
    } else {
        written
    }
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    game.plies()
        .iter()
        .enumerate()
        .map(|(index, (before, mv))| {
            let number = before.move_number();
            let san = write_move(before, *mv, Alphabet::English);
            match before.turn() {
                Color::White => format!("{number}. {san}"),
                Color::Black if index == 0 => format!("{number}... {san}"),
                Color::Black => san,
            }
        })
}

fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= LINE_WIDTH => line.extend([" ", &word]),
            _ => lines.push(word),
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{read_fen, read_move};

    fn written(start: Position, moves: &str, white: &str) -> String {
        let mut game = Game::new(start);
        for word in moves.split_whitespace() {
            game.play(read_move(&game, word, Alphabet::English).unwrap())
                .unwrap();
        }
        let players = [white.into(), String::new()];
        let header = PgnHeader {
            event: "Club".into(),
            date: "2026.01.02".into(),
            players,
            result: "*",
            more: vec![],
        };
        write_pgn(&game, &header)
    }

    #[test]
    fn the_seven_tags_come_first_and_in_order() {
        let expected = "[Event \"Club\"]\n[Site \"?\"]\n[Date \"2026.01.02\"]\n[Round \"-\"]\n[White \"Aino\"]\n\
                        [Black \"?\"]\n[Result \"*\"]\n\n1. e4 e5 2. Nf3 *\n\n";
        assert_eq!(
            written(Position::initial(), "e2e4 e7e5 g1f3", "Aino"),
            expected
        );
    }

    #[test]
    fn another_start_is_given_as_a_fen_and_black_may_move_first() {
        let fen = "r3k3/8/8/8/8/8/8/4K3 b q - 0 12";
        let pgn = written(read_fen(fen).unwrap(), "e8c8 e1e2", "");
        assert!(
            pgn.ends_with(&format!(
                "[FEN \"{fen}\"]\n[SetUp \"1\"]\n\n12... O-O-O 13. Ke2 *\n\n"
            )),
            "{pgn}"
        );
    }

    #[test]
    fn further_tags_are_in_ascii_order() {
        let header = PgnHeader {
            event: String::new(),
            date: String::new(),
            players: Default::default(),
            result: "*",
            more: vec![
                ("TimeControl", "600".into()),
                ("Termination", "normal".into()),
            ],
        };
        let pgn = write_pgn(&Game::new(Position::initial()), &header);
        assert!(
            pgn.contains("\"*\"]\n[Termination \"normal\"]\n[TimeControl \"600\"]\n"),
            "{pgn}"
        );
    }

    #[test]
    fn a_name_cannot_break_out_of_its_tag() {
        assert_eq!(escaped("a\"]\n[b \\"), "a\\\"] [b \\\\");
        assert_eq!(escaped(&"\"".repeat(200)), "\\\"".repeat(127));
    }

    #[test]
    fn long_games_are_wrapped() {
        let pgn = written(Position::initial(), &"Nf3 Nf6 Ng1 Ng8 ".repeat(20), "");
        assert!(
            pgn.lines().all(|line| line.len() <= LINE_WIDTH) && pgn.contains("40. Ng1"),
            "{pgn}"
        );
    }
}
