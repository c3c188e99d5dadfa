//! The words that a learner may type in one language. All of them come from its messages.

use super::explain::sample_move_phrases;
use super::move_word::{MoveWord, in_usual_order};
use crate::notation::{normalize, normalize_list, stems};
use crate::phrase::Phrase;
use crate::rules::{CastleSide, Color, Role, Square};

/// The messages that a [`Vocabulary`] is made from.
pub(crate) struct VocabularySource<'a> {
    /// Gives English where the language lacks the message, as the screen does.
    pub(crate) say: &'a dyn Fn(&Phrase) -> String,
    /// A glossary term's name and synonyms, and for a piece or a side its forms in the grammar.
    pub(crate) names_of_term: &'a dyn Fn(&str) -> Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    /// Normalised. Of two meanings of a word, the earlier counts.
    words: Vec<(String, MoveWord)>,
    endings: Vec<String>,
    yes: Vec<String>,
    no: Vec<String>,
}

/// The vocabulary of one who types only notation.
pub(super) static NO_WORDS: Vocabulary = Vocabulary {
    words: Vec::new(),
    endings: Vec::new(),
    yes: Vec::new(),
    no: Vec::new(),
};

impl Vocabulary {
    pub(crate) fn new(source: &VocabularySource) -> Vocabulary {
        let list = |phrase: Phrase| normalize_list(&(source.say)(&phrase));
        let term = source.names_of_term;
        let mut vocabulary = Vocabulary {
            words: Vec::new(),
            endings: list(phrase!("words-for-endings")),
            yes: list(phrase!("words-for-yes")),
            no: list(phrase!("words-for-no")),
        };
        let mut add = |words: Vec<String>, meaning| {
            for word in words {
                vocabulary.words.push((word, meaning));
            }
        };
        add(list(phrase!("words-for-castles")), MoveWord::Castles(None));
        add(term("castling"), MoveWord::Castles(None));
        add(term("to-castle"), MoveWord::Castles(None));
        for (wing, words, side_of_board) in [
            (CastleSide::Short, phrase!("words-for-short"), "kingside"),
            (CastleSide::Long, phrase!("words-for-long"), "queenside"),
        ] {
            add(list(words), MoveWord::Wing(wing));
            add(term(side_of_board), MoveWord::Wing(wing));
            let castling = format!("castling-{}", wing.id());
            add(term(&castling), MoveWord::Castles(Some(wing)));
        }
        for role in Role::ALL {
            let mover = phrase!("words-for-mover", piece = role);
            add(list(mover), MoveWord::Mover(role));
            let name = phrase!("promotion-option", piece = Color::White.piece(role));
            add(list(name), MoveWord::Piece(role));
            add(term(role.id()), MoveWord::Piece(role));
            let other_forms = phrase!("words-for-piece", piece = role);
            add(list(other_forms), MoveWord::Piece(role));
        }
        for color in Color::ALL {
            add(term(color.id()), MoveWord::Side(color));
        }
        add(list(phrase!("words-for-from")), MoveWord::From);
        add(list(phrase!("words-for-to")), MoveWord::To);
        add(list(phrase!("words-for-from-ending")), MoveWord::FromEnding);
        add(list(phrase!("words-for-to-ending")), MoveWord::ToEnding);
        add(list(phrase!("words-for-with")), MoveWord::With);
        add(list(phrase!("words-for-takes")), MoveWord::Takes);
        add(term("to-capture"), MoveWord::Takes);
        add(list(phrase!("words-for-becomes")), MoveWord::Becomes);
        add(term("promotion"), MoveWord::Becomes);
        add(list(phrase!("words-for-en-passant")), MoveWord::EnPassant);
        add(term("en-passant"), MoveWord::EnPassant);
        add(list(phrase!("words-for-filler")), MoveWord::Filler);
        for key in ["square", "move", "to-move", "check", "checkmate"] {
            add(term(key), MoveWord::Filler);
        }
        vocabulary.add_inflections();
        for phrase in sample_move_phrases() {
            vocabulary.add_fillers_of(&normalize(&(source.say)(&phrase)));
        }
        vocabulary
    }

    /// Each word with each of the language's endings.
    fn add_inflections(&mut self) {
        for (word, meaning) in self.words.clone() {
            let (start, last) = word.split_at(word.rfind(' ').map_or(0, |space| space + 1));
            let stem = self.stems(last);
            if stem != last {
                for ending in &self.endings {
                    self.words.push((format!("{start}{stem}{ending}"), meaning));
                }
            }
        }
    }

    /// Learns the remaining words of a sentence that the tutor says, so that a translation needs
    /// no list of them.
    fn add_fillers_of(&mut self, sentence: &str) {
        for mut rest in sentence.split(' ') {
            while !rest.is_empty() {
                let known = self.first_word(rest).map(|(_, length)| length);
                // Where words run together, an unknown one ends where a known one begins.
                let next_known = (1..rest.len()).find(|&at| {
                    rest.is_char_boundary(at)
                        && is_word_end(rest, at)
                        && self.first_word(&rest[at..]).is_some()
                });
                let length = known.or(next_known).unwrap_or(rest.len());
                // Spanish has "a" for "to".
                if known.is_none() || rest.len() == 1 {
                    self.words.push((rest[..length].into(), MoveWord::Filler));
                }
                rest = &rest[length..];
            }
        }
    }

    /// The meaning and the length of the longest word that normalised text begins with.
    fn first_word(&self, text: &str) -> Option<(MoveWord, usize)> {
        if let Some(square) = square_at_start(text) {
            return Some((MoveWord::Square(square), 2));
        }
        let mut longest: Option<(MoveWord, usize)> = None;
        for (word, meaning) in &self.words {
            if text.starts_with(word.as_str())
                && is_word_end(text, word.len())
                && longest.is_none_or(|(_, length)| word.len() > length)
            {
                longest = Some((*meaning, word.len()));
            }
        }
        if longest.is_some() {
            return longest;
        }
        let sign = match *text.as_bytes().first()? {
            letter @ b'a'..=b'h' => MoveWord::File(letter - b'a'),
            digit @ b'1'..=b'8' => MoveWord::Rank(digit - b'1'),
            b'x' => MoveWord::Takes,
            _ => return None,
        };
        is_word_end(text, 1).then_some((sign, 1))
    }

    /// What the words of a line mean, without the fillers. None if any word is unknown, or if
    /// there are only squares and signs, which are notation.
    pub(crate) fn read(&self, line: &str) -> Option<Vec<MoveWord>> {
        let line = normalize(line);
        if line.chars().all(|c| "abcdefghx12345678 ".contains(c)) {
            return None;
        }
        let mut rest = line.as_str();
        let mut words = Vec::new();
        while !rest.is_empty() {
            let (word, length) = self.first_word(rest)?;
            let is_letter_a = &rest[..length] == "a";
            rest = rest[length..].trim_start();
            // "A" is an article in "a queen", and a file in "rook a to d1" and "b takes a".
            let may_follow_file = matches!(
                self.first_word(rest),
                None | Some((MoveWord::To | MoveWord::Takes | MoveWord::Rank(_), _))
            );
            if is_letter_a && may_follow_file {
                words.push(MoveWord::File(0));
            } else if word != MoveWord::Filler {
                words.push(word);
            }
        }
        Some(in_usual_order(&words))
    }

    /// The squares of a list such as "a1, h1 and h8".
    pub(super) fn read_squares(&self, line: &str) -> Option<Vec<Square>> {
        let mut squares = Vec::new();
        for word in self.read(line)? {
            match word {
                MoveWord::Square(square) => squares.push(square),
                MoveWord::To => {}
                _ => return None,
            }
        }
        Some(squares)
    }

    /// The piece that a line names, in any form: "queen", "a rook", "promote to knight".
    pub(crate) fn read_piece(&self, line: &str) -> Option<Role> {
        let mut words = self.read(line)?;
        words.retain(|word| !matches!(word, MoveWord::Becomes | MoveWord::To | MoveWord::Side(_)));
        match words[..] {
            [MoveWord::Piece(role) | MoveWord::Mover(role)] => Some(role),
            [MoveWord::Castles(None)] if self.calls_rook_castle(line) => Some(Role::Rook),
            _ => None,
        }
    }

    /// Whether the line's word for castling is also a name of the rook, as English "castle" is.
    pub(super) fn calls_rook_castle(&self, line: &str) -> bool {
        let means = |word: &str, meaning| self.words.contains(&(word.to_owned(), meaning));
        normalize(line).split(' ').any(|word| {
            means(word, MoveWord::Castles(None)) && means(word, MoveWord::Piece(Role::Rook))
        })
    }

    /// True for yes and false for no.
    pub(crate) fn read_yes_or_no(&self, line: &str) -> Option<bool> {
        let word = normalize(line);
        if self.yes.contains(&word) {
            Some(true)
        } else if self.no.contains(&word) {
            Some(false)
        } else {
            None
        }
    }

    /// Normalised words without their endings.
    pub(crate) fn stems(&self, words: &str) -> String {
        stems(words, &self.endings)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|(word, _)| word.as_str())
    }

    /// The piece's usual name, normalised.
    pub(super) fn name_of(&self, role: Role) -> Option<&str> {
        let is_name = |(_, meaning): &&(String, MoveWord)| *meaning == MoveWord::Piece(role);
        self.words.iter().find(is_name).map(|(word, _)| &**word)
    }
}

fn square_at_start(text: &str) -> Option<Square> {
    Square::from_name(text.get(..2)?)
}

/// Scripts that have small letters put spaces between words. Thai and Chinese do not.
fn is_word_end(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let is_inside_word =
        before.ends_with(char::is_lowercase) && after.starts_with(char::is_lowercase);
    !is_inside_word || square_at_start(after.strip_prefix('x').unwrap_or(after)).is_some()
}
