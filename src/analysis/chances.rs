//! From a lead to the chance of winning. A lost rook means less when a queen is already gone.

/// The lead, in hundredths of a pawn, that multiplies the odds by e. Engines use about 270, but
/// beginners throw a lead away more often.
const SCALE: f64 = 450.0;

/// From 0 to 1, by the logistic curve.
pub(crate) fn of_lead(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / SCALE).exp())
}
