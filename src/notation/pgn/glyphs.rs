//! Annotation signs such as `!?` and `+-`, and the numeric glyphs that they stand for.

use super::syntax::is_null_move;

/// The glyph for `(=)` on a scoresheet. The standard's own numbers end at 255.
pub(crate) const DRAW_OFFER: u16 = 256;

const NOVELTY: u16 = 146;

/// The standard's null annotation.
pub(super) const NO_MEANING: u16 = 0;

/// Signs that stand for a numeric annotation glyph. Where one ends another, the longer comes first.
const SIGNS: [(&str, u16); 47] = [
    ("<=>", 132),
    ("~=", 44),
    ("=~", 44),
    ("=∞", 44),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=/∞", 44),
    ("∞", 13),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+--", 18),
    ("+-", 18),
    ("+−", 18),
    ("--+", 19),
    ("-+", 19),
    ("−+", 19),
    ("=", 10),
    ("⨀", 22),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("∆", 140),
    ("Δ", 140),
    // What the signs of a chess font turn into when the text is copied without the font.
    ("²", 14),
    ("³", 15),
    ("µ", 17),
    ("÷", 13),
    ("©", 44),
    ("™", 7),
    ("„", 132),
];

/// These could be part of a move, so they count only as whole words.
const ABBREVIATIONS: [(&str, u16); 6] = [
    ("N", NOVELTY),
    ("TN", NOVELTY),
    ("RR", 145),
    ("inf", 13),
    ("~", 13),
    // The place for a diagram in print.
    ("D", NO_MEANING),
];

/// A quick test that most moves pass. A word that does cannot be an annotation or `e.p.`.
pub(super) fn ends_like_a_move(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [.., b'0'..=b'9'] | [.., b'0'..=b'9', b'+'] | [b'O', .., b'O']
    )
}

/// Separates a word from the glyph that ends it: `e4!?`, or `+-` alone.
pub(super) fn split_glyph(word: &str) -> (&str, Option<u16>) {
    if ends_like_a_move(word) {
        return (word, None);
    }
    for (sign, glyph) in SIGNS {
        if let Some(rest) = word.strip_suffix(sign) {
            return (rest, Some(glyph));
        }
    }
    if let Some(&(_, glyph)) = ABBREVIATIONS.iter().find(|(own, _)| *own == word) {
        return ("", Some(glyph));
    }
    // In `Nf3N` the last letter marks a novelty. On a back rank it could be a promotion.
    if let [_, .., b'2'..=b'7', b'N'] = word.as_bytes()
        && word.starts_with(char::is_uppercase)
    {
        return (&word[..word.len() - 1], Some(NOVELTY));
    }
    // Books and programs have many more signs than have numbers here.
    let rest = word.trim_end_matches(is_annotation_sign);
    if rest.len() < word.len() && !is_null_move(word) {
        return (rest, Some(NO_MEANING));
    }
    (word, None)
}

/// Arrows, mathematical signs and geometric shapes. No move ends in one of them.
fn is_annotation_sign(c: char) -> bool {
    matches!(c,
        '<' | '>' | '~' | '^' | '|' | '_' | '/' | '-' | '&' | '@'
        | '\u{2190}'..='\u{23ff}'
        | '\u{25a0}'..='\u{25ff}'
        | '\u{27c0}'..='\u{27ff}'
        | '\u{2900}'..='\u{2aff}'
    )
}
