//! The word to suggest for one that is not known.

/// From 0 for nothing in common to 1 for the same word.
const LEAST_LIKENESS: f64 = 0.6;
/// Two words of at least this length always count as alike if one contains the other.
const SHORTEST_STEM: usize = 4;
/// Longer words are cut, because comparing two takes quadratic time.
const LONGEST_WORD: usize = 80;

/// The known word that a mistyped one most likely stands for.
pub(crate) fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word
        .chars()
        .take(LONGEST_WORD)
        .collect::<String>()
        .to_lowercase();
    let likeness = |other: &str| {
        let shares_stem = word.len().min(other.len()) >= SHORTEST_STEM
            && (other.contains(&word) || word.contains(other));
        let likeness = strsim::normalized_damerau_levenshtein(&word, &other.to_lowercase());
        if shares_stem {
            likeness.max(LEAST_LIKENESS + likeness / 10.0)
        } else {
            likeness
        }
    };
    let rated = known
        .into_iter()
        .map(|other| (likeness(other), other))
        .filter(|&(likeness, _)| likeness >= LEAST_LIKENESS);
    rated
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, other)| other)
}
