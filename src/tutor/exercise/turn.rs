//! The opponent's part in tasks that take several moves.

use crate::lesson::Opponent;
use crate::rules::{Game, Move};
use crate::tutor::judge::PlayedMove;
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
        .then(explain::described(&before_reply, reply))
        .playing(&before_reply, &[reply])
}

/// How a wrong move ends the game, or else the reply that shows it to be wrong.
pub(super) fn refutation(
    played: &PlayedMove,
    reply: Option<Move>,
    opponent: Opponent,
) -> Explanation {
    let status = played.game.after(&[played.mv]).quick_status();
    if status.is_over() && opponent != Opponent::Still {
        explain::status(&played.after, status)
    } else {
        explain::opponent_answers(&played.after, reply.as_slice())
    }
}
