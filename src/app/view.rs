//! What a screen shows and what can be done to it. The front ends know nothing else of the tutor.

use std::time::Duration;

use super::command::Command;
use crate::marks::{Animation, Marks};
use crate::phrase::Phrase;
use crate::rules::{Board, Color, Game, Piece, Square};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A typed line. An empty one carries on where there is nothing to solve.
    Line(String),
    /// A square was clicked, or chosen with the cursor.
    Square(Square),
    /// A piece was dragged. Pressing the button has already sent [`Action::Square`] for `from`.
    Drag {
        from: Square,
        to: Square,
    },
    /// An arrow was drawn by hand, or a ring if both squares are the same.
    Arrow {
        from: Square,
        to: Square,
    },
    /// An item of [`View::items`], counted from 0.
    Choose(usize),
    Command(Command),
    /// The time in [`View::wake`] has passed.
    Tick,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct View {
    /// Differs for each screen and step. When it changes the terminal resets its cursor and scroll,
    /// and plain mode prints the whole view afresh.
    pub(crate) scene: u64,
    pub(crate) title: Option<Phrase>,
    /// Whose progress is being kept, if they have a name. The stack fills this in.
    pub(crate) learner: Option<Phrase>,
    /// It is not known yet who is there.
    pub(crate) hides_learner: bool,
    /// The place in a lesson or round: one dot a step, and the same in words.
    pub(crate) place: Option<(Vec<Dot>, Phrase)>,
    /// This is the home screen, whose title is drawn large.
    pub(crate) banner: bool,
    pub(crate) board: Option<BoardView>,
    /// What stays the same throughout the scene: the prompt, the recap.
    pub(crate) body: Vec<Block>,
    /// What changes as it goes on: whose move, the goal, counts, clocks, the scoresheet.
    pub(crate) status: Vec<Block>,
    /// The clocks of a game that has them, for `? clock`. They are in `status` too.
    pub(crate) clocks: Vec<Block>,
    /// The answer to the last action. It must be in sight at once.
    pub(crate) feedback: Vec<Block>,
    /// A menu, or the options of a question. Typing an item's number, from 1, chooses it.
    pub(crate) items: Vec<Item>,
    /// The item that the cursor starts on: the one obvious thing to do.
    pub(crate) focus: usize,
    /// What the typed line is for, such as "Your move". With none, it shows only once typing starts.
    pub(crate) prompt: Option<Phrase>,
    pub(crate) typing: Typing,
    /// With [`Typing::Search`], what the items were found by.
    pub(crate) query: String,
    /// The buttons. The first ones matter most; the menu that Esc opens has all the rest.
    pub(crate) buttons: Vec<Command>,
    /// Commands for the menu and the typed line only.
    pub(crate) commands: Vec<Command>,
    /// The task is solved: plain mode sends an empty line by itself.
    pub(crate) solved: bool,
    /// The wrong answers so far to the task on screen. 0 once it is solved, or if there is no task.
    pub(crate) misses: u32,
    /// Send [`Action::Tick`] after this long. With none, sleep until there is input.
    pub(crate) wake: Option<Duration>,
    /// Work is under way in the background: plain mode keeps ticking before it reads a line.
    pub(crate) busy: bool,
    /// No answer can be taken before that work is done. The stack says so if one comes.
    pub(crate) refuses_answers: bool,
}

impl View {
    /// The buttons, and then the other commands.
    pub(crate) fn offered(&self) -> impl Iterator<Item = Command> {
        self.buttons.iter().chain(&self.commands).copied()
    }

    pub(super) fn offers(&self, command: Command) -> bool {
        self.offered().any(|own| own == command)
    }
}

/// A [`View::place`]. `done` has a value for each step.
pub(super) fn place(current: usize, done: impl IntoIterator<Item = bool>) -> (Vec<Dot>, Phrase) {
    let mut dots = Vec::new();
    for (index, is_done) in done.into_iter().enumerate() {
        dots.push(if index == current {
            Dot::Current
        } else if is_done {
            Dot::Done
        } else {
            Dot::Open
        });
    }
    let words = phrase!("step-place", step = current + 1, steps = dots.len());
    (dots, words)
}

/// What the typed line holds, which decides whether keys of another layout are mapped to Latin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Typing {
    /// Numbers and command words.
    #[default]
    Words,
    Moves,
    /// A name, a path or a search, taken as it is. Command words mean nothing here.
    Free,
    /// As `Free`, and sent after every key; Enter chooses the item under the cursor.
    Search,
}

impl Typing {
    pub(super) fn is_verbatim(self) -> bool {
        matches!(self, Typing::Free | Typing::Search)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dot {
    Done,
    Current,
    Open,
}

#[derive(Clone, Debug)]
pub(crate) struct BoardView {
    pub(crate) board: Board,
    pub(crate) bottom: Color,
    pub(crate) marks: Marks,
    /// Played once whenever its number changes; `board` and `marks` are what is left afterwards.
    pub(crate) animation: Option<(u64, Animation)>,
    /// Whether squares can be chosen now. If not, the arrows and Enter belong to the items.
    pub(crate) interactive: bool,
    /// Whether [`Action::Arrow`] draws on it.
    pub(crate) takes_arrows: bool,
    /// Where the cursor starts in a new scene.
    pub(crate) cursor: Option<Square>,
    /// The game that led to `board`, if one did. Questions about moves are answered from it.
    pub(crate) game: Option<Game>,
    /// False while telling where a piece can go would give away the answer to a task.
    pub(crate) tells_reach: bool,
}

impl BoardView {
    pub(crate) fn new(board: Board, bottom: Color) -> BoardView {
        BoardView {
            board,
            bottom,
            marks: Marks::default(),
            animation: None,
            interactive: false,
            takes_arrows: false,
            cursor: None,
            game: None,
            tells_reach: true,
        }
    }

    pub(crate) fn of_game(game: &Game, bottom: Color) -> BoardView {
        BoardView {
            game: Some(game.clone()),
            ..BoardView::new(*game.position().board(), bottom)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    /// Sentences that run on as one paragraph.
    Text(Tone, Vec<Phrase>),
    /// Whose move it is, or whose clock.
    Side(Color, Phrase),
    /// Stars earned, out of three.
    Stars(u8),
    /// A bar and its label.
    Meter(Meter, Phrase),
    /// Rows of aligned cells: a scoresheet, a term in four languages.
    Table(Vec<Vec<Phrase>>),
    Graph(LeadGraph),
}

/// Who was ahead in a game, move by move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LeadGraph {
    /// White's lead in points after each half-move. Never empty.
    pub(crate) leads: Vec<i32>,
    /// Indexes into `leads`, in order, to be numbered from 1.
    pub(crate) marked: Vec<usize>,
    pub(crate) first_move: u16,
    pub(crate) last_move: u16,
    /// The same as sentences, for where nothing is drawn.
    pub(crate) words: Vec<Phrase>,
}

impl Block {
    pub(crate) fn new(tone: Tone, phrase: Phrase) -> Block {
        Block::Text(tone, vec![phrase])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Heading,
    Goal,
    /// The headline of a right answer, of a wrong one, of a hint, of a warning. Each gets a sign as well as a colour.
    Good,
    Bad,
    Hint,
    Warning,
    /// A footnote, such as the article.
    Faint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meter {
    pub(crate) done: usize,
    pub(crate) total: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) label: Phrase,
    /// A heading above this item, such as its chapter.
    pub(crate) section: Option<Phrase>,
    /// Beside or under the label: a setting's value, a term's meaning.
    pub(crate) detail: Option<Phrase>,
    pub(crate) meter: Option<Meter>,
    /// Out of three.
    pub(crate) stars: Option<u8>,
    /// When every item has one, they are shown as a picker of pictures.
    pub(crate) picture: Option<Piece>,
}

impl Item {
    pub(crate) fn with_detail(label: Phrase, detail: Phrase) -> Item {
        Item {
            detail: Some(detail),
            ..Item::new(label)
        }
    }

    pub(crate) fn new(label: Phrase) -> Item {
        Item {
            label,
            section: None,
            detail: None,
            meter: None,
            stars: None,
            picture: None,
        }
    }
}
