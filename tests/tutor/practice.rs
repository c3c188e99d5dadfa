//! Drills, reviews, the exam and puzzles.

use std::collections::BTreeSet;

use cozy_chess::Board;
use serde_json::Value;

use crate::support::{LANGUAGES, Tutor, answers, strings};

pub const SKILLS: [&str; 18] = [
    "castling",
    "en-passant",
    "promotion",
    "pin",
    "fork",
    "skewer",
    "discovered-check",
    "escape-check",
    "mate-or-stalemate",
    "mate-in-one",
    "mate-in-two",
    "piece-moves",
    "coordinates",
    "notation",
    "draws",
    "captures",
    "touch-move",
    "threats",
];

/// Either rook mates in the first. The second mates in two with either rook first. The third is a fork.
const PUZZLES: &str = "\
PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
one,6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 30,a7a6 e1e8,600,80,90,100,mate mateIn1,,
two,6k1/8/R7/8/8/8/8/1R4K1 b - - 0 30,g8h8 b1b7 h8g8 a6a8,900,80,90,100,mate mateIn2,,
three,r3k3/7p/8/3N4/8/8/7P/6K1 b - - 0 30,h7h6 d5c7 e8d7 c7a8,1200,80,90,100,fork short,,
";

pub fn listed(tutor: &Tutor, args: &[&str]) -> Vec<Value> {
    let output = tutor.run(&[&["practice", "--json"], args].concat());
    assert_eq!((output.code, output.err.as_str()), (0, ""), "{args:?}");
    output.json()
}

/// The position of the task, reached by another program's rules.
pub fn board_of(drill: &Value) -> Board {
    let mut fields: Vec<&str> = drill["fen"].as_str().unwrap().split(' ').collect();
    // cozy-chess stops counting at fifty moves.
    fields[4] = "0";
    let mut board: Board = fields
        .join(" ")
        .parse()
        .unwrap_or_else(|_| panic!("illegal position: {drill}"));
    for uci in strings(&drill["before"]) {
        board.play(cozy_chess::util::parse_uci_move(&board, uci).unwrap());
    }
    board
}

fn due(tutor: &Tutor) -> Vec<String> {
    let cards = listed(tutor, &["mastery"])
        .into_iter()
        .filter(|card| card["due"] == true);
    cards
        .map(|card| card["card"].as_str().unwrap().into())
        .collect()
}

#[test]
fn plain_mode_asks_what_the_json_lists_in_every_language() {
    for (skill, language) in SKILLS.into_iter().zip(LANGUAGES.into_iter().cycle()) {
        let (tutor, args) = (Tutor::new(), [skill, "--seed", "7", "--count", "4"]);
        let drills = listed(&tutor, &args);
        assert!(
            drills.len() == 4 && drills.iter().all(|drill| drill["skill"] == skill),
            "{drills:?}"
        );
        let played = tutor.type_in(
            &[&["practice", "--lang", language], &args[..]].concat(),
            answers(&drills),
        );
        let cards = listed(&tutor, &["mastery"]);
        assert!(
            cards
                .iter()
                .any(|card| card["card"] == skill && card["strength"].as_f64() > Some(0.3)),
            "{played:?}"
        );
        assert_eq!(due(&tutor), [""; 0], "{played:?}");
        if language == "en" {
            played.says(&["Right at the first try: 4 of 4.", "This went well"]);
        }
    }
}

#[test]
fn the_special_moves_cover_every_reason_and_half_the_questions_are_legal() {
    let castling =
        "blocked into-check king-moved no-rook out-of-check right-lost rook-moved through-check";
    for (skill, prefix, reasons) in [
        ("castling", "castle-", castling),
        (
            "en-passant",
            "en-passant-",
            "expired exposes-king no-double-step unavailable",
        ),
        ("promotion", "promotion-", "choice early missing"),
    ] {
        let drills = listed(&Tutor::new(), &[skill, "--seed", "1", "--count", "200"]);
        let boards: Vec<Board> = drills.iter().map(board_of).collect();
        assert!(
            boards
                .iter()
                .map(Board::hash)
                .collect::<BTreeSet<_>>()
                .len()
                >= 190,
            "{skill}"
        );
        assert_eq!(
            boards
                .iter()
                .filter(|board| board.side_to_move() == cozy_chess::Color::White)
                .count(),
            100
        );
        let men = |boards: &[Board]| {
            boards
                .iter()
                .map(|board| board.occupied().len())
                .sum::<u32>()
        };
        assert!(
            3 * men(&boards[..8]) < 2 * men(&boards[192..]),
            "{skill} does not get fuller"
        );

        let questions: Vec<_> = drills
            .iter()
            .zip(&boards)
            .filter(|(drill, _)| drill["kind"] == "legal")
            .collect();
        for (drill, board) in &questions {
            let mv = cozy_chess::util::parse_uci_move(board, drill["move"].as_str().unwrap());
            assert_eq!(
                mv.is_ok_and(|mv| board.is_legal(mv)),
                drill["reason"].is_null(),
                "{drill}"
            );
        }
        let legal = questions
            .iter()
            .filter(|(drill, _)| drill["reason"].is_null())
            .count();
        assert!(
            (100..180).contains(&questions.len())
                && (45..=55).contains(&(100 * legal / questions.len())),
            "{skill}"
        );
        let seen: BTreeSet<_> = drills
            .iter()
            .filter_map(|drill| drill["reason"].as_str()?.strip_prefix(prefix))
            .collect();
        assert_eq!(Vec::from_iter(seen).join(" "), reasons);
    }
}

#[test]
fn a_rule_broken_in_a_lesson_comes_back_in_a_new_position_until_it_is_put_right() {
    let tutor = Tutor::new();
    let fen = "4k3/8/8/8/2b5/8/8/R3K2R w KQ - 0 1";
    tutor.write(
        "a.toml",
        format!(
            "format = 1\ntitle = \"A\"\n[[step]]\nid = \"a\"\nfen = \"{fen}\"\nsay = \"Castle.\"\ngoal = \"castle\"\n"
        ),
    );
    tutor
        .type_in(&["learn", "a.toml"], "O-O\nO-O-O\n")
        .says(&["Not allowed", "Right!"]);
    assert_eq!(due(&tutor), ["castle-through-check"]);
    tutor.run(&["--lang", "en"]).says(&["1 rule to review"]);

    let drills = listed(&tutor, &["--seed", "3"]);
    assert_eq!(drills[0]["reason"], "castle-through-check");
    assert!(
        drills.iter().all(|drill| drill["fen"] != fen)
            && drills.iter().any(|drill| drill["reason"].is_null())
    );
    tutor
        .type_in(&["practice", "--seed", "3"], answers(&drills))
        .says(&["Review", "This went well: “Castling and check”"]);
    assert_eq!(due(&tutor), [""; 0]);
    tutor
        .run(&["practice"])
        .says(&["Nothing needs reviewing today"]);
}

#[test]
fn a_round_ends_with_the_lesson_to_read_again() {
    let (tutor, args) = (
        Tutor::new(),
        ["en-passant-expired", "--seed", "2", "--count", "1"],
    );
    let input = format!("1\n{}1\n", answers(&listed(&tutor, &args)));
    let played = tutor.type_in(&[&["practice"], &args[..]].concat(), input);
    played.says(&[
        "0 of 1",
        "1. Read again: The limits of en passant",
        "The limits of en passant, 1 of",
    ]);
    assert_eq!(due(&tutor), ["en-passant-expired"]);
}

#[test]
fn the_exam_gives_one_try_and_no_hints_and_links_what_was_missed() {
    let tutor = Tutor::new();
    let questions = listed(&tutor, &["exam", "--seed", "4"]);
    assert_eq!(questions.len(), 25);
    // The twenty-first asks about the fifty-move rule, with three options.
    let wrong = if strings(&questions[20]["answer"]) == ["1"] {
        "2"
    } else {
        "1"
    };
    let input = format!(
        "hint\n{}{wrong}\n{}1\n",
        answers(&questions[..20]),
        answers(&questions[21..])
    );
    let played = tutor.type_in(&["practice", "exam", "--seed", "4"], input);
    played.says(&[
        "21 of 25",
        "Right answer:",
        "22 of 25",
        "You got 24 of 25 right",
        "What to do next",
        "1. Read again: The fifty-move rule",
        "2. Practise: Seeing threats",
        "3. Practise: Mixed tactics",
        "Read again: The fifty-move rule: 2 of 3",
        "The fifty-move rule, 1 of",
    ]);
    assert!(!played.out.contains("Hint:"));
    assert!(!played.out.contains("Goal: make a fork"), "{played:?}");
}

#[test]
fn a_puzzle_takes_its_own_line_or_any_other_mate() {
    let tutor = Tutor::new();
    tutor.write("p.csv", PUZZLES);
    let play = |skill, input| tutor.type_in(&["practice", skill, "--puzzles", "p.csv"], input);
    assert_eq!(
        strings(&listed(&tutor, &["mate-in-one", "--puzzles", "p.csv"])[0]["solutions"]),
        ["b1b8", "e1e8"]
    );
    play("mate-in-one", "Rb8\n").says(&["first try: 1 of 1"]);
    play("mate-in-two", "Rb7\nRa8\n").says(&["first try: 1 of 1"]);
    play("mate-in-two", "Ra7\nRb8\n").says(&["first try: 1 of 1"]);
    play("fork", "Nf6\nNc7\nNxa8\n").says(&[
        "There is a stronger move",
        "solves the puzzle",
        "first try: 0 of 1",
    ]);
}

#[test]
fn puzzles_are_picked_by_theme_and_rating_and_bad_rows_are_told() {
    let tutor = Tutor::new();
    tutor.write("p.csv", format!("{PUZZLES}four,8/8,e2e4,900,,,,fork\n"));
    let output = tutor.run(&[
        "practice",
        "--json",
        "--puzzles",
        "p.csv",
        "--theme",
        "mate",
        "--rating",
        "800-2000",
    ]);
    assert_eq!(
        output
            .json()
            .iter()
            .map(|drill| drill["puzzle"].clone())
            .collect::<Vec<_>>(),
        ["two"]
    );
    assert!(
        output.err.contains("1 row was left out. It is on line 5"),
        "{output:?}"
    );
}

#[test]
fn a_call_that_cannot_be_met_names_the_cause() {
    let tutor = Tutor::new();
    tutor.write("p.csv", PUZZLES);
    for (args, cause) in [
        ("castlng", "Try castling"),
        ("fork --count 0", "--count"),
        ("exam --count 5", "--count cannot be used"),
        ("draws --puzzles p.csv", "no theme"),
        ("pin --puzzles p.csv", "No puzzle has that theme"),
        ("pin --puzzles q.csv", "no such file"),
        ("fork --puzzles p.csv --rating hard", "“hard”"),
    ] {
        let output = tutor.run(
            &["practice"]
                .into_iter()
                .chain(args.split(' '))
                .collect::<Vec<_>>(),
        );
        assert!(
            output.code == 2 && output.err.contains(cause),
            "{args}: {output:?}"
        );
    }
}
