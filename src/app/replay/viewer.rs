//! One line of play on the board, a move at a time. A fault is one more step, at the position where
//! it arises.

use std::rc::Rc;

use super::narration::{Narration, preview};
use super::summary;
use crate::app::bookmark::Bookmark;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::review::{self, GameToReview};
use crate::app::screen::{Flow, Screen};
use crate::app::view::{Action, Block, BoardView, Item, Tone, View};
use crate::app::{feedback, free_board};
use crate::lesson::pgn_fault_at;
use crate::marks::Animation;
use crate::notation::pgn::{Annotation, Replay, Variation};
use crate::phrase::Phrase;
use crate::rules::{Color, Game};

const SCORESHEET_ROWS: usize = 2;

/// Which line a screen shows.
#[derive(Clone, Copy)]
enum LineOrigin {
    OnlyGame,
    /// By its number in the list below.
    ListedGame(usize),
    /// By its index among those that branch off at the move shown below.
    Variation(usize),
}

struct ReplayScreen {
    title: Phrase,
    /// None in a variation.
    replay: Option<Replay>,
    line: Rc<Variation>,
    /// None if the record gives no position.
    game: Option<Game>,
    step: usize,
    narration: Narration,
    animation: Option<(u64, Animation)>,
    origin: LineOrigin,
    /// Each jump begins a new scene.
    jumps: u64,
    /// None in a variation.
    review: Option<GameToReview>,
}

pub(super) fn open(
    replay: Replay,
    number: usize,
    review: GameToReview,
    is_listed: bool,
    step: usize,
) -> Box<dyn Screen> {
    let title = summary::title(number, &replay);
    let line = replay.main.clone();
    let game = replay.game.as_ref().map(|game| Game::new(*game.start()));
    let origin = if is_listed {
        LineOrigin::ListedGame(number)
    } else {
        LineOrigin::OnlyGame
    };
    let mut viewer = ReplayScreen::new(title, Some(replay), line, game, origin, step);
    viewer.review = Some(review);
    Box::new(viewer)
}

/// `game` ends with the move after which the variation branches off.
fn open_variation(game: &Game, line: Rc<Variation>, index: usize, step: usize) -> Box<dyn Screen> {
    let mut game = game.clone();
    if let Some(start) = line.threat_start {
        game = Game::new(start);
    } else {
        game.undo();
    }
    Box::new(ReplayScreen::new(
        phrase!("replay-variation"),
        None,
        line,
        Some(game),
        LineOrigin::Variation(index),
        step,
    ))
}

impl ReplayScreen {
    fn new(
        title: Phrase,
        replay: Option<Replay>,
        line: Rc<Variation>,
        game: Option<Game>,
        origin: LineOrigin,
        step: usize,
    ) -> ReplayScreen {
        let mut viewer = ReplayScreen {
            title,
            replay,
            line,
            game,
            step: 0,
            narration: Narration::default(),
            animation: None,
            origin,
            jumps: 0,
            review: None,
        };
        viewer.go_to(step);
        viewer
    }

    fn last_step(&self) -> usize {
        self.line.moves.len()
            + usize::from(self.line.fault.is_some() && !self.line.moves.is_empty())
    }

    fn moves_made(&self) -> usize {
        self.step.min(self.line.moves.len())
    }

    fn go_to(&mut self, step: usize) {
        let from = self.moves_made();
        self.step = step.min(self.last_step());
        let to = self.moves_made();
        if let Some(game) = &mut self.game {
            for _ in to..from {
                game.undo();
            }
            for &mv in &self.line.moves[from.min(to)..to] {
                game.push(mv);
            }
        }
        self.narration = self.tell();
        self.animation = None;
    }

    fn tell(&self) -> Narration {
        let mut narration = Narration::default();
        let is_last = self.step == self.last_step();
        if self.step == 0 {
            if let Some(replay) = &self.replay {
                narration.introduce(replay);
            }
            if let Some(start) = self.line.threat_start {
                narration.say(
                    Tone::Plain,
                    phrase!("replay-threat-begins", side = !start.turn()),
                );
            }
        }
        if let Some(game) = &self.game
            && self.step == self.moves_made()
        {
            let status = game.status();
            match self.step {
                0 => narration.state(game, status),
                _ => narration.last_move(game, status),
            }
            narration.notes(game, &self.line, self.step);
            match &self.replay {
                _ if !is_last || self.line.fault.is_some() => {}
                Some(replay) => narration.ending(replay.result, game, status),
                None => narration.say(Tone::Goal, phrase!("replay-variation-ends")),
            }
        }
        match &self.line.fault {
            Some(fault) if is_last => {
                narration.fault(fault, self.game.as_ref().map(Game::position))
            }
            Some(fault) if self.step == 0 => {
                let ahead = phrase!("replay-fault-ahead", command = Command::Last.label());
                narration
                    .blocks
                    .push(Block::Text(Tone::Warning, vec![pgn_fault_at(fault), ahead]));
            }
            _ => {}
        }
        narration
    }

    fn step_on(&mut self, cx: &mut Context) {
        let before = self.moves_made();
        self.go_to(self.step + 1);
        if self.moves_made() > before
            && let Some((position, mv)) = self.game.as_ref().and_then(|game| game.plies().last())
        {
            self.animation = Some((cx.fresh_number(), Animation::of(position, &[*mv])));
        }
    }

    /// After a jump, plain mode prints the whole board again.
    fn jump(&mut self, step: usize) {
        self.jumps += 1;
        self.go_to(step);
    }

    /// The step of the first move with this number.
    fn step_of(&self, number: usize) -> Option<usize> {
        let game = self.game.as_ref()?;
        let start = game
            .plies()
            .get(game.plies().len() - self.moves_made())
            .map_or(game.position(), |(it, _)| it);
        let whole_moves = number.checked_sub(start.move_number().into())?;
        let before = whole_moves
            .checked_mul(2)?
            .saturating_sub(usize::from(start.turn() == Color::Black));
        (before < self.last_step()).then(|| before + 1)
    }

    fn variations(&self) -> impl Iterator<Item = &Rc<Variation>> {
        self.line
            .annotations_after(self.step)
            .filter_map(|annotation| {
                if let Annotation::Variation(it) = annotation {
                    Some(it)
                } else {
                    None
                }
            })
    }

    fn branch(&self) -> Option<Box<dyn Screen>> {
        let game = self.game.as_ref()?;
        let lines = Vec::from_iter(self.variations().cloned());
        Some(match &lines[..] {
            [only] => open_variation(game, only.clone(), 0, 0),
            _ => Box::new(VariationMenu {
                game: game.clone(),
                lines,
            }),
        })
    }
}

impl Screen for ReplayScreen {
    fn bookmark(&self) -> Option<Bookmark> {
        let step = self.step;
        Some(match self.origin {
            LineOrigin::OnlyGame => Bookmark::UploadedGame { step },
            LineOrigin::ListedGame(number) => Bookmark::Replay { number, step },
            LineOrigin::Variation(index) => Bookmark::Variation { index, step },
        })
    }

    fn reopen_above(&mut self, bookmark: &Bookmark, _: &mut Context) -> Option<Box<dyn Screen>> {
        match *bookmark {
            Bookmark::Review(saved) => Some(review::reopen(self.review.clone()?, &saved)),
            Bookmark::VariationMenu if self.variations().count() > 1 => self.branch(),
            Bookmark::Variation { index, step } => {
                let line = self.variations().nth(index)?.clone();
                Some(open_variation(self.game.as_ref()?, line, index, step))
            }
            _ => None,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = View {
            scene: self.jumps,
            title: Some(self.title.clone()),
            ..View::default()
        };
        view.feedback = if cx.front_end.draws_board {
            self.narration.blocks.clone()
        } else {
            self.narration.in_words()
        };
        let Some(game) = &self.game else {
            return View {
                buttons: vec![Command::Close],
                ..view
            };
        };
        let marks = feedback::game_marks(game).and(&self.narration.marks);
        view.board = Some(BoardView {
            marks,
            animation: self.animation.clone(),
            takes_arrows: true,
            ..BoardView::of_game(game, Color::White)
        });
        if !cx.front_end.has_keys {
            if self.step < self.last_step() {
                view.buttons.push(Command::Continue);
            }
            view.buttons
                .extend([Command::Previous, Command::First, Command::Last]);
            view.commands = vec![Command::Back, Command::Skip];
        } else {
            view.buttons = vec![
                Command::Previous,
                Command::Next,
                Command::First,
                Command::Last,
            ];
            view.commands = vec![Command::Continue];
            if self.step > 0 {
                view.status
                    .extend(feedback::scoresheet(game, SCORESHEET_ROWS));
            }
        }
        if self.step == 0 || self.step > self.moves_made() {
            view.status.push(feedback::turn(game.position().turn()));
        }
        if self.variations().next().is_some() {
            view.buttons.push(Command::Variation);
            if !cx.front_end.has_keys {
                view.feedback
                    .push(Block::new(Tone::Faint, phrase!("replay-type-variation")));
            }
        }
        match self.review {
            Some(_) if self.step == self.last_step() => view.buttons.push(Command::ReviewRecord),
            Some(_) => view.commands.push(Command::ReviewRecord),
            None => {}
        }
        match self.origin {
            LineOrigin::OnlyGame => {}
            LineOrigin::ListedGame(_) => view.buttons.push(Command::Games),
            LineOrigin::Variation(_) => view.buttons.push(Command::Return),
        }
        view.commands.push(Command::Explore);
        view
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Command(Command::Next | Command::Continue) => self.step_on(cx),
            Action::Command(Command::Previous | Command::Back) => {
                self.go_to(self.step.saturating_sub(1))
            }
            Action::Command(Command::First) => self.jump(0),
            Action::Command(Command::Last | Command::Skip) => self.jump(self.last_step()),
            Action::Command(Command::Variation) => {
                return self.branch().map_or(Flow::Stay, Flow::Open);
            }
            Action::Command(Command::Explore) => {
                return self
                    .game
                    .clone()
                    .map_or(Flow::Stay, |game| Flow::Open(free_board::at(game, cx)));
            }
            Action::Command(Command::ReviewRecord) => {
                if let Some(game) = &self.review {
                    return Flow::Open(review::open(game.clone(), cx));
                }
            }
            Action::Command(Command::Games | Command::Return) => return Flow::Close,
            Action::Line(line) if line.trim().is_empty() => self.step_on(cx),
            Action::Line(line) => {
                match summary::typed_number(&line).and_then(|number| self.step_of(number)) {
                    Some(step) => self.jump(step),
                    None => {
                        self.narration.blocks =
                            vec![Block::new(Tone::Warning, phrase!("replay-not-understood"))];
                    }
                }
            }
            _ => {}
        }
        Flow::Stay
    }
}

/// The choice among several variations at one move.
struct VariationMenu {
    game: Game,
    lines: Vec<Rc<Variation>>,
}

impl Screen for VariationMenu {
    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::VariationMenu)
    }

    fn view(&self, _: &Context) -> View {
        let items = self
            .lines
            .iter()
            .map(|line| Item::new(preview(&self.game, line)))
            .collect();
        View {
            title: Some(phrase!("replay-which-variation")),
            items,
            ..View::default()
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        let Action::Choose(index) = action else {
            return Flow::Stay;
        };
        Flow::Replace(open_variation(
            &self.game,
            self.lines[index].clone(),
            index,
            0,
        ))
    }
}
