//! The opponent's part in tasks that take several moves.

use crate::rules::{Game, Move};

use crate::tutor::verdict::Explanation;
use crate::tutor::{explain, praise};

/// Plays the learner's move and the reply, and tells of them. With no reply, the learner moves again.
pub(super) fn play_with_reply(game: &mut Game, mv: Move, reply: Option<Move>) -> Explanation {
    let explanation = praise::special_move(game.position(), mv);
    game.push(mv);
    let Some(reply) = reply else {
        game.pass();
        return explanation;
    };
    let before_reply = *game.position();
    game.push(reply);
    explanation
        .then(explain::describe_move(&before_reply, reply))
        .playing(&before_reply, &[reply])
}
