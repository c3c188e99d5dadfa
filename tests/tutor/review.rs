//! `review`, and the mistakes that come back in `practice mistakes`.

use serde_json::Value;

use crate::support::{LANGUAGES, Output, Tutor, answers, strings};

/// A short game in which White's last move is the only mistake.
struct Planted {
    motif: &'static str,
    lesson: &'static str,
    board: &'static str,
    moves: &'static str,
    /// What the review calls the motif, in the order of `LANGUAGES`.
    names: [&'static str; 4],
}

const PLANTED: [Planted; 12] = [
    Planted {
        motif: "hanging-piece",
        lesson: "threats",
        board: "r5k1/5ppp/8/8/8/2N5/5PPP/6K1",
        moves: "h2h3 h7h6 c3a4",
        names: [
            "An unguarded piece",
            "Suojaamaton nappula",
            "Sendefenda peco",
            "หมากลอย",
        ],
    },
    Planted {
        motif: "bad-trade",
        lesson: "exchanges",
        board: "2r2k2/5ppp/8/3p4/8/5P2/6PP/4R1K1",
        moves: "h2h3 h7h6 e1e4",
        names: [
            "An uneven trade",
            "Epätasainen vaihto",
            "Malegala interŝanĝo",
            "การแลกที่ไม่เท่ากัน",
        ],
    },
    Planted {
        motif: "fork",
        lesson: "fork",
        board: "6k1/5pp1/7p/8/3n4/8/5PPP/R5K1",
        moves: "h2h3 g7g6 a1c1",
        names: ["A fork", "Haarukka", "Forko", "การโจมตีสองทาง"],
    },
    Planted {
        motif: "skewer",
        lesson: "skewer",
        board: "8/4bppk/7p/8/8/3K4/6PP/2R5",
        moves: "h2h3 g7g6 d3e3",
        names: ["A skewer", "Varrastus", "Trapiko", "การเสียบ"],
    },
    Planted {
        motif: "pin",
        lesson: "pin",
        board: "r4k2/5ppp/8/8/8/8/3Q1PPP/4K3",
        moves: "h2h3 h7h6 d2e2",
        names: ["A pin", "Kiinnitys", "Najlo", "การตรึง"],
    },
    Planted {
        motif: "discovered-attack",
        lesson: "discovered-check",
        board: "3r2k1/5ppp/3b4/8/8/8/2Q2PPP/6K1",
        moves: "h2h3 h7h6 c2d3",
        names: [
            "A discovered attack",
            "Paljastushyökkäys",
            "Malkovrita atako",
            "การเปิดโจมตี",
        ],
    },
    Planted {
        motif: "remove-defender",
        lesson: "remove-defender",
        board: "3q2k1/5ppp/1b6/8/4p3/2PP2P1/4PP1P/3QKB2",
        moves: "h2h3 h7h6 d3e4",
        names: [
            "Removing the defender",
            "Suojaajan poistaminen",
            "Forigo de la defendanto",
            "การกำจัดตัวป้องกัน",
        ],
    },
    Planted {
        motif: "trapped-piece",
        lesson: "trapped-piece",
        board: "1n4k1/5ppp/p7/1ppB4/8/8/P1P2PPP/6K1",
        moves: "h2h3 h7h6 d5b3",
        names: [
            "A trapped piece",
            "Nappula ansassa",
            "Enfermita peco",
            "หมากถูกขัง",
        ],
    },
    Planted {
        motif: "promotion",
        lesson: "pawn-square",
        board: "7k/7p/8/8/p7/8/3K3P/8",
        moves: "h2h3 h7h6 d2e3",
        names: ["Promotion", "Korotus", "Promocio", "การเลื่อนขั้น"],
    },
    Planted {
        motif: "back-rank-mate",
        lesson: "back-rank-mate",
        board: "4r1k1/p4ppp/8/8/8/8/P4PPP/3R2K1",
        moves: "a2a3 a7a6 d1d7",
        names: [
            "A back-rank mate",
            "Takarivin matti",
            "Mato sur la baza horizontalo",
            "รุกจนที่แถวสุดท้าย",
        ],
    },
    Planted {
        motif: "mate",
        lesson: "checkmate",
        board: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
        moves: "f2f3 e7e5 g2g4",
        names: ["Checkmate", "Matti", "Ŝakmato", "รุกจน"],
    },
    Planted {
        motif: "stalemate",
        lesson: "stalemate",
        board: "8/7k/8/5K2/8/8/8/6Q1",
        moves: "f5f6 h7h8 g1g6",
        names: ["Stalemate", "Patti", "Pato", "อับ"],
    },
];

/// One of the four ways to lay the same game on the board.
#[derive(Clone, Copy)]
struct Symmetry {
    swaps_colours: bool,
    mirrors_files: bool,
}

impl Symmetry {
    fn of_seed(seed: usize) -> Symmetry {
        Symmetry {
            swaps_colours: seed & 1 != 0,
            mirrors_files: seed & 2 != 0,
        }
    }

    fn fen(self, board: &str) -> String {
        let mut ranks: Vec<String> = board.split('/').map(String::from).collect();
        if self.mirrors_files {
            ranks = ranks.iter().map(|it| it.chars().rev().collect()).collect();
        }
        if !self.swaps_colours {
            return format!("{} w - - 0 1", ranks.join("/"));
        }
        ranks.reverse();
        let swap_case = |c: char| match c.is_ascii_uppercase() {
            true => c.to_ascii_lowercase(),
            false => c.to_ascii_uppercase(),
        };
        let board: String = ranks.join("/").chars().map(swap_case).collect();
        format!("{board} b - - 0 1")
    }

    fn moves(self, moves: &str) -> String {
        let turned = |byte: u8| match byte {
            b'a'..=b'h' if self.mirrors_files => char::from(b'h' - (byte - b'a')),
            b'1'..=b'8' if self.swaps_colours => char::from(b'8' - (byte - b'1')),
            _ => char::from(byte),
        };
        moves.bytes().map(turned).collect()
    }
}

#[test]
fn a_planted_mistake_of_each_motif_is_found_named_and_put_right_in_each_language() {
    // It gives the move's notation, and plain mode tells the move in words instead.
    let first_sentence = regex::Regex::new(r"^.*?[a-h][1-8]\S* ").unwrap();
    for (index, planted) in PLANTED.iter().enumerate() {
        for (column, language) in LANGUAGES.into_iter().enumerate() {
            let symmetry = Symmetry::of_seed(index + column);
            let moves = symmetry.moves(planted.moves);
            let tutor = Tutor::new();
            let fen = symmetry.fen(planted.board);
            tutor.write("game.pgn", format!("[FEN \"{fen}\"]\n\n{moves} *\n"));
            let args = ["review", "game.pgn", "--lang", language];

            let report = tutor.run(&[&args[..], &["--json"]].concat()).json();
            let [mistake] = &report[0]["mistakes"].as_array().unwrap()[..] else {
                panic!("{}, {language}: {report:?}", planted.motif);
            };
            assert_eq!(mistake["motifs"][0], planted.motif, "{fen}: {mistake}");
            assert_eq!(mistake["lesson"], planted.lesson);
            assert_eq!(mistake["ply"], 3);
            assert_eq!(mistake["move"], moves[moves.len() - 4..]);
            assert!(!tutor.data_dir().exists());

            let input = format!("1\n{}\n", mistake["better"].as_str().unwrap());
            let text = first_sentence.replace(mistake["text"].as_str().unwrap(), "");
            let (from, to) = moves[moves.len() - 4..].split_at(2);
            tutor
                .type_in(&args, input)
                .says(&[planted.names[column], from, to, &text]);
        }
    }
}

/// Black's fourth move allows mate, and White's fifth misses it.
const SCHOLAR: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 Bc5 1-0\n";

fn review(pgn: &str, args: &[&str], lines: &str) -> Output {
    let tutor = Tutor::new();
    tutor.write("game.pgn", pgn);
    let args = [&["review", "game.pgn"], args].concat();
    tutor.type_in(&args, lines.replace(' ', "\n") + "\n")
}

fn plies(game: &Value) -> Vec<u64> {
    let mistakes = game["mistakes"].as_array().unwrap().iter();
    mistakes.map(|it| it["ply"].as_u64().unwrap()).collect()
}

#[test]
fn json_lists_each_game_with_the_mistakes_of_the_chosen_side() {
    let both = review(SCHOLAR, &["--json"], "").json();
    assert_eq!(plies(&both[0]), [6, 7]);
    let missed = &both[0]["mistakes"][1];
    assert_eq!(missed["kind"], "misses");
    assert_eq!(missed["mate"], 1);
    assert_eq!(strings(&missed["line"]), ["h5f7"]);
    assert_eq!(
        missed["fen"],
        "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4"
    );
    let black = review(SCHOLAR, &["--json", "--side", "black"], "").json();
    assert_eq!(plies(&black[0]), [6]);
}

#[test]
fn a_mistake_in_a_hopeless_game_is_left_out() {
    for (board, mistakes) in [("4r1k1/5ppp/8/8", 1), ("4r1k1/5ppp/qr6/8", 0)] {
        let pgn = format!("[FEN \"{board}/8/8/5PPP/3R2K1 w\"]\n\n1. Rd7 *\n");
        assert_eq!(
            plies(&review(&pgn, &["--json"], "").json()[0]).len(),
            mistakes
        );
    }
}

#[test]
fn a_faulty_game_is_reviewed_as_far_as_it_goes_with_the_error_of_replay() {
    let pgn = format!("{SCHOLAR}\n1. f3 e5 2. g4 Ke6 *\n\n[FEN \"x\"]\n\n1. e4 *\n");
    let tutor = Tutor::new();
    let reviewed = tutor.type_in(&["review", "-", "--json"], &pgn);
    let replayed = tutor.type_in(&["replay", "-", "--json"], &pgn);
    assert_eq!(reviewed.code, 1);
    assert_eq!(reviewed.json().len(), 3);
    for (review, replay) in reviewed.json().iter().zip(replayed.json()) {
        assert_eq!(review["game"], replay["game"]);
        assert_eq!(review["error"], replay["error"]);
    }
    assert_eq!(plies(&reviewed.json()[1]), [3]);
    review(&pgn, &[], "2").says(&[
        "Ke6 is not allowed",
        "stops there",
        "Move 2: g4 was a mistake",
    ]);
    review(&pgn, &[], "3").says(&["No move has been made", "FEN tag"]);
    tutor.type_in(&["review", "-"], &pgn).says(&[
        "Move 3: Nf6 was a mistake (Black). Checkmate.",
        "Game 2",
        "Game 3",
    ]);
}

#[test]
fn any_good_move_passes_and_a_bad_one_is_explained() {
    for good in ["g6", "Qe7", "Qf6"] {
        review(SCHOLAR, &["--side", "black"], &format!("1 {good}")).says(&[
            "Right!",
            "is a better move",
            "The black knight went from g8 to f6.",
            "go to f7 and checkmate you",
            "2. Lesson: ",
        ]);
    }
    let output = review(SCHOLAR, &["--side", "black"], "1 Nf6 a6 Ke6 hint hint hint");
    output.says(&[
        "the move from the game",
        "Not quite.",
        "go to f7 and checkmate you",
        "Not allowed.",
        "Watch out for the queen on h5",
        "Look at the",
        "A good move here",
    ]);
    assert!(!output.out.contains("Right!"));
}

#[test]
fn a_missed_win_is_not_given_away_until_asked_and_leads_to_its_lesson() {
    let output = review(SCHOLAR, &["--side", "white"], "1 Qe2 hint");
    output.says(&[
        "Move 4: Qf3 missed a chance",
        "Not quite.",
        "checkmate in one",
    ]);
    assert!(!output.out.contains("on f7 and"), "{}", output.out);
    review(SCHOLAR, &["--side", "white"], "1 show 2").says(&[
        "take the pawn on f7",
        "2. Lesson: Checkmate",
        "Checkmate, 1 of",
    ]);
}

#[test]
fn the_overview_tells_who_was_ahead_what_went_well_and_only_a_few_moments() {
    let pgn = "[FEN \"r3k3/7p/8/3N4/8/8/7P/6K1 w - - 0 1\"]\n\n1. Nc7+ Kf7 2. Nxa8 *\n";
    let output = review(pgn, &["--side", "white"], "");
    output.says(&["Moves 1–2: White.", "1. Nc7+: A good fork!", "no mistake"]);
    assert!(!output.out.contains("unguarded"), "{}", output.out);

    // The queen hangs for three moves, and Black never takes it.
    let pgn = "1. e4 Nf6 2. Qh5 a6 3. a3 a5 4. b3 b6 *\n";
    assert_eq!(plies(&review(pgn, &["--json"], "").json()[0]).len(), 6);
    let output = review(pgn, &["--side", "white"], "");
    assert_eq!(output.out.matches("was a mistake").count(), 1);
}

#[test]
fn replay_names_the_tactics_that_it_passes() {
    let tutor = Tutor::new();
    for (planted, reply, name) in [
        (&PLANTED[2], "d4e2", "A fork!"),
        (&PLANTED[3], "e7g5", "A skewer!"),
        (&PLANTED[4], "a8e8", "A pin!"),
        (&PLANTED[5], "d6h2", "A discovered attack!"),
        (&PLANTED[6], "b6f2", "Removing the defender!"),
        (&PLANTED[7], "c5c4", "A trapped piece!"),
        (&PLANTED[9], "e8e1", "A back-rank mate!"),
    ] {
        let Planted { board, moves, .. } = planted;
        tutor.write(
            "game.pgn",
            format!("[FEN \"{board} w\"]\n\n{moves} {reply} *\n"),
        );
        let output = tutor.type_in(&["replay", "game.pgn"], "\n\n\n\n");
        output.says(&["Move 2: The black", name]);
        assert_eq!(output.out.matches('!').count(), 1, "{}", output.out);
    }
}

#[test]
fn replay_opens_the_review_of_the_game_in_view() {
    let tutor = Tutor::new();
    tutor.write("games.pgn", format!("1. d4 *\n\n{SCHOLAR}"));
    tutor
        .type_in(&["replay", "games.pgn"], "2\nreview\n")
        .says(&["Review: Game 2", "Move 3: Nf6 was a mistake"]);
}

/// Two people play the fool's mate, and White first tries an illegal move.
fn play_fools_mate(tutor: &Tutor, then: &str) -> Output {
    let moves = format!("f3\ne5\nKe3\ng4\nQh4\n{then}");
    tutor.type_in(&["play", "--two-players", "--quiet"], moves)
}

fn card(tutor: &Tutor, id: &str) -> Value {
    let cards = tutor.run(&["practice", "mastery", "--json"]).json();
    cards.into_iter().find(|it| it["card"] == id).unwrap()
}

fn export(tutor: &Tutor) -> String {
    tutor.run(&["profile", "rename", "Aino"]);
    tutor.run(&["profile", "export", "out.json"]);
    std::fs::read_to_string(tutor.path("out.json")).unwrap()
}

fn wrong_answers(tutor: &Tutor) -> usize {
    export(tutor).matches("\"@review\"").count()
}

#[test]
fn a_game_that_ends_offers_its_review_and_so_does_the_list() {
    let tutor = Tutor::new();
    let refused = tutor.run(&["review"]);
    assert_eq!(refused.code, 2);
    assert!(refused.err.contains("not finished a game"), "{refused:?}");

    let told = [
        "Review: Two players",
        "not allowed: 1",
        "Move 2: g4 was a mistake",
    ];
    play_fools_mate(&tutor, "\n").says(&told);
    tutor.type_in(&["play", "--games"], "1\n1\n").says(&told);
    tutor.run(&["review"]).says(&told);
    assert_eq!(plies(&tutor.run(&["review", "--json"]).json()[0]), [3]);
    assert_eq!(wrong_answers(&tutor), 1);
}

#[test]
fn a_reviewed_mistake_counts_against_its_motif_and_comes_back_until_it_is_put_right() {
    let tutor = Tutor::new();
    play_fools_mate(&tutor, "");
    tutor
        .run(&["practice", "mistakes"])
        .says(&["no mistakes of your own"]);
    assert_eq!(card(&tutor, "mate-in-one")["due_at"], Value::Null);

    tutor.run(&["review"]);
    assert_ne!(card(&tutor, "mate-in-one")["due_at"], Value::Null);
    let menu = || tutor.type_in(&["--lang", "en"], "3\n").out;
    assert!(menu().contains("Your own mistakes: 1 to try again"));
    tutor
        .type_in(&["practice", "mistakes"], "show\n")
        .says(&["The game went 2. g4", "0 of 1"]);
    assert!(menu().contains("1 to try again"));

    let positions = tutor.run(&["practice", "mistakes", "--json"]).json();
    let solutions = strings(&positions[0]["solutions"]);
    assert!(solutions.contains(&"e2e4") && !solutions.contains(&"g2g4"));
    tutor
        .type_in(&["practice", "mistakes"], answers(&positions))
        .says(&["Right!", "1 of 1"]);
    assert!(menu().contains("Your own mistakes\n"));
}

#[test]
fn own_mistakes_go_along_in_an_export_and_a_file_adds_none() {
    let home = Tutor::new();
    home.write("game.pgn", SCHOLAR);
    home.type_in(&["review", "game.pgn"], "1\na6\nshow\n");
    assert_eq!(home.run(&["practice", "mistakes", "--json"]).out, "");

    play_fools_mate(&home, "review\n");
    let club = Tutor::new();
    club.write("profile.json", export(&home));
    club.run(&["profile", "merge", "profile.json"]);
    let carried = club.run(&["practice", "mistakes", "--json", "--profile", "Aino"]);
    assert_eq!(carried.json().len(), 1);
    assert_eq!(
        carried.out,
        home.run(&["practice", "mistakes", "--json"]).out
    );
}
