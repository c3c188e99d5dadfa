//! Bounds on one game, which keep memory flat whatever the file holds.

pub(crate) const COMMENT_BYTES: usize = 64 << 10;
/// Moves, comments and variations together.
pub(crate) const GAME_BYTES: usize = 2 << 20;
/// Variations within variations.
pub(crate) const NESTING: usize = 100;
/// The 75-move rule ends every game before this.
pub(crate) const PLIES: usize = 20_000;
/// Further ones are only counted.
pub(crate) const NOTICES: usize = 20;
