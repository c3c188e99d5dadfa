//! An action as the page sends it.

use serde::Deserialize;

use crate::app::{Action, View};
use crate::files::is_unprintable;
use crate::rules::Square;
use crate::web::limits;
use crate::web::refusal::Refusal;

#[derive(Deserialize)]
pub(in crate::web) struct ActionForm {
    /// Of the view on which the learner acted.
    #[serde(default)]
    pub(super) version: String,
    action: String,
    #[serde(default)]
    value: String,
    #[serde(default)]
    pub(super) reduces_motion: bool,
}

impl ActionForm {
    /// None for a command that the view does not offer, as happens when a page is out of date.
    pub(super) fn action(&self, view: &View) -> Result<Option<Action>, Refusal> {
        let value = self.value.as_str();
        Ok(Some(match self.action.as_str() {
            "tick" => Action::Tick,
            "line" => Action::Line(typed_line(value)?),
            "square" => Action::Square(square(value)?),
            "drag" => {
                let (from, to) = two_squares(value)?;
                Action::Drag { from, to }
            }
            "arrow" => {
                let (from, to) = two_squares(value)?;
                Action::Arrow { from, to }
            }
            "choose" => Action::Choose(value.parse().map_err(|_| Refusal::Malformed)?),
            "command" => match view.offered().find(|command| command.id() == value) {
                Some(command) => Action::Command(command),
                None => return Ok(None),
            },
            _ => return Err(Refusal::Malformed),
        }))
    }
}

fn typed_line(value: &str) -> Result<String, Refusal> {
    if value.chars().count() > limits::TYPED_CHARACTERS {
        return Err(phrase!("refused-long-line", limit = limits::TYPED_CHARACTERS).into());
    }
    Ok(value
        .replace(char::is_whitespace, " ")
        .replace(is_unprintable, "")
        .trim()
        .to_owned())
}

fn square(name: &str) -> Result<Square, Refusal> {
    Square::from_name(name).ok_or(Refusal::Malformed)
}

fn two_squares(names: &str) -> Result<(Square, Square), Refusal> {
    let (from, to) = names.split_at_checked(2).ok_or(Refusal::Malformed)?;
    Ok((square(from)?, square(to)?))
}
