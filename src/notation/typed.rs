//! The syntax of a move as people type it. What it means in a position is settled in `resolve`.

use arrayvec::ArrayVec;

use super::alphabet::{Alphabet, RUSSIAN_KING};
use super::lookalikes::{fold, latin_lookalike};
use super::san::San;
use crate::rules::{CastleSide, Square};

/// Longer than any move with its number and signs.
const LONGEST: usize = 32;

/// Whether a word only accompanies a move: `1.`, `3...`, `e.p.` or `!?`.
pub(crate) fn is_filler(word: &str) -> bool {
    let word: Vec<char> = word.chars().filter_map(fold).collect();
    let is_number =
        word.iter().all(char::is_ascii_digit) && word.first().is_some_and(|&digit| digit != '0');
    !word.is_empty()
        && (is_number || strip_signs(strip_number(&word), &mut TypedMove::default()).is_empty())
}

/// A move as it was typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TypedMove {
    pub(crate) san: San,
    pub(crate) en_passant: bool,
    /// The piece letter was not a capital.
    pub(crate) small_letter: bool,
}

impl TypedMove {
    /// The ways to read the text, likeliest first. `bxc3` has two: the pawn's and the bishop's.
    pub(crate) fn readings(
        text: &str,
        alphabet: Alphabet,
    ) -> impl Iterator<Item = TypedMove> + use<> {
        let readings = match TypedMove::simple(text.as_bytes(), alphabet) {
            Some(only) => [Some(only), None],
            None => TypedMove::general(text, alphabet),
        };
        readings.into_iter().flatten()
    }

    /// A fast path for the likes of `e4`, `Nf3` and `Nxf3+`, which are nine moves in ten of a game
    /// record.
    #[inline]
    pub(super) fn simple(text: &[u8], alphabet: Alphabet) -> Option<TypedMove> {
        let mut san = San::default();
        let mut text = text;
        if let [rest @ .., b'+'] = text {
            san.check = true;
            text = rest;
        }
        let [start @ .., file @ b'a'..=b'h', rank] = text else {
            return None;
        };
        san.to = Some(Square::new(file - b'a', rank_of(char::from(*rank))?));
        match start {
            [] => {}
            // Any other capital up to H might name a file.
            [letter @ (b'B' | b'D' | b'I'..=b'W')]
            | [letter @ (b'B' | b'D' | b'I'..=b'W'), b'x'] => {
                san.role = Some(alphabet.role(char::from(*letter))?);
                san.capture = start.len() == 2;
            }
            _ => return None,
        }
        Some(TypedMove {
            san,
            ..TypedMove::default()
        })
    }

    fn general(text: &str, alphabet: Alphabet) -> [Option<TypedMove>; 2] {
        let Some(characters) = plain_characters(text, alphabet) else {
            return [None, None];
        };
        let mut signs = TypedMove::default();
        let body = strip_signs(strip_number(&characters), &mut signs);
        if let Some(side) = castling(body) {
            signs.san.castle = Some(side);
            return [Some(signs), None];
        }
        let without_letter = signs.without_piece_letter(body, alphabet);
        let with_letter = signs.with_piece_letter(body, alphabet);
        let names_two_squares = without_letter.is_some_and(|typed| typed.san.rank.is_some());
        let has_capital = with_letter.is_some_and(|typed| !typed.small_letter);
        if names_two_squares && with_letter.is_some() && is_standard_case(body) {
            // `B1c3` is the standard way to write a move of the bishop on the first rank.
            [with_letter, without_letter]
        } else if names_two_squares {
            [without_letter, None]
        } else if has_capital {
            [with_letter, None]
        } else {
            [without_letter, with_letter]
        }
    }

    /// Reads the body as a pawn's move, or as two squares.
    fn without_piece_letter(self, body: &[char], alphabet: Alphabet) -> Option<TypedMove> {
        let typed = self.with_body(body, alphabet)?;
        match (typed.san.file, typed.san.rank) {
            // A rank alone names no pawn.
            (None, Some(_)) => None,
            // These are piece letters, if not in this alphabet then in another.
            (Some(_), None) if matches!(body[0], 'B' | 'D') => None,
            _ => Some(typed),
        }
    }

    /// Reads the first character of the body as a piece.
    fn with_piece_letter(self, body: &[char], alphabet: Alphabet) -> Option<TypedMove> {
        let (&letter, rest) = body.split_first()?;
        let mut typed = self.with_body(rest, alphabet)?;
        typed.san.role = Some(alphabet.role(capital(letter))?);
        typed.small_letter = letter.is_lowercase();
        Some(typed)
    }

    /// Reads `[file][rank][x]square[=piece]`.
    fn with_body(mut self, mut body: &[char], alphabet: Alphabet) -> Option<TypedMove> {
        if let [rest @ .., letter, ')'] | [rest @ .., letter] = body
            && !letter.is_ascii_digit()
        {
            let letters = if is_uci(body) {
                Alphabet::English
            } else {
                alphabet
            };
            self.san.promotion = Some(letters.role(capital(*letter))?);
            body = rest;
            while let [rest @ .., '=' | '(' | '/'] = body {
                body = rest;
            }
        }
        let [origin @ .., file, rank] = body else {
            return None;
        };
        self.san.to = Some(Square::new(file_of(*file)?, rank_of(*rank)?));
        let mut origin = origin;
        if let [rest @ .., sign @ ('x' | 'X' | '×' | ':' | '-')] = origin {
            self.san.capture |= *sign != '-';
            origin = rest;
        }
        if let ['(', inner @ .., ')'] = origin {
            origin = inner;
        }
        (self.san.file, self.san.rank) = match *origin {
            [] => (None, None),
            [rank @ '1'..='8'] => (None, rank_of(rank)),
            [file] => (Some(file_of(file)?), None),
            [file, rank] => (Some(file_of(file)?), Some(rank_of(rank)?)),
            _ => return None,
        };
        Some(self)
    }
}

/// The text without spaces and look-alikes. None if it is too long to be a move.
fn plain_characters(text: &str, alphabet: Alphabet) -> Option<ArrayVec<char, LONGEST>> {
    const CIRCUMFLEX: char = '\u{302}';
    let mut characters = ArrayVec::new();
    for c in text.chars().filter_map(fold).filter(|c| !c.is_whitespace()) {
        let c = latin_lookalike(c);
        match (c, characters.last_mut()) {
            ('p', Some(last @ 'K')) if alphabet.is_russian() => *last = RUSSIAN_KING,
            (CIRCUMFLEX, Some(last @ 'C')) => *last = 'Ĉ',
            (CIRCUMFLEX, Some(last @ 'c')) => *last = 'ĉ',
            _ => characters.try_push(c).ok()?,
        }
    }
    Some(characters)
}

/// `a7a8q` is the same in every language, so its small letter is English wherever it can be.
fn is_uci(body: &[char]) -> bool {
    matches!(
        body,
        [
            'a'..='h',
            '1'..='8',
            'a'..='h',
            '1'..='8',
            'q' | 'r' | 'b' | 'n'
        ]
    )
}

/// A capital first, and a small letter before the last digit.
fn is_standard_case(body: &[char]) -> bool {
    matches!(body, [first, .., 'a'..='h', '1'..='8'] if first.is_uppercase())
}

fn capital(letter: char) -> char {
    letter.to_uppercase().next().unwrap_or(letter)
}

fn file_of(letter: char) -> Option<u8> {
    matches!(letter, 'a'..='h' | 'A'..='H').then(|| letter.to_ascii_lowercase() as u8 - b'a')
}

fn rank_of(digit: char) -> Option<u8> {
    matches!(digit, '1'..='8').then(|| digit as u8 - b'1')
}

fn strip_number(text: &[char]) -> &[char] {
    let digits = text.iter().take_while(|c| c.is_ascii_digit()).count();
    let dots = text[digits..]
        .iter()
        .take_while(|c| matches!(c, '.' | '…'))
        .count();
    if dots > 0 {
        &text[digits + dots..]
    } else {
        text
    }
}

fn strip_signs<'a>(mut text: &'a [char], signs: &mut TypedMove) -> &'a [char] {
    loop {
        text = match text {
            [rest @ .., '+', '+'] | [rest @ .., '#' | '‡'] => {
                signs.san.mate = true;
                rest
            }
            [rest @ .., '+' | '†'] => {
                signs.san.check = true;
                rest
            }
            [rest @ .., 'e' | 'E', '.', 'p' | 'P'] | [rest @ .., 'e' | 'E', 'p' | 'P'] => {
                signs.en_passant = true;
                rest
            }
            [rest @ .., '!' | '?' | '.' | ',' | '‼' | '⁇' | '⁈' | '⁉'] => rest,
            _ => return text,
        };
    }
}

fn castling(body: &[char]) -> Option<CastleSide> {
    let is_o = |c: &char| matches!(c, 'O' | 'o' | '0');
    if !body.iter().all(|c| is_o(c) || *c == '-') {
        return None;
    }
    match body.iter().filter(|c| is_o(c)).count() {
        2 => Some(CastleSide::Short),
        3 => Some(CastleSide::Long),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Role;

    #[test]
    fn a_translations_own_letters_are_read_and_written() {
        let french = Alphabet::Custom(['C', 'F', 'T', 'D', 'R']);
        for (text, role) in [
            ("Cxb3", Role::Knight),
            ("F1e2", Role::Bishop),
            ("Re2+", Role::King),
        ] {
            let san = TypedMove::readings(text, french).next().unwrap().san;
            assert_eq!((san.role, san.write(french)), (Some(role), text.into()));
        }
    }

    #[test]
    fn the_fast_path_reads_what_the_general_reader_does() {
        let alphabets = Alphabet::NAMED
            .into_iter()
            .chain([Alphabet::Custom(['C', 'A', 'T', 'D', 'R'])]);
        for (alphabet, first) in
            alphabets.flat_map(|alphabet| (' '..='~').map(move |first| (alphabet, first)))
        {
            for rest in ["4", "9", "f3", "xb8", "xf3+", "d1+", "i3"] {
                let read = |sign: &str| {
                    TypedMove::readings(&format!("{first}{rest}{sign}"), alphabet)
                        .collect::<Vec<_>>()
                };
                assert_eq!(read(""), read("!"), "{first}{rest} in {alphabet:?}");
            }
        }
    }
}
