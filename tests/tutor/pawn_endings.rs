//! King and pawn against king, in a teacher's `play` steps.

use crate::support::{Output, Tutor};

const SOLVED: &str = "solved 1 of 1";

fn run(command: &str, fen: &str, goal: &str, input: &str) -> Output {
    let tutor = Tutor::new();
    let step = format!("kind = 'play'\nfen = '{fen}'\ngoal = '{goal}'");
    tutor.write("one.toml", format!("format = 1\n[[step]]\n{step}\n"));
    tutor.type_in(&[command, "one.toml"], input)
}

#[test]
fn a_move_that_throws_the_win_away_is_refused_with_the_reason() {
    for goal in ["win", "checkmate"] {
        let opposition = "8/8/4k3/8/3K4/4P3/8/8 w";
        run("learn", opposition, goal, "Kd3\nhint\nhint\nhint\n").says(&[
            "Not quite",
            "would be a draw",
            "Face the other king",
            "d4e4",
        ]);
        run("learn", "8/8/8/7k/2P5/8/8/7K w", goal, "Kg2\n").says(&["near enough to stop"]);
        run(
            "learn",
            "8/k1P5/2K5/8/8/8/8/8 w",
            goal,
            "c8=Q\nc8=B\nc8=R\n",
        )
        .says(&[
            "Stalemate",
            "a bishop cannot give checkmate",
            "becomes a rook",
        ]);
    }
}

#[test]
fn the_win_ends_at_the_promotion_and_the_mate_goes_on() {
    let fen = "8/k1P5/2K5/8/8/8/8/8 w";
    run("learn", fen, "win", "c8=R\n").says(&[SOLVED]);
    run("learn", fen, "checkmate", "c8=R\nRa8\n").says(&["a7 to a6", "Checkmate", SOLVED]);
}

#[test]
fn a_move_that_throws_the_draw_away_is_refused_with_the_reason() {
    run(
        "learn",
        "8/4k3/4P3/3K4/8/8/8/8 b",
        "hold",
        "Kd8\nKe8\nKd8\nKe8\n",
    )
    .says(&["d6 and face yours", "Stalemate", SOLVED]);
    run("learn", "8/8/8/8/1P6/6k1/8/7K b", "hold", "Kf3\n").says(&["too far away"]);
}

#[test]
fn check_refuses_a_goal_that_cannot_be_met() {
    for (fen, goal, advice) in [
        ("8/8/4k3/8/4K3/4P3/8/8 w", "win", "that it can win"),
        ("8/8/4k3/8/4K3/4P3/8/8 w", "checkmate", "that it can win"),
        ("8/8/4k3/8/4K3/4P3/8/8 w", "hold", "that it can draw"),
        ("8/8/4k3/8/4K3/4P3/8/8 b", "hold", "that it can draw"),
        ("8/8/4k3/8/4K3/4R3/8/8 w", "win", "a king and a pawn"),
    ] {
        let output = run("check", fen, goal, "");
        assert_eq!(output.says(&[advice]).code, 1, "{fen} {goal}");
    }
}
