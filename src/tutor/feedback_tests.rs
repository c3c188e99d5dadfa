//! What a learner is told after a wrong answer or on asking for a hint, one case of each kind.

use super::{Ruling, StepSession, Verdict, goal_line};
use crate::lesson::{Catalog, Goal, Step, Task};
use crate::notation::{Alphabet, read_fen, read_move};
use crate::rules::{Attempt, Game};
use crate::text::Translator;

fn course_step(lesson: &str, id: &str) -> Step {
    let steps = Catalog::new(None)
        .find(lesson)
        .unwrap()
        .load()
        .unwrap()
        .steps;
    steps.into_iter().find(|step| step.id == id).unwrap()
}

/// The game after these moves, and the attempt that the last of them names.
fn game_and_attempt(fen: &str, moves: &str) -> (Game, Attempt) {
    let mut game = Game::new(read_fen(fen).unwrap());
    let (earlier, last) = moves.rsplit_once(' ').unwrap_or(("", moves));
    for word in earlier.split_whitespace() {
        game.play(read_move(&game, word, Alphabet::English).unwrap())
            .unwrap();
    }
    let attempt = read_move(&game, last, Alphabet::English).unwrap();
    (game, attempt)
}

fn goal_step(fen: &str, goal: &str) -> Step {
    let task = Task::Move {
        goal: Goal::from_argument(goal).unwrap(),
        moves: 1,
        touch: Vec::new(),
    };
    Step::new("step", Game::new(read_fen(fen).unwrap()), task)
}

/// The verdict on the last of the lines.
fn verdict(step: &Step, lines: &str) -> Verdict {
    let mut session = StepSession::new(step.clone());
    let verdicts = lines
        .split(' ')
        .map(|line| session.answer_line(line, Alphabet::English));
    let mut verdicts: Vec<Verdict> = verdicts.collect();
    verdicts.pop().unwrap()
}

fn said(verdict: &Verdict) -> String {
    Translator::builtin("en").paragraph(&verdict.explanation.lines)
}

fn first_hint(step: &Step) -> String {
    Translator::builtin("en").paragraph(&StepSession::new(step.clone()).hint(false).lines)
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in {text:?}");
}

#[test]
fn a_wrong_answer_learns_something_about_itself() {
    for (lesson, id, lines, words) in [
        (
            "fork",
            "knight",
            "d5f4",
            "On f4 the knight attacks nothing.",
        ),
        ("fork", "knight", "d5f6", "pawn on g7"),
        (
            "skewer",
            "rook",
            "a8g8",
            "From g8 the rook attacks no enemy piece.",
        ),
        ("skewer", "queen", "a7f2", "they are worth the same"),
        (
            "castling-rights",
            "clear-the-way",
            "g8e7",
            "knight would shut in the bishop on f8",
        ),
        (
            "castling-rights",
            "clear-the-way",
            "e8e7",
            "you could never castle",
        ),
        (
            "castling-and-check",
            "shut-the-line",
            "c3a4",
            "which the bishop on a6 attacks",
        ),
        ("opening", "centre", "e2e3", "asks for d4 or e4"),
        ("queen", "gap", "a1b2", "The pawn on b4 is in the way."),
        (
            "queen",
            "gap",
            "a1b2",
            "2 more moves, but you would have only 1 left",
        ),
        (
            "queen-mate",
            "king-first",
            "f4e5",
            "the king would escape to h2",
        ),
        (
            "queen-mate",
            "face-to-face",
            "h7h1",
            "could still go to e7, c8 or e8",
        ),
        (
            "winning",
            "play-on",
            "e7g5",
            "the knight on b3 would take it",
        ),
        (
            "two-rooks-mate",
            "keep-away",
            "g2g6",
            "mate would take 3 more moves",
        ),
        ("dead-position", "last-pawn", "d5e5", "with the pawn on e4"),
        (
            "repetition",
            "endless-checks",
            "h4d4",
            "the position would be a new one",
        ),
        (
            "en-passant",
            "which-pawn-goes",
            "h6",
            "The pawn lands on h6, but that square is empty.",
        ),
        (
            "read-moves",
            "whose-letter",
            "d1",
            "that move is written Qe2",
        ),
        (
            "read-moves",
            "whose-letter",
            "b1",
            "A knight cannot go from b1 to e2.",
        ),
    ] {
        let verdict = verdict(&course_step(lesson, id), lines);
        assert_eq!(verdict.ruling, Ruling::Missed, "{lesson} {id} {lines}");
        assert_says(&said(&verdict), words);
    }
}

#[test]
fn a_loss_comes_first_in_a_tactic_and_second_in_a_task_about_a_rule() {
    let tactic = said(&verdict(&course_step("skewer", "queen"), "a7c5"));
    assert!(
        tactic.starts_with("After that move, the king on d5 can take your queen"),
        "{tactic}"
    );
    let rule = said(&verdict(&course_step("first-game", "bishop"), "f8a3"));
    assert!(rule.starts_with("That move is written Ba3."), "{rule}");
    assert_says(&rule, "the pawn on b2 can take your bishop");
}

#[test]
fn a_task_about_a_rule_tells_no_combination() {
    let verdict = verdict(&course_step("check", "knight-check"), "d4c2");
    assert_eq!(
        said(&verdict),
        "From c2 the knight does not attack the king on g1, so it is not check."
    );
}

#[test]
fn a_move_that_threatens_nothing_is_shown_no_reply() {
    let verdict = verdict(&course_step("fork", "knight"), "d5f4");
    assert_eq!(verdict.explanation.animation.moves.len(), 1);
}

#[test]
fn a_piece_that_cannot_move_is_told_the_rule_that_holds_it() {
    let game = Game::new(read_fen("4r1k1/8/8/8/8/8/4N3/4K3 w").unwrap());
    let step = Step::new("step", game, Task::Squares(crate::lesson::Pick::Movable));
    assert_says(&said(&verdict(&step, "e2")), "rook on e8");
}

#[test]
fn a_wrong_pick_of_the_taken_piece_is_told_its_part_in_the_move() {
    let step = course_step("en-passant", "which-pawn-goes");
    assert_says(&said(&verdict(&step, "g5")), "is the one that takes");
    assert_says(
        &said(&verdict(&step, "f5")),
        "does not touch the pawn on f5",
    );
    assert_eq!(verdict(&step, "h5").ruling, Ruling::Passed);
}

#[test]
fn no_alternative_is_told_as_the_only_one() {
    let step = goal_step(
        "4k3/8/8/8/8/8/4P3/1NB1K3 w",
        "any=piece=knight,piece=bishop",
    );
    assert_says(
        &said(&verdict(&step, "e4")),
        "move a knight or move a bishop",
    );
}

#[test]
fn the_queen_mate_is_told_and_hinted_by_the_box() {
    let step = course_step("queen-mate", "play-white");
    assert_says(&said(&verdict(&step, "Qd3")), "The box shrank.");
    assert_says(&said(&verdict(&step, "Qh5 Qh1")), "The box grew");
    assert_says(
        &said(&verdict(&step, "Qh5 Qh1 Qh5")),
        "no smaller than it has been",
    );

    // Going to and fro does not turn the hints away from the method.
    let mut session = StepSession::new(step.clone());
    for line in ["Qh5", "Qh1", "Qh5", "Qh1"] {
        session.answer_line(line, Alphabet::English);
    }
    let hint = Translator::builtin("en").paragraph(&session.hint(false).lines);
    assert_says(&hint, "Make the box smaller");
    assert_says(&first_hint(&step), "a knight's jump from the king");
}

#[test]
fn the_first_hint_fits_the_case() {
    let legal = |fen: &str, moves: &str| {
        let (game, attempt) = game_and_attempt(fen, moves);
        first_hint(&Step::new("step", game, Task::Legal(attempt)))
    };
    let passing = "6k1/1p6/8/P7/8/8/8/6K1 b";
    assert_says(
        &legal(passing, "b5 Kg2 Kf8 a5b6"),
        "stepped two squares on the very last move",
    );
    assert_eq!(legal(passing, "b5 Kg2 Kf8 a5b6"), legal(passing, "b5 a5b6"));
    assert_says(&legal("6k1/1P6/8/8/8/8/8/6K1 w", "b8=Q"), "last rank");

    assert_says(
        &first_hint(&goal_step("7k/8/5K2/8/8/8/8/R7 w", "mate-in=2")),
        "quiet move",
    );
    assert_says(
        &first_hint(&course_step("back-rank-mate", "outnumber")),
        "Try checks first",
    );
    assert_says(
        &first_hint(&course_step("fork", "knight")),
        "two enemy pieces",
    );
    assert_says(
        &first_hint(&course_step("repetition", "repeat")),
        "third time",
    );
    assert_says(
        &first_hint(&course_step("fifty-moves", "hold-on")),
        "close to 50",
    );

    let pin = course_step("pin", "pin-the-queen");
    assert!(!said(&verdict(&pin, "f1c1")).contains(&first_hint(&pin)));
}

#[test]
fn a_question_about_a_draw_gets_the_hint_of_its_own_rule() {
    for (lesson, words) in [
        ("repetition", "how often this very position"),
        ("fifty-moves", "since the last capture or pawn move"),
        ("dead-position", "Could anyone ever give mate"),
    ] {
        let mut steps = Catalog::new(None)
            .find(lesson)
            .unwrap()
            .load()
            .unwrap()
            .steps;
        steps.retain(|step| {
            matches!(step.task, Task::Status(_)) && step.game.position().count_moves() > 0
        });
        assert!(!steps.is_empty());
        for step in steps {
            assert_says(&first_hint(&step), words);
        }
    }
}

#[test]
fn a_written_form_that_the_laws_accept_is_no_mistake() {
    let fen = "4k3/8/8/3p4/4P3/8/8/RN2KN2 w";
    for (played, written, ruling, article) in [
        ("exd5", "ed5", Ruling::Unclear, Some("C.9")),
        ("exd5", "e4xd5", Ruling::Unclear, Some("C.8")),
        ("Nc3", "Nb1c3", Ruling::Unclear, Some("C.8")),
        ("Nbd2", "Nb1d2", Ruling::Unclear, Some("C.8")),
        ("Ra8+", "Ra8", Ruling::Unclear, Some("C.13")),
        ("Nc3", "Nbc3", Ruling::Unclear, None),
        ("Nc3", "Nxc3", Ruling::Missed, Some("C.9")),
        ("Nc3", "Nc3+", Ruling::Missed, Some("C.13")),
        ("Nc3", "Nd1c3", Ruling::Missed, Some("C.8")),
        ("Nbd2", "Nd2", Ruling::Missed, Some("C.10")),
        ("Nbd2", "N1d2", Ruling::Missed, Some("C.10")),
        ("Nbd2", "Nfd2", Ruling::Missed, Some("C.8")),
        ("exd5", "d5", Ruling::Missed, Some("C.9.3")),
        // An error is told before a form that is only unusual.
        ("Ra8+", "Ra1a8#", Ruling::Missed, Some("C.13")),
    ] {
        let (game, attempt) = game_and_attempt(fen, played);
        let mv = game.referee(attempt).unwrap();
        let verdict = verdict(&Step::new("step", game, Task::Write(vec![mv])), written);
        assert_eq!(
            (verdict.ruling, verdict.explanation.article),
            (ruling, article),
            "{written}"
        );
        let is_accepted = ruling == Ruling::Unclear && article.is_some();
        assert_eq!(
            said(&verdict).contains("The Laws accept that"),
            is_accepted,
            "{written}"
        );
    }
}

#[test]
fn a_goal_reads_as_one_instruction() {
    let position = read_fen("4k3/8/8/8/4Pp2/8/8/4K3 b - e3").unwrap();
    for (goal, line) in [
        (
            "all=en-passant,from=f4",
            "take en passant with the pawn on f4",
        ),
        (
            "all=from=f4,safe",
            "move the pawn on f4 without losing anything",
        ),
        ("any=to=d4,to=e4", "move to d4 or e4"),
        ("all=piece=pawn,to=e4", "move a pawn to e4"),
        (
            "all=piece=knight,guard=e5",
            "guard the piece on e5 with a knight",
        ),
        ("all=piece=knight,check", "give check with a knight"),
        ("all=check,castle", "castle with check"),
        (
            "all=promote,not=stalemate",
            "promote a pawn, but avoid stalemate",
        ),
        (
            "all=promote,capture",
            "promote a pawn and, with the same move, take a piece",
        ),
    ] {
        let phrase = goal_line(&Goal::from_argument(goal).unwrap(), &position, 1);
        assert_eq!(
            Translator::builtin("en").say(&phrase),
            format!("Goal: {line}.")
        );
    }
}
