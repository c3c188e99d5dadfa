//! The first screen of a review. The moves are searched in the background while a bar fills.

use std::task::Poll;

use super::game::GameToReview;
use super::{moments, own_mistakes, report};
use crate::app::background::{Background, waiting_view};
use crate::app::bookmark::{AsText, Bookmark, ReviewBookmark};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::next_activity::{GAME_TO_REVIEW, NextActivity};
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, Item, Meter, Tone, View};
use crate::rules::Color;
use crate::tutor::review::{self, Moment, ReviewedMove, Sides};

struct OverviewScreen {
    game: GameToReview,
    /// None once every move has been searched.
    search: Option<Background<ReviewedMove>>,
    moves: Vec<ReviewedMove>,
    moments: Vec<Moment>,
    /// The learner has been to the moments, so the obvious thing is to finish.
    has_tried: bool,
    scene: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum OverviewChoice {
    /// An index into the moments.
    Moment(usize),
    /// To the best next thing.
    Onward,
    Finish,
    OtherSide,
}

pub(crate) fn open(game: GameToReview, cx: &Context) -> Box<dyn Screen> {
    if game.own.is_some() {
        cx.remember(GAME_TO_REVIEW, None);
    }
    let mut screen = OverviewScreen::new(game);
    screen.collect_moves(cx);
    Box::new(screen)
}

/// The game is searched again.
pub(in crate::app) fn reopen(mut game: GameToReview, saved: &ReviewBookmark) -> Box<dyn Screen> {
    game.sides = saved.side.map_or(Sides::Both, |side| Sides::Only(side.0));
    Box::new(OverviewScreen {
        has_tried: saved.has_tried,
        ..OverviewScreen::new(game)
    })
}

impl OverviewScreen {
    fn new(game: GameToReview) -> OverviewScreen {
        // The graph needs the opponent's moves too.
        let search = Background::start(review::review_moves(&game.game, Sides::Both));
        OverviewScreen {
            game,
            search: Some(search),
            moves: Vec::new(),
            moments: Vec::new(),
            has_tried: false,
            scene: 0,
        }
    }

    fn collect_moves(&mut self, cx: &Context) {
        while let Some(search) = &self.search {
            // Where views are redrawn, the bar should move and keys should work meanwhile.
            let next = if cx.front_end.redraws {
                search.poll()
            } else {
                search.wait(cx)
            };
            match next {
                Poll::Pending => return,
                Poll::Ready(Some(reviewed)) => self.moves.push(reviewed),
                Poll::Ready(None) => {
                    self.search = None;
                    self.choose_moments(cx);
                }
            }
        }
    }

    fn choose_moments(&mut self, cx: &Context) {
        self.moments = review::key_moments(&self.moves, self.game.sides);
        own_mistakes::keep(&self.game, &self.moments, cx);
        self.scene += 1;
    }

    fn choices(&self) -> Vec<OverviewChoice> {
        let mut choices: Vec<_> = (0..self.moments.len())
            .map(OverviewChoice::Moment)
            .collect();
        if self.game.own.is_some() {
            choices.push(OverviewChoice::Onward);
        }
        choices.push(OverviewChoice::Finish);
        if self.game.own.is_none_or(|own| own.played == Sides::Both) {
            choices.push(OverviewChoice::OtherSide);
        }
        choices
    }

    fn next_sides(&self) -> Sides {
        match self.game.sides {
            Sides::Both => Sides::Only(Color::White),
            Sides::Only(Color::White) => Sides::Only(Color::Black),
            Sides::Only(Color::Black) => Sides::Both,
        }
    }

    fn item(&self, choice: OverviewChoice, cx: &Context) -> Item {
        Item::new(match choice {
            OverviewChoice::Onward => return NextActivity::best(cx).item(),
            OverviewChoice::Moment(index) => {
                report::moment_label(&self.moments[index], self.game.sides)
            }
            OverviewChoice::Finish => phrase!("recap-finish"),
            OverviewChoice::OtherSide => match self.next_sides() {
                Sides::Both => phrase!("review-both-sides"),
                Sides::Only(side) => phrase!("review-only-side", side = side),
            },
        })
    }

    fn finished_view(&self, cx: &Context) -> View {
        let mut body = report::summary(&self.game, &self.moves, &self.moments);
        if !self.moments.is_empty() {
            let line = if self.has_tried && self.game.own.is_some() {
                phrase!("review-kept-for-practice")
            } else {
                phrase!("review-choose-moment")
            };
            body.push(Block::new(Tone::Goal, line));
        }
        let choices = self.choices().into_iter();
        View {
            body,
            items: choices.map(|choice| self.item(choice, cx)).collect(),
            focus: if self.has_tried {
                self.moments.len()
            } else {
                0
            },
            ..View::default()
        }
    }
}

impl Screen for OverviewScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::Review(ReviewBookmark {
            ended_at: self.game.own.map(|own| own.ended_at.0),
            side: match self.game.sides {
                Sides::Both => None,
                Sides::Only(side) => Some(AsText(side)),
            },
            has_tried: self.has_tried,
        }))
    }

    fn view(&self, cx: &Context) -> View {
        let view = if self.search.is_some() {
            let meter = Meter {
                done: self.moves.len(),
                total: self.game.game.plies().len(),
            };
            View {
                body: vec![Block::Meter(meter, phrase!("review-searching"))],
                ..waiting_view()
            }
        } else {
            self.finished_view(cx)
        };
        View {
            scene: self.scene,
            title: Some(phrase!("review-title", game = self.game.name.clone())),
            buttons: vec![Command::Close],
            ..view
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        self.collect_moves(cx);
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        match self.choices()[index] {
            OverviewChoice::Moment(first) => {
                self.has_tried = true;
                self.scene += 1;
                Flow::Open(moments::open(self.moments.clone(), first, cx))
            }
            OverviewChoice::Onward => Flow::Onward,
            OverviewChoice::Finish => Flow::Close,
            OverviewChoice::OtherSide => {
                self.game.sides = self.next_sides();
                self.has_tried = false;
                self.choose_moments(cx);
                Flow::Stay
            }
        }
    }
}
