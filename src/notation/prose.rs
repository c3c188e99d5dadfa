//! Moves that stand among ordinary words, as in "After 1. Nf3 Black is lost".

use super::alphabet::Alphabet;

/// The text with the piece letters of its moves changed from one alphabet to another.
pub(crate) fn change_letters(text: &str, from: Alphabet, to: Alphabet) -> String {
    let mut changed = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let letter = if is_piece_letter(text, at, c) {
            from.role(c).and_then(|role| to.letter(role))
        } else {
            None
        };
        changed.push(letter.unwrap_or(c));
    }
    changed
}

/// The capitals that stand for pieces in the text's moves, in whatever alphabet.
pub(crate) fn piece_letters_in(text: &str) -> impl Iterator<Item = char> {
    text.char_indices()
        .filter(|&(at, c)| is_piece_letter(text, at, c))
        .map(|(_, c)| c)
}

/// Whether the character at this offset begins a move such as `Nbxd2`, or ends one such as `e8=Q`.
fn is_piece_letter(text: &str, at: usize, c: char) -> bool {
    if !c.is_uppercase() && !('♔'..='♟').contains(&c) {
        return false;
    }
    let before = &text[..at];
    let after = &text[at + c.len_utf8()..];
    let before_sign = before.strip_suffix('=').unwrap_or(before);
    let follows_last_rank = matches!(before_sign.as_bytes(), [.., b'a'..=b'h', b'1' | b'8']);
    if follows_last_rank && !after.starts_with(continues_word) {
        return true;
    }
    !before.ends_with(has_case) && starts_with_target(after)
}

/// Thai letters have no case, and need no space between them and a move.
fn has_case(c: char) -> bool {
    c.is_uppercase() || c.is_lowercase()
}

fn continues_word(c: char) -> bool {
    has_case(c) || c.is_ascii_digit()
}

/// What follows a piece's letter: `f3`, `xe5`, `bd2`, `1xa3` or `g1-f3`.
fn starts_with_target(text: &str) -> bool {
    let without_origin = |file: bool, rank: bool| {
        let mut rest = text;
        if file {
            rest = rest.strip_prefix(|c| matches!(c, 'a'..='h'))?;
        }
        if rank {
            rest = rest.strip_prefix(|c| matches!(c, '1'..='8'))?;
        }
        Some(rest.strip_prefix(['x', '×', ':', '-']).unwrap_or(rest))
    };
    [(false, false), (true, false), (false, true), (true, true)]
        .into_iter()
        .filter_map(|(file, rank)| without_origin(file, rank))
        .any(|rest| {
            matches!(rest.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..])
                && !rest[2..].starts_with(continues_word)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_letters_of_moves_change() {
        for (english, finnish) in [
            ("1.Nf3, (Rxe5+) and Qh4#!", "1.Rf3, (Txe5+) and Dh4#!"),
            ("Nbd2 R1xa3 Bc1-g5 Ka7-b8", "Rbd2 T1xa3 Lc1-g5 Ka7-b8"),
            ("e8=Q+ or bxa1N.", "e8=D+ or bxa1R."),
            ("เดินNf3แล้ว", "เดินRf3แล้ว"),
            ("Be brave. Red B4 Be44 aNf3", "Be brave. Red B4 Be44 aNf3"),
        ] {
            let changed = change_letters(english, Alphabet::English, Alphabet::Finnish);
            assert_eq!(changed, finnish);
            let back = change_letters(finnish, Alphabet::Finnish, Alphabet::English);
            assert_eq!(back, english);
        }
    }
}
