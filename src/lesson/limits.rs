//! How large a lesson may be. All are well above real use; docs/lessons.md lists them.

pub(crate) const FILE_BYTES: u64 = 512 * 1024;
pub(super) const LINE_CHARACTERS: usize = 10_000;
pub(crate) const TEXT_CHARACTERS: usize = 2000;
pub(super) const ID_CHARACTERS: usize = 64;
pub(crate) const STEPS: usize = 200;
/// Items in any list, such as the moves of `history`.
pub(super) const LIST_ITEMS: usize = 600;
/// Half-moves in a `line`, without its variations.
pub(super) const LINE_PLIES: usize = 200;
/// What is said after one move of a `line`.
pub(super) const COMMENT_CHARACTERS: usize = 4000;
pub(super) const GOAL_DEPTH: usize = 8;
pub(super) const GOAL_PARTS: usize = 32;
pub(super) const MOVES: u32 = 20;
pub(super) const MATE_IN: u32 = 4;
pub(super) const WINS: u32 = 100;
pub(super) const DRAW_MOVES: u32 = 4;
pub(super) const SHEET_MOVES: usize = 10;
/// Options are picked by a single digit.
pub(super) const OPTIONS: usize = 9;
pub(super) const PIECES_TO_PLACE: usize = 32;
/// Past this many, the file is hardly a lesson.
pub(super) const PROBLEMS: usize = 100;
