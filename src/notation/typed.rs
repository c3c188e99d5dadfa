//! The syntax of a move as people type it. What it means in a position is settled in `resolve`.

use super::alphabet::Alphabet;
use super::lookalikes::fold;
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
        && (is_number || strip_signs(strip_number(&word), &mut Typed::default()).is_empty())
}

/// A move as it was typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Typed {
    pub(crate) san: San,
    pub(crate) en_passant: bool,
    /// The piece letter was not a capital.
    pub(crate) small_letter: bool,
}

impl Typed {
    /// The ways to read the text, likeliest first. `bxc3` has two: the pawn's and the bishop's.
    pub(crate) fn readings(text: &str, alphabet: Alphabet) -> impl Iterator<Item = Typed> + use<> {
        if let Some(only) = Typed::commonest(text.as_bytes(), alphabet) {
            return [Some(only), None].into_iter().flatten();
        }
        let mut buffer = [' '; LONGEST];
        let mut length = 0;
        for c in text.chars().filter_map(fold).filter(|c| !c.is_whitespace()) {
            match (c, &mut buffer[..length]) {
                ('\u{302}', [.., last @ 'C']) => *last = 'Ĉ',
                ('\u{302}', [.., last @ 'c']) => *last = 'ĉ',
                _ if length == LONGEST => return [None, None].into_iter().flatten(),
                _ => {
                    buffer[length] = c;
                    length += 1;
                }
            }
        }
        let mut signs = Typed::default();
        let body = strip_signs(strip_number(&buffer[..length]), &mut signs);
        if let Some(side) = castling(body) {
            signs.san.castle = Some(side);
            return [Some(signs), None].into_iter().flatten();
        }
        // A rank alone names no pawn, and a capital piece letter of another alphabet names no file.
        let bare = signs.with_body(body, alphabet).filter(|typed| {
            match (typed.san.file, typed.san.rank) {
                (None, rank) => rank.is_none(),
                (Some(_), None) => !matches!(body[0], 'B' | 'D'),
                (Some(_), Some(_)) => true,
            }
        });
        let lettered = body.split_first().and_then(|(&letter, rest)| {
            let mut typed = signs.with_body(rest, alphabet)?;
            typed.san.role = Some(alphabet.role(capital(letter))?);
            typed.small_letter = letter.is_lowercase();
            Some(typed)
        });
        let order = match (bare, lettered) {
            // `B1c3` is the standard way to write a move of the bishop on the first rank.
            (Some(other), Some(piece)) if other.san.rank.is_some() && is_standard_case(body) => {
                [Some(piece), Some(other)]
            }
            (Some(two_squares), _) if two_squares.san.rank.is_some() => [bare, None],
            (Some(_), Some(piece)) if !piece.small_letter => [lettered, None],
            _ => [bare, lettered],
        };
        order.into_iter().flatten()
    }

    /// `e4`, `Nf3`, `Nxf3+`: nine moves in ten of a game record, read without the general machinery.
    fn commonest(text: &[u8], alphabet: Alphabet) -> Option<Typed> {
        let (text, check) = text
            .strip_suffix(b"+")
            .map_or((text, false), |rest| (rest, true));
        let (role, capture, file, rank) = match *text {
            [file @ b'a'..=b'h', rank] => (None, false, file, rank),
            // A letter up to H might name a file, unless it is the bishop's or the queen's.
            [
                letter @ (b'B' | b'D' | b'I'..=b'W'),
                ref sign @ ..,
                file @ b'a'..=b'h',
                rank,
            ] if matches!(sign, [] | [b'x']) => (
                Some(alphabet.role(letter.into())?),
                !sign.is_empty(),
                file,
                rank,
            ),
            _ => return None,
        };
        let to = Some(Square::new(file - b'a', rank_of(rank.into())?));
        Some(Typed {
            san: San {
                role,
                capture,
                to,
                check,
                ..San::default()
            },
            ..Typed::default()
        })
    }

    /// Reads `[file][rank][x]square[=piece]`.
    fn with_body(mut self, mut body: &[char], alphabet: Alphabet) -> Option<Typed> {
        if let [rest @ .., letter, ')'] | [rest @ .., letter] = body
            && !letter.is_ascii_digit()
        {
            let english = || {
                Alphabet::English
                    .role(capital(*letter))
                    .filter(|_| is_uci(body))
            };
            self.san.promotion = Some(english().or_else(|| alphabet.role(capital(*letter)))?);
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

fn strip_signs<'a>(mut text: &'a [char], signs: &mut Typed) -> &'a [char] {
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
    let is_ring = |c: &&char| matches!(c, 'O' | 'o' | '0');
    match body.iter().filter(is_ring).count() {
        _ if !body.iter().all(|c| is_ring(&c) || *c == '-') => None,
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
            let san = Typed::readings(text, french).next().unwrap().san;
            assert_eq!((san.role, san.write(french)), (Some(role), text.into()));
        }
    }

    #[test]
    fn the_short_cut_reads_what_the_general_reader_does() {
        let alphabets = Alphabet::NAMED
            .into_iter()
            .chain([Alphabet::Custom(['C', 'A', 'T', 'D', 'R'])]);
        for (alphabet, first) in
            alphabets.flat_map(|alphabet| (' '..='~').map(move |first| (alphabet, first)))
        {
            for rest in ["4", "9", "f3", "xb8", "xf3+", "d1+", "i3"] {
                let read = |sign: &str| {
                    Typed::readings(&format!("{first}{rest}{sign}"), alphabet).collect::<Vec<_>>()
                };
                assert_eq!(read(""), read("!"), "{first}{rest} in {alphabet:?}");
            }
        }
    }
}
