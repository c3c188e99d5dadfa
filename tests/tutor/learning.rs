//! A lesson in plain mode: verdicts, hints, skipping, and coming back.

use crate::support::{Output, Tutor, project_file};

const CLUB_NIGHT: &str = "\na1a5\nRf5\nO-O-O\nexd6\nNc7\nRb1\n";

fn club_night(tutor: &Tutor, input: &str) -> Output {
    tutor.type_in(
        &[
            "learn",
            project_file("tests/fixtures/club-night.toml")
                .to_str()
                .unwrap(),
        ],
        input,
    )
}

/// Plays a lesson of one step. If the step comes back for a second try, that is skipped.
fn step(keys: &str, input: &str) -> Output {
    let tutor = Tutor::new();
    tutor.write(
        "one.toml",
        format!("format = 1\ntitle = \"One\"\n[[step]]\nid = \"only\"\nsay = \"Go.\"\n{keys}\n"),
    );
    tutor.type_in(&["learn", "one.toml"], format!("{input}skip\n"))
}

const SOLVED: &str = "solved 1 of 1";

#[test]
fn a_teachers_lesson_is_finished_with_three_stars() {
    let output = club_night(&Tutor::new(), CLUB_NIGHT);
    output.says(&[
        "Braces { like these } and $signs",
        "White: rook on a1.",
        "Stars: a5 and f5.",
        "3 of 3 stars",
        "5 of 5",
    ]);
    assert_eq!(output.code, 0);
}

#[test]
fn the_learner_comes_back_to_the_same_step() {
    let tutor = Tutor::new();
    club_night(&tutor, "\nskip\nO-O-O\nquit\nexd6\n");
    assert!(club_night(&tutor, "").out.starts_with("Club night, 4 of 6"));
}

#[test]
fn a_skipped_task_stays_open() {
    let tutor = Tutor::new();
    club_night(&tutor, "\nskip\nO-O-O\nexd6\nNc7\nRb1\n").says(&[
        "1 of 3 stars",
        "4 of 5",
        "open task",
    ]);
    club_night(&tutor, "a1a5\na5f5\n").says(&["2 of 6", "Right!", "5 of 5"]);
}

#[test]
fn back_and_retry_start_a_step_afresh() {
    club_night(&Tutor::new(), "\na1a5\nretry\nback\n").says(&[
        "2 of 6",
        "goes from a1 to a5",
        "White: rook on a1.",
        "1 of 6",
    ]);
}

#[test]
fn the_language_changes_in_the_middle_of_a_step_and_is_remembered() {
    let tutor = Tutor::new();
    club_night(&tutor, "\na1a5\nlanguage\n2\nTf5\n").says(&[
        "2. ",
        "Kerhoilta",
        "a5",
        "Vain toinen puoli",
    ]);
    club_night(&tutor, "").says(&["Kerhoilta"]);
    tutor.run(&["--lang", "en", "lessons"]).says(&["The rook"]);
}

#[test]
fn the_home_screen_asks_for_a_language_once() {
    let tutor = Tutor::new();
    tutor
        .type_in(&[], "1\n")
        .says(&["Choose your language", "Esperanto", "Start learning"]);
    assert!(!tutor.run(&[]).out.contains("Choose your language"));
}

/// macOS and Windows keep the user's languages in their own settings.
#[cfg(all(unix, not(target_vendor = "apple")))]
#[test]
fn the_system_language_is_used_until_one_is_chosen() {
    let tutor = Tutor::new();
    for (lc_all, expected) in [("", "Rf3"), ("C", "Nf3"), ("sv_SE.UTF-8", "Nf3")] {
        let mut command = tutor.command(&["explain", "g1f3"]);
        command.env("LANG", "fi_FI.UTF-8").env("LC_ALL", lc_all);
        crate::support::finish(command, b"").says(&[expected]);
    }
}

#[test]
fn an_unwritable_folder_is_named_and_the_lesson_goes_on() {
    let tutor = Tutor::new();
    tutor.write("data", "a file where the folder should be");
    let output = club_night(&tutor, CLUB_NIGHT);
    output.says(&["Progress cannot be saved", "5 of 5"]);
    assert_eq!(
        (output.code, output.out.matches("cannot be saved").count()),
        (0, 1)
    );
}

#[test]
fn hints_climb_from_the_idea_to_the_move() {
    let fork = "white = 'Kg1 Nd5 h2'\nblack = 'Ke8 Ra8'\ngoal = 'fork'";
    step(fork, "hint\nhint\nhint\nhint\nd5c7\n").says(&[
        "two enemy pieces",
        "knight on d5",
        "d5c7",
        "d5c7",
        SOLVED,
    ]);
}

#[test]
fn a_mate_in_two_is_played_out_against_the_defence() {
    let keys = "fen = '7k/8/8/8/8/8/R7/1R4K1 w'\ngoal = { mate-in = 2 }";
    step(keys, "Ra8\nRa7\nRg7\nRb8\n").says(&[
        "no mate on your next move",
        "from h8 to g8",
        "not mate",
        "Checkmate",
        SOLVED,
    ]);
}

#[test]
fn a_route_that_cannot_finish_is_taken_back() {
    let keys = "white = 'Ra1'\nopponent = 'still'\nmoves = 2\ngoal = { visit = ['a5', 'f5'] }";
    step(keys, "a1a4\nboard\n").says(&[
        "you would need 2 more moves, but you would have only 1 left",
        "rook on a1",
    ]);
}

#[test]
fn a_try_step_wants_the_forbidden_move() {
    let keys = "kind = 'try'\nfen = '3rk3/8/8/8/8/8/8/R3K3 w Q'\nmove = 'O-O-O'";
    step(keys, "Ra2\nKe3\ne1c1\n").says(&[
        "That move is allowed",
        "Now try the move",
        "cross d1",
        SOLVED,
    ]);
}

#[test]
fn a_list_of_squares_with_a_wrong_one_does_not_pass() {
    let keys = "kind = 'squares'\nwhite = 'Na1'\npick = { reach = 'a1' }";
    let output = step(keys, "b3 c2 c3\n");
    assert!(
        !output
            .says(&["cannot go from a1 to c3"])
            .out
            .contains(SOLVED)
    );
    step(keys, "B3\nc2\n").says(&["One more", SOLVED]);
}

#[test]
fn a_legal_step_never_offers_a_second_true_reason() {
    // Blocked on b1, and d1 is attacked too.
    let output = step(
        "kind = 'legal'\nfen = '3rk3/8/8/8/8/8/8/RN2K3 w Q'\nmove = 'O-O-O'",
        "1\n2\n",
    );
    output.says(&[
        "knight on b1 is in the way",
        "Why is it not allowed",
        "between king and rook",
    ]);
    assert!(!output.out.contains("would cross"));
}

#[test]
fn a_legal_look_alike_is_explained() {
    step(
        "kind = 'legal'\nfen = '1r2k3/8/8/8/8/8/8/R3K3 w Q'\nmove = 'O-O-O'",
        "2\n1\n",
    )
    .says(&["b1 is attacked, but", SOLVED]);
}

#[test]
fn a_status_step_shows_the_way_out() {
    let keys = "kind = 'status'\nfen = '6rk/6pp/8/8/8/8/5PPP/R2r2K1 w'";
    step(keys, "2\n3\n1\n").says(&["rook on a1 can take", "so it is not stalemate", SOLVED]);
}

#[test]
fn a_piece_is_placed_wherever_it_does_the_job() {
    let keys = "kind = 'place'\nwhite = 'Kg1'\nblack = 'Kg8 f7 g7 h7'\nplace = ['white rook']\ntarget = 'checkmate'";
    step(keys, "g7\nf8\nb8\n").says(&["already stands", "can take the rook", SOLVED]);
}

#[test]
fn a_written_move_is_told_what_differs() {
    let keys = "kind = 'write'\nfen = '4k3/8/8/8/8/5N2/3p4/1N3K2 w'\nmove = 'Nbxd2'";
    let tries = "d2\nnbxd2\nNbxd3\nNbd2\nNxd2\nN1xd2\nNbxd2+\nSbxd2\nNbxd2\n";
    let told = [
        "its letter, N",
        "a capital",
        "not land on d3",
        "Put an x",
        "Another knight",
        "different files",
        "no check",
        "another language",
    ];
    step(keys, tries).says(&told).says(&[SOLVED]);
}

#[test]
fn a_written_move_can_be_picked_from_a_list_with_one_right_form() {
    let keys = "kind = 'write'\nfen = '4k3/8/8/8/8/5N2/3p4/1N3K2 w'\nmove = 'Nbxd2'";
    let passes = (1..=4).filter(|number| {
        step(keys, &format!("choose\n{number}\n"))
            .says(&["4. N"])
            .out
            .contains(SOLVED)
    });
    assert_eq!(passes.count(), 1);
}

#[test]
fn a_touched_piece_must_move() {
    let keys = "kind = 'move'\nfen = '4r1k1/8/8/8/8/8/4R3/4K3 w'\ntouch = ['e2']";
    step(keys, "e2\nKd1\nRe5\n").says(&[
        "Touched: the rook on e2",
        "You must move it",
        "4.3.1",
        SOLVED,
    ]);
}

#[test]
fn a_repetition_is_claimed_with_the_count_in_view() {
    let keys = "kind = 'play'\nfen = 'start'\nhistory = ['Nf3', 'Nf6', 'Ng1', 'Ng8']\nopponent = 'repeats'\ngoal = 'draw'\nmoves = 2";
    let told = [
        "This position: 2 times",
        "appeared twice",
        "A pawn move starts",
        "3 times",
        "claim is right",
        SOLVED,
    ];
    step(keys, "claim\ne4\nNf3\nNg1\nclaim\n").says(&told);
}

#[test]
fn mating_explains_stalemate_and_lets_a_slower_mate_pass() {
    let keys = "kind = 'play'\nfen = '7k/8/6K1/5Q2/8/8/8/8 w'\ngoal = 'checkmate'";
    step(keys, "Qf7\nQf6\nQg7\n").says(&[
        "Stalemate",
        "this was quicker",
        "it can be done in 1",
        SOLVED,
    ]);
}

#[test]
fn a_typed_promotion_without_a_piece_asks_for_one() {
    step(
        "fen = '8/P7/7k/8/8/8/7P/4K3 w'\ngoal = { promote = 'rook' }",
        "a8\n2\n",
    )
    .says(&["Which piece", "2. Rook", "3 of 3 stars"]);
}

#[test]
fn a_hint_names_the_new_piece_in_the_learners_letters() {
    let keys = "fen = '8/P7/7k/8/8/8/7P/4K3 w'\ngoal = { promote = 'knight' }";
    step(keys, "language\n2\nhint\nhint\nhint\na7a8=R\nlanguage\n1\n").says(&["a7a8=R", SOLVED]);
}

#[test]
fn the_slip_on_a_scoresheet_is_explained() {
    let keys = "kind = 'choice'\nfen = 'start'\nsheet = ['e4', 'e5', 'Nf3', 'd6', 'e3']";
    step(keys, "3\n5\n").says(&["can be played", "never moves back", SOLVED]);
}
