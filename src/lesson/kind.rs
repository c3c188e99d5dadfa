//! The kinds of step. The table below is the one list of their names and keys.

macro_rules! step_kinds {
    ($($kind:ident $id:literal $keys:tt,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum StepKind {
            $($kind,)*
        }

        impl StepKind {
            pub(super) const NAMED: &[(&str, StepKind)] = &[$(($id, StepKind::$kind),)*];

            /// The value of `kind` in a lesson file.
            pub(super) const fn id(self) -> &'static str {
                match self {
                    $(StepKind::$kind => $id,)*
                }
            }

            /// The keys that it takes besides those of every step. A problem with the task is
            /// reported at the first of them that the step has.
            pub(super) const fn keys(self) -> &'static [&'static str] {
                match self {
                    $(StepKind::$kind => &$keys,)*
                }
            }
        }
    };
}

step_kinds! {
    Show "show" [],
    Move "move" ["goal", "line", "touch", "moves"],
    Try "try" ["move", "reason"],
    Squares "squares" ["pick"],
    Legal "legal" ["move", "reason"],
    Status "status" ["options"],
    Place "place" ["target", "place"],
    Write "write" ["move"],
    Choice "choice" ["options", "sheet"],
    Play "play" ["goal", "moves"],
}

impl StepKind {
    /// Whether the learner takes the side to move, and so sees the board from that side.
    pub(super) const fn takes_a_side(self) -> bool {
        match self {
            StepKind::Move
            | StepKind::Try
            | StepKind::Squares
            | StepKind::Legal
            | StepKind::Place
            | StepKind::Play => true,
            StepKind::Show | StepKind::Status | StepKind::Write | StepKind::Choice => false,
        }
    }
}
