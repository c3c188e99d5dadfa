//! What a move wins, and the line that shows it.

use super::{random_game, with_move, written};
use crate::analysis::{Budget, material};
use crate::rules::Color;

#[track_caller]
fn assert_outcome(fen: &str, text: &str, gain: i32, line: &str) {
    let (position, mv) = with_move(fen, text);
    let outcome = material::outcome(&position, mv, 0, &Budget::unlimited()).unwrap();
    assert_eq!(
        (
            outcome.gain,
            written(position.after(mv), &outcome.line).as_str()
        ),
        (gain, line)
    );
}

#[test]
fn a_fork_wins_and_the_line_stops_at_the_capture() {
    assert_outcome("r3k3/8/8/3N4/8/8/7P/6K1", "Nc7", 5, "Kd7 Nxa8");
}

#[test]
fn a_fork_may_only_trade() {
    assert_outcome("r3k3/8/n7/3N4/8/8/7P/2R3K1", "Nc7", 0, "Nxc7 Rxc7");
}

#[test]
fn a_fork_may_be_escaped_with_check() {
    assert_outcome("7k/6pp/2r1r3/8/3PP3/8/7P/6K1", "d5", -1, "Rc1+ Kf2 Rxe4");
}

#[test]
fn a_pinned_pawn_guards_nothing() {
    assert_outcome("6k1/3q2p1/8/8/4N3/8/7P/5KR1", "Nf6", 9, "Kf7 Nxd7");
}

#[test]
fn mate_outweighs_any_material() {
    let mated = |fen, text| {
        let (position, mv) = with_move(fen, text);
        (
            material::outcome(&position, mv, 0, &Budget::unlimited())
                .unwrap()
                .mated,
            material::wins(&position, mv, 3, &Budget::unlimited()).unwrap(),
        )
    };
    assert_eq!(
        mated("3r2k1/5ppp/8/8/n7/8/5PPP/R5K1", "Rxa4"),
        (Some(Color::White), false)
    );
    assert_eq!(
        mated("7k/8/8/8/8/8/R7/1R4K1", "Ra7"),
        (Some(Color::Black), true)
    );
    assert_outcome("3r2k1/5ppp/8/8/n7/8/5PPP/R5K1", "Rxa4", -200, "Rd1#");
}

#[test]
fn a_drawn_end_is_no_win() {
    assert_outcome("r3k3/8/8/3N4/8/8/8/6K1", "Nc7", 0, "Kd7");
    assert_outcome("7k/5n2/6K1/5Q2/8/8/8/8", "Qxf7", 0, "");
    assert_outcome("4k3/8/8/8/8/8/8/3RK3", "Rd8", -5, "Kxd8");
}

#[test]
fn boards_without_kings_are_searched_too() {
    assert_outcome("8/8/8/r7/8/8/8/R7", "Rxa5", 5, "");
    assert_outcome("8/8/1p6/n7/8/8/8/R7", "Rxa5", -2, "bxa5");
}

#[test]
fn wins_agrees_with_the_outcome_and_the_line_adds_up_to_it() {
    for (index, position) in random_game(
        "r1bqk2r/ppp2ppp/2n2n2/3pp3/1b1PP3/2N2N2/PPP2PPP/R1BQKB1R w KQkq",
        1,
        80,
    )
    .enumerate()
    {
        let Some(&mv) = position.legal_moves().iter().cycle().nth(7 * index) else {
            continue;
        };
        let outcome = material::outcome(&position, mv, 0, &Budget::unlimited()).unwrap();
        let end = outcome
            .line
            .iter()
            .fold(position.after(mv), |position, &mv| position.after(mv));
        assert_eq!(outcome.mated, end.is_checkmate().then_some(end.turn()));
        if outcome.mated.is_none() {
            assert_eq!(
                end.board().balance(position.turn()) - position.board().balance(position.turn()),
                outcome.gain
            );
            let is_safe = material::wins(&position, mv, 0, &Budget::unlimited());
            assert_eq!(is_safe, Ok(outcome.gain >= 0));
        }
    }
}

#[test]
fn the_reply_that_is_shown_is_no_blunder() {
    // Taking the pawn wins a point, but throws away what the position offers.
    let (position, mv) = with_move("8/1p6/1r3k2/3P1pp1/Pp1Rp3/1P5P/4K1P1/8 w", "h4");
    let outcome = material::outcome(&position, mv, 2, &Budget::unlimited()).unwrap();
    assert_ne!(outcome.line[0].to_string(), "g5h4");
}

#[test]
fn a_line_is_found_where_the_search_disagrees_with_itself() {
    let fen = "1k1r1r2/2R2pp1/2b1p2p/1N2p3/2B1P1n1/3P4/1PP2PPP/R5K1 w";
    let (position, mv) = with_move(fen, "Rxc6");
    let outcome = material::outcome(&position, mv, 1, &Budget::unlimited()).unwrap();
    assert!(outcome.is_settled && outcome.gain >= 3, "{outcome:?}");
}
