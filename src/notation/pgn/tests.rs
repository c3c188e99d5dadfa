//! PGN as it really comes: every form, every fault, and the limits.

use std::io::{self, Cursor, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::encoding::LINE_BYTES;
use crate::notation::{Alphabet, write_fen, write_move};
use crate::rules::{Color, Game, Position, Reason};

fn records(input: impl Read, place: FilePosition) -> Vec<(FilePosition, PgnRecord)> {
    let mut reader = PgnReader::new(input, place).unwrap();
    std::iter::from_fn(|| Some((reader.place(), reader.next_game().unwrap()?))).collect()
}

fn read_in(pgn: impl AsRef<[u8]>, letters: Option<Alphabet>) -> Vec<Replay> {
    let records = records(Cursor::new(pgn.as_ref().to_vec()), FilePosition::default());
    records
        .into_iter()
        .map(|(_, record)| Replay::of(record, letters))
        .collect()
}

fn read(pgn: impl AsRef<[u8]>) -> Vec<Replay> {
    read_in(pgn, None)
}

#[track_caller]
fn only(pgn: &str) -> Replay {
    let [game] = read(pgn)
        .try_into()
        .unwrap_or_else(|games| panic!("{pgn}: {games:?}"));
    game
}

fn moves(variation: &Variation) -> String {
    variation
        .moves
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

fn fault(replay: &Replay) -> Option<(usize, PgnErrorKind)> {
    replay
        .main
        .fault
        .clone()
        .map(|fault| (fault.line, fault.cause))
}

fn notice_kinds(replay: &Replay) -> Vec<NoticeKind> {
    replay
        .notices
        .iter()
        .map(|notice| notice.kind.clone())
        .collect()
}

#[test]
fn every_way_of_writing_moves_reads_alike() {
    for pgn in [
        "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Bb4 5. cxb8=Q O-O",
        "1.e4 Nf6 2.e5 d5 3.exd6 e.p. e6 4.dxc7 Bb4 5.cxb8Q 0-0 *",
        "e4 Nf6 e5 d5 ed6ep e6 dc7 Bb4 cb8(Q) o-o",
        "1 e4 Nf6, 2 e5 d5, 3 e:d6 e. p. e6, 4d:c7 Bb4, 5 c:b8/Q 0–0.",
        "1. e2-e4 1....N(g8)f6 2. e4-e5 2. ... d7-d5 3. e5xd6 (e.p.) 3…e7-e6 4. d6xc7 Bf8-b4 5. c7xb8=Q 5... O-O",
        "e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 d6c7 f8b4 c7b8q e8g8",
        "1. e4 ♞f6 2. e5 d5 3. exd6 e6 4. dxc7 ♝\u{fe0e}b4 5. cxb8=♕ O-O",
        "1. e4!! Nf6 ?! 2. e5$1 d5 $14 3. exd6+- e6 +/= 4. dxc7± Bb4 N 5. cxb8=Q= O-O (=)",
        "１．ｅ４\u{a0}Nf6 ๒. e5\td5\u{3000}3. exd6 e6 4. dxc7 Bb4 5. cxb8=Q O-O\x1a",
        "1. e4 $5. Nf6 D 2. e5 <=> d5 ~= 3. exd6↑↑ e6 (D) 4. dxc7 $300 Bb4!?⩱ ⌓ 5. cxb8=Q⊕ O-O +/-",
        "1. e4² Nf6N 2. e5 Δ d5µ 3. exd6 © e6 ÷ 4. dxc7™ Bb4 5. cxb8=Q O-O",
        "% escaped\n1. e4{a}Nf6; 2. d4 }\n2. e5(2. d4(2. d3)d5 1-0)d5 3. exd6 {(\n\n[%clk 1]} e6 4. dxc7 Bb4 5. cxb8=Q O-O*",
        "1. e4 {White wins 54\n% of games} Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Bb4 5. cxb8=Q O-O",
        "1. e4 {a \\} b} Nf6 {c\\} 2. e5 {\n[Event \"quoted\"]\n} d5 3. exd6 e6 4. dxc7 Bb4 5. cxb8=Q O-O",
    ] {
        let game = only(pgn);
        assert_eq!(
            moves(&game.main),
            "e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 d6c7 f8b4 c7b8q e8g8",
            "{pgn}"
        );
        assert_eq!((fault(&game), notice_kinds(&game)), (None, vec![]), "{pgn}");
    }
}

#[test]
fn every_way_of_writing_a_result_ends_the_game() {
    for (result, forms) in [
        (GameResult::WhiteWon, &["1-0", "1–0", "1:0", "1 - 0"][..]),
        (GameResult::BlackWon, &["0-1", "0—1", "0 : 1"]),
        (
            GameResult::Draw,
            &["1/2-1/2", "½-½", "½ – ½", "0.5-0.5", "0,5-0,5", "1/2", "½"],
        ),
    ] {
        for form in forms {
            let games = read(format!("1. e4 {form} {{said after}} 1. d4"));
            let read = Vec::from_iter(games.iter().map(|game| (moves(&game.main), game.result)));
            assert_eq!(
                read,
                [("e2e4".into(), Some(result)), ("d2d4".into(), None)],
                "{form}"
            );
        }
    }
}

#[test]
fn tags_are_read_as_they_come() {
    for (line, name) in [
        (r#"[White "A \"B\" \\ C"]"#, r#"A "B" \ C"#),
        (r#"[White "A "B" C"]"#, r#"A "B" C"#),
        (r#"[Site "x"][ white  "A]" ] [Round "1"]"#, "A]"),
        (r#"[White "C:\"]"#, r"C:\"),
        ("[White “Åsa”]", "Åsa"),
        ("[White\n\"A\"]", "A"),
        ("[Site \"x\"] [White \"A \nB\"\n] [Round \"1\"]", "A B"),
    ] {
        assert_eq!(
            only(&format!("{line}\n\n[Black \"B\"]\n1. e4 *"))
                .tags
                .get(Tag::White),
            Some(name)
        );
    }
}

#[test]
fn games_are_separated_without_results_or_tags() {
    let plies = |pgn: &str| Vec::from_iter(read(pgn).iter().map(|game| game.main.moves.len()));
    assert_eq!(plies("1. e4 e5\n\n1. d4 d5 2. c4\n\n2... e6"), [2, 4]);
    assert_eq!(
        plies("[Event \"a\"]\n[Event \"b\"]\n1. e4\n[White \"c\"]\n1. d4 d5"),
        [0, 1, 2]
    );
    assert_eq!(plies("1. e4\n\n1... e5"), [2]);
    assert!(plies("{only a comment}\n\n").is_empty());
}

#[test]
fn each_fault_is_named_with_its_line_and_the_next_game_is_read() {
    let long_game = "Nf3 Nf6 Ng1 Ng8\n".repeat(limits::PLIES / 4);
    for (pgn, plies, line, cause) in [
        (
            "1. e4\nhello e5 *".into(),
            1,
            2,
            PgnErrorKind::UnknownWord("hello".into()),
        ),
        (
            "1. e4 $x *".into(),
            1,
            1,
            PgnErrorKind::UnknownWord("$x".into()),
        ),
        (
            "1. e4 Z0 *".into(),
            1,
            1,
            PgnErrorKind::NullMove("Z0".into()),
        ),
        (
            "1. Nf3 Sf6 *".into(),
            1,
            1,
            PgnErrorKind::OtherAlphabet("1... Sf6".into(), Alphabet::English),
        ),
        (
            "\n[Variant \"Horde\"]\n1. e4 *".into(),
            0,
            2,
            PgnErrorKind::Variant("Horde".into()),
        ),
        (
            "1. P-K4 P-K4 *".into(),
            0,
            1,
            PgnErrorKind::Descriptive("P-K4".into()),
        ),
        (
            "1. e4 Kt-KB3 *".into(),
            1,
            1,
            PgnErrorKind::Descriptive("Kt-KB3".into()),
        ),
        (
            "1. P4R P4R *".into(),
            0,
            1,
            PgnErrorKind::Descriptive("P4R".into()),
        ),
        (
            "1. e4 e5 2. N f3 *".into(),
            2,
            1,
            PgnErrorKind::UnknownWord("N".into()),
        ),
        (
            "[FEN \"8/8/8/8/8/8/8/R7\"]\n[FEN \"8/8/8/8/8/8/8/N7\"]\n*".into(),
            0,
            2,
            PgnErrorKind::SecondFen,
        ),
        (
            "[FEN \"8/8\n1. e4 *".into(),
            0,
            1,
            PgnErrorKind::BadTag("[FEN \"8/8".into()),
        ),
        ("1. e4\n{ e5 *".into(), 1, 2, PgnErrorKind::UnclosedComment),
        (
            "1. e4 { a { b } e5\n} *".into(),
            1,
            2,
            PgnErrorKind::StrayBrace,
        ),
        (
            "1. e4 e5\n(1... c5 *".into(),
            2,
            2,
            PgnErrorKind::UnclosedVariation,
        ),
        ("1. e4 ) *".into(), 1, 1, PgnErrorKind::StrayParenthesis),
        (
            format!("1. e4\n{}\n*", " ".repeat(LINE_BYTES + 1)),
            1,
            2,
            PgnErrorKind::LongLine,
        ),
        (
            format!("1. e4 {{{}}} *", "a\n".repeat(limits::COMMENT_BYTES)),
            1,
            1,
            PgnErrorKind::LongComment,
        ),
        (
            format!("1. e4 ;{}\n*", "a".repeat(limits::COMMENT_BYTES + 1)),
            1,
            1,
            PgnErrorKind::LongComment,
        ),
        (
            format!(
                "1. e4\n{}*",
                format!("{{{}}}\n", "a".repeat(60_000)).repeat(40)
            ),
            1,
            36,
            PgnErrorKind::LargeGame,
        ),
        (
            format!("1. e4 {}", "(d4 ".repeat(limits::NESTING + 1)),
            1,
            1,
            PgnErrorKind::DeepNesting,
        ),
        (
            format!("{long_game}e4 *"),
            limits::PLIES,
            5001,
            PgnErrorKind::ManyMoves,
        ),
    ] {
        let pgn: String = pgn;
        let games = read(format!("{pgn}\n\n[Event \"next\"]\n\n1. d4 {{fine}} d5 *"));
        assert_eq!(
            (games[0].main.moves.len(), fault(&games[0])),
            (plies, Some((line, cause.clone())))
        );
        assert_eq!(
            (games.len(), moves(&games[1].main), fault(&games[1])),
            (2, "d2d4 d7d5".into(), None),
            "{cause:?}"
        );
    }
}

#[test]
fn what_is_just_within_the_limits_is_read() {
    let nested = format!(
        "1. e4 {}{}",
        "(d4 ".repeat(limits::NESTING),
        ")".repeat(limits::NESTING)
    );
    let comment = format!("1. e4 {{{}}}", "a".repeat(limits::COMMENT_BYTES));
    let line = format!("e4{}", " ".repeat(LINE_BYTES - 2));
    for pgn in [nested, comment, line] {
        let game = only(&pgn);
        assert_eq!(
            (moves(&game.main), fault(&game), notice_kinds(&game)),
            ("e2e4".into(), None, vec![])
        );
    }
}

#[test]
fn doubtful_records_are_read_with_a_notice() {
    for (pgn, kind) in [
        (
            "1. e4 e5 3. Nf3",
            NoticeKind::MoveNumber { written: 3, due: 2 },
        ),
        ("1. Nxf3", NoticeKind::TakesNothing("1. Nxf3".into())),
        ("1. e4 f6 2. Qh5#", NoticeKind::NotMate("2. Qh5#".into())),
        ("[Event \"cut\"] 1. e4", NoticeKind::NoResult),
        (
            "[Result \"1-0\"] 1. e4 0-1",
            NoticeKind::TwoResults {
                tag: GameResult::WhiteWon,
                last: GameResult::BlackWon,
            },
        ),
        (
            "f3 e5 g4 Qh4 1-0",
            NoticeKind::ResultAgainstBoard {
                written: GameResult::WhiteWon,
                due: GameResult::BlackWon,
            },
        ),
        ("1. e4 {oops e5 Nf3 {good}", NoticeKind::BraceInComment),
        (
            "1. e4 (1. e3 f6 2. Qh5+ -- 3. Qxe8 (3. a3)) e5",
            NoticeKind::InVariation(PgnErrorKind::NullMove("--".into())),
        ),
    ] {
        let game = only(pgn);
        assert_eq!(
            (fault(&game), notice_kinds(&game)),
            (None, vec![kind]),
            "{pgn}"
        );
    }
    let flood = only(&format!("1. e4 {}", "(e5) ".repeat(limits::NOTICES + 5)));
    assert_eq!(
        (flood.notices.len(), notice_kinds(&flood).pop()),
        (limits::NOTICES + 1, Some(NoticeKind::More(5)))
    );
    assert_eq!(
        notice_kinds(&read(b"1. e4 {\xc3\xa4 \xe4}")[0]),
        [NoticeKind::Garbled]
    );
    assert_eq!(
        notice_kinds(&only(
            "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 40\"] 1... Ke7 2. Ra7+ *"
        )),
        []
    );
}

#[test]
fn what_is_harmless_is_read_with_a_notice() {
    let rook_ending =
        |rights: &str| format!("[FEN \"4k3/8/8/8/8/8/8/R3K3 w {rights}\"] 1. O-O-O Ke7 *");
    for (pgn, kind) in [
        (rook_ending("KQkq -"), Some(NoticeKind::ImpossibleCastling)),
        (rook_ending("Q e6"), Some(NoticeKind::ImpossibleEnPassant)),
        (rook_ending("A -"), None),
        (
            "[FEN \"k7/8/8/8/PPPPPPPP/PPPPPPPP/8/4K3 w\"] 1. e5 Kb8 *".into(),
            None,
        ),
        (
            "[SetUp \"1\"]\n1. e4 e5 *".into(),
            Some(NoticeKind::MissingFen),
        ),
        (
            "[Round 1]\n1. e4 e5 *".into(),
            Some(NoticeKind::BadTag("[Round 1]".into())),
        ),
        (
            "[Site \"x\"\n[Round \"1\"]\n1. e4 e5 *".into(),
            Some(NoticeKind::BadTag("[Site \"x\"".into())),
        ),
        ("1. e4 (1. d4 d5}) e5".into(), Some(NoticeKind::StrayBrace)),
        ("1. e4 {good}} e5".into(), Some(NoticeKind::StrayBrace)),
        ("(1. d4) 1. e4 e5".into(), Some(NoticeKind::EarlyVariation)),
        (
            "1. е4 Nс6".into(),
            Some(NoticeKind::Lookalikes("е4".into())),
        ),
        ("1. Pe4 Pe5".into(), None),
        (
            "1. d4 Pe5".into(),
            Some(NoticeKind::PawnLetter("Pe5".into())),
        ),
    ] {
        let game = only(&pgn);
        assert_eq!((game.main.moves.len(), fault(&game)), (2, None), "{pgn}");
        assert_eq!(notice_kinds(&game), Vec::from_iter(kind), "{pgn}");
    }
}

#[test]
fn an_unusual_code_page_is_read_and_named() {
    let pgn = "[Site \"Plzeň\"]\n[White \"Dvořák, Jiří\"]\n1. e4 *";
    let game = read(encoding_rs::WINDOWS_1250.encode(pgn).0).remove(0);
    assert_eq!(game.tags.get(Tag::Site), Some("Plzeň"));
    assert_eq!(notice_kinds(&game), [NoticeKind::Encoding("windows-1250")]);
}

#[test]
fn an_arbiters_result_is_not_a_move() {
    let opening = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7";
    for (result, ending, plies) in [
        ("0-0", "0-0", 6),
        ("0-0", "0–0 {both late}", 6),
        ("0-0", "4. 0-0 0-0 0-0", 8),
        ("0-0", "4. 0-0 *", 7),
        ("1-0", "4. 0-0 0-0 1-0", 8),
        ("0:0", "0:0", 6),
        ("+/-", "+/-", 6),
        ("-:-", "-:-", 6),
        ("½-0", "½-0", 6),
        ("0-1/2", "0-1/2", 6),
    ] {
        let game = only(&format!("[Result \"{result}\"]\n{opening} {ending}"));
        let read = (game.main.moves.len(), fault(&game), notice_kinds(&game));
        assert_eq!(read, (plies, None, vec![]), "{ending}");
    }
    assert_eq!(only(&format!("{opening} 4. 0-0 0-0")).main.moves.len(), 8);
    let unplayed = only("[Event \"a\"]\n0-0");
    assert_eq!(
        (moves(&unplayed.main), fault(&unplayed)),
        (String::new(), None)
    );
}

#[test]
fn the_usual_european_alphabets_are_recognised() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8 5. Bxc6";
    for (id, letters) in [
        ("nl", ["P", "L", "T", "D", "K"]),
        ("fr", ["C", "F", "T", "D", "R"]),
        ("es", ["C", "A", "T", "D", "R"]),
        ("hu", ["H", "F", "B", "V", "K"]),
        ("cs", ["J", "S", "V", "D", "K"]),
        ("pl", ["S", "G", "W", "H", "K"]),
        ("et", ["R", "O", "V", "L", "K"]),
        ("ru", ["К", "С", "Л", "Ф", "Кр"]),
    ] {
        let translate = |c: char| match "NBRQK".find(c) {
            Some(piece) => letters[piece].to_owned(),
            None => c.to_string(),
        };
        let game = only(&english.chars().map(translate).collect::<String>());
        assert_eq!(moves(&game.main), moves(&only(english).main), "{id}");
        assert_eq!(game.letters.id(), id);
        assert_eq!(notice_kinds(&game), [NoticeKind::Letters(game.letters)]);
    }
}

#[test]
fn another_alphabet_is_chosen_only_on_the_evidence_of_its_letters() {
    for (pgn, id, played, is_sound) in [
        // These are legal in English too, as pawn moves.
        ("1. d4 d5 2. Pf3 Pc6", "nl", "d2d4 d7d5 g1f3 b8c6", true),
        (
            "1. f4 g5 2. d3 g4 3. f5 h6 4. Fxh6",
            "fr",
            "f2f4 g7g5 d2d3 g5g4 f4f5 h7h6 c1h6",
            true,
        ),
        ("1. Pf3 Pc6", "en", "f2f3 c7c6", true),
        ("1. d4 c5 2. Nf3 Cxd4", "en", "d2d4 c7c5 g1f3 c5d4", true),
        // A slip is found where it is.
        (
            "1. d4 d5 2. Pf3 Pc6 3. Lc4",
            "nl",
            "d2d4 d7d5 g1f3 b8c6",
            false,
        ),
        ("1. Kf3", "en", "", false),
        ("1. e4 e5 2. Nc4", "en", "e2e4 e7e5", false),
    ] {
        let game = only(pgn);
        assert_eq!(
            (game.letters.id(), moves(&game.main)),
            (id, played.into()),
            "{pgn}"
        );
        assert_eq!(fault(&game).is_none(), is_sound, "{pgn}");
    }
}

#[test]
fn a_variation_is_played_from_before_the_move_that_it_replaces() {
    let game = only("1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3");
    let Some(Annotation::Variation(sicilian)) = game.main.annotations_after(2).next() else {
        panic!("{game:?}")
    };
    let Some(Annotation::Variation(inner)) = sicilian.annotations_after(2).next() else {
        panic!("{game:?}")
    };
    assert_eq!(
        [&game.main, sicilian, inner].map(|it| moves(it)),
        ["e2e4 e7e5 g1f3", "c7c5 g1f3 d7d6", "c2c3"]
    );
}

#[test]
fn the_moves_after_a_null_move_are_a_threat() {
    fn variation_after(line: &Variation, moves: usize) -> &Variation {
        match line.annotations_after(moves).next() {
            Some(Annotation::Variation(variation)) => variation,
            other => panic!("{other:?}"),
        }
    }
    let game = only("1. e4 e5 (1... Z0 2. d4 -- 3. d5) 2. Nf3 (2. Qh5 -- 3. Qxe5+) Nc6");
    assert_eq!(moves(&game.main), "e2e4 e7e5 g1f3 b8c6");
    assert_eq!(notice_kinds(&game), []);
    let first = variation_after(&game.main, 2);
    let alternative = variation_after(&game.main, 3);
    let lines = [
        first,
        variation_after(first, 1),
        alternative,
        variation_after(alternative, 1),
    ];
    assert_eq!(lines.map(moves), ["d2d4", "d4d5", "d1h5", "h5e5"]);
    assert_eq!(
        lines.map(|line| line.threat_start.map(|start| start.move_number())),
        [Some(2), Some(3), None, Some(3)]
    );

    let endless = only(&format!("1. e4 ({})", "-- ".repeat(100_000)));
    let too_deep = NoticeKind::InVariation(PgnErrorKind::NullMove("--".into()));
    assert_eq!(notice_kinds(&endless), [too_deep]);
}

#[test]
fn one_alphabet_holds_for_a_whole_game() {
    let reason = |game: &Replay| match fault(game) {
        Some((_, PgnErrorKind::Illegal(_, illegal))) => Some(illegal.reason()),
        _ => None,
    };
    // Legal in English, though Finnish could read it too.
    assert_eq!(moves(&only("1. a4 a5 2. Ra3").main), "a2a4 a7a5 a1a3");
    // A later move shows that the R was a knight all along.
    let finnish = only("1. a4 a5 2. Ra3 e5 3. Rc4");
    assert_eq!(moves(&finnish.main), "a2a4 a7a5 b1a3 e7e5 a3c4");
    assert_eq!(
        notice_kinds(&finnish),
        [NoticeKind::Letters(Alphabet::Finnish)]
    );
    // An English slip is not mended by borrowing one Finnish letter.
    let english = only("1. e4 e5 2. Rf3 Nc6");
    assert_eq!(
        (english.main.moves.len(), reason(&english)),
        (2, Some(Reason::WrongShape))
    );
    // A Finnish scoresheet with a slip stops at the slip, not at its first Finnish letter.
    let slip = only("1. d4 Rf6 2. c4 e6 3. Rc3 Lb4 4. Rd5");
    assert_eq!(
        (slip.letters, slip.main.moves.len(), reason(&slip)),
        (Alphabet::Finnish, 6, Some(Reason::Pinned))
    );
    assert_eq!(
        reason(&read_in("1. Rf3", Some(Alphabet::English))[0]),
        Some(Reason::WrongShape)
    );
}

#[test]
fn a_game_with_two_legal_readings_is_not_guessed() {
    let pgn = "1. e4 e5 2. Df3 Df6 3. Re2";
    assert_eq!(
        fault(&only(pgn)),
        Some((
            1,
            PgnErrorKind::TwoAlphabets(Alphabet::Finnish, Alphabet::Esperanto)
        ))
    );
    for (letters, last) in [(Alphabet::Finnish, "g1e2"), (Alphabet::Esperanto, "e1e2")] {
        let game = &read_in(pgn, Some(letters))[0];
        assert_eq!(
            (game.main.moves[4].to_string(), notice_kinds(game)),
            (last.into(), vec![])
        );
    }
}

/// The same cases on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A game in which each index chooses one of the legal moves.
fn game_of(choices: &[Index]) -> Game {
    let mut game = Game::new(Position::initial());
    for choice in choices {
        let moves = game.position().legal_moves();
        if moves.is_empty() {
            break;
        }
        game.push(*choice.get(&moves));
    }
    game
}

fn scoresheet(game: &Game, letters: Alphabet) -> String {
    let mut pgn = String::new();
    for (before, mv) in game.plies() {
        let written = write_move(before, *mv, letters);
        pgn += &match before.turn() {
            Color::White => format!("{}. {written} ", before.move_number()),
            Color::Black => format!("{written}\n"),
        };
    }
    pgn
}

proptest! {
    #![proptest_config(seeded(40))]

    // A short game may be legal in several alphabets.
    #[test]
    fn games_round_trip_in_every_alphabet(choices in vec(any::<Index>(), 100..200)) {
        let game = game_of(&choices);
        for letters in Alphabet::NAMED.into_iter().chain(Alphabet::european()) {
            let pgn = scoresheet(&game, letters);
            let told = read_in(&pgn, Some(letters)).remove(0);
            prop_assert_eq!(told.game.as_ref(), Some(&game), "{}", pgn);
            prop_assert_eq!(notice_kinds(&told), []);
            let found = only(&pgn);
            prop_assert_eq!(found.game.as_ref(), Some(&game), "{}", pgn);
            let expected = if letters == Alphabet::Figurine { Alphabet::English } else { letters };
            prop_assert_eq!(found.letters, expected);
        }
    }

    #[test]
    fn what_the_tutor_saves_is_read_back(choices in vec(any::<Index>(), 1..200), start: Index) {
        let whole = game_of(&choices);
        let rest = &whole.plies()[start.index(whole.plies().len())..];
        let game = Game::new(rest[0].0).after(&Vec::from_iter(rest.iter().map(|&(_, mv)| mv)));
        let header = PgnHeader {
            event: String::new(),
            date: String::new(),
            players: [r#"Ä "\"] \"#.into(), "ก".into()],
            result: "*",
            more: Vec::new(),
        };
        let read = only(&write_pgn(&game, &header));
        let players = [Tag::White, Tag::Black].map(|tag| read.tags.get(tag).unwrap());
        prop_assert_eq!(players, header.players);
        prop_assert_eq!(read.game.as_ref().map(Game::position), Some(game.position()));
        prop_assert_eq!(notice_kinds(&read), []);
    }
}

/// Gives a byte at a time, as a slow pipe may.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1);
        self.0.read(&mut buffer[..most])
    }
}

const SYNTAX: [&str; 17] = [
    "{", "}", "(", ")", "[", "\"", "\\", "\r", "\r\n", "\n\n1. ", " * ", "½", "$", ";", "%",
    "\u{feff}", "é(",
];

proptest! {
    #![proptest_config(seeded(300))]

    /// Each edit puts a piece of PGN syntax in place of up to two bytes.
    #[test]
    fn any_game_of_a_mangled_file_reads_the_same_from_its_place(
        edits in vec((any::<Index>(), 0..3usize, select(&SYNTAX[..])), 1..12),
    ) {
        let mut bytes = include_bytes!("../../../tests/fixtures/pgn/annotated.pgn").repeat(3);
        for (place, removed, inserted) in edits {
            let at = 1 + place.index(bytes.len() - 4);
            bytes.splice(at..at + removed, inserted.bytes());
        }
        let gist = |record: &PgnRecord| {
            let replay = Replay::of(record.clone(), None);
            let end = replay.game.as_ref().map(|game| write_fen(game.position()));
            (end, fault(&replay), replay.notices)
        };
        let slowly = Trickle(Cursor::new(bytes.clone()));
        for (place, record) in records(slowly, FilePosition::default()) {
            let mut reader = PgnReader::new(&bytes[place.offset as usize..], place).unwrap();
            let again = reader.next_game().unwrap().unwrap();
            prop_assert_eq!(gist(&again), gist(&record), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}
