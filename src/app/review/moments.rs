//! The key moments of a review, one after another, each ending with a link to its lesson.

use super::moment_pane::MomentPane;
use super::own_mistakes::OwnMistake;
use crate::app::bookmark::{Bookmark, MomentBookmark};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::lesson;
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Item, View, place};
use crate::lesson::CatalogEntry;
use crate::tutor::review::Moment;

struct MomentsScreen {
    moments: Vec<Moment>,
    index: usize,
    pane: MomentPane,
}

pub(super) fn open(moments: Vec<Moment>, first: usize, cx: &mut Context) -> Box<dyn Screen> {
    Box::new(MomentsScreen {
        pane: MomentPane::new(moments[first].clone(), cx),
        moments,
        index: first,
    })
}

pub(in crate::app) fn reopen(
    mistakes: &[String],
    index: usize,
    saved: &MomentBookmark,
    cx: &mut Context,
) -> Option<Box<dyn Screen>> {
    let mut moments = Vec::new();
    for mistake in OwnMistake::of_ids(mistakes)? {
        moments.push(Moment::find(&mistake.before, mistake.played)?);
    }
    Some(Box::new(MomentsScreen {
        pane: MomentPane::reopen(moments.get(index)?.clone(), saved, cx),
        moments,
        index,
    }))
}

impl MomentsScreen {
    fn lesson<'a>(&self, cx: &'a Context) -> Option<&'a CatalogEntry> {
        cx.catalog.find(self.moments[self.index].finding.lesson())
    }

    fn go_on(&mut self, cx: &mut Context) -> Flow {
        let Some(next) = self.moments.get(self.index + 1) else {
            return Flow::Close;
        };
        self.pane = MomentPane::new(next.clone(), cx);
        self.index += 1;
        Flow::Stay
    }
}

impl Screen for MomentsScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        let mistakes = self.moments.iter().map(OwnMistake::of);
        Some(Bookmark::Moments {
            mistakes: mistakes.map(|it| it.card_id()).collect(),
            index: self.index,
            moment: self.pane.bookmark(),
        })
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = self.pane.view(cx);
        view.title = Some(phrase!("review-moment-title"));
        let done = (0..self.moments.len()).map(|index| index < self.index);
        view.place = Some(place(self.index, done));
        if self.pane.is_explained() {
            view.items = vec![Item::new(phrase!("review-go-on"))];
            if let Some(entry) = self.lesson(cx) {
                let label = phrase!("review-lesson", lesson = entry.title());
                view.items.push(Item::new(label));
            }
            view.buttons.push(Command::Again);
        }
        view.commands.push(Command::Leave);
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Command(Command::Leave) => Flow::Close,
            Action::Choose(0) if self.pane.is_explained() => self.go_on(cx),
            Action::Choose(_) if self.pane.is_explained() => {
                // With no lessons after it, so that its recap leads back here.
                let playlist = Vec::from_iter(self.lesson(cx).cloned());
                Flow::Open(lesson::open(playlist, false, cx))
            }
            action => {
                self.pane.act(action, cx);
                Flow::Stay
            }
        }
    }
}
