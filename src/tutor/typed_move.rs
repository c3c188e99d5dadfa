//! The one reader of moves that a learner types: in tasks, in games, on the free board and in `explain`.

use super::explain;
use super::move_in_words::{WordsError, is_castling_word, resolve_words};
use super::move_word::MoveWord;
use super::told_move::moves_told_as;
use super::verdict::Explanation;
use super::vocabulary::{NO_WORDS, Vocabulary};
use crate::files::closest;
use crate::notation::keyboards::latin_move;
use crate::notation::{
    Alphabet, MoveError, San, TypedMove, is_filler, normalize, pawn_captures_onto, read_move,
    resolve,
};
use crate::phrase::{Phrase, Value};
use crate::rules::{Attempt, Game, Move, Reason, Role, Square};

/// A line with more words is not searched for a misspelt one.
const MOST_WORDS_TO_CORRECT: usize = 12;

/// What the reader needs of the language in force.
pub(crate) trait TypingLanguage: Copy {
    fn letters(&self) -> Alphabet;
    /// The language's own piece letters, where it starts with others, as Esperanto does.
    fn native_letters(&self) -> Option<Alphabet>;
    fn vocabulary(&self) -> &Vocabulary;
    fn paragraph(&self, phrases: &[Phrase]) -> String;
}

/// An alphabet alone reads notation and no words.
impl TypingLanguage for Alphabet {
    fn letters(&self) -> Alphabet {
        *self
    }

    fn native_letters(&self) -> Option<Alphabet> {
        None
    }

    fn vocabulary(&self) -> &Vocabulary {
        &NO_WORDS
    }

    fn paragraph(&self, _: &[Phrase]) -> String {
        String::new()
    }
}

/// Why a line names no single attempt.
pub(crate) struct UnreadMove {
    /// The legal moves that it fits, if it is ambiguous.
    pub(crate) candidates: Vec<Move>,
    pub(crate) explanation: Explanation,
}

/// As [`read_attempt`], but a near miss is a slip of the hand and not a broken rule.
pub(crate) fn read_typed_move(
    game: &Game,
    line: &str,
    language: impl TypingLanguage,
) -> Result<Attempt, Explanation> {
    let attempt = read_attempt(game, line, language).map_err(|unread| unread.explanation)?;
    if let Err(illegal) = game.referee(attempt)
        && let Some(suggestion) = near_miss(game, line, illegal.reason(), language)
    {
        return Err(explain::illegal(&illegal).then(suggestion));
    }
    Ok(attempt)
}

/// The attempt that the line names, legal or not, in notation or in words.
pub(crate) fn read_attempt(
    game: &Game,
    line: &str,
    language: impl TypingLanguage,
) -> Result<Attempt, Box<UnreadMove>> {
    let error = match read_notation(game, line, language) {
        Ok(attempt) => return Ok(attempt),
        Err(MoveError::Ambiguous(moves)) => return Err(ambiguous(game, moves)),
        Err(error) => error,
    };
    let explanation = match read_words(game, line, language) {
        Ok(attempt) => return Ok(attempt),
        Err(WordsError::Ambiguous(moves)) => return Err(ambiguous(game, moves)),
        Err(WordsError::NoSuchCapture) => phrase!("typed-no-such-capture").into(),
        Err(WordsError::NotAMove) => {
            match latin_move(line).map(|keys| read_notation(game, &keys, language)) {
                Some(Ok(attempt)) => return Ok(attempt),
                Some(Err(MoveError::Ambiguous(moves))) => return Err(ambiguous(game, moves)),
                _ => why_unreadable(game, line, &error, language),
            }
        }
    };
    Err(Box::new(UnreadMove {
        candidates: Vec::new(),
        explanation,
    }))
}

/// Whether text with spaces in it is one move in words, and not several in notation.
pub(crate) fn is_move_in_words(game: &Game, text: &str, language: impl TypingLanguage) -> bool {
    let is_notation = |word: &str| {
        let mut readings = TypedMove::readings(word, language.letters());
        is_filler(word) || readings.next().is_some()
    };
    if text.split_whitespace().all(is_notation) {
        return false;
    }
    let is_notation_in_any_letters = |word: &str| {
        let keys = latin_move(word).unwrap_or_else(|| word.into());
        is_filler(word) || read_notation(game, &keys, language) != Err(MoveError::Unreadable)
    };
    // What does not even begin with notation is quoted whole if it cannot be read.
    !text
        .split_whitespace()
        .take(1)
        .all(is_notation_in_any_letters)
        || read_notation(game, text, language).is_ok()
        || !matches!(read_words(game, text, language), Err(WordsError::NotAMove))
        || !with_words_corrected(game, text, language).is_empty()
}

fn ambiguous(game: &Game, moves: Vec<Move>) -> Box<UnreadMove> {
    Box::new(UnreadMove {
        explanation: explain::which_move(game.position(), &moves),
        candidates: moves,
    })
}

fn read_notation(
    game: &Game,
    line: &str,
    language: impl TypingLanguage,
) -> Result<Attempt, MoveError> {
    let line = &line.replace("->", "-").replace('→', "-");
    let mut reading = read_move(game, line, language.letters());
    if !legal_moves_of(game, &reading).is_empty() {
        return reading;
    }
    // The H of `Hf3` could be a file, but no pawn goes that way.
    if let Ok(attempt) = reading
        && let Err(illegal) = game.referee(attempt)
        && matches!(illegal.reason(), Reason::WrongShape | Reason::NoPiece)
        && has_unknown_letter(line, language.letters())
    {
        reading = Err(MoveError::Unreadable);
    }
    let Some(native) = language.native_letters() else {
        return reading;
    };
    // A letter in force keeps its meaning, and a small one up to h is a file.
    let line = line.trim();
    let keeps_meaning =
        |first: char| first.is_ascii_lowercase() || language.letters().role(first).is_some();
    if line.starts_with(keeps_meaning) && reading.is_ok() {
        return reading;
    }
    // Esperanto's h-system writes Ĉ as Ch, and its x-system as Cx.
    for spelling in [
        line.to_owned(),
        line.replacen("Ch", "C", 1),
        line.replacen("Cx", "C", 1),
    ] {
        let native_reading = read_move(game, &spelling, native);
        if !legal_moves_of(game, &native_reading).is_empty() {
            return native_reading;
        }
    }
    reading.or_else(|error| read_move(game, line, native).map_err(|_| error))
}

/// Whether the line is a square after a capital that is no piece letter.
fn has_unknown_letter(line: &str, letters: Alphabet) -> bool {
    let mut characters = line.trim().chars();
    let is_unknown = |first: char| first.is_uppercase() && letters.role(first).is_none();
    characters.next().is_some_and(is_unknown)
        && characters.as_str().starts_with(char::is_lowercase)
        && TypedMove::readings(characters.as_str(), letters).any(|typed| typed.san.to.is_some())
}

fn read_words(
    game: &Game,
    line: &str,
    language: impl TypingLanguage,
) -> Result<Attempt, WordsError> {
    let told = moves_told_as(game.position(), line, &|said| language.paragraph(said));
    match told[..] {
        [] => {}
        [only] => return Ok(only.attempt()),
        _ => return Err(WordsError::Ambiguous(told)),
    }
    let as_typed = read_by_grammar(game, line, language);
    let Some(spelled) = spelled_out(line, language) else {
        return as_typed;
    };
    // The B of "B takes c3" is the bishop, unless only the b-pawn can take.
    let with_names = read_by_grammar(game, &spelled, language);
    let is_legal = |reading: &Result<Attempt, WordsError>| match reading {
        Ok(attempt) => game.referee(*attempt).is_ok(),
        Err(error) => matches!(error, WordsError::Ambiguous(_)),
    };
    let is_no_move = matches!(with_names, Err(WordsError::NotAMove));
    if is_no_move || (is_legal(&as_typed) && !is_legal(&with_names)) {
        as_typed
    } else {
        with_names
    }
}

fn read_by_grammar(
    game: &Game,
    line: &str,
    language: impl TypingLanguage,
) -> Result<Attempt, WordsError> {
    let vocabulary = language.vocabulary();
    let Some(mut words) = vocabulary.read(line) else {
        // "Nf3 check".
        let (notation, rest) = line.trim().split_once(' ').ok_or(WordsError::NotAMove)?;
        if vocabulary.read(rest) != Some(Vec::new()) {
            return Err(WordsError::NotAMove);
        }
        return read_notation(game, notation, language).map_err(|_| WordsError::NotAMove);
    };
    let reading = resolve_words(game, &words);
    if matches!(reading, Err(WordsError::NotAMove)) && vocabulary.calls_rook_castle(line) {
        for word in words.iter_mut().filter(|word| is_castling_word(word)) {
            *word = MoveWord::Piece(Role::Rook);
        }
        return resolve_words(game, &words);
    }
    reading
}

/// The line with each lone piece letter as the piece's name, and with the squares that were typed
/// on a Thai keyboard in Latin letters. None if it has neither.
fn spelled_out(line: &str, language: impl TypingLanguage) -> Option<String> {
    let words: Vec<&str> = line.split([' ', '=']).filter(|it| !it.is_empty()).collect();
    let mut spelled = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        let is_last = index + 1 == words.len();
        let name = piece_of_letter(word, is_last, language)
            .and_then(|role| language.vocabulary().name_of(role));
        let square = latin_move(word).filter(|keys| Square::from_name(keys).is_some());
        spelled.push(square.unwrap_or_else(|| name.unwrap_or(word).to_owned()));
    }
    (spelled != words).then(|| spelled.join(" "))
}

/// A small letter up to h is a file, except at the end, where a pawn's new piece stands.
fn piece_of_letter(word: &str, is_last: bool, language: impl TypingLanguage) -> Option<Role> {
    let letter: char = word.parse().ok()?;
    if matches!(letter, 'a'..='h') && !is_last {
        return None;
    }
    let capital = letter.to_uppercase().next()?;
    let in_force = language.letters().role(capital);
    in_force.or_else(|| language.native_letters()?.role(capital))
}

fn legal_moves_of(game: &Game, reading: &Result<Attempt, MoveError>) -> Vec<Move> {
    match reading {
        Ok(attempt) => game.referee(*attempt).into_iter().collect(),
        Err(MoveError::Ambiguous(moves)) => moves.clone(),
        Err(_) => Vec::new(),
    }
}

/// Suggests the legal move that a line, refused for this reason, was probably meant to be: `exd5`
/// for `d5`, `Nf3` for `Kf3`.
pub(crate) fn near_miss(
    game: &Game,
    line: &str,
    reason: Reason,
    language: impl TypingLanguage,
) -> Option<Phrase> {
    if reason == Reason::PromotionMissing {
        return None;
    }
    let keys = latin_move(line);
    let mut meant = pawn_captures_onto(game.position(), keys.as_deref().unwrap_or(line));
    if matches!(reason, Reason::WrongShape | Reason::NoPiece) {
        meant.extend(with_initial_as_letter(game, line, language));
    }
    suggestion(game, &meant)
}

fn suggestion(game: &Game, meant: &[Move]) -> Option<Phrase> {
    if meant.is_empty() {
        return None;
    }
    let moves = Value::any(meant.iter().map(|&mv| San::of(game.position(), mv)));
    Some(phrase!("typed-did-you-mean", moves = moves))
}

/// Whatever it suggests is legal.
fn why_unreadable(
    game: &Game,
    line: &str,
    error: &MoveError,
    language: impl TypingLanguage,
) -> Explanation {
    let mut meant = with_initial_as_letter(game, line, language);
    let pawn_has_letter = meant.iter().any(|mv| mv.role() == Role::Pawn);
    let mut why = explain::move_error(game.position(), line, &MoveError::Unreadable);
    if let MoveError::OtherAlphabet(translated) = error {
        let legal = legal_moves_of(game, &read_move(game, translated, language.letters()));
        if !legal.is_empty() && !pawn_has_letter {
            return explain::move_error(game.position(), line, error);
        }
        meant.extend(legal);
    }
    if pawn_has_letter {
        why = phrase!("write-pawn-no-letter").into();
    } else if *error != MoveError::Unreadable || has_unknown_letter(line, language.letters()) {
        why = phrase!("typed-unknown-letter").into();
    }
    if meant.is_empty() {
        meant = with_words_corrected(game, line, language);
    }
    match suggestion(game, &meant) {
        Some(suggestion) => why.then(suggestion),
        None => why,
    }
}

/// The legal moves that result if the line's capital is the start of a piece's name: K for knight,
/// or the Finnish S for a pawn.
fn with_initial_as_letter(game: &Game, line: &str, language: impl TypingLanguage) -> Vec<Move> {
    let mut characters = line.trim().chars();
    let Some(initial) = characters.next().filter(|first| first.is_uppercase()) else {
        return Vec::new();
    };
    let initial = normalize(&initial.to_string());
    let rest = TypedMove::readings(characters.as_str(), language.letters()).next();
    let Some(TypedMove { san, .. }) = rest.filter(|typed| typed.san.role.is_none()) else {
        return Vec::new();
    };
    let mut moves = Vec::new();
    for role in Role::ALL {
        let name = language.vocabulary().name_of(role);
        if name.is_some_and(|name| name.starts_with(&initial)) {
            let role = Some(role);
            moves.extend(legal_moves_of(game, &resolve(game, &San { role, ..san })));
        }
    }
    moves
}

/// The legal moves that result if each unknown word is the known one most like it.
fn with_words_corrected(game: &Game, line: &str, language: impl TypingLanguage) -> Vec<Move> {
    let vocabulary = language.vocabulary();
    let line = normalize(line);
    let mut words: Vec<&str> = line.split(' ').collect();
    if words.len() > MOST_WORDS_TO_CORRECT {
        return Vec::new();
    }
    for word in &mut words {
        let is_sign = word.len() == 1 || word.contains(char::is_numeric);
        if !is_sign && vocabulary.read(word).is_none() {
            *word = closest(word, vocabulary.words()).unwrap_or(word);
        }
    }
    match read_words(game, &words.join(" "), language) {
        Ok(attempt) => game.referee(attempt).into_iter().collect(),
        Err(WordsError::Ambiguous(moves)) => moves,
        Err(_) => Vec::new(),
    }
}
