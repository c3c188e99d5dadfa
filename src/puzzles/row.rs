//! One row, checked: a legal position, legal moves and a rating.

use super::columns::Cells;
use super::rating;
use crate::notation::read_fen;
use crate::phrase::Phrase;
use crate::rules::{Attempt, Game, Role, Square};

const MOST_PLIES: usize = 100;
/// How much of a bad cell is quoted, and of an id is kept.
const EXCERPT: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// Letters and digits only.
    pub(crate) id: String,
    pub(crate) rating: u32,
    /// Played to its end. The first move is the opponent's, and the last the solver's.
    pub(crate) game: Game,
}

/// Whether a row's cell of themes holds this one.
pub(crate) fn has_theme(themes: &str, wanted: &str) -> bool {
    themes
        .split(|c: char| !c.is_alphanumeric())
        .any(|theme| theme.eq_ignore_ascii_case(wanted))
}

fn excerpt(cell: &str) -> String {
    cell.chars().take(EXCERPT).collect()
}

impl Puzzle {
    pub(super) fn read(cells: &Cells) -> Result<Puzzle, Phrase> {
        let mut game = match read_fen(cells.fen) {
            Ok(position) if position.board().has_both_kings() => Game::new(position),
            _ => return Err(phrase!("puzzles-bad-fen")),
        };
        for word in cells.moves.split_whitespace().take(MOST_PLIES + 1) {
            let is_played = read_uci(word).is_some_and(|attempt| game.play(attempt).is_ok());
            if !is_played {
                return Err(phrase!("puzzles-bad-move", text = excerpt(word)));
            }
        }
        if !(2..=MOST_PLIES).contains(&game.plies().len()) || game.plies().len() % 2 == 1 {
            return Err(phrase!("puzzles-no-solution"));
        }
        let rating = rating::of_cell(cells.rating)
            .ok_or_else(|| phrase!("puzzles-bad-rating", text = excerpt(cells.rating)))?;
        Ok(Puzzle {
            id: cells
                .id
                .chars()
                .filter(char::is_ascii_alphanumeric)
                .take(EXCERPT)
                .collect(),
            rating,
            game,
        })
    }
}

fn read_uci(uci: &str) -> Option<Attempt> {
    let promotion = match uci.get(4..)? {
        "" => None,
        letter => Some(
            Role::PROMOTIONS
                .into_iter()
                .find(|role| role.uci_letter().eq_ignore_ascii_case(letter))?,
        ),
    };
    Some(Attempt::Step {
        from: Square::from_name(uci.get(..2)?)?,
        to: Square::from_name(uci.get(2..4)?)?,
        promotion,
    })
}
