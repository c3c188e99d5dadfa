//! From a game's bookmark back to its session.

use super::saved;
use super::session::GameSession;
use crate::app::bookmark::{AsText, GameBookmark, GamePlace, OffBoardEnding};
use crate::app::context::Context;
use crate::progress::StoredGame;
use crate::rules::Game;
use crate::tutor::coach::Ending;

/// The session, and what its next save replaces. None if the game is no longer in the store, as
/// when it has been finished in another tutor.
pub(super) fn find_game(
    bookmark: &GameBookmark,
    cx: &Context,
) -> Option<(GameSession, Option<StoredGame>)> {
    let (mut session, stored) = match &bookmark.place {
        GamePlace::New { game, replaces } => (
            saved::read(game)?,
            replaces.clone().map(StoredGame::Unfinished),
        ),
        GamePlace::Unfinished { seed } => {
            let mut games = cx.store.unfinished_games(cx.profile.id).into_iter();
            return games.find_map(|text| {
                let session = saved::read(&text).filter(|it| it.options.seed == *seed)?;
                Some((session, Some(StoredGame::Unfinished(text))))
            });
        }
        GamePlace::Finished { game, id } => {
            let mut games = cx.store.finished_games(cx.profile.id).into_iter();
            let stored = games.find(|game| game.id == *id)?;
            (saved::read(game)?, Some(StoredGame::Finished(stored)))
        }
    };
    if let Some(ending) = bookmark.ending {
        session.ending = Some(ending_in(&session.game, ending)?);
    }
    Some((session, stored))
}

/// None for an ending that follows from the moves.
pub(super) fn off_board(ending: Ending) -> Option<OffBoardEnding> {
    Some(match ending {
        Ending::Agreed => OffBoardEnding::Agreed,
        Ending::Claimed(side, _) => OffBoardEnding::Claimed(AsText(side)),
        Ending::Resigned { side, .. } => OffBoardEnding::Resigned(AsText(side)),
        Ending::OutOfTime { side, .. } => OffBoardEnding::OutOfTime(AsText(side)),
        Ending::IllegalMoves { side, .. } => OffBoardEnding::IllegalMoves(AsText(side)),
        Ending::OnBoard(_)
        | Ending::Promoted(..)
        | Ending::AllTaken(_)
        | Ending::CaptureRaceWon(_)
        | Ending::Stuck(_) => return None,
    })
}

fn ending_in(game: &Game, ending: OffBoardEnding) -> Option<Ending> {
    let position = game.position();
    Some(match ending {
        OffBoardEnding::Agreed => Ending::Agreed,
        OffBoardEnding::Claimed(side) => Ending::Claimed(side.0, *game.claims().first()?),
        OffBoardEnding::Resigned(side) => Ending::resignation(position, side.0),
        OffBoardEnding::OutOfTime(side) => Ending::flag_fall(position, side.0),
        OffBoardEnding::IllegalMoves(side) => Ending::second_illegal_move(position, side.0),
    })
}
