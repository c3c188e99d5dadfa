//! Finds a move by the tutor's own sentence about it. This needs no grammar, so it holds in any
//! translation, whatever its word order.

use super::{coach, explain};
use crate::notation::normalize;
use crate::phrase::Phrase;
use crate::rules::{Move, Position};

/// Stands in a sentence for the words that are not about the move, such as the targets of a fork.
const BLANK: &str = "§";

/// Turns phrases into a paragraph in the language in force.
type Say<'a> = &'a dyn Fn(&[Phrase]) -> String;

/// The legal moves that the tutor or the coach tells in these words.
pub(super) fn moves_told_as(position: &Position, line: &str, say: Say) -> Vec<Move> {
    let typed = normalize(line);
    let mut moves = position.legal_moves();
    moves.retain(|&mv| {
        let mut squares = [Some(mv.to()), mv.capture_square()].into_iter().flatten();
        // The coach tells castling without a square.
        let may_be_meant =
            mv.castle().is_some() || squares.any(|square| typed.contains(&square.to_string()));
        may_be_meant && is_told_as(position, mv, &typed, say)
    });
    moves
}

fn is_told_as(position: &Position, mv: Move, typed: &str, say: Say) -> bool {
    let mut sentences = Vec::from(explain::ways_to_tell(position, mv));
    let was_typed = |part: &Phrase| typed.contains(&normalize(&say(std::slice::from_ref(part))));
    for sentence in coach::ways_to_tell(position, mv, BLANK, was_typed) {
        sentences.push(vec![sentence]);
    }
    sentences.extend(coach::chance_to_play(position, mv).map(|chance| chance.lines));
    let fits = |phrases: &Vec<Phrase>| fills_blanks(&normalize(&say(phrases)), typed);
    sentences.iter().any(fits)
}

/// Whether the line is the sentence with some words in place of each blank.
fn fills_blanks(sentence: &str, line: &str) -> bool {
    let parts: Vec<&str> = sentence.split(BLANK).map(str::trim).collect();
    let [first, middle @ .., last] = &parts[..] else {
        return sentence == line;
    };
    let Some(mut rest) = line.strip_prefix(first) else {
        return false;
    };
    for part in middle {
        match rest.split_once(part) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    rest.ends_with(last)
}
